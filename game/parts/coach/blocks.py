"""Measuring and drawing each kind of block on a coach's card."""

from math import ceil

from game.base.typeface import Weight
from game.parts.message import TONES
from game.parts.rings.emblems import draw_emblem, draw_sentence, lines_with_blanks
from game.parts.tower.art import draw_numbered_disk
from game.ui import shapes, theme
from game.ui.canvas import LINE_HEIGHT, Canvas
from game.ui.rect import Rect, around, spanning
from game.ui.widgets import CHOICE_SIZE, HEIGHT, RADIUS, TOKEN_TEXT
from game.words.cards import Aside, Ask, Block, Box, DiskLine, Say, Sum, Tokens, Ways
from game.words.tone import Tone

BOX_PAD, ANSWER_GAP = 10, 6
# As shares of the size of the text:
SUM_SIZE, SMALL_SIZE = 1.45, 0.9


def height_of(canvas: Canvas, block: Block, width: float, size: float) -> float:
    """With the gap under it."""
    line, gap = LINE_HEIGHT * canvas.drawn_size(size), 0.4 * size

    def lines(text: str, room: float = width, weight: Weight = Weight.REGULAR) -> int:
        return len(lines_with_blanks(canvas, text, room, size, weight))

    match block:
        case Say(text, tone):
            return line * lines(text, weight=_weight(tone)) + gap
        case Ask(text):
            return line * lines(text, weight=Weight.BOLD) + gap
        case DiskLine():
            return line + 0.7 * gap
        case Sum(comes_from=longer):
            return SUM_SIZE * size + 1.5 * gap + bool(longer) * size
        case Aside():
            return SMALL_SIZE * line * len(_aside_lines(canvas, block, width, size)) + gap / 3
        case Tokens() | Ways():
            return answer_cells(block, Rect(0, 0, width, 0))[block.names[-1]].bottom + gap
        case Box(text, drawn):
            return line * (bool(drawn) * 1.2 + lines(text, width - 2 * BOX_PAD)) + 2 * BOX_PAD + gap


def draw_block(canvas: Canvas, block: Block, space: Rect, size: float) -> None:
    """The space is as high as `height_of` says."""
    match block:
        case Say(text, tone):
            colour = theme.TEXT if tone is Tone.PLAIN else TONES[tone]
            draw_sentence(canvas, text, space, size, colour, _weight(tone))
        case Ask(text):
            draw_sentence(canvas, text, space, size, theme.ACCENT, Weight.BOLD)
        case Sum(comes_from=longer):
            if longer:
                fitted = canvas.fitted(longer, space.width, size, Weight.BOLD)
                canvas.label(longer, (space.centre_x, space.top + 0.35 * size), fitted, theme.MUTED)
                space = spanning(space.left, space.top + size, *space.bottom_right)
            _draw_sum(canvas, block, space.moved(0, -0.2 * size), SUM_SIZE * size)
        case DiskLine():
            _draw_disk_line(canvas, block, space, size)
        case Aside():
            _draw_aside(canvas, block, space, size)
        case Tokens() | Ways():
            _draw_crossed_out(canvas, block, space)
        case Box():
            _draw_box(canvas, block, space.with_height(space.height - 0.4 * size), size)


def _weight(tone: Tone) -> Weight:
    return Weight.REGULAR if tone is Tone.PLAIN else Weight.BOLD


def _aside_lines(canvas: Canvas, aside: Aside, width: float, size: float) -> tuple[str, ...]:
    return canvas.lines(f"{aside.caption}: {aside.text}", width, SMALL_SIZE * size)


def _draw_aside(canvas: Canvas, aside: Aside, space: Rect, size: float) -> None:
    pitch = SMALL_SIZE * LINE_HEIGHT * canvas.drawn_size(size)
    for index, line in enumerate(_aside_lines(canvas, aside, space.width, size)):
        place = space.left, space.top + (index + 0.5) * pitch
        canvas.text(line, place, SMALL_SIZE * size)


def _draw_disk_line(canvas: Canvas, line: DiskLine, space: Rect, size: float) -> None:
    y, room = space.centre_y - 0.1 * size, 3.4 * size
    picture = around((space.left + room / 2, y), (0.5 + 0.05 * line.disk) * room, 1.2 * size)
    draw_numbered_disk(canvas, picture, line.disk)
    colour = theme.TEXT if line.tone is Tone.PLAIN else TONES[line.tone]
    fitted = canvas.fitted(line.text, space.width - room - 8, size)
    canvas.text(line.text, (space.left + room + 8, y), fitted, colour)


def _draw_sum(canvas: Canvas, drawn: Sum, space: Rect, size: float) -> None:
    room = 1.15 * size  # for an emblem
    size = canvas.fitted(drawn.text, space.width - room * len(drawn.rings), size, Weight.BOLD)
    reach = (canvas.measure(drawn.text, size, Weight.BOLD) + 1.3 * room) / 2
    x, y = space.centre_x + (room / 2 if len(drawn.rings) == 1 else 0), space.centre_y
    canvas.label(drawn.text, (x, y), size, TONES[drawn.tone])
    for ring, across in zip(drawn.rings, (x - reach, x + reach), strict=False):
        draw_emblem(canvas, (across, y), 0.75 * room, ring)


def answer_cells(block: Tokens | Ways, space: Rect) -> dict[str, Rect]:
    """Ways are one under another. Tokens are side by side, in as few rows as they need."""
    count, pitch, cells = len(block.names), HEIGHT + ANSWER_GAP, {}
    in_a_row = ceil(count / ceil(count / (space.width // pitch)))
    for index, name in enumerate(block.names):
        row, column = divmod(index, in_a_row)
        if isinstance(block, Ways):
            cells[name] = Rect(space.left, space.top + index * pitch, space.width, HEIGHT)
        else:
            left = space.centre_x + (column - in_a_row / 2) * pitch + ANSWER_GAP / 2
            cells[name] = Rect(left, space.top + row * pitch, HEIGHT, HEIGHT)
    return cells


def _draw_crossed_out(canvas: Canvas, block: Tokens | Ways, space: Rect) -> None:
    """The other answers are buttons."""
    cells = answer_cells(block, space)
    for name in block.crossed_out:
        cell = cells[name]
        if isinstance(block, Tokens):
            canvas.figure(cell, shapes.spot, theme.BUTTON)
            canvas.figure(cell, shapes.stroke, theme.BAD, 2)
            canvas.label(name, cell.centre, TOKEN_TEXT * cell.height, theme.TEXT)
        else:
            canvas.panel(cell, theme.blended(theme.PANEL, theme.BAD, 0.12), theme.BAD, RADIUS)
            canvas.label(name, cell.centre, CHOICE_SIZE, theme.BAD)
            length = canvas.measure(name, CHOICE_SIZE, Weight.BOLD) + 40
            canvas.panel(around(cell.centre, length, 2), theme.BAD, radius=1)


def _draw_box(canvas: Canvas, box: Box, rect: Rect, size: float) -> None:
    colour = TONES[box.tone]
    canvas.panel(rect, theme.blended(theme.PANEL, colour, 0.12), colour, 12, line=2)
    words = rect.grown(-2 * BOX_PAD, -2 * BOX_PAD)
    if box.sum:
        top_line = words.with_height(1.2 * LINE_HEIGHT * canvas.drawn_size(size))
        _draw_sum(canvas, box.sum, top_line, 1.15 * size)
        words = spanning(words.left, top_line.bottom, *words.bottom_right)
    draw_sentence(canvas, box.text, words, size)
