"""Drawing a race in progress: the track, the two panels, and the rival at work."""

from math import ceil

from pygame import FRect

from game.hanoi.race import Race, Rival
from game.hanoi.rules import apply
from game.hanoi.solver import distance, tower_moves
from game.scenes.shared.tower_art import draw_disks, draw_pegs
from game.scenes.shared.tower_hand import FLIGHT
from game.scenes.shared.tower_layout import SETTLING, TowerLayout, resting_spots
from game.ticks import SECOND, seconds
from game.typeface import Weight
from game.ui import shapes, theme
from game.ui.canvas import Align, Canvas, around, spanning
from game.ui.theme import Colour
from game.words import capital, count

TRACK_HEIGHT, GAP, OWN_SHARE = 96, 14, 0.635


def split(rect: FRect) -> tuple[FRect, FRect]:
    """The player's part, and the rival's."""
    edge = rect.left + OWN_SHARE * rect.width
    return spanning(*rect.topleft, edge, rect.bottom), spanning(
        edge + GAP, rect.top, *rect.bottomright
    )


def panels(body: FRect) -> tuple[FRect, FRect]:
    return split(spanning(body.left, body.top + TRACK_HEIGHT, *body.bottomright))


def tower_layout(panel: FRect, disks: int) -> TowerLayout:
    return TowerLayout(
        spanning(panel.left + 16, panel.top + 62, panel.right - 16, panel.bottom - 6), disks
    )


def message_bar(panel: FRect) -> FRect:
    return spanning(panel.left + 72, panel.top + 8, panel.right - 116, panel.top + 56)


def pace(rival: Rival) -> str:
    return f"One perfect move every {seconds(rival.pace)}"


def draw_track(canvas: Canvas, body: FRect, race: Race) -> None:
    """Each side is as far along as the moves that it truly has left."""
    lanes = (
        ("You", theme.ACCENT, race.game.position),
        (capital(race.rival.title), theme.RIVAL, race.rival_position),
    )
    # A scrambled start is not the farthest position, so there is room to go backwards from it.
    length = tower_moves(race.game.disks)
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


def _draw_heading(canvas: Canvas, panel: FRect, name: str, colour: Colour, moves: int) -> None:
    canvas.text(name, (panel.left + 22, panel.top + 32), 22, colour, Weight.BOLD)
    canvas.text(
        count(moves, "move"), (panel.right - 22, panel.top + 32), 19, theme.MUTED, align=Align.RIGHT
    )


def draw_own_panel(canvas: Canvas, panel: FRect, race: Race) -> None:
    canvas.panel(panel, theme.PANEL, theme.ACCENT, line=2)
    _draw_heading(canvas, panel, "You", theme.ACCENT, race.game.played)


def draw_rival(canvas: Canvas, panel: FRect, race: Race, blend: float, flies: bool) -> None:
    canvas.panel(panel, theme.PANEL, theme.EDGE)
    _draw_heading(canvas, panel, capital(race.rival.title), theme.RIVAL, race.rival_played)
    canvas.text(pace(race.rival), (panel.left + 22, panel.top + 62), 17, theme.MUTED)
    layout, spots = tower_layout(panel, race.game.disks), resting_spots(race.rival_position)
    # Its disk sets off early, so as to land at the very tick that the move counts.
    flight = min(2 * FLIGHT, race.rival.pace)
    progress = 1 - (race.rival.pace - race.game.ticks % race.rival.pace - blend) / flight
    if flies and race.rival_next and not race.countdown and progress > 0:
        disk = race.rival_next.disk
        end = resting_spots(apply(race.rival_position, race.rival_next))[disk]
        spots[disk] = layout.along(spots[disk], end, progress * (1 - SETTLING))
    draw_pegs(canvas, layout)
    draw_disks(canvas, layout, spots)


def draw_countdown(canvas: Canvas, panel: FRect, ticks: int) -> None:
    badge = around((panel.centerx, panel.top + 140), 132)
    canvas.figure(badge, shapes.box, 66, theme.SKY_TOP, theme.ACCENT, 4)
    canvas.label(str(ceil(ticks / SECOND)), badge.center, 88, theme.ACCENT)


def draw_pause(canvas: Canvas, rect: FRect) -> None:
    canvas.panel(rect, theme.PANEL, theme.EDGE)
    canvas.label("Paused", (rect.centerx, rect.centery - 24), 52)
    text = "The boards are hidden while the clock stands still."
    canvas.text(text, (rect.centerx, rect.centery + 32), 20, theme.MUTED, align=Align.CENTRE)
