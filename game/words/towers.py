"""What is said about a tower: the rules, hints and how a game ended."""

from fractions import Fraction

from game.base.english import count, rough_count
from game.base.ticks import stopwatch
from game.hanoi.house import USUAL
from game.modes.towers import TowersMode
from game.modes.towers_game import Finish, TowersGame
from game.words.house import RULES_SET_NO_RECORDS

THE_RULE = "Move the whole stack to peg C, one disk at a time, and never onto a smaller disk."
WRONG_PEG = (
    "A whole stack, well built! But it is on B, and the goal is C. Build it once more there."
)


def disks_and_moves(game: TowersGame) -> str:
    """For the window's title."""
    return f"{count(game.disks, 'disk')}, {count(game.played, 'move').replace(',', '')}"


def speed_name(rate: Fraction | float, unit: str = "move") -> str:
    if rate < 1:
        return f"1 {unit} in {round(1 / rate)} seconds"
    return f"{rough_count(round(rate), unit)} a second"


def finish_heading(game: TowersGame) -> str:
    extra = count(game.played - game.fewest, "extra move")
    is_shortest = game.played == game.fewest
    if game.has_slipped:
        return "Solved, but with a slip"
    match game.finish:
        case Finish.FROM_THE_START:
            return "This tower was finished already"
        case Finish.PRACTISED:
            return (
                "Well done: the shortest way!" if is_shortest else f"Well done! Solved with {extra}"
            )
        case Finish.HELPED:
            return "Solved with help" if is_shortest else f"Solved with help, and {extra}"
        case Finish.UNCOUNTED:
            return "Solved at last!"
        case Finish.EXTRA_MOVES:
            return f"Solved, with {extra}"
        case Finish.CORRECTED:
            return f"Solved, after undoing {count(game.wrong_undone, 'wrong move')}"
        case Finish.PERFECT:
            return "Perfect: no extra moves!"


def finish_details(mode: TowersMode, *, with_times: bool) -> str:
    game, best = mode.game, mode.best
    if game.finish is Finish.FROM_THE_START:
        return "There was nothing to move."
    made = f"{'More than ' if game.shortened else ''}{count(game.played, 'move')}"
    details = f"{made} in {stopwatch(game.ticks)}." if with_times else f"{made}."
    if not best or game.finish is Finish.PRACTISED:
        return details
    news = "A new record! Your best" if mode.broke_record else "Your best from the full stack"
    time = f", and {stopwatch(best.ticks)}" if with_times else ""
    return f"{details} {news}: {count(best.moves, 'move')}{time}."


def why_no_record(game: TowersGame) -> str:
    if game.is_practice:
        return "Practice sets no record."
    if game.rules != USUAL:
        return RULES_SET_NO_RECORDS
    if game.helped:
        return "A game with help sets no record."
    if game.shortened:
        return "This game was too long to count, so it sets no record."
    return "" if game.sets_records else "Records are set from the full stack on A."


def next_tower(mode: TowersMode) -> str:
    if mode.next_practice:
        return f"Next: floor {mode.next_practice.floor}"
    if mode.offers_scramble:
        return "Another scramble"
    if mode.next_disks > mode.game.disks:
        return f"Try {mode.next_disks} disks"
    if mode.game.finish is Finish.HELPED:
        return "Try it yourself"
    return "Full stack" if mode.game.finish is Finish.FROM_THE_START else "Play again"
