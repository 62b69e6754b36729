"""Placing numbers: by dragging, by clicking an area and then a number, or by typing."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from math import dist
from typing import NamedTuple

from game.errors import InputError
from game.rings.play import RingsGame, Turn
from game.rings.rules import EMPTY, LETTERS, Area, Board, Put, numbers
from game.scenes.rings.paper import Paper
from game.scenes.rings.tokens import TokenMotion
from game.scenes.shared.chain_art import draw_token
from game.scenes.shared.context import Context
from game.scenes.shared.screen import Screen
from game.typeface import Weight
from game.ui import shapes, theme
from game.ui.canvas import Align, Point, around
from game.ui.controls import DOUBLE_CLICK
from game.ui.keys import ARROWS, Key
from game.ui.sound import Sound

GLIDE, SHAKE = 20, 36  # ticks
DRAG_STARTS = 8


class Grab(NamedTuple):
    """The button is down on a token."""

    number: int
    pressed_at: Point
    dragged: bool = False


class TypedOne:
    """A 1 that may be the start of 10, 11, 12 or 13."""


class RingsHand(Screen, ABC):
    board_keys = (
        ("1 to 9", "Fill the selected area; a 1 may begin 10 to 13"),
        ("Arrows", "Select another area"),
        ("Backspace", "Clear the area; so does a right-click"),
    )

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.history = context.progress.rings
        self.selected: Area = 0
        self.gesture: Grab | TypedOne | None = None
        self._motion = TokenMotion()
        self._tray_click = (EMPTY, 0)  # the last one, and its time

    @property
    def game(self) -> RingsGame:
        return self.history.game

    @property
    @abstractmethod
    def paper(self) -> Paper: ...

    @abstractmethod
    def board_changed(self, turn: Turn) -> None: ...

    def play(self, turn: Turn) -> None:
        """The one way that a number is moved, by the player or by a hint."""
        before, starts = self.game.position, self._token_points(0)
        self.gesture = None
        try:
            after = self.game.after(turn)
        except InputError as error:
            self._glide_home(starts)
            self._motion.shake(
                self.game.start[turn[0].area] or turn[0].number, self.context.motion(SHAKE)
            )
            self.refuse(str(error))
            return
        self._glide_home(starts)
        area, number = turn[0]
        self.selected = area
        if number:
            self.select_empty(after, area)
        if after != before:
            self.history.play(turn)
            self.board_changed(turn)

    def select_empty(self, board: Board, start: Area = 0) -> None:
        """Select the first empty area from `start` on, round the end. On a full board, `start`."""
        areas = ((start + step) % len(board) for step in range(len(board)))
        self.selected = next((area for area in areas if not board[area]), start)

    def glide_after(self, change: Callable[[], None]) -> None:
        """Make a change to the board, and let the tokens glide to match it."""
        starts = self._token_points(0)
        change()
        self._glide_home(starts)

    def _glide_home(self, starts: dict[int, Point]) -> None:
        self._motion.glide(self.paper, starts, self.context.motion(GLIDE))

    # The mouse

    @property
    def is_dragging(self) -> bool:
        return isinstance(self.gesture, Grab)

    def _number_at(self, point: Point) -> int:
        paper, board = self.paper, self.game.position
        area = paper.chain.area_at(point)
        return (paper.slot_at(point) or EMPTY) if area is None else board[area]

    def can_take(self, point: Point) -> bool:
        number = self._number_at(point)
        return (
            number not in self.game.start if number else self.paper.chain.area_at(point) is not None
        )

    def press(self, point: Point) -> None:
        self._finish_typing()
        area, number = self.paper.chain.area_at(point), self._number_at(point)
        if number and number in self.game.start:
            self.play((Put(self.game.start.index(number), EMPTY),))  # refused, with the reason
            return
        if area is not None:
            self.selected, self.message = area, None
        if number:
            self.gesture = Grab(number, point)
            self.host.play(Sound.LIFT)

    def move(self, point: Point) -> None:
        if isinstance(self.gesture, Grab) and dist(point, self.gesture.pressed_at) > DRAG_STARTS:
            self.gesture = self.gesture._replace(dragged=True)

    def release(self, point: Point) -> None:
        self.move(point)
        if not isinstance(grab := self.gesture, Grab):
            return
        paper, board = self.paper, self.game.position
        area, slot = paper.chain.area_at(point), paper.slot_at(grab.pressed_at)
        if area is not None and grab.dragged:
            self.play((Put(area, grab.number),))
        elif slot and paper.slot_at(point) == slot:
            self._clicked_in_tray(grab.number)
        elif area is None and grab.number in board and paper.rect.collidepoint(point):
            self.play((Put(board.index(grab.number), EMPTY),))
        else:
            self.let_go()

    def _clicked_in_tray(self, number: int) -> None:
        # The second half of a double click would carry the number on to the next area.
        (last, when), self._tray_click = self._tray_click, (number, self.context.now)
        if last == number and self.context.now - when < DOUBLE_CLICK:
            self.gesture = None
        else:
            self.play((Put(self.selected, number),))

    def right_press(self, point: Point) -> None:
        area = self.paper.chain.area_at(point)
        if area is not None and not self.is_dragging:
            self.play((Put(area, EMPTY),))

    def let_go(self) -> bool:
        if self.gesture is None:
            return False
        starts, self.gesture = self._token_points(0), None
        self._glide_home(starts)
        return True

    # The keyboard

    def key(self, key: Key) -> bool:
        # Enter ends a number. Typed out of habit after any other, it must not ask for a hint.
        ends_number = key.name == "Enter" and self.focused is None
        if not (key.name.isdigit() or key.name in (*ARROWS, "Backspace") or ends_number):
            return False
        if self.is_dragging or (key.repeated and key.name not in ARROWS):
            return True
        self.focused = None
        if key.name.isdigit():
            self._type(int(key.name))
        elif key.name == "Backspace":
            self._erase()
        elif key.name in ARROWS:
            area = self.selected
            self._finish_typing()
            self.selected = area
            self._step(ARROWS[key.name])
        else:
            self._finish_typing()
        return True

    def _type(self, digit: int) -> None:
        largest = len(self.game.position)
        if isinstance(self.gesture, TypedOne):
            digit += 10
        elif digit == 1 and largest > 9:
            self.gesture = TypedOne()
            return
        if digit in numbers(self.game.position):
            self.play((Put(self.selected, digit),))
        else:
            self.gesture = None
            self.refuse(f"There is no {digit} here: the numbers are 1 to {largest}.")

    def _finish_typing(self) -> None:
        if isinstance(self.gesture, TypedOne):
            self.play((Put(self.selected, 1),))

    def _erase(self) -> None:
        """As in a text box, in an empty area it clears the number before."""
        if self.let_go():
            return
        board, clues = self.game.position, self.game.start
        own = [area for area in range(self.selected, -1, -1) if board[area] and not clues[area]]
        if own:
            self.play((Put(own[0], EMPTY),))
        else:
            self.refuse(f"{LETTERS[self.selected]} has no number of yours to clear.")

    def _step(self, step: int) -> None:
        clues = self.game.start
        areas = ((self.selected + step * far) % len(clues) for far in range(1, len(clues) + 1))
        self.selected = next((area for area in areas if not clues[area]), self.selected)

    # Drawing

    def tick(self) -> None:
        super().tick()
        self._motion.tick()

    @property
    def is_moving(self) -> bool:
        return super().is_moving or self._motion.running

    @property
    def _dragged(self) -> int:
        grab = self.gesture
        return grab.number if isinstance(grab, Grab) and grab.dragged else EMPTY

    def _token_points(self, blend: float) -> dict[int, Point]:
        ripple = self.celebration.progress(blend)
        points = self._motion.points(self.paper, self.game.position, blend, ripple)
        if self._dragged and self.pointer:
            points[self._dragged] = self.pointer
        return points

    def draw_tokens(self, blend: float) -> None:
        canvas, paper, game = self.canvas, self.paper, self.game
        if self._dragged:
            target = paper.chain.area_at(self.pointer) if self.pointer else None
            if target is not None:
                paper.draw_halo(canvas, target, theme.BAD if game.start[target] else theme.GOOD)
        elif not game.solved:
            self._draw_selection()
        typed_over = game.position[self.selected] if isinstance(self.gesture, TypedOne) else EMPTY
        for number, point in self._token_points(blend).items():
            if number not in (self._dragged, typed_over):
                size = paper.chain.token if number in game.position else paper.tray_token
                draw_token(canvas, point, size, number, clue=number in game.start)

    def _draw_selection(self) -> None:
        canvas, chain = self.canvas, self.paper.chain
        centre, typing = chain.area(self.selected), isinstance(self.gesture, TypedOne)
        canvas.figure(around(centre, chain.token + 10), shapes.outline, theme.INK_ACCENT, 3.5)
        if typing:
            canvas.figure(around(centre, chain.token), shapes.spot, theme.WHITE)
            canvas.text("1_", centre, chain.token * 0.54, theme.INK, Weight.BOLD, Align.CENTRE)

    def draw_held(self, blend: float) -> None:
        if self._dragged and self.pointer:
            across = self.paper.chain.token * 1.1
            self.canvas.figure(around(self.pointer, across + 12).move(0, 7), shapes.shadow, 7)
            draw_token(self.canvas, self.pointer, across, self._dragged)
