"""What is said about a rings board when there is no hint on it, and on a hint's buttons."""

from enum import Enum, auto
from functools import reduce
from typing import NamedTuple

from game.base.english import capital, listed
from game.base.ticks import clock
from game.modes.lesson import Lesson
from game.modes.records import Records, Tally
from game.modes.rings import Dealing, RingsMode, Thinking
from game.rings.reasons.hints import Choice, Mistake
from game.rings.rules import (
    CLASSIC_RINGS,
    EMPTY,
    RING_COUNTS,
    Board,
    Grade,
    agreement,
    empty_board,
    mirror,
    ring_count,
    ring_sums,
)
from game.rings.solver import common_sum, different_solutions
from game.words.rings_hints import say_pages
from game.words.steps import ring_names

_HOW_TO_PLACE = "Drag a number into an area, or click it, or type it."


class Tone(Enum):
    PLAIN = auto()
    GOOD = auto()
    BAD = auto()


class Remark(NamedTuple):
    heading: str
    paragraphs: list[str]
    tone: Tone = Tone.PLAIN


def rule(board: Board) -> str:
    return f"Place the numbers 1 to {len(board)}, each once, so that every ring has the same sum."


def puzzle_name(clues: Board, grade: Grade | None) -> str:
    """Like "5 rings, medium"."""
    name = f"{ring_count(clues)} rings"
    return f"{name}, {grade}" if grade else name


def solved_count(tally: Tally) -> str:
    """Like "3 alone, 1 helped"."""
    counts = {"alone": tally.unaided, "helped": tally.helped, "earlier": tally.earlier}
    return ", ".join(f"{number:,} {how}" for how, number in counts.items() if number) or "none yet"


def rings_records(records: Records) -> dict[str, str]:
    """Dealt puzzles are added up over all sizes."""
    classic = records.found(len(empty_board(CLASSIC_RINGS)))
    lines = {"The classic": f"{len(classic)} of {different_solutions(CLASSIC_RINGS)} solutions"}
    for grade in Grade:
        tallies = (records.tally(rings, grade) for rings in RING_COUNTS)
        lines[grade.capitalize()] = solved_count(reduce(Tally.plus, tallies))
    return lines


def next_press(lesson: Lesson) -> str:
    hint = lesson.hint
    if lesson.index == 0:
        return "Show me how" if isinstance(hint, Choice) else "Tell me why"
    if not lesson.is_told:
        return "Next"
    if isinstance(hint, Mistake):
        return "Take them back" if len(hint.take_back) > 1 else "Take it back"
    return "Place it for me"


def remark(mode: RingsMode) -> Remark:
    if mode.hides_board:
        return Remark("Paused", ["Your numbers are just as you left them."])
    if lesson := mode.lesson:
        presses = len(lesson.pages) + 1  # the last one acts
        paragraphs = say_pages(lesson.hint, lesson.pages[: lesson.index + 1])[-1]
        return Remark(f"Hint {lesson.index + 1} of {presses}", paragraphs)
    match mode.search:
        case Thinking():
            return Remark("Hint", ["Thinking…"])
        case Dealing(_, grade):
            return Remark("New puzzle", [f"Looking for a good {grade} one…"])
    game = mode.game
    if game.solved:
        return _win(mode)
    if EMPTY not in game.position:
        advice = "Drag one number onto another to swap them."
        return Remark("Not yet", [_disagreement(game.position), advice], Tone.BAD)
    if plan := mode.plan:
        return Remark(f"Trying {plan}", [f"Make every ring add up to {plan}.", _HOW_TO_PLACE])
    if game.grade:
        about = "The square clues stay put. There is just one solution."
        return Remark(f"{game.grade.capitalize()} puzzle", [about, _HOW_TO_PLACE])
    if game.has_clues:
        return Remark("How to play", ["The square clues stay put.", _HOW_TO_PLACE])
    return Remark("How to play", [_HOW_TO_PLACE, "A number in an overlap counts in both rings."])


def _disagreement(board: Board) -> str:
    sums = ring_sums(board)
    odd = tuple(ring for ring, agrees in agreement(board).items() if not agrees)
    others = [total for ring, total in enumerate(sums) if ring not in odd]
    if not others:
        return f"The rings make {listed(sums)}."
    verb = "make" if len(odd) > 1 else "makes"
    theirs = listed(sums[ring] for ring in odd)
    return f"{capital(ring_names(odd))} {verb} {theirs}, but the others make {others[0]}."


def _win(mode: RingsMode) -> Remark:
    game = mode.game
    heading = "Solved, with help" if game.helped else "Solved!"
    result = f"Every ring makes {common_sum(game.position)}. Your time is {clock(game.ticks)}."
    if game.has_clues:
        return Remark(heading, [result], Tone.GOOD)
    if mode.found_new:
        discovery = "A new solution, found with help." if game.helped else "A new solution."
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
