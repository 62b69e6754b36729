"""Placing numbers: by dragging, by clicking a number and an area in either order, or by typing."""

from collections.abc import Callable, Iterable
from functools import partial
from math import dist
from typing import NamedTuple

from game.base.events import Event, Refused
from game.base.language import Phrase, sentence
from game.base.reasons import NO_SUCH_NUMBER
from game.base.typeface import Weight
from game.modes.events import HintGiven, NumbersMoved, PageTurned, Replaced
from game.modes.rings_game import RingsGame
from game.parts.host import Host
from game.parts.message import PieceTouched
from game.parts.rings.art import draw_pencilled_token, draw_token
from game.parts.rings.motion import TokenMotion
from game.parts.rings.paper import Paper, draw_paper, least_paper, paper_for, place_of
from game.rings.coach.sketches import Sketch
from game.rings.notation import begins_another_number, may_follow_one
from game.rings.rules import EMPTY, LETTERS, Area, Pencil, Put, Puzzle, Turn, unused
from game.ui import shapes, theme
from game.ui.actions import Action, Button
from game.ui.canvas import Align, Canvas
from game.ui.controls import DOUBLE_CLICK
from game.ui.keys import ARROWS, Key
from game.ui.part import Part
from game.ui.rect import Point, Rect, around
from game.ui.tree import Live
from game.words import spoken
from game.words.rings import rule

DRAG_STARTS = 8
ABOVE_FINGER = 56  # points

RINGS_KEYS = (
    (Phrase("1 to 9"), Phrase("Fill the selected area; a 1 may begin 10 to 15")),
    (Phrase("Arrows"), Phrase("Select another area")),
    ("Backspace", Phrase("Clear the area; so does a right-click")),
)


class Grab(NamedTuple):
    """The button is down on a token."""

    number: int
    pressed_at: Point
    dragged_to: Point | None = None


class Picked(NamedTuple):
    """A number was clicked, and waits for an area."""

    number: int


class TypedOne:
    """A 1 that may be the start of a larger number."""


class RingsBoard(Part):
    def __init__(
        self,
        host: Host,
        game: Callable[[], RingsGame],
        play: Callable[[Turn], list[Event]],
        announce: Callable[[Iterable[Event]], None],
        sketch: Callable[[], Sketch | None] = lambda: None,
    ) -> None:
        self._host, self._game, self._play, self._sketch = host, game, play, sketch
        self._announce = announce
        self._motion = TokenMotion(host)
        self._board, self._numbers = self._to_show()  # as shown, so that a change can glide from it
        self._tray_click = (EMPTY, 0)  # the last one, and its time
        self.gesture: Grab | Picked | TypedOne | None = None
        self.is_pencilling = False
        self._is_area_chosen = False  # by the player, so that a clicked number goes there
        self.selected = self._first_empty_from(0)
        self._select_what_is_asked()

    @property
    def paper(self) -> Paper:
        return paper_for(self.rect, self._numbers)

    def node(self) -> Live:
        canvas = self._host.canvas
        width = canvas.width * (1 if canvas.is_upright else 0.59) - 18
        return Live(self.draw, least_paper(width, self._numbers), self._described, self, grow=1)

    def _described(self) -> str:
        return f"{rule(self._game().puzzle)} {spoken.rings(self._board)}"

    def targets(self) -> list[Button]:
        paper, game, board, targets = self.paper, self._game(), self._board, []
        for area, number in enumerate(board):
            in_pencil = number != game.position[area]
            name = spoken.area(area, board, game.start, game.marks[area], in_pencil=in_pencil)
            targets.append(
                (name, f"area {area}", around(paper.chain.area(area), paper.chain.target))
            )
        for number in unused(board, self._numbers):
            targets.append(
                (
                    spoken.in_the_tray(number),
                    f"number {number}",
                    around(paper.slot(number), paper.pitch),
                )
            )
        return [
            Button(Action(name, (), partial(self._tap, rect.centre), id=key), rect)
            for name, key, rect in targets
        ]

    def _tap(self, point: Point) -> None:
        """As by a hand, but with a word on what is wanted next."""
        before = self._board, self._game().marks, self.gesture
        self._tray_click = EMPTY, 0
        self.press(point)
        self.release(point)
        if isinstance(self.gesture, Picked):
            self._host.say(spoken.picked(self.gesture.number))
        elif self._is_area_chosen and (self._board, self._game().marks, None) == before:
            self._host.say(spoken.chosen(self.selected))

    @property
    def _clues(self) -> tuple[int, ...]:
        return self._game().start

    def _to_show(self) -> Puzzle:
        """With whatever the coach has pencilled in."""
        now, sketch = self._game().now, self._sketch()
        return now._replace(board=sketch.pencilled) if sketch and sketch.pencilled else now

    def react(self, event: Event) -> None:
        self._motion.react(event)
        match event:
            case NumbersMoved(turn):
                self._glide_home()
                self._select_after(turn[0])
            case Replaced():
                self._glide_home()
                self.selected, self._is_area_chosen = self._first_empty_from(0), False
                self._select_what_is_asked()
            case HintGiven() | PageTurned():
                self._glide_home()
                self._select_what_is_asked()

    def _select_what_is_asked(self) -> None:
        """So that the answer to the coach's question can simply be typed."""
        sketch = self._sketch()
        if sketch and sketch.asked is not None:
            self.selected, self.is_pencilling = sketch.asked, False
            self._is_area_chosen = self._host.canvas.is_small  # there the tray gives the answer

    def tick(self) -> None:
        self._motion.tick()

    @property
    def is_moving(self) -> bool:
        return self._motion.is_moving

    def _put(self, area: Area, number: int) -> None:
        self.make(Pencil(area, number) if self.is_pencilling and number else Put(area, number))

    def make(self, move: Put | Pencil) -> None:
        self._glide_home()
        events = self._play((move,))
        if not events:  # it was there already
            self._select_after(move)
        self._announce([PieceTouched(is_lifted=False), *events])

    def _glide_home(self) -> None:
        """End any gesture. Each token sets off from where it is seen."""
        self._motion.glide(self.paper, self._token_points(0))
        self.gesture = None
        self._board, self._numbers = self._to_show()

    def _select_after(self, move: Put | Pencil) -> None:
        self.selected = move.area
        if isinstance(move, Put):
            self._is_area_chosen = False
            if move.number != EMPTY:
                self.selected = self._first_empty_from(move.area)

    def _first_empty_from(self, start: Area) -> Area:
        """Round the end, if need be. On a full board it is `start`."""
        board = self._board
        areas = [*range(start, len(board)), *range(start)]
        return next((area for area in areas if board[area] == EMPTY), start)

    # The mouse

    @property
    def is_dragging(self) -> bool:
        return isinstance(self.gesture, Grab)

    def _number_at(self, point: Point) -> int:
        area = self.paper.chain.area_at(point)
        if area is None:
            return self.paper.slot_at(point) or EMPTY
        return self._board[area]

    def can_take(self, point: Point) -> bool:
        if number := self._number_at(point):
            return number not in self._clues
        return self.paper.chain.area_at(point) is not None

    def press(self, point: Point) -> None:
        self._finish_typing()
        area, number = self.paper.chain.area_at(point), self._number_at(point)
        if isinstance(self.gesture, Picked) and self._put_picked(self.gesture.number, point):
            return
        if number and number in self._clues:
            self._put(self._clues.index(number), EMPTY)  # refused, with the reason
            return
        if area is not None:
            self.selected, self._is_area_chosen = area, True
        self.gesture = Grab(number, point) if number else None
        if number or area is not None:
            self._announce([PieceTouched(is_lifted=number != EMPTY)])

    def _put_picked(self, number: int, point: Point) -> bool:
        """Returns whether the press was on a place for it."""
        area, slot = self.paper.chain.area_at(point), self.paper.slot_at(point)
        if area is not None and self._board[area] == number:
            self.let_go()
        elif area is not None:
            self._put(area, number)
        elif number in self._board and slot in self._board:
            self._put(self._board.index(number), EMPTY)
        else:
            return False
        return True

    def move(self, point: Point) -> None:
        grab = self.gesture
        if isinstance(grab, Grab) and (
            grab.dragged_to or dist(point, grab.pressed_at) > DRAG_STARTS
        ):
            self.gesture = grab._replace(dragged_to=point)

    def release(self, point: Point) -> None:
        self.move(point)
        grab, paper = self.gesture, self.paper
        if not isinstance(grab, Grab):
            return
        area, slot = paper.chain.area_at(point), paper.slot_at(grab.pressed_at)
        if area is not None and grab.dragged_to:
            self._is_area_chosen = False
            self._put(area, grab.number)
        elif area is not None and not self.is_pencilling:
            self.gesture = Picked(grab.number)
        elif slot and paper.slot_at(point) == slot:
            self._clicked_in_tray(grab.number)
        elif area is None and grab.number in self._board and paper.rect.holds(point):
            self._put(self._board.index(grab.number), EMPTY)
        else:
            self.let_go()

    def _clicked_in_tray(self, number: int) -> None:
        last_number, last_time = self._tray_click
        self._tray_click = number, self._host.now
        is_double = last_number == number and self._host.now - last_time < DOUBLE_CLICK
        if is_double and (self._is_area_chosen or number in self._board):
            self.gesture = None  # its first half has placed it
        elif self._is_area_chosen:
            self._put(self.selected, number)
        else:
            self.gesture = Picked(number)

    def right_press(self, point: Point) -> None:
        area = self.paper.chain.area_at(point)
        if isinstance(self.gesture, Picked):
            self.let_go()
        elif area is not None and not self.is_dragging:
            self._put(area, EMPTY)

    def let_go(self) -> bool:
        if self.gesture is None:
            return False
        self._glide_home()
        return True

    # The keyboard

    def key(self, key: Key) -> bool:
        if not (key.name.isdigit() or key.name in (*ARROWS, "Backspace", "Enter")):
            return False
        if self.is_dragging or (key.repeated and key.name not in ARROWS):
            return True
        if key.name.isdigit():
            self._type(int(key.name))
        elif key.name == "Backspace":
            self._erase()
        elif key.name in ARROWS:
            area = self.selected
            self._finish_typing()
            self._step_from(area, ARROWS[key.name])
        else:
            # Enter ends a number. Typed out of habit after any other, it must press no button.
            self._finish_typing()
        return True

    def _type(self, digit: int) -> None:
        puzzle = self._game().puzzle
        if isinstance(self.gesture, TypedOne):
            if begins_another_number(digit, puzzle):
                self._finish_typing()
                self._type(digit)
            else:
                self._put(self.selected, 10 + digit)
        elif digit == 1 and may_follow_one(puzzle):
            self.gesture = TypedOne()
        elif digit == 0:
            self._announce([Refused(NO_SUCH_NUMBER.about(number=0))])
        else:
            self._put(self.selected, digit)

    def _finish_typing(self) -> None:
        if isinstance(self.gesture, TypedOne):
            self._put(self.selected, 1)

    def _erase(self) -> None:
        """As in a text box, in an empty area it clears the number before."""
        if self.let_go():
            return
        if self._game().marks[self.selected]:
            self._put(self.selected, EMPTY)
            return
        for area in range(self.selected, -1, -1):
            if self._board[area] != self._clues[area]:
                self._put(area, EMPTY)
                return
        self._announce(
            [
                Refused(
                    sentence(
                        "Area {area} has no number of yours to clear.", area=LETTERS[self.selected]
                    )
                )
            ]
        )

    def _step_from(self, start: Area, step: int) -> None:
        clues = self._clues
        areas = ((start + step * far) % len(clues) for far in range(1, len(clues) + 1))
        self.selected = next((area for area in areas if not clues[area]), start)
        self._is_area_chosen = True

    # Drawing

    @property
    def _dragged(self) -> tuple[int, Point] | None:
        if isinstance(self.gesture, Grab) and self.gesture.dragged_to:
            return self.gesture.number, self.gesture.dragged_to
        return None

    def _held_at(self, pointer: Point) -> Point:
        """A finger would hide it, so there it rides above."""
        canvas, (x, y) = self._host.canvas, pointer
        return (x, y - canvas.in_units(ABOVE_FINGER)) if canvas.is_under_finger else pointer

    def _token_points(self, blend: float) -> dict[int, Point]:
        points = self._motion.points(self.paper, self._board, blend)
        if self._dragged:
            number, pointer = self._dragged
            points[number] = self._held_at(pointer)
        return points

    def draw(self, canvas: Canvas, rect: Rect, blend: float) -> None:
        paper, board, clues, game = self.paper, self._board, self._clues, self._game()
        has_hint, sketch = self._sketch() is not None, self._sketch() or Sketch()
        draw_paper(canvas, paper, game.position, clues, game.marks, sketch)
        points = self._token_points(blend)
        if self._dragged:
            number, pointer = self._dragged
            del points[number]
            target = paper.chain.area_at(pointer)
            if target is not None:
                halo = around(paper.chain.area(target), 1.5 * paper.chain.token)
                canvas.figure(halo, shapes.spot, theme.BAD if clues[target] else theme.GOOD, 0.6)
        elif isinstance(self.gesture, Picked):
            size = paper.token_size(board, self.gesture.number)
            halo = around(points[self.gesture.number], size + min(18, 0.4 * size))
            canvas.figure(halo, shapes.box, size, theme.ACCENT, theme.INK_ACCENT, 3)
        elif not game.solved and (not has_hint or self._is_area_chosen or self.gesture):
            self._draw_selection(canvas)
        if isinstance(self.gesture, TypedOne):
            points.pop(board[self.selected], None)
        for number, point in points.items():
            size = paper.token_size(board, number)
            if number in board and number not in game.position:
                draw_pencilled_token(canvas, point, size, str(number), theme.INK_TRIED)
            else:
                fill = theme.PENCIL if self.is_pencilling and number not in board else theme.INK
                draw_token(canvas, point, size, number, fill, clue=number in clues)
        for area in sketch.wrong:
            if board[area] in points:
                halo = around(points[board[area]], paper.chain.token + 12)
                canvas.figure(halo, shapes.outline, theme.INK_BAD, 5)

    def _draw_selection(self, canvas: Canvas) -> None:
        chain = self.paper.chain
        marked = self._game().marks[self.selected]
        place = place_of(chain, self.selected, marked)
        centre, bend = place.centre, chain.token * 0.36 + 5 if marked else chain.token
        look = bend, None, theme.INK_ACCENT, 3.5, 1, self.is_pencilling
        canvas.figure(place.grown(10, 10), shapes.box, *look)
        if isinstance(self.gesture, TypedOne):
            canvas.figure(around(centre, chain.token), shapes.spot, theme.WHITE)
            canvas.text("1_", centre, chain.token * 0.54, theme.INK, Weight.BOLD, Align.CENTRE)

    def draw_in_front(self, canvas: Canvas, blend: float) -> None:
        if self._dragged:
            number, pointer = self._dragged
            across, centre = self.paper.chain.token * 1.1, self._held_at(pointer)
            canvas.figure(around(centre, across + 12).moved(0, 7), shapes.shadow, 7)
            draw_token(canvas, centre, across, number)
