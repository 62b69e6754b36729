"""Which solutions count as the player's own: what help has given away, and what a win earns."""

from game.modes.history import History
from game.modes.records import Records
from game.modes.results import Aid
from game.modes.rings_game import RingsGame
from game.rings.rules import Board
from game.rings.solver import is_among


def mark_help(history: History[RingsGame], records: Records, aid: Aid, shown: list[Board]) -> None:
    """What was shown stays known, in this game, in those that wait, and in those to come."""
    game = history.game
    if not game.puzzle.is_mixed:
        for solution in shown:
            records.add_shown(solution)
    if not game.solved:
        game.aid = max(game.aid, aid)
        records.add_aid(game.name, aid)
    for other in history.games:
        is_waiting = other is not game and not other.solved
        if is_waiting and other.dealt and is_among(other.dealt.solution, shown):
            other.aid = Aid.FULL


def record_win(game: RingsGame, records: Records) -> bool:
    """Returns whether the solution, or the dealt puzzle, is new to the records."""
    solution = game.position
    game.aid = max(game.aid, records.aid_on(game.name))
    if game.is_open:
        if records.was_shown(solution):
            game.aid = Aid.FULL
        records.begin_next_search(game.name)
        return records.add_solution(solution, helped=game.aid > Aid.NONE)
    if game.aid > Aid.NONE and not game.puzzle.is_mixed:
        records.add_shown(solution)
    return game.dealt is not None and records.add_puzzle(game.dealt.code, game.aid)
