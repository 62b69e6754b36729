"""The commands that open a window. The terminal's own commands need no more of them than this."""

WINDOW_COMMANDS = ("climb", "learn", "hanoi", "race", "duel", "rings", "watch", "legend", "records")
WATCH_DISKS = 5
