"""The Towers of Hanoi, in plain Python."""

from game.hanoi.rules import Move, apply, parse_tower
from game.hanoi.solver import distance, solve
from game.hanoi.timeline import position_at

__all__ = ["Move", "apply", "distance", "parse_tower", "position_at", "solve"]
