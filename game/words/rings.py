"""What is said about a rings board when there is no hint on it, and on a hint's buttons."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from game.base.english import Instruction, count, listed, sentence
from game.base.ticks import clock
from game.modes.records import Records
from game.modes.results import Aid, Tally
from game.modes.rings import RingsMode
from game.modes.rings_game import RingsGame
from game.rings.coach.pages import Kind, Page, Verdict
from game.rings.rules import (
    CLASSIC_RINGS,
    EMPTY,
    RING_COUNTS,
    Board,
    Grade,
    Puzzle,
    empty_board,
    mirror,
    ring_count,
    ring_sums,
)
from game.rings.solver import common_sum, different_solutions
from game.words.coach import try_for
from game.words.instructions import HOW_TO_PLACE
from game.words.ring_names import emblem
from game.words.tone import Tone

NEEDS = {
    Grade.EASY: "One ring at a time is enough.",
    Grade.MEDIUM: "Compare two neighbours.",
    Grade.HARD: "Try a way, and see where it leads.",
}
PRINT_PUZZLE = "A PDF, with the numbers that you have placed."
PRINT_WORKSHEET = "A PDF of new puzzles, for a class."
PRINT_PICTURE = "The rings as they are now, as a PNG image."
TOO_FEW_ANSWERS = "Three rings have too few answers with 1 to 5."
_SOLVED_BEFORE = "You have solved this one before, so it keeps the stars that it earned then."


class Remark(NamedTuple):
    heading: str
    paragraphs: Sequence[str | Instruction]
    tone: Tone = Tone.PLAIN


def rule(puzzle: Puzzle) -> str:
    numbers = "these numbers" if puzzle.is_mixed else f"the numbers 1 to {len(puzzle.board)}"
    return f"Place {numbers}, each once, so that every ring has the same sum."


def after_a_one(may_follow: Sequence[int], puzzle: Puzzle) -> list[str]:
    more = f"Type another digit for {listed(may_follow, 'or')}."
    return [more, "For 1, press Enter."] if 1 in puzzle.numbers else [more]


def puzzle_name(clues: Board, grade: Grade | None) -> str:
    """Like "5 rings, medium"."""
    name = f"{ring_count(clues)} rings"
    return f"{name}, {grade}" if grade else name


def numbers_name(rings: int, mixed: bool) -> str:
    return "Mixed numbers" if mixed else f"Numbers 1 to {len(empty_board(rings))}"


def solved_count(tally: Tally) -> str:
    """Like "3 alone, 1 helped"."""
    counts = {
        "alone": tally.unaided,
        "helped": tally.nudged + tally.helped,
        "earlier": tally.earlier,
    }
    return ", ".join(f"{number:,} {how}" for how, number in counts.items() if number) or "none yet"


def cost_of(aid: Aid, mode: RingsMode) -> str:
    """For the small print on a button."""
    game = mode.game
    if game.solved or aid <= game.aid:
        return ""
    if game.dealt and mode.first_solved_with is None:
        return f"leaves {count(aid.stars, 'star')}"
    return "counts as help" if game.aid is Aid.NONE else ""


def rings_records(records: Records) -> dict[str, str]:
    """Dealt puzzles are added up over all sizes."""
    classic = records.found(len(empty_board(CLASSIC_RINGS)))
    lines = {"The classic": f"{len(classic)} of {different_solutions(CLASSIC_RINGS)} solutions"}
    for grade in Grade:
        tallies = (records.tally(rings, grade) for rings in RING_COUNTS)
        lines[grade.capitalize()] = solved_count(reduce(Tally.plus, tallies))
    return lines


def next_press(page: Page) -> str:
    match page.kind:
        case Kind.LOOK if page.reply and page.reply.verdict is Verdict.OTHER_SUM:
            return "Keep it"
        case Kind.LOOK if page.hint.gives_sum:
            return "Tell me the sum"
        case Kind.LOOK:
            return "Why?" if page.equation else "Tell me"
        case Kind.GIVE_SUM | Kind.WHY_THE_SUM | Kind.PROOF:
            return "Next"
        case Kind.DEAD_END if not page.names_mistake:
            return "Rub it out"
        case Kind.DONE:
            return "Next hint"
    return "Show me"


def back_press(mode: RingsMode) -> str:
    page = mode.page
    if page and page.reply and page.reply.verdict is Verdict.OTHER_SUM:
        return "Take it back"
    return "Close" if mode.coaching.is_at_the_start else "Go back"


def asking_why(page: Page) -> str:
    if page.kind is Kind.GIVE_SUM:
        return sentence("Why {total}?", total=page.working.total)
    return "Why not the other way?" if len(page.ways_untried) == 1 else "Why not the other ways?"


def remark(mode: RingsMode, *, with_times: bool) -> Remark:
    game = mode.game
    if mode.hides_board:
        return Remark("Paused", ["Your numbers are just as you left them."])
    if mode.dealing:
        return Remark("New puzzle", [f"Looking for a good {mode.dealing.grade} one…"])
    if game.solved:
        return _win(mode, with_times)
    if mode.was_told_the_sum and game.plan:
        return Remark("The sum", [try_for(game.plan)])
    if EMPTY not in game.position:
        advice = "Drag one number onto another to swap them."
        return Remark("Not yet", [_disagreement(game), advice], Tone.BAD)
    if plan := mode.plan:
        return Remark(f"Trying {plan}", [try_for(plan), HOW_TO_PLACE])
    if game.grade:
        about = "The square clues stay put. There is just one solution."
        return Remark(f"{game.grade.capitalize()} puzzle", [about, HOW_TO_PLACE])
    if game.has_clues:
        return Remark("How to play", ["The square clues stay put.", HOW_TO_PLACE])
    overlap = "A number in an overlap counts in both rings."
    if mode.offers_warm_up:
        choice = "This is the classic, and it is hard! Try an easy puzzle first, or dive in."
        return Remark("New to the rings?", [choice, overlap, HOW_TO_PLACE])
    return Remark("How to play", [HOW_TO_PLACE, overlap])


def _disagreement(game: RingsGame) -> str:
    sums, odd = ring_sums(game.position), game.odd_rings
    others = [total for ring, total in enumerate(sums) if ring not in odd]
    if not others:
        return f"The rings make {listed(sums)}."
    whole = "The {rings} ring makes {sums}, but the others make {total}."
    if len(odd) > 1:
        whole = "The {rings} rings make {sums}, but the others make {total}."
    theirs = listed(sums[ring] for ring in odd)
    return sentence(whole, rings=listed(map(emblem, odd)), sums=theirs, total=others[0])


def _win(mode: RingsMode, with_times: bool) -> Remark:
    game = mode.game
    helped = game.aid > Aid.NONE
    heading = "Solved, with help" if helped else "Solved!"
    result = f"Every ring makes {common_sum(game.position)}."
    if with_times:
        result += f" Your time is {clock(game.ticks)}."
    if mode.had_solved_it:
        return Remark(heading, [result, _SOLVED_BEFORE], Tone.GOOD)
    if not game.is_open:
        return Remark(heading, [result], Tone.GOOD)
    if mode.found_new:
        discovery = "A new solution, found with help." if helped else "A new solution."
    elif mirror(game.position) in mode.found:
        discovery = "This is the mirror image of one that you have, so it counts as the same."
    else:
        discovery = "This one is on your list."
    left = mode.left_to_find
    if left == 0:
        outlook = "You have found them all!"
    else:
        outlook = f"There {'is' if left == 1 else 'are'} {left} more to find."
    return Remark(heading, [result, f"{discovery} {outlook}"], Tone.GOOD)
