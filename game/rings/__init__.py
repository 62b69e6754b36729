"""The Olympic rings, and chains of three to seven, in plain Python."""

from game.rings.rules import is_solved, parse_puzzle, ring_sums
from game.rings.solver import solve

__all__ = ["is_solved", "parse_puzzle", "ring_sums", "solve"]
