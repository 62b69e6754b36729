"""From typed digits to numbers. A 1 waits for a second digit only where one could follow."""

from game.rings.rules import NumberSet, Puzzle


def may_follow_one(puzzle: Puzzle) -> NumberSet:
    """The numbers of two digits that the player can place."""
    return tuple(number for number in puzzle.numbers if number > 9 and number not in puzzle.board)


def after_one(digit: int, puzzle: Puzzle) -> list[int]:
    """What a 1 and then this digit stand for: one number, or else two."""
    can_be_two = 1 in puzzle.numbers and 1 not in puzzle.board and digit != 0
    return [1, digit] if can_be_two and 10 + digit not in may_follow_one(puzzle) else [10 + digit]
