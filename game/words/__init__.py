"""Hints, verdicts and notices in English. What they say is decided elsewhere."""
