"""What is said about a tower: the rules, hints and how a game ended."""

from fractions import Fraction

from game.base.english import count, rough_count
from game.base.ticks import stopwatch
from game.hanoi.hints import TowerHint
from game.hanoi.rules import third_peg
from game.modes.towers import Finish, TowersGame, TowersMode

THE_RULE = "Move the whole stack to peg C, one disk at a time, and never onto a smaller disk."
WRONG_PEG = (
    "A whole stack, well built! But it is on B, and the goal is C. Build it once more there."
)


def explain(hint: TowerHint) -> str:
    move, aim, waiting = hint.move, hint.aim, hint.makes_way_for
    to_go = f"{count(hint.moves_left, 'move')} to go."
    if waiting is None:
        return (
            f"Disk {aim.disk} needs {aim.target}, and its way is clear. "
            f"Move it from {move.source} to {move.target}. {to_go}"
        )
    smaller = "disk 1 waits" if aim.disk == 2 else f"disks 1–{aim.disk - 1} gather"
    purpose = "" if waiting == aim else f", so that disk {waiting.disk} can go to {waiting.target}"
    return (
        f"Disk {aim.disk} needs {aim.target}, so {smaller} on {third_peg(aim.source, aim.target)}. "
        f"Move disk {move.disk} from {move.source} to {move.target}{purpose}. {to_go}"
    )


def disks_and_moves(game: TowersGame) -> str:
    """For the window's title."""
    return f"{count(game.disks, 'disk')}, {count(game.played, 'move').replace(',', '')}"


def speed_name(rate: Fraction | float, unit: str = "move") -> str:
    if rate < 1:
        return f"1 {unit} in {round(1 / rate)} seconds"
    return f"{rough_count(round(rate), unit)} a second"


def finish_heading(game: TowersGame) -> str:
    spare = game.played - game.fewest
    match game.finish:
        case Finish.FROM_THE_START:
            return "This tower was finished already"
        case Finish.HELPED if spare > 0:
            return f"Solved with help, and {count(spare, 'spare move')}"
        case Finish.HELPED:
            return "Solved with help"
        case Finish.UNCOUNTED:
            return "Solved at last!"
        case Finish.SPARE_MOVES:
            return f"Solved, with {count(spare, 'spare move')}"
        case Finish.CORRECTED:
            return f"Solved, after undoing {count(game.wrong_undone, 'wrong move')}"
        case Finish.PERFECT:
            return "Perfect: no spare moves!"


def finish_details(mode: TowersMode) -> str:
    game, best = mode.game, mode.best
    if game.finish is Finish.FROM_THE_START:
        return "There was nothing to move."
    more_than = "More than " if game.shortened else ""
    details = f"{more_than}{count(game.played, 'move')} in {stopwatch(game.ticks)}."
    if not best:
        return details
    news = "A new record! Your best" if mode.broke_record else "Your best from the full stack"
    return f"{details} {news}: {count(best.moves, 'move')}, and {stopwatch(best.ticks)}."


def why_no_record(game: TowersGame) -> str:
    if game.helped:
        return "A game with help sets no record."
    if game.shortened:
        return "This game was too long to count, so it sets no record."
    return "" if game.sets_records else "Records are set from the full stack on A."


def next_tower(mode: TowersMode) -> str:
    if mode.offers_scramble:
        return "Another scramble"
    if mode.next_disks > mode.game.disks:
        return f"Try {mode.next_disks} disks"
    if mode.game.finish is Finish.HELPED:
        return "Try it yourself"
    return "Full stack" if mode.game.finish is Finish.FROM_THE_START else "Play again"
