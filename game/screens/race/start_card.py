"""Before a race: the rivals to choose from, and what it takes to beat the chosen one."""

from game.base.english import count
from game.base.ticks import seconds, stopwatch
from game.base.typeface import Weight
from game.modes.contest import Mood
from game.modes.race import RaceMode
from game.modes.rivals import GHOST, RIVALS, Rival
from game.parts.faces import draw_face
from game.parts.message import Message
from game.parts.rival import PLATE_HEIGHT, draw_name_plate
from game.ui import theme
from game.ui.canvas import Align, Canvas
from game.ui.rect import Rect, around, grid, spanning
from game.ui.widgets import ButtonLook, draw_focus, draw_key, draw_stars
from game.words.race import aim, stars_on_offer
from game.words.rivals import line

HEADING_HEIGHT, BRIEF_HEIGHT, FACTS_HEIGHT, RAISED = 68, 112, 112, 12


def _row(canvas: Canvas, body: Rect) -> Rect:
    """In an upright window it is two rows."""
    room = body.height - HEADING_HEIGHT - BRIEF_HEIGHT - 16
    height = min(room, 640 if canvas.is_upright else body.width / 7 + 170)
    return Rect(body.left, body.top + HEADING_HEIGHT + (room - height) / 2, body.width, height)


def cards(canvas: Canvas, body: Rect) -> list[Rect]:
    if not canvas.is_upright:
        return grid(_row(canvas, body), len(RIVALS), 1, 10)
    cells = grid(_row(canvas, body), 4, 2, 16)[: len(RIVALS)]
    return cells[:4] + [cell.moved(cell.width / 2 + 8, 0) for cell in cells[4:]]


def draw(
    canvas: Canvas,
    body: Rect,
    mode: RaceMode,
    looks: list[ButtonLook],
    message: Message | None,
    blinks: bool,
) -> None:
    race, row = mode.race, _row(canvas, body)
    heading = "Who will you race, from a scramble?" if race.is_scrambled else "Who will you race?"
    canvas.label(heading, (body.centre_x, row.top - 44), 32)
    for key, (rival, card, look) in enumerate(
        zip(RIVALS, cards(canvas, body), looks, strict=True), 1
    ):
        if rival is race.rival:
            card = card.moved(0, -RAISED)
            canvas.panel(card, theme.HOVERED, theme.ACCENT, line=3)
        else:
            canvas.panel(card, look.fill() if look.hovered else theme.PANEL, theme.EDGE)
        if look.focused:
            draw_focus(canvas, card)
        _draw_card(canvas, card, mode, rival, blinks and rival is race.rival)
        draw_key(canvas, str(key), (card.right - 12, card.top + 18))
    centre = body.centre_x, row.bottom + 16 + BRIEF_HEIGHT / 2
    _draw_brief(canvas, around(centre, min(body.width, 1018), BRIEF_HEIGHT), mode, message)


def _draw_card(canvas: Canvas, card: Rect, mode: RaceMode, rival: Rival, blinks: bool) -> None:
    plate_top = card.bottom - FACTS_HEIGHT - PLATE_HEIGHT
    plate = Rect(card.left + 8, plate_top, card.width - 16, PLATE_HEIGHT)
    best = None if rival is GHOST else mode.best_against(rival)
    mood = Mood.BEATEN if best and rival is not mode.race.rival else Mood.CALM
    draw_face(
        canvas, spanning(plate.left, card.top + 8, plate.right, plate.top + 2), rival, mood, blinks
    )
    draw_name_plate(canvas, plate, rival)
    facts = spanning(card.left + 6, plate.bottom + 6, card.right - 6, card.bottom - 6)
    if rival is GHOST:
        disks, ghost = mode.race.disks, mode.records.ghosts.get(mode.race.disks)
        lines = [f"Win with {disks} disks and no help to get it."]
        if ghost:
            lines = [f"Best {stopwatch(ghost.ticks)}", count(ghost.length, "move")]
        canvas.paragraphs(lines, facts, 17, theme.MUTED, Align.CENTRE, middle=True)
        return
    x = card.centre_x
    pace = f"{seconds(rival.pace)} a move"
    canvas.text(pace, (x, facts.top + 17), 17, theme.MUTED, align=Align.CENTRE)
    draw_stars(canvas, best.stars if best else 0, (x + 45, facts.top + 50), 30)
    if best and not mode.shows_scrambled_stars:
        canvas.text(f"Best {stopwatch(best.ticks)}", (x, facts.top + 84), 17, align=Align.CENTRE)


def _draw_brief(canvas: Canvas, rect: Rect, mode: RaceMode, message: Message | None) -> None:
    race = mode.race
    canvas.panel(rect, theme.PANEL, theme.BAD if message else theme.EDGE)
    first, colour = f"“{line(race.rival, Mood.CALM, race.flavour + 1)}”", theme.ACCENT
    if message:
        first, colour = message.text, message.colour
    lines = (
        (first, 23, colour, Weight.BOLD),
        (aim(race), 20, theme.TEXT, Weight.REGULAR),
        (stars_on_offer(race), 18, theme.MUTED, Weight.REGULAR),
    )
    for (text, size, ink, weight), row in zip(
        lines, grid(rect.grown(-32, -14), 1, 3, 0), strict=True
    ):
        fitted = canvas.fitted(text, row.width, size, weight)
        canvas.text(text, row.centre, fitted, ink, weight, Align.CENTRE)
