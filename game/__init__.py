"""Towers & Rings. Scripts may use the names in `game.hanoi` and `game.rings`; the rest is ours."""

NAME = "Towers & Rings"
COMMAND = "towers-and-rings"

SMALLEST_WINDOW = (800, 500)
USUAL_WINDOW = (1280, 720)
LARGEST_WINDOW = (7680, 4320)
