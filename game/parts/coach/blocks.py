"""Measuring and drawing each kind of block on a coach's card."""

from game.base.typeface import Weight
from game.parts.message import TONES
from game.parts.rings.emblems import draw_sentence, lines_with_blanks
from game.parts.tower.art import draw_numbered_disk
from game.ui import shapes, theme
from game.ui.canvas import LINE_HEIGHT, Align, Canvas
from game.ui.rect import Rect, around, grid, spanning
from game.words.cards import Aside, Ask, Block, Box, DiskLine, Row, Say, Sum, Tokens
from game.words.tone import Tone

BOX_PAD = 10
# As shares of the size of the text:
SUM_SIZE, SMALL_SIZE, TOKEN_SIZE = 1.45, 0.9, 1.5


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
        case Sum():
            return SUM_SIZE * size + 1.5 * gap
        case Aside():
            return SMALL_SIZE * line * len(_aside_lines(canvas, block, width, size)) + gap / 3
        case Tokens():
            return TOKEN_SIZE * size + gap
        case Row(_, sums):
            return line * max(1, len(sums)) + gap / 2
        case Box(text, sums):
            return line * (len(sums) + lines(text, width - 2 * BOX_PAD)) + 2 * BOX_PAD + gap


def draw_block(canvas: Canvas, block: Block, space: Rect, size: float) -> None:
    """The space is as high as `height_of` says."""
    match block:
        case Say(text, tone):
            colour = theme.TEXT if tone is Tone.PLAIN else TONES[tone]
            draw_sentence(canvas, text, space, size, colour, _weight(tone))
        case Ask(text):
            draw_sentence(canvas, text, space, size, theme.ACCENT, Weight.BOLD)
        case Sum(text, tone):
            fitted = canvas.fitted(text, space.width, SUM_SIZE * size, Weight.BOLD)
            canvas.label(text, (space.centre_x, space.centre_y - 0.2 * size), fitted, TONES[tone])
        case DiskLine():
            _draw_disk_line(canvas, block, space, size)
        case Aside():
            _draw_aside(canvas, block, space, size)
        case Tokens():
            _draw_tokens(canvas, block, space, size)
        case Row():
            _draw_row(canvas, block, space.with_height(space.height - 0.2 * size), size)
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


def token_cells(tokens: Tokens, space: Rect, size: float) -> dict[str, Rect]:
    """Side by side, each with its token in the middle."""
    count = len(tokens.names)
    width = min(1.15 * TOKEN_SIZE * size * count, space.width)
    row = around((space.centre_x, space.top + TOKEN_SIZE * size / 2), width, space.height)
    return dict(zip(tokens.names, grid(row, count, 1, 0), strict=True))


def _draw_tokens(canvas: Canvas, tokens: Tokens, space: Rect, size: float) -> None:
    for name, cell in token_cells(tokens, space, size).items():
        centre, across = cell.centre, min(TOKEN_SIZE * size, cell.width - 1)
        is_out = name in tokens.crossed_out
        canvas.figure(around(centre, across), shapes.spot, theme.BUTTON if is_out else theme.PAPER)
        if is_out:
            canvas.figure(around(centre, across), shapes.stroke, theme.BAD, 2)
        canvas.label(name, centre, 0.62 * across, theme.TEXT if is_out else theme.INK)


def _draw_row(canvas: Canvas, row: Row, rect: Rect, size: float) -> None:
    """The candidate on the left, its sums in the middle, and the verdict on the right."""
    canvas.panel(rect, theme.BUTTON, theme.GOOD if row.fits and row.label else None, radius=8)
    colour, inside = theme.GOOD if row.fits else theme.BAD, rect.grown(-14, 0)
    verdict = f"{row.verdict} ✓".lstrip() if row.fits else row.verdict

    def widths(size: float) -> tuple[float, float, float]:
        widest = max((canvas.measure(each, size) for each in row.sums), default=0)
        small = SMALL_SIZE * size
        return canvas.measure(row.label, small, Weight.BOLD), widest, canvas.measure(verdict, small)

    while sum(widths(size)) + 24 > inside.width and canvas.is_legible(size):
        size -= 1
    label, widest, end = widths(size)
    canvas.text(row.label, inside.mid_left, SMALL_SIZE * size, theme.ACCENT, Weight.BOLD)
    canvas.text(verdict, inside.mid_right, SMALL_SIZE * size, colour, align=Align.RIGHT)
    leftmost, rightmost = (
        inside.left + label + 12 + widest / 2,
        inside.right - end - 12 - widest / 2,
    )
    x = min(max(inside.centre_x, leftmost), rightmost)
    for index, each in enumerate(row.sums):
        y = rect.top + (index + 0.5) * rect.height / len(row.sums)
        canvas.text(each, (x, y), size, align=Align.CENTRE)


def _draw_box(canvas: Canvas, box: Box, rect: Rect, size: float) -> None:
    colour, pitch = TONES[box.tone], LINE_HEIGHT * canvas.drawn_size(size)
    canvas.panel(rect, theme.blended(theme.PANEL, colour, 0.12), colour, 12, line=2)
    inside = rect.grown(-2 * BOX_PAD, -2 * BOX_PAD)
    for index, each in enumerate(box.sums):
        fitted = canvas.fitted(each, inside.width, 1.1 * size, Weight.BOLD)
        canvas.label(each, (inside.centre_x, inside.top + (index + 0.5) * pitch), fitted, colour)
    words = spanning(inside.left, inside.top + len(box.sums) * pitch, *inside.bottom_right)
    draw_sentence(canvas, box.text, words, size)
