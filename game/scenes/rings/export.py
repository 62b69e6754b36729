"""Printing a puzzle, and saving its picture. Each returns what to tell the player."""

import pygame

from game.errors import InputError
from game.rings.play import RingsGame, puzzle_name
from game.saving.documents import Documents
from game.scenes.shared.chain_art import draw_picture
from game.scenes.shared.lettering import Message
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.painter import Painter, as_png

PICTURE_SIZE = (1600, 900)


def print_puzzle(documents: Documents, game: RingsGame) -> Message:
    from game.rings.worksheet import puzzle_sheet  # reportlab is slow to import

    heading = puzzle_name(game.start, game.grade)
    return _keep(documents, "rings-puzzle.pdf", puzzle_sheet([game.start], heading))


def print_solutions(documents: Documents, game: RingsGame) -> Message:
    from game.rings.worksheet import solution_sheet

    heading = f"Solutions: {puzzle_name(game.start, game.grade)}"
    return _keep(documents, "rings-solutions.pdf", solution_sheet(game.start, heading))


def save_picture(documents: Documents, game: RingsGame) -> Message:
    canvas, surface = Canvas(PICTURE_SIZE), pygame.Surface(PICTURE_SIZE)
    surface.fill(theme.PAPER)
    draw_picture(canvas, canvas.rect.inflate(-80, -80), game.position)
    Painter().paint(surface, canvas.stamps)
    return _keep(documents, "rings-picture.png", as_png(surface))


def _keep(documents: Documents, name: str, data: bytes) -> Message:
    try:
        file = documents.keep(name, data)
    except InputError as error:
        return Message("Sorry", str(error), theme.BAD)
    if file.suffix == ".pdf":
        documents.show(file)
    return Message("Saved", f"It is in {file}", theme.GOOD)
