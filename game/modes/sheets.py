"""A worksheet being ordered, and then dealt a slice at a time."""

from random import Random

from game.base.work import Task, Work
from game.rings.codes import Dealt
from game.rings.dealer import deal_more
from game.rings.orders import MOST_ON_A_SHEET, USUAL_ON_A_SHEET, Order

COUNTS = (
    *range(1, USUAL_ON_A_SHEET),
    *range(USUAL_ON_A_SHEET, MOST_ON_A_SHEET + 1, USUAL_ON_A_SHEET),
)


class SheetMaker:
    def __init__(self, order: Order, rng: Random) -> None:
        self.order, self._rng = order.nearest(), rng
        self.count = USUAL_ON_A_SHEET
        self.with_key = True
        self.dealt: list[Dealt] = []
        self._task: Task[list[Dealt]] | None = None

    @property
    def is_dealing(self) -> bool:
        return self._task is not None

    def reorder(self, order: Order) -> None:
        if order.nearest().can_be_dealt:
            self.stop()
            self.order = order.nearest()

    def recount(self, count: int) -> None:
        if count in COUNTS:
            self.stop()
            self.count = count

    def switch_key(self) -> None:
        self.with_key = not self.with_key

    def start(self) -> None:
        self.dealt = []
        self._task = Task(self._deal())

    def stop(self) -> None:
        self._task = None

    def deal_on(self) -> list[Dealt] | None:
        """Returns the puzzles when they are ready. If they are rare, there may be too few."""
        dealt = self._task.advance() if self._task else None
        if dealt is not None:
            self.stop()
        return dealt

    def _deal(self) -> Work[list[Dealt]]:
        while len(self.dealt) < self.count:
            found_one = yield from deal_more(self.order, self._rng, self.dealt)
            if not found_one:
                break
        return self.dealt
