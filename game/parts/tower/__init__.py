"""Pegs and disks: where they go, how they look, and how they are moved."""
