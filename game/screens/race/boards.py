"""Drawing a race in progress: the track, the two panels, and the rival at work."""

from math import ceil

from pygame import FRect

from game.base.english import capital, count
from game.base.ticks import SECOND, seconds
from game.base.typeface import Weight
from game.hanoi.rules import Position, apply
from game.hanoi.solver import distance, tower_moves
from game.modes.race import RaceMode
from game.modes.rivals import Rival
from game.parts.tower.art import draw_disks, draw_pegs
from game.parts.tower.layout import SETTLING, TowerLayout, resting_spots
from game.parts.tower.motion import FLIGHT
from game.ui import shapes, theme
from game.ui.canvas import Align, Canvas, around, reusable, spanning
from game.words.race import title

TRACK_HEIGHT, GAP, OWN_SHARE = 96, 14, 0.635


def split(rect: FRect) -> tuple[FRect, FRect]:
    """The player's part, and the rival's."""
    edge = rect.left + OWN_SHARE * rect.width
    mine = spanning(*rect.topleft, edge, rect.bottom)
    return mine, spanning(edge + GAP, rect.top, *rect.bottomright)


def panels(body: FRect) -> tuple[FRect, FRect]:
    return split(spanning(body.left, body.top + TRACK_HEIGHT, *body.bottomright))


def tower_layout(panel: FRect, disks: int) -> TowerLayout:
    return TowerLayout(
        spanning(panel.left + 16, panel.top + 62, panel.right - 16, panel.bottom - 6), disks
    )


def message_bar(panel: FRect) -> FRect:
    return spanning(panel.left + 72, panel.top + 8, panel.right - 116, panel.top + 56)


@reusable
def draw_track(canvas: Canvas, body: FRect, mine: Position, rival: Rival, theirs: Position) -> None:
    """Each side is as far along as the moves that it truly has left."""
    lanes = ("You", theme.ACCENT, mine), (capital(title(rival)), theme.RIVAL, theirs)
    # A scrambled start is not the farthest position, so there is room to go backwards from it.
    length = tower_moves(len(mine))
    for lane, (name, colour, position) in enumerate(lanes):
        y, to_go = body.top + 24 + 38 * lane, distance(position)
        bar = spanning(body.left + 146, y - 7, body.right - 176, y + 7)
        share = 1 - to_go / length
        canvas.text(name, (body.left + 16, y), 19, colour, Weight.BOLD)
        canvas.panel(bar, theme.BUTTON, radius=7)
        canvas.panel(bar, colour, radius=7, share=share)
        canvas.figure(
            around((bar.left + share * bar.width, y), 28), shapes.box, 14, colour, theme.SKY_TOP, 3
        )
        text = f"{count(to_go, 'move')} to go" if to_go else "Finished"
        canvas.text(text, (body.right - 16, y), 18, theme.TEXT, Weight.SEMIBOLD, Align.RIGHT)


@reusable
def draw_panel(canvas: Canvas, panel: FRect, moves: int, rival: Rival | None = None) -> None:
    """The player's, or else the rival's."""
    left, right, y = panel.left + 22, panel.right - 22, panel.top + 32
    if rival:
        canvas.panel(panel, theme.PANEL, theme.EDGE)
        canvas.text(capital(title(rival)), (left, y), 22, theme.RIVAL, Weight.BOLD)
        pace = f"One perfect move every {seconds(rival.pace)}"
        canvas.text(pace, (left, y + 30), 17, theme.MUTED)
    else:
        canvas.panel(panel, theme.PANEL, theme.ACCENT, line=2)
        canvas.text("You", (left, y), 22, theme.ACCENT, Weight.BOLD)
    canvas.text(count(moves, "move"), (right, y), 19, theme.MUTED, align=Align.RIGHT)


def draw_rival(canvas: Canvas, panel: FRect, mode: RaceMode, blend: float, *, flies: bool) -> None:
    race = mode.race
    draw_panel(canvas, panel, race.opponent_played, race.rival)
    layout = tower_layout(panel, race.disks)
    draw_pegs(canvas, layout)
    if mode.hides_board:
        return
    spots = resting_spots(race.opponent_position)
    if flies and race.opponent_next and race.countdown == 0:
        # Its disk sets off early, so as to land at the very tick that the move counts.
        due, move = race.opponent_next
        progress = 1 - (due - race.ticks - blend) / min(2 * FLIGHT, race.rival.pace)
        if progress > 0:
            end = resting_spots(apply(race.opponent_position, move))[move.disk]
            spots[move.disk] = layout.along(spots.pop(move.disk), end, progress * (1 - SETTLING))
    draw_disks(canvas, layout, spots)


def draw_countdown(canvas: Canvas, panel: FRect, ticks: int) -> None:
    badge = around((panel.centerx, panel.top + 140), 132)
    canvas.figure(badge, shapes.box, 66, theme.SKY_TOP, theme.ACCENT, 4)
    canvas.label(str(ceil(ticks / SECOND)), badge.center, 88, theme.ACCENT)
