"""Where to draw each number. A move has been made before it is shown, so none can be lost here."""

from game.rings.rules import EMPTY, Board, numbers
from game.scenes.rings.paper import Paper
from game.ui.canvas import Point
from game.ui.tween import Timer, ease, hop, mix, shake


class TokenMotion:
    def __init__(self) -> None:
        self._glide, self._shake = Timer(), Timer()
        self._starts: dict[int, Point] = {}  # as shares of the paper, which outlive a resize
        self._shaken = EMPTY

    def glide(self, paper: Paper, starts: dict[int, Point], ticks: int) -> None:
        """To wherever each number belongs when it is drawn."""
        left, top, width, height = paper.rect
        self._starts = {n: ((x - left) / width, (y - top) / height) for n, (x, y) in starts.items()}
        self._glide.start(ticks)

    def shake(self, number: int, ticks: int) -> None:
        self._shaken = number
        self._shake.start(ticks)

    def tick(self) -> None:
        self._glide.tick()
        self._shake.tick()

    @property
    def running(self) -> bool:
        return self._glide.running or self._shake.running

    def points(self, paper: Paper, board: Board, blend: float, ripple: float) -> dict[int, Point]:
        """`ripple` is how far along a celebration is."""
        left, top, width, height = paper.rect
        glided, points = ease(self._glide.progress(blend)), {}
        for number in numbers(board):
            x, y = paper.home(board, number)
            if glided < 1 and (start := self._starts.get(number)):
                x, y = (
                    mix(left + start[0] * width, x, glided),
                    mix(top + start[1] * height, y, glided),
                )
            if number == self._shaken:
                x += 7 * shake(self._shake.progress(blend))
            if number in board:
                y -= 14 * hop((ripple - 0.08) * 8 - board.index(number) / 5)
            points[number] = x, y
        return points
