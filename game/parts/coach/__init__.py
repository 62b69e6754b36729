"""The coach's panel, which both puzzles and the lessons share."""
