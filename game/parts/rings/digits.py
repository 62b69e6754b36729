"""From typed digits to numbers. A 1 waits for a second digit only where one could follow."""

from game.rings.rules import NumberSet, Puzzle


def may_follow_one(puzzle: Puzzle) -> NumberSet:
    """The numbers of two digits that the player can place."""
    return tuple(number for number in puzzle.numbers if number > 9 and number not in puzzle.board)


def begins_another_number(digit: int, puzzle: Puzzle) -> bool:
    """Whether a 1 and then this digit are two numbers, and not one number of two digits."""
    can_place_one = 1 in puzzle.numbers and 1 not in puzzle.board
    return can_place_one and digit != 0 and 10 + digit not in may_follow_one(puzzle)
