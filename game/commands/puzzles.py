"""The PUZZLE and --numbers that several commands take."""

from game.rings.notation import parse_numbers
from game.rings.rules import CLASSIC_RINGS, NumberSet, ring_count


def typed_puzzle(puzzle: str | None, number_list: str | None) -> tuple[str, NumberSet | None]:
    """With no PUZZLE, the board is empty, and as large as its numbers need."""
    numbers = None if number_list is None else parse_numbers(number_list)
    rings = ring_count(numbers) if numbers else CLASSIC_RINGS
    return str(rings) if puzzle is None else puzzle, numbers
