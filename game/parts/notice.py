"""A word about the save, a link or the machine. It has a strip of its own, under the screen."""

from game.ui import theme
from game.ui.canvas import LINE_HEIGHT, SMALLEST_TEXT, Align, Canvas
from game.ui.rect import Rect

SIZE, PAD, MOST_SHARE = 17, 12, 0.3  # the share is of the window's height


def draw_notice(canvas: Canvas, text: str) -> float:
    """On a canvas for the whole window. Returns the height that it took."""
    for size in range(round(SIZE * canvas.text_scale), SMALLEST_TEXT - 1, -1):
        lines, pitch = canvas.lines(text, canvas.width - 2 * PAD, size), LINE_HEIGHT * size
        if (height := len(lines) * pitch + 2 * PAD) <= MOST_SHARE * canvas.height:
            break
    strip = Rect(0, canvas.height - height, canvas.width, height)
    canvas.panel(strip, theme.SKY_TOP, radius=0)
    canvas.panel(strip.grown(-8, -6), theme.BUTTON, theme.ACCENT, 12)
    for index, each in enumerate(lines):
        canvas.text(
            each,
            (strip.centre_x, strip.top + PAD + (index + 0.5) * pitch),
            size,
            align=Align.CENTRE,
        )
    return height
