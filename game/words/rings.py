"""What is said about a rings board when there is no hint on it, and on a hint's buttons."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from game.base.language import Phrase, Wording, either, listed, plural, sentence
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
from game.words import figures
from game.words.cards import Tone
from game.words.coach import try_for
from game.words.instructions import HOW_TO_PLACE
from game.words.ring_names import emblem

GRADES = {Grade.EASY: Phrase("Easy"), Grade.MEDIUM: Phrase("Medium"), Grade.HARD: Phrase("Hard")}
_PUZZLES = {
    Grade.EASY: Phrase("Easy puzzle"),
    Grade.MEDIUM: Phrase("Medium puzzle"),
    Grade.HARD: Phrase("Hard puzzle"),
}
ANOTHER = {
    Grade.EASY: Phrase("Another easy one"),
    Grade.MEDIUM: Phrase("Another medium one"),
    Grade.HARD: Phrase("Another hard one"),
}
_NAMES = {
    Grade.EASY: Phrase("{rings}, easy"),
    Grade.MEDIUM: Phrase("{rings}, medium"),
    Grade.HARD: Phrase("{rings}, hard"),
}
NEEDS = {
    Grade.EASY: Phrase("One ring at a time is enough."),
    Grade.MEDIUM: Phrase("Compare two neighbours."),
    Grade.HARD: Phrase("Try a way, and see where it leads."),
}
PRINT_PUZZLE = Phrase("A PDF, with the numbers that you have placed.")
PRINT_WORKSHEET = Phrase("A PDF of new puzzles, for a class.")
PRINT_PICTURE = Phrase("The rings as they are now, as a PNG image.")
TOO_FEW_ANSWERS = Phrase("Three rings have too few answers with 1 to 5.")
_SOLVED_BEFORE = Phrase(
    "You have solved this one before, so it keeps the stars that it earned then."
)


class Remark(NamedTuple):
    heading: str
    paragraphs: Sequence[Wording]
    tone: Tone = Tone.PLAIN


def rule(puzzle: Puzzle) -> str:
    if puzzle.is_mixed:
        return sentence("Place these numbers, each once, so that every ring has the same sum.")
    whole = Phrase("Place the numbers 1 to {most}, each once, so that every ring has the same sum.")
    return whole(most=len(puzzle.board))


def every_ring_makes(total: int) -> str:
    return sentence("Every ring makes {total}.", total=total)


def after_a_one(may_follow: Sequence[int], puzzle: Puzzle) -> list[str]:
    more = sentence("Type another digit for {choices}.", choices=either(may_follow))
    return [more, sentence("For 1, press Enter.")] if 1 in puzzle.numbers else [more]


def puzzle_name(clues: Board, grade: Grade | None) -> str:
    """Like "5 rings, medium"."""
    rings = figures.rings(ring_count(clues))
    return _NAMES[grade](rings=rings) if grade else rings


def numbers_name(rings: int, mixed: bool) -> str:
    return (
        sentence("Mixed numbers")
        if mixed
        else sentence("Numbers 1 to {most}", most=len(empty_board(rings)))
    )


def solved_count(tally: Tally) -> str:
    """Like "3 alone, 1 helped"."""
    counts = (
        (Phrase("{number} alone"), tally.unaided),
        (Phrase("{number} helped"), tally.nudged + tally.helped),
        (Phrase("{number} earlier"), tally.earlier),
    )
    return ", ".join(how(number=number) for how, number in counts if number) or sentence("none yet")


def cost_of(aid: Aid, mode: RingsMode) -> str:
    """For the small print on a button."""
    game = mode.game
    if game.solved or aid <= game.aid:
        return ""
    if game.dealt and mode.first_solved_with is None:
        return plural("leaves {number} star", "leaves {number} stars", aid.stars)
    return sentence("counts as help") if game.aid is Aid.NONE else ""


def rings_records(records: Records) -> dict[str, str]:
    """Dealt puzzles are added up over all sizes."""
    classic = records.found(len(empty_board(CLASSIC_RINGS)))
    lines = {
        sentence("The classic"): sentence(
            "{part} of {whole} solutions",
            part=len(classic),
            whole=different_solutions(CLASSIC_RINGS),
        )
    }
    for grade in Grade:
        tallies = (records.tally(rings, grade) for rings in RING_COUNTS)
        lines[GRADES[grade]()] = solved_count(reduce(Tally.plus, tallies))
    return lines


def next_press(page: Page) -> str:
    match page.kind:
        case Kind.LOOK if page.reply and page.reply.verdict is Verdict.OTHER_SUM:
            return sentence("Keep it")
        case Kind.LOOK if page.hint.gives_sum:
            return sentence("Tell me the sum")
        case Kind.LOOK:
            return sentence("Why?") if page.equation else sentence("Tell me")
        case Kind.GIVE_SUM | Kind.WHY_THE_SUM | Kind.PROOF:
            return sentence("Next")
        case Kind.DEAD_END if not page.names_mistake:
            return sentence("Rub it out")
        case Kind.DONE:
            return sentence("Next hint")
    return sentence("Show me")


def back_press(mode: RingsMode) -> str:
    page = mode.page
    if page and page.reply and page.reply.verdict is Verdict.OTHER_SUM:
        return sentence("Take it back")
    return sentence("Close") if mode.coaching.is_at_the_start else sentence("Go back")


def asking_why(page: Page) -> str:
    if page.kind is Kind.GIVE_SUM:
        return sentence("Why {total}?", total=page.working.total)
    return (
        sentence("Why not the other way?")
        if len(page.ways_untried) == 1
        else sentence("Why not the other ways?")
    )


def remark(mode: RingsMode, *, with_times: bool) -> Remark:
    game = mode.game
    if mode.hides_board:
        return Remark(sentence("Paused"), [sentence("Your numbers are just as you left them.")])
    if mode.dealing:
        return Remark(sentence("New puzzle"), [sentence("Looking for a good one…")])
    if game.solved:
        return _win(mode, with_times)
    if mode.was_told_the_sum and game.plan:
        return Remark(sentence("The sum"), [try_for(game.plan)])
    if EMPTY not in game.position:
        advice = sentence("Drag one number onto another to swap them.")
        return Remark(sentence("Not yet"), [_disagreement(game), advice], Tone.BAD)
    if plan := mode.plan:
        return Remark(sentence("Trying {total}", total=plan), [try_for(plan), HOW_TO_PLACE])
    if game.grade:
        about = sentence("The square clues stay put. There is just one solution.")
        return Remark(_PUZZLES[game.grade](), [about, HOW_TO_PLACE])
    if game.has_clues:
        return Remark(
            sentence("How to play"), [sentence("The square clues stay put."), HOW_TO_PLACE]
        )
    overlap = sentence("A number in an overlap counts in both rings.")
    if mode.offers_warm_up:
        choice = sentence(
            "This is the classic, and it is hard! Try an easy puzzle first, or dive in."
        )
        return Remark(sentence("New to the rings?"), [choice, overlap, HOW_TO_PLACE])
    return Remark(sentence("How to play"), [HOW_TO_PLACE, overlap])


def _disagreement(game: RingsGame) -> str:
    sums, odd = ring_sums(game.position), game.odd_rings
    others = [total for ring, total in enumerate(sums) if ring not in odd]
    if not others:
        return sentence("The rings make {sums}.", sums=listed(sums))
    whole = Phrase("The {ring} ring makes {sums}, but the others make {total}.")
    if len(odd) > 1:
        whole = Phrase("The {ring_list} rings make {sums}, but the others make {total}.")
    theirs = listed(sums[ring] for ring in odd)
    names = listed(map(emblem, odd))
    return whole(ring=names, ring_list=names, sums=theirs, total=others[0])


def _win(mode: RingsMode, with_times: bool) -> Remark:
    game = mode.game
    helped = game.aid > Aid.NONE
    heading = sentence("Solved, with help") if helped else sentence("Solved!")
    result = every_ring_makes(common_sum(game.position))
    if with_times:
        result += " " + sentence("Your time is {time}.", time=clock(game.ticks))
    if mode.had_solved_it:
        return Remark(heading, [result, _SOLVED_BEFORE()], Tone.GOOD)
    if not game.is_open:
        return Remark(heading, [result], Tone.GOOD)
    if mode.found_new:
        discovery = (
            sentence("A new solution, found with help.") if helped else sentence("A new solution.")
        )
    elif mirror(game.position) in mode.found:
        discovery = sentence(
            "This is the mirror image of one that you have, so it counts as the same."
        )
    else:
        discovery = sentence("This one is on your list.")
    left = mode.left_to_find
    if left == 0:
        outlook = sentence("You have found them all!")
    else:
        outlook = plural(
            "There is {number} more to find.", "There are {number} more to find.", left
        )
    return Remark(heading, [result, f"{discovery} {outlook}"], Tone.GOOD)
