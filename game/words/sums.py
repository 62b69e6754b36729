"""An equation in words: why it holds, what it comes to, and why it fails."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.base.english import listed, sentence
from game.rings.equations import Equation, Way
from game.rings.rules import LETTERS, Area, Board, NumberSet, area_name, usual_numbers
from game.words.cards import Aside, Block, Say, Sum
from game.words.ring_names import emblem
from game.words.tone import Tone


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
    both = "The {ring} and {other} rings must be equal. Both have {shared}, so we can skip it."
    ring, other = map(emblem, equation.rings)
    return [
        Say(sentence(both, ring=ring, other=other, shared=board[shared] or area_name(shared))),
        replace(its_sum, comes_from=f"{left} {sign} {right}"),
    ]


def _what_it_must_make(equation: Equation) -> Say:
    ring, total = emblem(equation.rings[0]), equation.working.total
    if (full := equation.ring_with_the_sum) is not None:
        like = "To match the {full} ring, the {ring} ring must make {total}."
        return Say(sentence(like, ring=ring, total=total, full=emblem(full)))
    given = "Our sum is {total}, so the {ring} ring must make {total}."
    return Say(sentence(given, ring=ring, total=total))


def what_the_gaps_need(equation: Equation) -> list[Say]:
    """For two gaps, so that the player knows what to look for in the tray."""
    if len(equation.gaps) != 2:
        return []
    first, second = equation.gaps
    lack = equation.lack(first)
    if equation.has_a_gap_on_each_side:
        larger, smaller = map(area_name, (first, second) if lack > 0 else (second, first))
        high, low = max(equation.sides), min(equation.sides)
        more = (
            "{low} is {gap} less than {high}. "
            "To catch up, {larger} must be {gap} more than {smaller}."
        )
        if low == 0:
            more = "So {larger} must be {gap} more than {smaller}."
        said = sentence(more, high=high, low=low, gap=abs(lack), larger=larger, smaller=smaller)
        return [Say(said)]
    if lack <= 0:
        return []
    together = "So {first} and {second} must make {lack} together."
    return [Say(sentence(together, first=area_name(first), second=area_name(second), lack=lack))]


def why_it_fails(equation: Equation) -> str:
    gaps, (left, right) = equation.gaps, equation.sides
    if not gaps and equation.right:
        return sentence(
            "One side makes {left}, but the other makes {right}.", left=left, right=right
        )
    if not gaps:
        return sentence("That makes {made}, not {total}.", made=left, total=right)
    lack, areas = equation.lack(gaps[0]), listed(map(area_name, gaps))
    if equation.has_a_gap_on_each_side:
        return sentence("No two numbers in the tray are {difference} apart.", difference=abs(lack))
    if lack == 0:
        used_up = "Even without {areas}, this ring makes {made}. So nothing more fits."
        if equation.right:
            used_up = "Even without {areas}, both sides make {made}. So nothing more fits."
        return sentence(used_up, areas=areas, made=left)
    if lack < 0:
        too_much = "Even without {areas}, this ring makes {made}. That is more than {other}."
        if equation.right:
            too_much = "Even without {areas}, that side makes {made}. That is more than {other}."
        return sentence(too_much, areas=areas, made=max(left, right), other=min(left, right))
    if len(gaps) == 2:
        no_pair = "No two numbers in the tray make {lack}, for {areas}."
        return sentence(no_pair, lack=lack, areas=areas)
    board = equation.working.board
    if lack in board:
        in_use = "Then {area} needs {lack}, but the {lack} is in {holder}."
        return sentence(in_use, area=areas, lack=lack, holder=area_name(board.index(lack)))
    return sentence(
        "Then {area} needs {lack}, but this puzzle has no {lack}.", area=areas, lack=lack
    )


# Totals over all the rings

OVERLAPS_COUNT_TWICE = Say("Adding up all the rings counts every number, and the overlaps twice.")


def all_the_numbers(numbers: NumberSet) -> Aside:
    is_a_long_run = numbers == usual_numbers(numbers) and len(numbers) > 5
    shown = [*numbers[:2], "…", numbers[-1]] if is_a_long_run else numbers
    return Aside("All the numbers", f"{addition(shown)} = {sum(numbers)}")


def shared_out(everything: int, rings: int, share: object) -> Aside:
    return Aside("One ring", f"{everything} ÷ {rings} = {share}")
