"""Choosing the next puzzle."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from game.base.events import Event
from game.base.language import Phrase, sentence
from game.parts.actions import sizes
from game.parts.dialog import Dialog, described
from game.parts.host import Host
from game.parts.keypad import Form, Keypad
from game.rings.codes import Dealt, parse_playable
from game.rings.orders import Order
from game.rings.rules import CLASSIC_RINGS, RING_COUNTS, Grade, Puzzle
from game.ui.actions import Action, unless
from game.ui.keys import LETTERS_AND_DIGITS
from game.ui.tree import Column, Control, Scroll, Wrap
from game.words import figures
from game.words.rings import GRADES, NEEDS, TOO_FEW_ANSWERS, numbers_name

PUZZLE_FORM = Form(
    Phrase("Enter a puzzle"),
    Phrase("A puzzle's code, or a board from left to right with a dot for each gap: 837......"),
    Phrase("Play"),
    60,
    f"{LETTERS_AND_DIGITS}.,",
)


class _Offer(NamedTuple):
    action: Action
    about: str
    earned: str = ""


class Chooser(Dialog):
    def __init__(self, host: Host) -> None:
        super().__init__(host, sentence("New puzzle"), 760)
        self._mode = host.profile.rings
        self._rings = self._mode.game.rings

    @property
    def _order(self) -> Order:
        return Order(self._rings, self._mode.grade, self._mode.mixed).nearest()

    def _choosing(self, choice: Callable[[], list[Event]]) -> Callable[[], None]:
        def choose() -> None:
            self.host.dismiss()
            self.host.screen.announce(choice())

        return choose

    def _offers(self) -> list[_Offer]:
        """There are as many for each size, so that the stepper stays under the pointer."""
        mode, rings, offers = self._mode, self._rings, []
        for key, grade in enumerate(Grade, 1):
            order = replace(self._order, grade=grade)
            deal = self._choosing(partial(mode.deal, order))
            refusal = unless(order.has_grade, sentence("Three rings have no hard puzzles."))
            action = Action(
                GRADES[grade](), (str(key),), deal, refusal=refusal, primary=order == self._order
            )
            stars = figures.stars(mode.records.tally(rings, grade).stars)
            offers.append(_Offer(action, NEEDS[grade](), stars))
        classic = Action(
            sentence("The classic"),
            ("C",),
            self._choosing(partial(mode.begin_empty, CLASSIC_RINGS)),
        )
        offers.append(_Offer(classic, sentence("Five empty rings, four solutions.")))
        begin = self._choosing(partial(mode.begin_empty, rings))
        empty = Action(sentence("Empty, {rings}", rings=figures.rings(rings)), ("E",), begin)
        offers.append(_Offer(empty, sentence("No clues at all.")))
        enter = Action(sentence("Enter a puzzle"), ("K",), self._ask_for_puzzle)
        return [*offers, _Offer(enter, sentence("From a code or a board."))]

    def _ask_for_puzzle(self) -> None:
        def begin(puzzle: Puzzle | Dealt) -> None:
            self.host.screen.announce(self._mode.begin(puzzle))

        self.host.dismiss()
        self.host.show(Keypad(self.host, PUZZLE_FORM, parse_playable, begin))

    def _resize(self, rings: int) -> None:
        self._rings = rings

    def body(self) -> Scroll:
        order = self._order
        refusal = unless(replace(order, mixed=False).has_numbers, TOO_FEW_ANSWERS())
        numbers = Action(
            numbers_name(order.rings, order.mixed), ("X",), self._mode.switch_numbers, "", refusal
        )
        size = sizes(self._rings, RING_COUNTS, figures.RINGS, self._resize)
        offers = [
            described(Control(action), about, earned) for action, about, earned in self._offers()
        ]
        content = Column([Wrap([size, Control(numbers)]), *offers], 12)
        return Scroll(content, "offers")
