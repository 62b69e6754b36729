"""From the words of a command, or of a link, to the place that they name."""

WINDOW_COMMANDS = ("climb", "learn", "hanoi", "race", "duel", "rings", "watch", "legend", "records")
WATCH_DISKS = 5
