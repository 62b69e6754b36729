"""What is said about a tower: the rules, hints and how a game ended."""

from fractions import Fraction

from game.base.language import Phrase, listed, plural, sentence
from game.base.ticks import stopwatch
from game.hanoi.house import USUAL
from game.modes.towers import TowersMode
from game.modes.towers_game import Finish, TowersGame
from game.words import figures
from game.words.house import RULES_SET_NO_RECORDS

THE_RULE = Phrase(
    "Move the whole stack to peg C, one disk at a time, and never onto a smaller disk."
)
WRONG_PEG = Phrase(
    "A whole stack, well built! But it is on B, and the goal is C. Build it once more there."
)


def disks_and_moves(game: TowersGame) -> str:
    """For the window's title, whose numbers are plain."""
    moves = plural("{number} move", "{number} moves", game.played, number=str(game.played))
    return f"{figures.disks(game.disks)}, {moves}"


def moves_to_go(count: int) -> str:
    return plural("{number} move to go.", "{number} moves to go.", count)


def speed_name(rate: Fraction | float, *, in_steps: bool = False) -> str:
    count, slowness = round(rate), round(1 / rate)
    if rate < 1 and in_steps:
        return sentence("1 step in {seconds} seconds", seconds=slowness)
    if rate < 1:
        return sentence("1 move in {seconds} seconds", seconds=slowness)
    if count >= figures.MILLION:
        steps, moves = Phrase("{millions} steps a second"), Phrase("{millions} moves a second")
        return (steps if in_steps else moves)(millions=figures.roughly(count))
    if in_steps:
        return plural("{number} step a second", "{number} steps a second", count)
    return plural("{number} move a second", "{number} moves a second", count)


def finish_heading(game: TowersGame) -> str:
    extra, undone = game.played - game.fewest, game.wrong_undone
    if game.has_slipped:
        return sentence("Solved, but with a slip")
    match game.finish:
        case Finish.FROM_THE_START:
            return sentence("This tower was finished already")
        case Finish.PRACTISED if extra == 0:
            return sentence("Well done: the shortest way!")
        case Finish.PRACTISED:
            return plural(
                "Well done! Solved with {number} extra move",
                "Well done! Solved with {number} extra moves",
                extra,
            )
        case Finish.HELPED if extra == 0:
            return sentence("Solved with help")
        case Finish.HELPED:
            return plural(
                "Solved with help, and {number} extra move",
                "Solved with help, and {number} extra moves",
                extra,
            )
        case Finish.UNCOUNTED:
            return sentence("Solved at last!")
        case Finish.EXTRA_MOVES:
            return plural(
                "Solved, with {number} extra move", "Solved, with {number} extra moves", extra
            )
        case Finish.CORRECTED:
            return plural(
                "Solved, after undoing {number} wrong move",
                "Solved, after undoing {number} wrong moves",
                undone,
            )
        case Finish.PERFECT:
            return sentence("Perfect: no extra moves!")


def finish_details(mode: TowersMode, *, with_times: bool) -> str:
    game, best = mode.game, mode.best
    if game.finish is Finish.FROM_THE_START:
        return sentence("There was nothing to move.")
    made = figures.moves(game.played)
    if game.shortened:
        made = sentence("More than {moves}", moves=made)
    details = f"{made}."
    if with_times:
        details = sentence("{moves} in {time}.", moves=made, time=stopwatch(game.ticks))
    if not best or game.finish is Finish.PRACTISED:
        return details
    record = listed([figures.moves(best.moves), *([stopwatch(best.ticks)] if with_times else [])])
    news = Phrase("Your best from the full stack: {record}.")
    if mode.broke_record:
        news = Phrase("A new record! Your best: {record}.")
    return f"{details} {news(record=record)}"


def why_no_record(game: TowersGame) -> str:
    if game.is_practice:
        return sentence("Practice sets no record.")
    if game.rules != USUAL:
        return RULES_SET_NO_RECORDS()
    if game.helped:
        return sentence("A game with help sets no record.")
    if game.shortened:
        return sentence("This game was too long to count, so it sets no record.")
    return "" if game.sets_records else sentence("Records are set from the full stack on A.")


def next_tower(mode: TowersMode) -> str:
    if mode.next_practice:
        return sentence("Next: floor {floor}", floor=mode.next_practice.floor)
    if mode.offers_scramble:
        return sentence("Another scramble")
    if mode.next_disks > mode.game.disks:
        return plural("Try {number} disk", "Try {number} disks", mode.next_disks)
    if mode.game.finish is Finish.HELPED:
        return sentence("Try it yourself")
    return (
        sentence("Full stack")
        if mode.game.finish is Finish.FROM_THE_START
        else sentence("Play again")
    )
