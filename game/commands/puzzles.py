"""The PUZZLE and --numbers that several commands take."""

from argparse import Namespace

from game.rings.notation import parse_numbers
from game.rings.rules import CLASSIC_RINGS, NumberSet, ring_count


def typed_puzzle(options: Namespace) -> tuple[str, NumberSet | None]:
    """With no PUZZLE, the board is empty, and as large as its numbers need."""
    numbers = None if options.numbers is None else parse_numbers(options.numbers)
    rings = ring_count(numbers) if numbers else CLASSIC_RINGS
    return str(rings) if options.operand is None else options.operand, numbers
