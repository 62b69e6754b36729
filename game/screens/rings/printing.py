"""Printing a puzzle, and saving its picture. Each answers with what to tell the player."""

from game.base.events import Event
from game.modes.rings_game import RingsGame
from game.parts.actions import document_kept
from game.parts.host import Host
from game.parts.rings.art import draw_picture
from game.rings.rules import Board
from game.ui import theme
from game.ui.canvas import Canvas, Measures
from game.ui.lettering import Ruler
from game.ui.stamps import Stamp


def print_puzzle(host: Host, game: RingsGame) -> list[Event]:
    from game.export.worksheet import game_sheet  # reportlab is slow to import

    return _print(host, "rings-puzzle.pdf", game_sheet(game.as_given, game.position))


def print_solutions(host: Host, game: RingsGame) -> list[Event]:
    from game.export.worksheet import solution_sheet

    return _print(host, "rings-solutions.pdf", solution_sheet(game.as_given))


def save_picture(host: Host, game: RingsGame) -> list[Event]:
    stamps = board_picture(game.position, host.canvas.ruler)
    path = host.documents.keep_picture("rings-picture.png", PICTURE_SIZE, stamps)
    return [document_kept(host, path)]


def _print(host: Host, name: str, sheet: bytes) -> list[Event]:
    path = host.documents.keep(name, sheet)
    host.documents.show(path)
    return [document_kept(host, path)]


PICTURE_SIZE = (1600, 900)


def board_picture(board: Board, ruler: Ruler) -> list[Stamp]:
    canvas = Canvas(ruler, Measures(PICTURE_SIZE))
    canvas.panel(canvas.rect, theme.PAPER, radius=0)
    draw_picture(canvas, canvas.rect.grown(-80, -80), board)
    return canvas.stamps
