"""The coach's presses in words. None says "I", which is an area."""

from game.base.english import capital, listed
from game.rings.reasons.coach import Advice, Way
from game.rings.reasons.combinations import shortfall
from game.rings.reasons.deduction import FewCombinations, LastNumber, OnlyPlace
from game.rings.reasons.equations import Equation, Law
from game.rings.reasons.notes import Claim, Notes, OneOf, UsedUp
from game.rings.reasons.presses import Press, PressKind, culprits, shared_area, sketch_of
from game.rings.reasons.small_steps import SmallStep
from game.rings.rules import (
    LETTERS,
    Area,
    Ring,
    full_sums,
    overlaps,
    ring_areas,
    ring_count,
    unused,
)
from game.words.steps import SMALL_NUMBERS, addition, cannot_be, filled_in, names, worked

COLOURS = ("teal", "orange", "purple", "green", "red", "blue", "pink")
MOST_WORDS = 35
TOLD = "The reason is long, so here is just the fact."


def coloured(rings: tuple[Ring, ...], count: int | None = None) -> str:
    """With the count of all the rings, each has its letters too, for where there is no picture."""
    colours = []
    for ring in rings:
        letters = "".join(LETTERS[area] for area in ring_areas(count)[ring]) if count else ""
        colours.append(f"{COLOURS[ring]} ({letters})" if letters else COLOURS[ring])
    return f"the {listed(colours)} {'ring' if len(rings) == 1 else 'rings'}"


class Coach:
    def __init__(self, advice: Advice, *, has_picture: bool = True) -> None:
        self._advice, self._board = advice, advice.puzzle.board
        self._lettered = None if has_picture else ring_count(self._board)

    def say(self, press: Press) -> list[str]:
        """A statement, and then what follows from it or the question."""
        match press.kind:
            case PressKind.LOOK:
                return [self._verdict(), self._pointing(press)]
            case PressKind.SUM if self._advice.total:
                return ["Here is the sum, as a gift.", try_for(self._advice.total.value)]
            case PressKind.WHY if press.small:
                return self._reason(press.small, press.is_question)
            case PressKind.WHY:
                return self._choice() if self._advice.way is Way.CHOOSE else self._told()
        return [self._deed()]

    def _rings(self, *rings: Ring) -> str:
        return coloured(rings, self._lettered)

    # Look

    def _verdict(self) -> str:
        if self._advice.is_mistake:
            return "Not quite: this board cannot be finished as it is."
        return "Right so far." if any(self._board) else "Let's begin."

    def _pointing(self, press: Press) -> str:
        advice, sketch = self._advice, sketch_of(self._advice, press)
        if advice.way is Way.CHOOSE and advice.puts[0].number == max(unused(*advice.puzzle)):
            return "Look for room for the largest number. It is the hardest to fit."
        if advice.way is Way.CHOOSE:
            return f"Look at {LETTERS[advice.puts[0].area]}."
        subject = self._rings(*sketch.rings) if sketch.rings else names(sketch.areas)
        ring = advice.total.ring if advice.total and advice.small_steps else None
        if ring is None or ring in sketch.rings:
            return f"Look at {subject}."
        if sketch.rings and set(sketch.rings) <= set(full_sums(self._board)):
            return f"Compare {subject} with {self._rings(ring)}."
        return f"{capital(self._rings(ring))} shows the sum. Now look at {subject}."

    # Why

    def _reason(self, small: SmallStep, is_question: bool) -> list[str]:
        reminder = f"Remember: {self._holding(small.recalls)}." if small.recalls else ""
        match small.step.reason:
            case FewCombinations() as reason:
                fact = self._fact(reason, small)
            case OnlyPlace(number, bars):
                barred = sorted(area for ring, areas in bars if ring for area in areas)
                total = small.step.before.known_sum
                fact = f"With {number} in {names(barred, 'or')}, a ring cannot make {total}."
                fact = fact if barred else ""
            case _:
                fact = ""
        if small.step.refutes:
            ending = f"{_dead_end(small)} {self._mend_question()}".lstrip()
        else:
            ending = _question(small) if is_question else self._conclusion(small)
        if len(f"{fact} {reminder} {ending}".split()) > MOST_WORDS:
            reminder = ""  # the press before has said it, and it is pencilled on the board
        return [f"{fact} {reminder}".strip(), ending]

    def _fact(self, reason: FewCombinations, small: SmallStep) -> str:
        equation, notes = reason.equation, small.step.before
        if equation.law is Law.RING:
            return self._ring_fact(equation, reason.gaps, small)
        if (shared := shared_area(equation)) is not None:
            is_brief = small.recalls or small.step.refutes
            so = "so" if is_brief else "so the rest must match:"
            sharing = f"{capital(self._rings(*equation.rings))} share {LETTERS[shared]}"
            return f"{sharing}, {so} {filled_in(equation, notes, {})}."
        total, everything = notes.sums.start, abs(equation.constant)
        rings, together = SMALL_NUMBERS[len(equation.rings)], len(equation.rings) * total
        if equation.law is Law.OVERLAPS:
            return (
                f"{capital(rings)} rings of {total} make {together}: all the numbers, "
                f"{everything}, and the overlaps again. "
                f"So the overlaps make {together - everything}."
            )
        return (
            f"All the numbers make {everything}. "
            f"{capital(rings)} rings of {total} make {together}, "
            f"leaving {everything - together} for {names(equation.left)}."
        )

    def _ring_fact(self, equation: Equation, gaps: tuple[Area, ...], small: SmallStep) -> str:
        notes, ring = small.step.before, capital(self._rings(*equation.rings))
        total, shown_by = notes.sums.start, self._advice.total and self._advice.total.ring
        if not gaps:
            sums, made = full_sums(notes.board), notes.filled(equation.left)
            if list(sums.values()).count(total) == ring_count(notes.board) - 1:
                return f"{ring} makes {made}, and the others {total}."
            agreeing = next(other for other, value in sums.items() if value == total)
            return f"{ring} makes {made}, but {self._rings(agreeing)} makes {total}."
        if gaps == equation.left:
            return f"{ring} must make {total}."
        if len(gaps) > 1:
            gaps_sum = addition(LETTERS[gap] for gap in gaps)
            if (needed := shortfall(equation, notes)) > 0:
                return f"{ring} must make {total}, so {gaps_sum} = {needed}."
        like = f", like {self._rings(shown_by)}" if isinstance(shown_by, int) else ""
        held = addition(notes.board[area] for area in equation.left if notes.board[area])
        return f"{ring} must make {total}{like}. It has {held} so far."

    def _holding(self, claims: tuple[Claim, ...]) -> str:
        match claims[0]:
            case UsedUp(areas, numbers):
                are_overlaps = set(areas) <= set(overlaps(ring_count(self._board)))
                holders = "the empty overlaps" if are_overlaps and len(areas) > 3 else names(areas)
                return f"{listed(sorted(numbers))} go in {holders}"
            case OneOf(area, numbers):
                return f"{LETTERS[area]} is {listed(sorted(numbers), 'or')}"
        return ""

    def _conclusion(self, small: SmallStep) -> str:
        if small.put:
            verb = "would be" if self._advice.is_mistake else "is"
            return f"So {LETTERS[small.put.area]} {verb} {small.put.number}."
        first = small.step.claims[0]
        if isinstance(first, UsedUp):
            return f"Only {listed(sorted(first.numbers))} fit there."
        assert isinstance(first, OneOf)
        candidates = listed(sorted(first.numbers), "or")
        return f"With the unused numbers, {LETTERS[first.area]} must be {candidates}."

    def _mend_question(self) -> str:
        if self._advice.way is Way.SWAP:
            return "Which two should swap?"
        return "Which will you take back?"

    def _choice(self) -> list[str]:
        advice, (area, number) = self._advice, self._advice.puts[0]
        narrowing = "No short reason settles it, so this is a choice."
        if advice.places and advice.total:
            narrowing = (
                f"{number} fits only in {names(advice.places, 'or')}. "
                f"Anywhere else, a ring cannot make {advice.total.value}."
            )
        return [narrowing, f"A tip: {number} works in {LETTERS[area]}. Can you put it there?"]

    def _told(self) -> list[str]:
        advice, areas = self._advice, culprits(self._advice)
        if not advice.is_mistake:
            area, number = advice.puts[0]
            plan = advice.total.value if advice.total and advice.total.ring is None else None
            given = f"With the sum {plan}, " if plan else ""
            fact = capital(f"{given}only {number} can go in {LETTERS[area]}.")
            return [TOLD, f"{fact} Can you put it there?"]
        wrong = listed(_number_in(self._board[area], area) for area in areas)
        if len(areas) > 2:
            wrong = "all of these numbers where they are"
        mend = "take them back" if len(areas) > 1 else "take it back"
        if advice.way is Way.SWAP:
            mend = "swap them"
        rest = "" if advice.is_wrong_alone or len(areas) > 2 else " with your other numbers"
        return [TOLD, f"No solution has {wrong}{rest}. Can you {mend}?"]

    # Do

    def _deed(self) -> str:
        advice, areas = self._advice, culprits(self._advice)
        if advice.way is Way.SWAP:
            return f"To mend it, swap {listed(f'the {self._board[area]}' for area in areas)}."
        if advice.way is Way.TAKE_BACK:
            numbers = listed(f"the {self._board[area]} in {LETTERS[area]}" for area in areas)
            if len(areas) > 3:
                numbers = f"the numbers in {names(areas)}"
            return f"To mend it, take back {numbers}."
        area, number = advice.puts[0]
        return f"The {number} goes in {LETTERS[area]}."


def try_for(total: int) -> str:
    return f"Try for {total} in every ring."


def _number_in(number: int, area: Area) -> str:
    return f"{'an' if number in (8, 11) else 'a'} {number} in {LETTERS[area]}"


def _apart(reason: FewCombinations, notes: Notes) -> int | None:
    """How far apart two gaps must be, if they are on opposite sides."""
    sides = [gap in reason.equation.left for gap in reason.gaps]
    return abs(shortfall(reason.equation, notes)) if sorted(sides) == [False, True] else None


def _question(small: SmallStep) -> str:
    assert small.put
    letter, reason = LETTERS[small.put.area], small.step.reason
    if isinstance(reason, OnlyPlace):
        return f"So where must {reason.number} go?"
    if isinstance(reason, LastNumber):
        return f"Which number is left for {letter}?"
    if not isinstance(reason, FewCombinations) or len(reason.gaps) == 1:
        return f"What goes in {letter}?"
    if small.recalls:
        return f"Only one number can work in {letter}. Which?"
    if apart := _apart(reason, small.step.before):
        return f"Only two unused numbers are {apart} apart. Which goes in {letter}?"
    return f"Only one unused number can work in {letter}. Which?"


def _dead_end(small: SmallStep) -> str:
    notes = small.step.before
    match small.step.reason:
        case OnlyPlace(number):
            return f"So {number} has no place."
        case LastNumber(area):
            return f"No number is left for {LETTERS[area]}."
        case FewCombinations(equation, gaps) as reason:
            needed = shortfall(equation, notes)
            if not gaps:
                return "" if equation.law is Law.RING else "But that is not so."
            is_on_one_side = len({gap in equation.left for gap in gaps}) == 1
            if is_on_one_side:
                needed = needed if gaps[0] in equation.left else -needed
                if needed <= 0:
                    return f"That leaves nothing for {names(gaps)}."
            if small.recalls:
                return "Nothing else fits."
            if len(gaps) == 1:
                return f"{LETTERS[gaps[0]]} would be {cannot_be(needed, notes)}."
            if is_on_one_side:
                return _out_of_reach(needed, len(gaps), notes)
            if apart := _apart(reason, notes):
                return f"No two unused numbers are {apart} apart."
            return "That needs one number twice." if len(gaps) == 2 else "No unused numbers fit."
    return ""


def _out_of_reach(needed: int, gaps: int, notes: Notes) -> str:
    smallest, largest = notes.unused[:gaps], notes.unused[-gaps:]
    if sum(smallest) > needed:
        return f"Even the smallest make {worked(smallest)}."
    if sum(largest) < needed:
        return f"Even the largest make only {worked(largest)}."
    return f"No {SMALL_NUMBERS[gaps]} unused numbers make {needed}."
