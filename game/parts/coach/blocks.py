"""Each kind of block on a coach's card, as a part of the tree."""

from collections.abc import Mapping

from game.base.language import sentence
from game.base.typeface import Weight
from game.parts.message import TONES
from game.parts.rings.emblems import emblem_icon, with_emblems
from game.parts.tower.art import draw_numbered_disk
from game.ui import shapes, theme
from game.ui.actions import Action, Style
from game.ui.canvas import Align, Canvas
from game.ui.rect import Rect, around
from game.ui.tree import BLANK, Column, Control, Drawing, Gap, Grid, Node, Pane, Row, Words, Wrap
from game.ui.widgets import CHOICE_SIZE, HEIGHT, RADIUS, TOKEN_SIZE
from game.words.cards import (
    DISK_SIGN,
    Aside,
    Ask,
    Block,
    Box,
    DiskLine,
    Say,
    Sum,
    Tokens,
    Tone,
    Ways,
)
from game.words.figures import captioned

SIZE, SUM_SIZE, NARROWEST_WAY = 26, 36, 130


def block_node(block: Block, answers: Mapping[str, Action], *, is_small: bool) -> Node:
    """`answers` has an action for each token or way that is not crossed out."""
    match block:
        case Say(text, Tone.PLAIN):
            return with_emblems(text, SIZE)
        case Say(text, tone):
            return with_emblems(text, SIZE, TONES[tone], Weight.BOLD)
        case Ask(text):
            return with_emblems(text, SIZE, theme.ACCENT, Weight.BOLD)
        case Sum(comes_from=longer):
            above = Words(longer, SIZE, theme.MUTED, Weight.BOLD, Align.CENTRE, 1.05, fits=True)
            return Column([above if longer else None, _sum(block, SUM_SIZE)], 0)
        case DiskLine(disk, text, tone):
            picture = Drawing(_draw_disk, (disk,), width=70, height=26)
            colour = theme.TEXT if tone is Tone.PLAIN else TONES[tone]
            rest = text.replace(DISK_SIGN, "").strip()
            return Row(
                [picture, Words(rest, SIZE, colour, leading=1.15, spoken=block.spoken, grow=1)]
            )
        case Aside(caption, text):
            return Words(captioned(caption, text), 23, leading=1.2)
        case Tokens(names, crossed_out):
            tokens = [
                _crossed_token(name)
                if name in crossed_out
                else Control(answers[name], Style.TOKEN, width=HEIGHT)
                for name in names
            ]
            return Wrap(tokens, 6, 0.5)
        case Ways(names, crossed_out):
            ways = [
                _crossed_way(name) if name in crossed_out else Control(answers[name], Style.CHOICE)
                for name in names
            ]
            return Grid(ways, NARROWEST_WAY if is_small else 2 * NARROWEST_WAY, 6)
        case Box(text, drawn, tone):
            words = Column([_sum(drawn, 30) if drawn else None, with_emblems(text, SIZE)], 0)
            return Pane(
                words, theme.blended(theme.PANEL, TONES[tone], 0.12), TONES[tone], (10, 6), 12
            )


def _sum(drawn: Sum, size: float) -> Words:
    """Between the emblems of its rings."""
    text = " ".join([BLANK] * len(drawn.rings[:1]) + [drawn.text] + [BLANK] * len(drawn.rings[1:]))
    icons = tuple(map(emblem_icon, drawn.rings))
    return Words(
        text,
        size,
        TONES[drawn.tone],
        Weight.BOLD,
        Align.CENTRE,
        1.15,
        fits=True,
        icons=icons,
        spoken=drawn.text,
    )


def _draw_disk(canvas: Canvas, rect: Rect, disk: int) -> None:
    draw_numbered_disk(
        canvas, around(rect.centre, (0.5 + 0.05 * disk) * rect.width, rect.height), disk
    )


def _crossed_token(name: str) -> Node:
    return Drawing(_draw_crossed_token, (name,), width=HEIGHT, height=HEIGHT)


def _draw_crossed_token(canvas: Canvas, rect: Rect, name: str) -> None:
    canvas.figure(rect, shapes.spot, theme.BUTTON)
    canvas.figure(rect, shapes.stroke, theme.BAD, 2)
    canvas.label(name, rect.centre, TOKEN_SIZE)


def _crossed_way(name: str) -> Node:
    said = sentence("{way}: a dead end", way=name)
    words = Words(
        f"× {name}", CHOICE_SIZE, theme.BAD, Weight.BOLD, Align.CENTRE, spoken=said, grow=1
    )
    fill = theme.blended(theme.PANEL, theme.BAD, 0.12)
    return Pane(Row([Gap(height=HEIGHT - 8), words], 0), fill, theme.BAD, (12, 4), RADIUS)
