"""The plan, drawn on a tower: a flag on each disk, and an arrow for the move in question."""

from collections.abc import Mapping

from game.base.language import sentence
from game.hanoi.plan import Need, first_move
from game.hanoi.rules import PEGS, Move, Position
from game.modes.planning import Planning, PlanStage
from game.parts.tower.art import draw_landing
from game.parts.tower.layout import Spot, TowerLayout, resting_spots
from game.ui import shapes, theme
from game.ui.canvas import Canvas
from game.ui.rect import Rect, around
from game.ui.theme import Colour

FLAG_WIDTH, FLAG_HEIGHT = 62, 32
ARCH, LOW_ARCH = 72, 40


def draw_plan(
    canvas: Canvas, layout: TowerLayout, planning: Planning, spots: Mapping[int, Spot]
) -> None:
    """`spots` has the disks that are not in the hand, where they are seen."""
    position, question = planning.position, planning.question
    if planning.stage is PlanStage.LOOK:
        _light(canvas, layout, position, planning.plan[0].disk, theme.ACCENT)
    elif planning.stage is PlanStage.DO:
        label = sentence("Better") if planning.slip else ""
        _draw_move(canvas, layout, position, first_move(planning.plan), theme.ACCENT, ARCH, label)
    elif question:
        _draw_question(canvas, layout, planning, question)
    # The lower arrow comes last, so that the higher one does not strike out its words.
    if planning.slip and planning.stage in (PlanStage.LOOK, PlanStage.DO):
        _draw_move(
            canvas, layout, position, planning.slip, theme.BAD, LOW_ARCH, sentence("Your move")
        )
    for need in planning.flagged:
        if need.disk in spots:
            text, colour = (
                (f"✓ {need.peg}", theme.GOOD)
                if need.is_met
                else (f"→ {need.next_peg}", theme.ACCENT)
            )
            _draw_flag(canvas, layout, need.disk, spots[need.disk], text, colour)


def _draw_question(canvas: Canvas, layout: TowerLayout, planning: Planning, need: Need) -> None:
    position = planning.position
    mover = need.makes_way_for
    if mover and mover.disk >= planning.smallest_flagged:
        _light(canvas, layout, position, mover.disk, theme.ACCENT)
        _draw_arrow(
            canvas, layout, mover, theme.ACCENT, ARCH, sentence("Disk {disk}", disk=mover.disk)
        )
    _draw_flag(canvas, layout, need.disk, resting_spots(position)[need.disk], "?", theme.PAPER)
    wrong = None if planning.was_right else planning.last_answer
    if wrong == need.is_on:
        _light(canvas, layout, position, need.disk, theme.BAD)
    elif wrong:
        landing = draw_landing(
            canvas, layout, position, Move(need.disk, need.is_on, wrong), theme.BAD
        )
        canvas.figure(around(landing.centre, 0.8 * landing.height), shapes.spot, theme.BAD)
        canvas.label(str(need.disk), landing.centre, 0.6 * landing.height, theme.INK)


def _light(
    canvas: Canvas, layout: TowerLayout, position: Position, disk: int, colour: Colour
) -> None:
    rect = layout.disk_rect(disk, resting_spots(position)[disk])
    canvas.figure(rect.grown(10, 8), shapes.outline, colour, 3.5)


def _draw_move(
    canvas: Canvas,
    layout: TowerLayout,
    position: Position,
    move: Move,
    colour: Colour,
    height: float,
    label: str,
) -> None:
    _light(canvas, layout, position, move.disk, colour)
    draw_landing(canvas, layout, position, move, colour)
    _draw_arrow(canvas, layout, move, colour, height, label)


def _draw_arrow(
    canvas: Canvas, layout: TowerLayout, move: Move, colour: Colour, height: float, label: str
) -> None:
    start, end = (layout.point((PEGS.index(peg), 0))[0] for peg in (move.source, move.target))
    bottom = layout.floor - layout.peg_height - 6
    height *= min(1, (layout.headroom - 18) / ARCH)
    arch = Rect(min(start, end) - 10, bottom - height, abs(end - start) + 20, height)
    canvas.figure(arch, _arrow, end > start, colour)
    if label:
        tag = around((arch.centre_x, arch.top + 0.1 * height), canvas.measure(label, 20) + 26, 28)
        canvas.panel(tag, colour, radius=14)
        canvas.label(label, tag.centre, 19, theme.INK)


def _arrow(width: float, height: float, rightwards: bool, colour: Colour) -> str:
    start, end = (10, width - 10) if rightwards else (width - 10, 10)
    arch = f"M{start} {height - 2}C{start} {-height / 5} {end} {-height / 5} {end} {height - 12}"
    head = f'<path d="M{end - 9} {height - 15}h18l-9 15z" fill="{colour}"/>'
    return shapes.path(arch, colour, 3.5) + head


def _draw_flag(
    canvas: Canvas, layout: TowerLayout, disk: int, spot: Spot, text: str, colour: Colour
) -> None:
    rect = layout.disk_rect(disk, spot)
    height = min(FLAG_HEIGHT, 0.96 * rect.height)
    width = min(FLAG_WIDTH, 0.5 * layout.spacing - 9)
    left = min(max(rect.right - 8, rect.centre_x + 9), rect.centre_x + layout.spacing / 2 - width)
    flag = Rect(left, rect.centre_y - height / 2, width, height)
    canvas.figure(flag, _flag, colour)
    canvas.label(
        text, (flag.centre_x + 4, flag.centre_y), min(0.33 * width, 0.8 * height), theme.INK
    )


def _flag(width: float, height: float, colour: Colour) -> str:
    outline = f"M1 {height / 2}L12 1H{width - 5}q4 0 4 4V{height - 5}q0 4-4 4H12z"
    return f'<path d="{outline}" fill="{colour}"/>{shapes.path(outline, theme.INK, 2)}'
