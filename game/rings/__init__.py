"""The Olympic rings, and chains of three to seven, in plain Python."""

from game.rings.offered import is_solved, parse_code, parse_puzzle, ring_sums, solve

__all__ = ["is_solved", "parse_code", "parse_puzzle", "ring_sums", "solve"]
