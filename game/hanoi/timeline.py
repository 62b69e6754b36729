"""Any position of a solution, found by one descent through the disks instead of by playing.

Move numbers start at 1, and "at 10" means just after move 10. They are exact integers.
"""

from game.base.numerals import in_range
from game.hanoi.counting import milestones, moves_left, tower_moves
from game.hanoi.rules import Peg, Position, third_peg


def position_at(start: Position, number: int) -> Position:
    """The position after that many moves of the shortest way, as quickly for 2^63 as for 10."""
    if in_range(number, "the move", 0, moves_left(start)) == 0:
        return start
    for move in milestones(start):
        its_moves = 1 + tower_moves(move.disk - 1)  # itself, and the tower that follows it
        if number <= its_moves:
            break
        number -= its_moves
    spare = third_peg(move.source, move.target)
    smaller = _tower_at(move.disk - 1, spare, move.target, number - 1)
    return smaller + move.target + start[move.disk :]


def _tower_at(disks: int, source: Peg, target: Peg, number: int) -> Position:
    """Each disk is either still on its source, or has made its one move to its target."""
    position = ""
    for disk in range(disks, 0, -1):
        spare, clearing = third_peg(source, target), tower_moves(disk - 1)
        if number <= clearing:
            position = source + position
            target = spare
        else:
            position = target + position
            source, number = spare, number - clearing - 1
    return position
