"""Towers & Rings. Scripts may use the names in `game.hanoi` and `game.rings`; the rest is ours."""

NAME = "Towers & Rings"
COMMAND = "towers-and-rings"

SHORTEST_SIDE, SHORTEST_LONG_SIDE = 320, 568  # of a window, either way up
SMALLEST_WINDOW = (SHORTEST_SIDE, SHORTEST_SIDE)
USUAL_WINDOW = (1280, 720)
LARGEST_WINDOW = (7680, 4320)
