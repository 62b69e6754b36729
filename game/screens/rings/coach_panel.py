"""The coach's words beside the paper, with the sum in question built from tokens."""

from game.base.typeface import Weight
from game.modes.coaching import Coaching, ProofReading
from game.rings.reasons.equations import Equation, Law
from game.rings.reasons.presses import PressKind, equation_of, shared_area
from game.rings.rules import LETTERS, Area, Board, Ring, ring_areas, ring_count
from game.ui import shapes, theme
from game.ui.canvas import Align, Canvas
from game.ui.rect import Point, Rect, around, grid, spanning
from game.words.coach import COLOURS, Coach
from game.words.rings_hints import say_pages

PAD, HEADING, TEXT_SIZE = 18, 60, 26
ROW, TOKEN, SIGN = 54, 44, 26
STAGES = {"Look": (PressKind.LOOK,), "Why": (PressKind.SUM, PressKind.WHY), "Do": (PressKind.DO,)}


def words_of(coaching: Coaching) -> list[str]:
    if proof := coaching.proof:
        return say_pages(proof.hint, proof.pages[: proof.index + 1])[-1]
    return Coach(coaching.advice).say(coaching.press)


def draw_coaching(canvas: Canvas, panel: Rect, coaching: Coaching) -> None:
    canvas.panel(panel, theme.PANEL, theme.EDGE)
    space = spanning(panel.left + PAD, panel.top + HEADING, panel.right - PAD, panel.bottom - 10)
    if coaching.proof:
        _draw_proof(canvas, panel, space, coaching.proof)
        return
    press, rings = coaching.press, coaching.sketch.rings
    _draw_stages(canvas, Rect(space.left, panel.top + 14, space.width, 30), press.kind)
    statement, *ending = Coach(coaching.advice).say(press)
    equation = equation_of(press.small)
    if press.kind is PressKind.DO and coaching.advice.is_mistake:
        equation = None
    rows = _rows_for(equation) if equation else (len(rings) + 2) // 3
    size = TEXT_SIZE
    while size > 17 and canvas.height_of([statement, *ending], space.width, size) > (
        space.height - rows * ROW - 16
    ):
        size -= 1
    top = canvas.paragraphs([statement], space, size) - 4 if statement else space.top
    picture = Rect(space.left, top, space.width, rows * ROW)
    if equation and press.small:
        notes = press.small.step.before
        board = coaching.advice.board_after if coaching.is_done else notes.board
        _draw_equation(canvas, picture, equation, _merged(board, notes.board), notes.known_sum)
    else:
        _draw_swatches(canvas, picture, rings)
    rest = spanning(space.left, picture.bottom + 8, *space.bottom_right)
    canvas.paragraphs(ending, rest, size, theme.ACCENT if press.is_question else theme.TEXT)


def _merged(board: Board, supposed: Board) -> Board:
    return tuple(placed or other for placed, other in zip(board, supposed, strict=True))


def _draw_proof(canvas: Canvas, panel: Rect, space: Rect, proof: ProofReading) -> None:
    heading = f"The proof: page {proof.index} of {len(proof.pages) - 1}"
    canvas.text(heading, (space.left, panel.top + 29), 20, theme.ACCENT, Weight.BOLD)
    canvas.paragraphs(
        say_pages(proof.hint, proof.pages[: proof.index + 1])[-1], space, TEXT_SIZE - 3
    )


def _draw_stages(canvas: Canvas, rect: Rect, kind: PressKind) -> None:
    present = next(index for index, kinds in enumerate(STAGES.values()) if kind in kinds)
    for index, (name, cell) in enumerate(zip(STAGES, grid(rect, len(STAGES), 1, 0), strict=True)):
        fill, ink, sign = theme.BUTTON, theme.MUTED, str(index + 1)
        if index == present:
            fill, ink = theme.ACCENT, theme.INK
        elif index < present:
            fill, ink, sign = theme.GOOD, theme.INK, "✓"
        badge = around((cell.left + 14, cell.centre_y), 28)
        canvas.figure(badge, shapes.spot, fill)
        canvas.label(sign, badge.centre, 16, ink)
        colour = theme.TEXT if index == present else theme.MUTED
        canvas.text(name, (badge.right + 8, cell.centre_y), 20, colour, Weight.BOLD)


def _draw_swatch(canvas: Canvas, centre: Point, ring: Ring) -> None:
    canvas.figure(around(centre, 26), shapes.box, 13, theme.PAPER, theme.RINGS[ring], 5)


def _draw_swatches(canvas: Canvas, rect: Rect, rings: tuple[Ring, ...]) -> None:
    for index, ring in enumerate(rings):
        row, column = divmod(index, 3)
        x, y = rect.left + column * rect.width / 3, rect.top + (row + 0.5) * ROW
        _draw_swatch(canvas, (x + 13, y), ring)
        canvas.text(COLOURS[ring], (x + 32, y), 20, theme.MUTED)


def _rows_for(equation: Equation) -> int:
    return 2 if equation.law is Law.NEIGHBOURS else 1


def _draw_equation(
    canvas: Canvas, rect: Rect, equation: Equation, board: Board, total: int | None
) -> None:
    """A row for each ring. An area that both have stands last in both, and is struck out."""
    shared = shared_area(equation)
    for index, row in enumerate(grid(rect, 1, _rows_for(equation), 0)):
        if equation.is_total:
            made = equation.sums * (total or 0) + equation.constant
            _draw_terms(canvas, row, board, list(equation.left), None, f"= {made}")
            continue
        ring = equation.rings[index]
        areas = sorted(ring_areas(ring_count(board))[ring], key=lambda area: area == shared)
        made = sum(board[area] for area in areas) if all(board[area] for area in areas) else 0
        result = "" if shared is not None else f"= {made or total}"
        _draw_swatch(canvas, (row.left + 13, row.centre_y), ring)
        _draw_terms(
            canvas,
            spanning(row.left + 34, row.top, *row.bottom_right),
            board,
            areas,
            shared,
            result,
        )


def _draw_terms(
    canvas: Canvas, row: Rect, board: Board, areas: list[Area], struck: Area | None, result: str
) -> None:
    room = row.width - (62 if result else 0)
    pitch = min(TOKEN + SIGN, room / max(3, len(areas)))
    token, y = pitch * TOKEN / (TOKEN + SIGN), row.centre_y
    left = row.left + token / 2 + 4
    if struck is not None:  # so that the shared area stands in one column in both rows
        left += (3 - len(areas)) * pitch
    for index, area in enumerate(areas):
        centre = left + index * pitch, y
        if index > 0:
            canvas.text("+", (centre[0] - pitch / 2, y), 20, theme.MUTED, align=Align.CENTRE)
        if board[area]:
            canvas.figure(around(centre, token), shapes.spot, theme.PAPER)
            canvas.label(str(board[area]), centre, token * 0.58, theme.INK)
        else:
            canvas.figure(around(centre, token), shapes.outline, theme.ACCENT, 2, True)
            canvas.label(LETTERS[area], centre, token * 0.56, theme.ACCENT)
        if area == struck:
            canvas.figure(around(centre, token + 2), shapes.stroke, theme.BAD, 2.5)
    canvas.text(result, (left + (len(areas) - 0.5) * pitch, y), 24, weight=Weight.BOLD)
