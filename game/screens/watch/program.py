"""The program, with the line that has just run, the line that is waiting, and the values."""

from game.base.typeface import Weight
from game.hanoi.calls import Line, Moment
from game.screens.watch.roles import ROLES, pegs_by_role
from game.ui import theme
from game.ui.tree import Column, Gap, Node, Pane, Row, Words, Wrap
from game.words.watch import program_line, program_names

INDENT = 22


def program_panel(disks: int, moment: Moment, size: float, *, by_call: bool) -> Pane:
    lines: list[Node] = []
    for each in Line:
        text, is_lit = program_line(each, disks), each is moment.line
        code = Words(
            text.strip(),
            size,
            theme.INK if is_lit else theme.TEXT,
            Weight.SEMIBOLD,
            leading=1.15,
            grow=1,
        )
        edge = (
            (theme.TEXT if is_lit else theme.ACCENT)
            if by_call and each is moment.calling_line
            else None
        )
        row = Row([Gap(width=INDENT) if text.startswith(" ") else None, code], 0)
        lines.append(Pane(row, theme.ACCENT if is_lit else None, edge, (8, 1), 8, grow=1))
    values = {"n": str(moment.stack[-1].n), **pegs_by_role(moment)} if moment.stack else {}
    names = program_names()
    cells = [
        Pane(
            Row(
                [
                    Words(names.get(name, name), 20, colour, Weight.SEMIBOLD, fits=True, grow=1),
                    Words(values.get(name, "–"), 26, weight=Weight.BOLD),
                ],
                4,
            ),
            theme.BUTTON,
            None,
            (8, 2),
            10,
            grow=1,
        )
        for name, colour in {"n": theme.TEXT, **ROLES}.items()
    ]
    return Pane(Column([Column(lines, 0, grow=1), Wrap(cells, 4)], 6), pad=(10, 10))
