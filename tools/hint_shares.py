"""How often a hint on the classic puzzle has a short proof: python -m tools.hint_shares"""

from collections.abc import Iterable, Iterator
from itertools import combinations, permutations, product

from game.base.work import finish
from game.rings.reasons.hints import Choice, RingsHint, rings_hint
from game.rings.rules import CLASSIC_RINGS, EMPTY, Board, empty_board, filled_areas, numbers
from game.rings.solver import solve

CLASSIC = empty_board(CLASSIC_RINGS)


def completable_boards() -> list[Board]:
    parts = (product(*((EMPTY, number) for number in solution)) for solution in solve(CLASSIC))
    return sorted({board for boards in parts for board in boards})


def dead_boards(filled: int) -> Iterator[Board]:
    for areas in combinations(range(len(CLASSIC)), filled):
        for chosen in permutations(numbers(CLASSIC), filled):
            placed = dict(zip(areas, chosen, strict=True))
            board = tuple(placed.get(area, EMPTY) for area in range(len(CLASSIC)))
            if not solve(board):
                yield board


def hint_for(board: Board) -> RingsHint:
    """With every number the player's own, placed from left to right."""
    return finish(rings_hint(board, filled_areas(board)))


def _row(name: str, boards: Iterable[Board]) -> str:
    hints = (hint_for(board) for board in boards if EMPTY in board)
    argued = [found.proof is not None for found in hints if not isinstance(found, Choice)]
    return f"| {name} | {len(argued):,} | {sum(argued):,} | {sum(argued) / len(argued):.2%} |"


if __name__ == "__main__":
    print("| Boards | How many | Explained | Share |\n|---|---|---|---|")
    print(_row("With a forced number", completable_boards()), flush=True)
    for filled in (1, 2, 3):
        print(_row(f"Dead, with {filled} placed", dead_boards(filled)), flush=True)
