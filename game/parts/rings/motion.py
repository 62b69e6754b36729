"""Where to draw each number. A move has been made before it is shown, so none can be lost here."""

from game.base.events import Event
from game.modes.events import ClueRefused, NumbersMoved, Replaced, Solved
from game.parts.effects import CELEBRATION
from game.parts.host import Host
from game.parts.rings.paper import Paper
from game.rings.rules import EMPTY, Board
from game.ui.part import Part
from game.ui.rect import Point
from game.ui.tween import Timer, ease, hop, mix, shake

GLIDE, SHAKE = 20, 36  # ticks


class TokenMotion(Part):
    def __init__(self, host: Host) -> None:
        self._host = host
        self._gliding, self._shaking, self._rippling = Timer(), Timer(), Timer()
        self._starts: dict[int, Point] = {}  # as shares of the paper, which outlive a resize
        self._shaken = EMPTY

    def glide(self, paper: Paper, starts: dict[int, Point]) -> None:
        """To wherever each number belongs when it is drawn."""
        (left, top), (width, height) = paper.rect.top_left, paper.rect.size
        self._starts = {n: ((x - left) / width, (y - top) / height) for n, (x, y) in starts.items()}
        self._gliding.start(self._host.motion(GLIDE))

    def react(self, event: Event) -> None:
        match event:
            case ClueRefused(_, clue):
                self._shaken = clue
                self._shaking.start(self._host.motion(SHAKE))
            case Solved():
                self._rippling.start(self._host.motion(CELEBRATION))
            case NumbersMoved() | Replaced():
                self._rippling.stop()

    def tick(self) -> None:
        for timer in (self._gliding, self._shaking, self._rippling):
            timer.tick()

    @property
    def is_moving(self) -> bool:
        return self._gliding.running or self._shaking.running or self._rippling.running

    def points(self, paper: Paper, board: Board, blend: float) -> dict[int, Point]:
        (left, top), (width, height) = paper.rect.top_left, paper.rect.size
        glided, ripple = ease(self._gliding.progress(blend)), self._rippling.progress(blend)
        points = {}
        for number in paper.numbers:
            x, y = paper.home(board, number)
            if glided < 1 and (start := self._starts.get(number)):
                x = mix(left + start[0] * width, x, glided)
                y = mix(top + start[1] * height, y, glided)
            if number == self._shaken:
                x += 7 * shake(self._shaking.progress(blend))
            if number in board:
                y -= 14 * hop((ripple - 0.08) * 8 - board.index(number) / 5)
            points[number] = x, y
        return points
