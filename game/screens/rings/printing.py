"""Printing a puzzle, and saving its picture. Each answers with what to tell the player."""

from game.base.events import Event
from game.export.picture import PICTURE_SIZE, board_picture
from game.modes.rings_game import RingsGame
from game.parts.host import Host
from game.parts.message import Message
from game.words.tone import Tone


def print_puzzle(host: Host, game: RingsGame) -> list[Event]:
    from game.export.worksheet import game_sheet  # reportlab is slow to import

    return _print(host, "rings-puzzle.pdf", game_sheet(game.dealt or game.puzzle, game.position))


def print_solutions(host: Host, game: RingsGame) -> list[Event]:
    from game.export.worksheet import solution_sheet

    return _print(host, "rings-solutions.pdf", solution_sheet(game.dealt or game.puzzle))


def save_picture(host: Host, game: RingsGame) -> list[Event]:
    stamps = board_picture(game.position, host.canvas.ruler)
    return _saved(host.documents.keep_picture("rings-picture.png", PICTURE_SIZE, stamps))


def _print(host: Host, name: str, sheet: bytes) -> list[Event]:
    path = host.documents.keep(name, sheet)
    host.documents.show(path)
    return _saved(path)


def _saved(path: str) -> list[Event]:
    return [Message("Saved", f"It is in {path}", Tone.GOOD)]
