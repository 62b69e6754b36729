"""Before a race: the rivals to choose from, and the tower to be raced."""

from pygame import FRect

from game.base.english import count
from game.base.ticks import seconds, stopwatch
from game.base.typeface import Weight
from game.hanoi.rules import is_classic
from game.modes.race import RaceMode
from game.modes.records import RaceRecord
from game.modes.rivals import RIVALS, Rival
from game.parts.tower.art import draw_pegs, draw_tower
from game.screens.race.boards import split, tower_layout
from game.ui import theme
from game.ui.canvas import Align, Canvas, grid, spanning
from game.ui.widgets import ButtonLook, draw_focus, draw_key, draw_stars
from game.words.race import stars_on_offer, title


def tiles(body: FRect) -> list[FRect]:
    card = split(body)[0]
    return grid(
        spanning(card.left + 20, card.top + 64, card.right - 20, card.bottom - 132), 3, 2, 12
    )


def message_bar(body: FRect) -> FRect:
    card = split(body)[0]
    return spanning(card.left + 222, card.top + 8, card.right - 20, card.top + 56)


def draw(canvas: Canvas, body: FRect, mode: RaceMode, looks: list[ButtonLook]) -> None:
    card, preview = split(body)
    race, disks = mode.race, mode.race.disks
    canvas.panel(card, theme.PANEL, theme.EDGE)
    canvas.text("Choose your rival", (card.left + 22, card.top + 32), 22, weight=Weight.BOLD)
    for key, (rival, rect, look) in enumerate(zip(RIVALS, tiles(body), looks, strict=True), 1):
        chosen = rival == race.rival
        canvas.panel(
            rect, look.fill(), theme.ACCENT if chosen else theme.EDGE, 12, line=3 if chosen else 1.5
        )
        _draw_tile(canvas, rect, rival, key, mode.records.race(disks, rival.name), chosen)
        if look.focused:
            draw_focus(canvas, rect)
    aim = f"Get the stack to C in {stopwatch(race.time_to_beat)} to beat {title(race.rival)}."
    canvas.text(aim, (card.left + 22, card.bottom - 94), 24, theme.ACCENT, Weight.BOLD)
    space = spanning(card.left + 22, card.bottom - 68, card.right - 20, card.bottom - 10)
    canvas.paragraphs([stars_on_offer(race)], space, 18, theme.MUTED)

    canvas.panel(preview, theme.PANEL, theme.EDGE)
    start = "Classic start" if is_classic(race.start) else "Scrambled start"
    left, right = preview.left + 22, preview.right - 22
    canvas.text(start, (left, preview.top + 32), 22, weight=Weight.BOLD)
    how_far = f"{count(race.game.fewest, 'move')} from the goal"
    canvas.text(how_far, (left, preview.top + 62), 17, theme.MUTED)
    layout = tower_layout(preview.inflate(0, -preview.height / 4), disks)
    if mode.hides_board:
        draw_pegs(canvas, layout)
        text = "The disks appear when the clock starts."
        canvas.paragraphs([text], spanning(left, layout.rect.bottom, right, preview.bottom), 17)
    else:
        draw_tower(canvas, layout, race.start)


def _draw_tile(
    canvas: Canvas, rect: FRect, rival: Rival, key: int, best: RaceRecord | None, chosen: bool
) -> None:
    left, right = rect.left + 16, rect.right - 14
    name = rival.name.capitalize()
    canvas.text(
        name, (left, rect.top + 30), 23, theme.ACCENT if chosen else theme.TEXT, Weight.BOLD
    )
    draw_key(canvas, str(key), (right, rect.top + 30))
    canvas.text(f"{seconds(rival.pace)} a move", (left, rect.top + 60), 18, theme.MUTED)
    draw_stars(canvas, best.stars if best else 0, (left + 72, rect.bottom - 28), 24)
    time = f"Best {stopwatch(best.ticks)}" if best else "Unbeaten"
    canvas.text(
        time, (right, rect.bottom - 27), 16, theme.TEXT if best else theme.MUTED, align=Align.RIGHT
    )
