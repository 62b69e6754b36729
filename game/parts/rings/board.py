"""Placing numbers: by dragging, by clicking an area and then a number, or by typing."""

from collections.abc import Callable, Iterable
from math import dist
from typing import NamedTuple

from pygame import FRect

from game.base.events import Event, Refused
from game.base.typeface import Weight
from game.modes.events import NumbersMoved, Replaced
from game.modes.rings_game import RingsGame
from game.parts.host import Host
from game.parts.message import PieceTouched
from game.parts.rings.art import draw_token
from game.parts.rings.motion import TokenMotion
from game.parts.rings.paper import Paper
from game.rings.reasons.pages import Page
from game.rings.rules import EMPTY, LETTERS, Area, Put, Turn, numbers, ring_count
from game.ui import shapes, theme
from game.ui.canvas import Align, Canvas, Point, around
from game.ui.controls import DOUBLE_CLICK
from game.ui.keys import ARROWS, Key
from game.ui.part import Part

DRAG_STARTS = 8

RINGS_KEYS = (
    ("1 to 9", "Fill the selected area; a 1 may begin 10 to 13"),
    ("Arrows", "Select another area"),
    ("Backspace", "Clear the area; so does a right-click"),
)


class Grab(NamedTuple):
    """The button is down on a token."""

    number: int
    pressed_at: Point
    dragged_to: Point | None = None


class TypedOne:
    """A 1 that may be the start of 10, 11, 12 or 13."""


class RingsBoard(Part):
    def __init__(
        self,
        host: Host,
        game: Callable[[], RingsGame],
        play: Callable[[Turn], list[Event]],
        place: Callable[[], FRect],
        announce: Callable[[Iterable[Event]], None],
    ) -> None:
        self._host, self._game, self._play = host, game, play
        self._place, self._announce = place, announce
        self._motion = TokenMotion(host)
        self._board = game().position  # as it is shown, so that a change can glide from it
        self._tray_click = (EMPTY, 0)  # the last one, and its time
        self.gesture: Grab | TypedOne | None = None
        self.selected = self._first_empty_from(0)

    @property
    def paper(self) -> Paper:
        return Paper(self._place(), ring_count(self._board))

    @property
    def _clues(self) -> tuple[int, ...]:
        return self._game().start

    def react(self, event: Event) -> None:
        self._motion.react(event)
        match event:
            case NumbersMoved(turn):
                self._glide_home()
                self._select_after(turn[0])
            case Replaced():
                self._glide_home()
                self.selected = self._first_empty_from(0)

    def tick(self) -> None:
        self._motion.tick()

    @property
    def is_moving(self) -> bool:
        return self._motion.is_moving

    def _put(self, area: Area, number: int) -> None:
        self._glide_home()
        events = self._play((Put(area, number),))
        if not events:  # it was there already
            self._select_after(Put(area, number))
        self._announce([PieceTouched(is_lifted=False), *events])

    def _glide_home(self) -> None:
        """End any gesture. Each token sets off from where it is seen."""
        self._motion.glide(self.paper, self._token_points(0))
        self.gesture = None
        self._board = self._game().position

    def _select_after(self, put: Put) -> None:
        self.selected = self._first_empty_from(put.area) if put.number else put.area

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
        if number and number in self._clues:
            self._put(self._clues.index(number), EMPTY)  # refused, with the reason
            return
        if area is not None:
            self.selected = area
        if number:
            self.gesture = Grab(number, point)
        if number or area is not None:
            self._announce([PieceTouched(is_lifted=number != EMPTY)])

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
            self._put(area, grab.number)
        elif slot and paper.slot_at(point) == slot:
            self._clicked_in_tray(grab.number)
        elif area is None and grab.number in self._board and paper.rect.collidepoint(point):
            self._put(self._board.index(grab.number), EMPTY)
        else:
            self.let_go()

    def _clicked_in_tray(self, number: int) -> None:
        # The second half of a double click would carry the number on to the next area.
        last_number, last_time = self._tray_click
        self._tray_click = number, self._host.now
        if last_number == number and self._host.now - last_time < DOUBLE_CLICK:
            self.gesture = None
        else:
            self._put(self.selected, number)

    def right_press(self, point: Point) -> None:
        area = self.paper.chain.area_at(point)
        if area is not None and not self.is_dragging:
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
        largest = len(self._board)
        if digit == 1 and largest > 9 and not isinstance(self.gesture, TypedOne):
            self.gesture = TypedOne()
            return
        number = 10 + digit if isinstance(self.gesture, TypedOne) else digit
        if number in numbers(self._board):
            self._put(self.selected, number)
        else:
            self.gesture = None
            reason = f"There is no {number} here: the numbers are 1 to {largest}."
            self._announce([Refused(reason)])

    def _finish_typing(self) -> None:
        if isinstance(self.gesture, TypedOne):
            self._put(self.selected, 1)

    def _erase(self) -> None:
        """As in a text box, in an empty area it clears the number before."""
        if self.let_go():
            return
        for area in range(self.selected, -1, -1):
            if self._board[area] != self._clues[area]:
                self._put(area, EMPTY)
                return
        self._announce([Refused(f"{LETTERS[self.selected]} has no number of yours to clear.")])

    def _step_from(self, start: Area, step: int) -> None:
        clues = self._clues
        areas = ((start + step * far) % len(clues) for far in range(1, len(clues) + 1))
        self.selected = next((area for area in areas if not clues[area]), start)

    # Drawing

    @property
    def _dragged(self) -> tuple[int, Point] | None:
        if isinstance(self.gesture, Grab) and self.gesture.dragged_to:
            return self.gesture.number, self.gesture.dragged_to
        return None

    def _token_points(self, blend: float) -> dict[int, Point]:
        points = self._motion.points(self.paper, self._board, blend)
        if self._dragged:
            number, pointer = self._dragged
            points[number] = pointer
        return points

    def draw(self, canvas: Canvas, blend: float, page: Page | None = None) -> None:
        paper, board, clues = self.paper, self._board, self._clues
        paper.draw(canvas, board, page)
        points = self._token_points(blend)
        if self._dragged:
            number, pointer = self._dragged
            del points[number]
            target = paper.chain.area_at(pointer)
            if target is not None:
                paper.draw_halo(canvas, target, theme.BAD if clues[target] else theme.GOOD)
        elif not self._game().solved:
            self._draw_selection(canvas)
        if isinstance(self.gesture, TypedOne):
            points.pop(board[self.selected], None)
        for number, point in points.items():
            size = paper.chain.token if number in board else paper.tray_token
            draw_token(canvas, point, size, number, clue=number in clues)

    def _draw_selection(self, canvas: Canvas) -> None:
        chain = self.paper.chain
        centre = chain.area(self.selected)
        canvas.figure(around(centre, chain.token + 10), shapes.outline, theme.INK_ACCENT, 3.5)
        if isinstance(self.gesture, TypedOne):
            canvas.figure(around(centre, chain.token), shapes.spot, theme.WHITE)
            canvas.text("1_", centre, chain.token * 0.54, theme.INK, Weight.BOLD, Align.CENTRE)

    def draw_in_front(self, canvas: Canvas, blend: float) -> None:
        if self._dragged:
            number, pointer = self._dragged
            across = self.paper.chain.token * 1.1
            canvas.figure(around(pointer, across + 12).move(0, 7), shapes.shadow, 7)
            draw_token(canvas, pointer, across, number)
