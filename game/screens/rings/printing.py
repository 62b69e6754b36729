"""Printing a puzzle, and saving its picture. Each answers with what to tell the player."""

from game.base.errors import OutputError
from game.base.events import Event, Refused
from game.export.picture import board_picture
from game.modes.rings_game import RingsGame
from game.parts.host import Documents
from game.parts.message import Message
from game.ui import theme


def print_puzzle(documents: Documents, game: RingsGame) -> list[Event]:
    from game.export.worksheet import game_sheet  # reportlab is slow to import

    sheet = game_sheet(game.dealt or game.puzzle, game.position)
    return _keep(documents, "rings-puzzle.pdf", sheet)


def print_solutions(documents: Documents, game: RingsGame) -> list[Event]:
    from game.export.worksheet import solution_sheet

    return _keep(documents, "rings-solutions.pdf", solution_sheet(game.dealt or game.puzzle))


def save_picture(documents: Documents, game: RingsGame) -> list[Event]:
    return _keep(documents, "rings-picture.png", board_picture(game.position))


def _keep(documents: Documents, name: str, data: bytes) -> list[Event]:
    try:
        path = documents.keep(name, data)
        if name.endswith(".pdf"):
            documents.show(path)
    except OutputError as error:
        return [Refused(str(error))]
    return [Message("Saved", f"It is in {path}", theme.GOOD)]
