"""An equation in words: why it holds, what it comes to, and why it fails."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.base.language import Phrase, listed, sentence
from game.rings.equations import Equation, Way
from game.rings.rules import LETTERS, Area, Board, NumberSet, area_name, usual_numbers
from game.words.cards import Aside, Block, Say, Sum, Tone
from game.words.ring_names import emblem


def addition(numbers: Iterable[object]) -> str:
    return " + ".join(map(str, numbers))


def added_up(numbers: Iterable[int]) -> str:
    """Like "3 + 7 = 10"."""
    parts = list(numbers)
    return f"{addition(parts)} = {sum(parts)}"


def terms(areas: Iterable[Area], board: Board) -> str:
    """Like "3 + 7 + D"."""
    return addition(board[area] or LETTERS[area] for area in areas)


def placings(way: Way) -> str:
    """Like "4 in D and 1 in F"."""
    return listed(
        sentence("{number} in {area}", number=number, area=area_name(area)) for area, number in way
    )


def drawn(equation: Equation, tone: Tone = Tone.PLAIN) -> Sum:
    """In the order of its areas. With no gap, it shows how it really comes out."""
    board, (left, right) = equation.working.board, equation.sides
    sign, other_side = "=", str(right if equation.gaps else left)
    if equation.right:
        sign = "=" if equation.gaps or left == right else "≠"
        other_side = terms(equation.right, board)
    return Sum(f"{terms(equation.left, board)} {sign} {other_side}", equation.rings, tone)


def introduced(equation: Equation, tone: Tone = Tone.PLAIN) -> list[Block]:
    """Why it holds, and then the sum. Neighbours are first shown whole."""
    board, shared, its_sum = equation.working.board, equation.shared, drawn(equation, tone)
    if shared is None:
        return [_what_it_must_make(equation), its_sum]
    sign = "≠" if not equation.gaps and not equation.ways else "="
    left, right = terms((*equation.left, shared), board), terms((shared, *equation.right), board)
    both = Phrase(
        "The {ring} and {other_ring} rings must be equal. Both have {shared}, so we can skip it."
    )
    ring, other = map(emblem, equation.rings)
    return [
        Say(both(ring=ring, other_ring=other, shared=board[shared] or area_name(shared))),
        replace(its_sum, comes_from=f"{left} {sign} {right}"),
    ]


def _what_it_must_make(equation: Equation) -> Say:
    ring, total = emblem(equation.rings[0]), equation.working.total
    if (full := equation.ring_with_the_sum) is not None:
        like = Phrase("To match the {full_ring} ring, the {ring} ring must make {total}.")
        return Say(like(ring=ring, total=total, full_ring=emblem(full)))
    given = Phrase("Our sum is {total}, so the {ring} ring must make {total}.")
    return Say(given(ring=ring, total=total))


def what_the_gaps_need(equation: Equation) -> list[Say]:
    """For two gaps, so that the player knows what to look for in the tray."""
    if len(equation.gaps) != 2:
        return []
    first, second = equation.gaps
    lack = equation.lack(first)
    if equation.has_a_gap_on_each_side:
        larger, smaller = map(area_name, (first, second) if lack > 0 else (second, first))
        high, low = max(equation.sides), min(equation.sides)
        more = Phrase(
            "{low} is {amount} less than {high}. "
            "To catch up, {area} must be {amount} more than {other_area}."
        )
        if low == 0:
            more = Phrase("So {area} must be {amount} more than {other_area}.")
        said = more(high=high, low=low, amount=abs(lack), area=larger, other_area=smaller)
        return [Say(said)]
    if lack <= 0:
        return []
    together = Phrase("So {area} and {other_area} must make {amount} together.")
    return [Say(together(area=area_name(first), other_area=area_name(second), amount=lack))]


def why_it_fails(equation: Equation) -> str:
    gaps, (left, right) = equation.gaps, equation.sides
    if not gaps and equation.right:
        return sentence(
            "One side makes {made}, but the other makes {total}.", made=left, total=right
        )
    if not gaps:
        return sentence("That makes {made}, not {total}.", made=left, total=right)
    lack, areas = equation.lack(gaps[0]), listed(map(area_name, gaps))
    if equation.has_a_gap_on_each_side:
        return sentence("Then no two numbers in the tray are {amount} apart.", amount=abs(lack))
    if lack == 0:
        used_up = Phrase("Even without {areas}, this ring makes {made}. So nothing more fits.")
        if equation.right:
            used_up = Phrase("Even without {areas}, both sides make {made}. So nothing more fits.")
        return used_up(areas=areas, made=left)
    if lack < 0:
        too_much = Phrase(
            "Even without {areas}, this ring makes {made}. That is more than {total}."
        )
        if equation.right:
            too_much = Phrase(
                "Even without {areas}, that side makes {made}. That is more than {total}."
            )
        return too_much(areas=areas, made=max(left, right), total=min(left, right))
    if len(gaps) == 2:
        no_pair = Phrase("Then no two numbers in the tray make {amount}, for {areas}.")
        return no_pair(amount=lack, areas=areas)
    board = equation.working.board
    if lack in board:
        in_use = Phrase("Then {area} needs {amount}, but the {amount} is in {other_area}.")
        return in_use(area=areas, amount=lack, other_area=area_name(board.index(lack)))
    return sentence(
        "Then {area} needs {amount}, but this puzzle has no {amount}.", area=areas, amount=lack
    )


# Totals over all the rings


def overlaps_count_twice() -> Say:
    return Say(sentence("Adding up all the rings counts every number, and the overlaps twice."))


def all_the_numbers(numbers: NumberSet) -> Aside:
    is_a_long_run = numbers == usual_numbers(numbers) and len(numbers) > 5
    shown = [*numbers[:2], "…", numbers[-1]] if is_a_long_run else numbers
    return Aside(sentence("All the numbers"), f"{addition(shown)} = {sum(numbers)}")


def shared_out(everything: int, rings: int, share: object) -> Aside:
    return Aside(sentence("One ring"), f"{everything} ÷ {rings} = {share}")
