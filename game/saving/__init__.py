"""The player's progress, and the files that the game writes."""
