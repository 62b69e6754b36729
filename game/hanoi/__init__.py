"""The Towers of Hanoi, in plain Python."""

from game.hanoi.offered import apply, distance, parse_tower, position_at, solve
from game.hanoi.rules import Move

__all__ = ["Move", "apply", "distance", "parse_tower", "position_at", "solve"]
