"""Rings and numbers: where they go, how they look, and how they are moved."""
