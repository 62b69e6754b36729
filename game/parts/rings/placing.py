"""What the pointer and the keys share: the board as it is shown, the selected area, and a move."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.base.events import Event
from game.modes.events import HintGiven, NumbersMoved, PageTurned, Replaced
from game.modes.rings_game import RingsGame
from game.parts.host import Host
from game.parts.message import PieceTouched
from game.parts.rings.motion import TokenMotion
from game.parts.rings.paper import Paper, paper_for
from game.rings.coach.sketches import Sketch
from game.rings.rules import EMPTY, Area, Pencil, Put, Puzzle, Turn
from game.ui.part import Part
from game.ui.rect import Point
from game.words import spoken

ABOVE_FINGER = 56  # points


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


def area_id(area: Area) -> str:
    return f"area {area}"


class Placing(Part):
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
        self.gesture: Grab | Picked | TypedOne | None = None
        self.is_pencilling = False
        self._told = game(), game().position, game().marks  # as a screen reader last heard
        self._is_area_chosen = False  # by the player, so that a clicked number goes there
        self.selected = self._first_empty_from(0)
        self._select_what_is_asked()

    @property
    def paper(self) -> Paper:
        return paper_for(self.rect, self._numbers)

    @property
    def _clues(self) -> tuple[int, ...]:
        return self._game().start

    @property
    def _focused_area(self) -> Area | None:
        return next((n for n in range(len(self._board)) if area_id(n) == self.focused), None)

    def _to_show(self) -> Puzzle:
        """With whatever the coach has pencilled in."""
        now, sketch = self._game().now, self._sketch()
        return now._replace(board=sketch.pencilled) if sketch and sketch.pencilled else now

    def react(self, event: Event) -> None:
        self._motion.react(event)
        if isinstance(event, NumbersMoved | Replaced):
            self._tell_changes()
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

    def _tell_changes(self) -> None:
        """Whatever made them: a move, a swap, Clear or Undo."""
        game, (told_of, board, marks) = self._game(), self._told
        self._told = game, game.position, game.marks
        if game is told_of:
            changes = spoken.changed_areas(board, game.position)
            self._host.say(" ".join(changes or spoken.changed_marks(marks, game.marks)))
        else:
            self._host.say(spoken.rings(game.position))

    def _select_what_is_asked(self) -> None:
        """So that the answer to the coach's question can simply be typed."""
        sketch = self._sketch()
        if sketch and sketch.asked is not None:
            self.selected, self.is_pencilling = sketch.asked, False
            self._is_area_chosen = self._host.canvas.is_small  # there the tray gives the answer
            if self._focused_area is not None:
                self.wants_focus = area_id(sketch.asked)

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

    @property
    def is_dragging(self) -> bool:
        return isinstance(self.gesture, Grab)

    def let_go(self) -> bool:
        if self.gesture is None:
            return False
        if isinstance(self.gesture, Picked):
            self._host.say(spoken.put_down(self.gesture.number))
        self._glide_home()
        return True

    def _finish_typing(self) -> None:
        if isinstance(self.gesture, TypedOne):
            self._put(self.selected, 1)

    def _token_points(self, blend: float) -> dict[int, Point]:
        points = self._motion.points(self.paper, self._board, blend)
        if self._dragged:
            number, pointer = self._dragged
            points[number] = self._held_at(pointer)
        return points

    @property
    def _dragged(self) -> tuple[int, Point] | None:
        if isinstance(self.gesture, Grab) and self.gesture.dragged_to:
            return self.gesture.number, self.gesture.dragged_to
        return None

    def _held_at(self, pointer: Point) -> Point:
        """A finger would hide it, so there it rides above."""
        canvas, (x, y) = self._host.canvas, pointer
        return (x, y - canvas.in_units(ABOVE_FINGER)) if canvas.is_under_finger else pointer
