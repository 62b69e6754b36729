"""The command line. Its terminal commands print ASCII only, and never import pygame."""

from game.cli.entry import main

__all__ = ["main"]
