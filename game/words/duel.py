"""What is said in a duel."""

from game.base.language import Instruction, Phrase, in_context, plural, sentence
from game.base.ticks import margin
from game.modes.duel import DUEL_DISKS, DuelMode, Round, Side

SIDES = Phrase("Orange"), Phrase("Blue")
RULES = (
    Phrase(
        "You both get the same scramble. Whoever first has every disk on C wins the round, and "
        "three rounds win the match. A tie is played again."
    ),
    Instruction(
        Phrase(
            "Each player has three keys: press the one under a peg to lift its disk, and another "
            "to put it down. The mouse works on either board."
        ),
        Phrase("Each of you drags on your own board, at the same time."),
    ),
    Phrase("A head start makes the first few moves for one of you. A duel sets no record."),
)
NO_PLAYERS = Phrase("No player here has a name yet. Add one from the menu, under Players.")
START_FIRST = Instruction(Phrase("Press Space to start."), Phrase("Tap Start first."))


def too_many_disks() -> str:
    return sentence("A duel is for up to {most} disks.", most=DUEL_DISKS[-1])


def score(mode: DuelMode) -> str:
    return " : ".join(str(mode.match.wins(side)) for side in Side)


def duel_status(mode: DuelMode) -> str:
    """For the window's title."""
    left, right = (mode.position_of(side) for side in Side)
    doing = sentence("left {position}, right {other_position}", position=left, other_position=right)
    if not mode.clock_runs:
        doing = in_context("in the title", "ready")
        if mode.is_paused:
            doing = in_context("in the title", "paused")
        elif mode.match.winner is not None:
            doing = in_context("in the title", "over")
    wins = [mode.match.wins(side) for side in Side]
    return sentence(
        "Duel, {yours} to {theirs}, {doing}", yours=wins[0], theirs=wins[1], doing=doing
    )


def head_start(moves: int) -> str:
    if moves == 0:
        return sentence("No head start")
    return plural("{number} move ahead", "{number} moves ahead", moves)


def longest_head_start(moves: int) -> str:
    return plural(
        "With these disks, a head start is 0 to {number} move.",
        "With these disks, a head start is 0 to {number} moves.",
        moves,
    )


def change_head_start(name: str, *, longer: bool) -> str:
    if longer:
        return sentence("A longer head start for {name}", name=name)
    return sentence("A shorter head start for {name}", name=name)


def offer_head_start(name: str) -> str:
    return sentence("Head start for {name}", name=name)


def round_result(played: Round, names: list[str]) -> str:
    if played.winner is None:
        return sentence("A tie! Play it again.")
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
    return sentence("Rounds won: {number}", number=wins)


def to_go(left: int, right: int) -> str:
    return sentence("Moves to go: {yours} and {theirs}", yours=left, theirs=right)
