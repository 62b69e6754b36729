"""Boards to test the rings' method and its coach on."""

from functools import cache
from itertools import combinations, permutations, product
from random import Random

from game.modes.records import Records
from game.modes.rings import RingsMode
from game.rings.rules import CLASSIC, Put, Puzzle, usual
from game.rings.solver import solve
from tests.oracles import backtracking, completions, with_numbers


@cache
def live_boards():
    """Every unfinished classic board that can be completed."""
    parts = (product(*((0, number) for number in solution)) for solution in backtracking(5))
    return [usual(board) for board in sorted(set().union(*parts)) if 0 in board]


def dead_boards(filled):
    for areas in combinations(range(9), filled):
        for chosen in permutations(CLASSIC.numbers, filled):
            board = with_numbers(CLASSIC.board, zip(areas, chosen, strict=True))
            if not completions(board):
                yield usual(board)


def sampled_boards(rings, count, *, mixed, dead=False):
    """Some of the numbers of a solution. On a dead board two of them have changed places."""
    rng, size = Random(rings), 2 * rings - 1
    while count > 0:
        numbers = tuple(sorted(rng.sample(range(1, 16 if mixed else size + 1), size)))
        if solutions := solve(Puzzle((0,) * size, numbers)):
            board = list(rng.choice(solutions))
            if dead:
                one, other = rng.sample(range(size), 2)
                board[one], board[other] = board[other], board[one]
            for area in rng.sample(range(size), rng.randrange(0 if dead else 1, size)):
                board[area] = 0
            if dead == (not solve(Puzzle(tuple(board), numbers))):
                count -= 1
                yield Puzzle(tuple(board), numbers)


def playing(start, puts=()):
    mode = RingsMode(Records(), Random(1))
    mode.begin(start)
    for area, number in puts:
        mode.play((Put(area, number),))
    return mode


def placed_by_hand(puzzle):
    """Every number on its board is the player's own."""
    blank = puzzle._replace(board=(0,) * len(puzzle.board))
    return playing(blank, [put for put in enumerate(puzzle.board) if put[1]])
