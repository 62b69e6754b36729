"""The race against the auto-solver."""
