"""Printing a puzzle, and saving its picture. Each answers with what to tell the player."""

from game.base.errors import OutputError
from game.base.events import Event, Refused
from game.export.picture import board_picture
from game.modes.rings_game import RingsGame
from game.parts.host import Documents
from game.parts.message import Message
from game.ui import theme
from game.words.rings import puzzle_name


def print_puzzle(documents: Documents, game: RingsGame) -> list[Event]:
    from game.export.worksheet import puzzle_sheet  # reportlab is slow to import

    heading = puzzle_name(game.start, game.grade)
    return _keep(documents, "rings-puzzle.pdf", puzzle_sheet([game.start], heading))


def print_solutions(documents: Documents, game: RingsGame) -> list[Event]:
    from game.export.worksheet import solution_sheet

    heading = f"Solutions: {puzzle_name(game.start, game.grade)}"
    return _keep(documents, "rings-solutions.pdf", solution_sheet(game.start, heading))


def save_picture(documents: Documents, game: RingsGame) -> list[Event]:
    return _keep(documents, "rings-picture.png", board_picture(game.position))


def _keep(documents: Documents, name: str, data: bytes) -> list[Event]:
    try:
        path = documents.keep(name, data)
    except OutputError as error:
        return [Refused(str(error))]
    if name.endswith(".pdf"):
        documents.show(path)
    return [Message("Saved", f"It is in {path}", theme.GOOD)]
