"""The one warning that a browser may forget the saves."""

from game.modes.records import TOLD_TO_KEEP
from game.parts.host import Host
from game.words.players import MAY_FORGET


def tell_how_to_keep(host: Host) -> None:
    """Once there is progress to lose."""
    records = host.profile.records
    has_progress = (
        records.lessons_done or records.has_finished_a_tower or records.puzzles or records.solutions
    )
    if has_progress and TOLD_TO_KEEP not in records.firsts and host.offers.may_forget():
        records.add_first(TOLD_TO_KEEP)
        host.notify(MAY_FORGET())
