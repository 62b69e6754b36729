"""Before a race: the rivals to choose from, and the tower to be raced."""

from pygame import FRect

from game.hanoi.race import RIVALS, Race, Rival
from game.hanoi.rules import is_classic
from game.saving.records import RaceRecord, Records
from game.scenes.race.boards import split, tower_layout
from game.scenes.shared.tower_art import draw_tower
from game.ticks import seconds, stopwatch
from game.typeface import Weight
from game.ui import theme
from game.ui.canvas import Align, Canvas, grid, spanning
from game.ui.widgets import Look, draw_focus, draw_key, draw_stars
from game.words import count


def tiles(body: FRect) -> list[FRect]:
    card = split(body)[0]
    return grid(
        spanning(card.left + 20, card.top + 64, card.right - 20, card.bottom - 132), 3, 2, 12
    )


def message_bar(body: FRect) -> FRect:
    card = split(body)[0]
    return spanning(card.left + 222, card.top + 8, card.right - 20, card.top + 56)


def draw(canvas: Canvas, body: FRect, race: Race, records: Records, looks: list[Look]) -> None:
    card, preview = split(body)
    disks, fewest = race.game.disks, race.game.fewest
    canvas.panel(card, theme.PANEL, theme.EDGE)
    canvas.text("Choose your rival", (card.left + 22, card.top + 32), 22, weight=Weight.BOLD)
    for key, (rival, rect, look) in enumerate(zip(RIVALS, tiles(body), looks, strict=True), 1):
        chosen = rival == race.rival
        canvas.panel(
            rect, look.fill(), theme.ACCENT if chosen else theme.EDGE, 12, line=3 if chosen else 1.5
        )
        _draw_tile(canvas, rect, rival, key, records.race(disks, rival.name), chosen)
        if look.focused:
            draw_focus(canvas, rect)
    aim = f"Get the stack to C in {stopwatch(race.time_to_beat)} to beat {race.rival.title}."
    canvas.text(aim, (card.left + 22, card.bottom - 94), 24, theme.ACCENT, Weight.BOLD)
    more = f"{race.two_star_moves} moves for two, or in {fewest} for three"
    if race.two_star_moves == fewest:
        more = f"{count(fewest, 'move')} for three"
    stars = f"A win earns one star. Win in {more}."
    kept = "" if is_classic(race.start) else " Records are kept only from the classic start."
    space = spanning(card.left + 22, card.bottom - 68, card.right - 20, card.bottom - 10)
    canvas.paragraphs([stars + kept], space, 18, theme.MUTED)

    canvas.panel(preview, theme.PANEL, theme.EDGE)
    start = "Classic start" if is_classic(race.start) else "Scrambled start"
    canvas.text(start, (preview.left + 22, preview.top + 32), 22, weight=Weight.BOLD)
    how_far = f"{count(fewest, 'move')} from the goal"
    canvas.text(how_far, (preview.left + 22, preview.top + 62), 17, theme.MUTED)
    draw_tower(canvas, tower_layout(preview.inflate(0, -preview.height / 4), disks), race.start)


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
