"""The pictures and words on the menu's cards."""

from collections.abc import Callable

from game.base.english import count
from game.base.typeface import Weight
from game.hanoi.calls import moment_at
from game.modes.contest import Mood
from game.modes.results import ClimbRecord
from game.parts.faces import draw_face
from game.parts.rings.art import ChainLayout, draw_chain
from game.parts.temple import draw_temple
from game.parts.top_ten import draw_place
from game.parts.tower.art import disk_colour, draw_tower
from game.parts.tower.layout import TowerLayout
from game.profile.profile import Profile
from game.rings.rules import CLASSIC_RINGS
from game.ui import shapes, theme
from game.ui.canvas import Canvas
from game.ui.rect import Rect, around, grid, spanning
from game.ui.widgets import draw_key
from game.words.climb import PITCH, SHORT_PITCH

Picture = Callable[[Canvas, Rect, Profile], None]

PAD, PLACES_SHOWN, PLACE_HEIGHT = 22, 3, 24


def towers_picture(canvas: Canvas, rect: Rect, profile: Profile) -> None:
    draw_tower(canvas, TowerLayout(rect, 6, labelled=False, carried=0), "BBCBCA")


def race_picture(canvas: Canvas, rect: Rect, profile: Profile) -> None:
    size = min(rect.height, 0.42 * rect.width)
    tower = spanning(rect.left, rect.top + 10, rect.right - size, rect.bottom)
    draw_tower(canvas, TowerLayout(tower, 3, labelled=False, carried=0), "ABC")
    face = spanning(tower.right, rect.top, *rect.bottom_right)
    draw_face(canvas, face, profile.race.race.rival, Mood.CALM)


def rings_picture(canvas: Canvas, rect: Rect, profile: Profile) -> None:
    draw_chain(canvas, ChainLayout(rect, CLASSIC_RINGS))


def watch_picture(canvas: Canvas, rect: Rect, profile: Profile) -> None:
    bars = grid(around(rect.centre, rect.width - 8, min(rect.height, 100)), 1, 3, 5)
    for depth, (call, bar) in enumerate(zip(moment_at(3, step=3).stack, bars, strict=True)):
        bar = spanning(bar.left + 20 * depth, bar.top, bar.right, bar.bottom)
        canvas.panel(bar, disk_colour(call.n + 4), radius=8)
        text = f"{count(call.n, 'disk')} {call.source} → {call.target}"
        canvas.text(text, (bar.left + 12, bar.centre_y), 16, theme.INK, Weight.SEMIBOLD)


def picture_space(card: Rect) -> Rect:
    return spanning(card.left + 18, card.top + 14, card.right - 18, card.bottom - 80)


def draw_caption(canvas: Canvas, card: Rect, name: str, key: str, news: str) -> None:
    left = card.left + PAD
    canvas.text(name, (left, card.bottom - 55), 27, weight=Weight.BOLD)
    draw_key(canvas, key, (card.right - PAD, card.bottom - 53))
    size = canvas.fitted(news, card.width - 2 * PAD + 10, 17, Weight.SEMIBOLD)
    canvas.text(news, (left, card.bottom - 24), size, theme.ACCENT, Weight.SEMIBOLD)


def draw_strip(canvas: Canvas, strip: Rect, name: str, key: str, news: str) -> None:
    left, y = strip.left + PAD, strip.centre_y
    canvas.text(name, (left, y - 13), 23, weight=Weight.BOLD)
    draw_key(canvas, key, (strip.right - PAD, y - 12))
    size = canvas.fitted(news, strip.width - 2 * PAD + 10, 17, Weight.SEMIBOLD)
    canvas.text(news, (left, y + 15), size, theme.ACCENT, Weight.SEMIBOLD)


def climb_column(card: Rect) -> Rect:
    """Beside the temple."""
    return spanning(
        card.left + 0.44 * card.width, card.top + PAD, card.right - PAD, card.bottom - 18
    )


def draw_climb_card(canvas: Canvas, card: Rect, floors_won: int) -> None:
    column = climb_column(card)
    temple = spanning(card.left + 20, card.top + 10, column.left - 20, card.bottom - 12)
    temple = temple.grown(min(0, 0.56 * temple.height - temple.width), 0)
    canvas.glow(around(temple.centre, temple.width + 36, temple.height), theme.ACCENT, 0.2)
    draw_temple(canvas, temple, floors_won, None)
    canvas.text("The Climb", (column.left, column.top + 20), 42, weight=Weight.BOLD)


def draw_climb_news(
    canvas: Canvas, card: Rect, buttons_top: float, news: str, best: list[ClimbRecord]
) -> None:
    """Under the heading: any news, or else the best climbs, or else what the Climb is."""
    column = climb_column(card)
    space = spanning(column.left, column.top + 48, column.right, buttons_top - 4)
    if news:
        size = canvas.fitted(news, space.width, 24, Weight.BOLD)
        canvas.text(news, space.mid_left, size, theme.GOOD, Weight.BOLD)
        return
    if not best:
        pitch = PITCH if space.height > 2 * PLACE_HEIGHT else SHORT_PITCH
        canvas.paragraphs([pitch], space.moved(0, 4), 18, theme.MUTED)
    shown = best[: min(PLACES_SHOWN, int(space.height // PLACE_HEIGHT))]
    for index, climb in enumerate(shown):
        top = space.centre_y + (index - len(shown) / 2) * PLACE_HEIGHT
        draw_place(
            canvas, Rect(space.left - 18, top, space.width + 28, PLACE_HEIGHT), index + 1, climb
        )


def draw_moon(canvas: Canvas, x: float, y: float) -> None:
    canvas.glow(around((x, y), 230), theme.ACCENT, 0.3)
    canvas.figure(around((x, y), 84), _moon)


def _moon(width: float, height: float) -> str:
    craters = ((0.33, 0.36, 0.09), (0.64, 0.64, 0.13))
    return shapes.spot(width, height, theme.MOON) + "".join(
        f'<circle cx="{x * width}" cy="{y * height}" r="{radius * width}" fill="#F0DC9E"/>'
        for x, y, radius in craters
    )
