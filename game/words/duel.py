"""What is said in a duel."""

from game.base.english import Instruction, plural, sentence
from game.base.ticks import margin
from game.modes.duel import DUEL_DISKS, DuelMode, Round, Side

SIDES = "Orange", "Blue"
RULES = (
    "You both get the same scramble. Whoever first has every disk on C wins the round, and three "
    "rounds win the match. A tie is played again.",
    Instruction(
        "Each player has three keys: press the one under a peg to lift its disk, and another to "
        "put it down. The mouse works on either board.",
        "Each of you drags on your own board, at the same time.",
    ),
    "A head start makes the first few moves for one of you. A duel sets no record.",
)
NO_PLAYERS = "No player here has a name yet. Add one from the menu, under Players."
START_FIRST = Instruction("Press Space to start.", "Tap Start first.")


def too_many_disks() -> str:
    return sentence("A duel is for up to {most} disks.", most=DUEL_DISKS[-1])


def score(mode: DuelMode) -> str:
    return sentence(
        "{left} : {right}", left=mode.match.wins(Side.LEFT), right=mode.match.wins(Side.RIGHT)
    )


def duel_status(mode: DuelMode) -> str:
    """For the window's title."""
    left, right = (mode.position_of(side) for side in Side)
    doing = sentence("left {left}, right {right}", left=left, right=right)
    if not mode.clock_runs:
        doing = "paused" if mode.is_paused else "ready" if mode.match.winner is None else "over"
    wins = [mode.match.wins(side) for side in Side]
    return sentence("Duel, {left} to {right}, {doing}", left=wins[0], right=wins[1], doing=doing)


def head_start(moves: int) -> str:
    if moves == 0:
        return "No head start"
    return plural("{number} move ahead", "{number} moves ahead", moves)


def longest_head_start(moves: int) -> str:
    return sentence("With these disks, a head start is 0 to {most} moves.", most=moves)


def change_head_start(name: str, *, longer: bool) -> str:
    if longer:
        return sentence("A longer head start for {name}", name=name)
    return sentence("A shorter head start for {name}", name=name)


def offer_head_start(name: str) -> str:
    return sentence("Head start for {name}", name=name)


def round_result(played: Round, names: list[str]) -> str:
    if played.winner is None:
        return "A tie! Play it again."
    name = names[played.winner]
    if played.margin:
        return sentence("{name} wins by {time}!", name=name, time=margin(played.margin))
    behind = played.to_go + played.opponent_to_go
    return plural(
        "{name} wins by {number} move!", "{name} wins by {number} moves!", behind, name=name
    )


def match_result(name: str) -> str:
    return sentence("{name} wins the match!", name=name)


def rounds_won(wins: int) -> str:
    return sentence("Rounds won: {wins}", wins=wins)


def of_side(name: str, said: str) -> str:
    return sentence("{name}: {said}", name=name, said=said)


def to_go(left: int, right: int) -> str:
    return sentence("Moves to go: {left} and {right}", left=left, right=right)
