"""The panels of a player's own page."""

from msgspec.structs import replace

from game.base.language import sentence
from game.base.ticks import stopwatch
from game.modes.contest import Mood
from game.modes.learn import LESSONS_A_PATH
from game.modes.race import RACE_DISKS
from game.modes.records import Records
from game.modes.rivals import LADDER, RIVALS
from game.modes.towers import PLAYED_DISKS
from game.parts.faces import draw_cameo, rival_colour
from game.parts.stars import draw_stars
from game.profile.progress import Progress
from game.screens.records.marks import legend, mark
from game.ui import theme
from game.ui.canvas import Align, Canvas
from game.ui.rect import Rect, around, grid, spanning
from game.ui.tree import Column, Drawing, Grid, Node, Pane, Row, Words, heading
from game.words import figures, spoken
from game.words import progress as words
from game.words.lessons import TEACHINGS
from game.words.rings import rings_records
from game.words.rivals import title

ROOM_FOR_NAMES = 600


def _panel(name: str, content: Node, grow: float = 1) -> Node:
    return Pane(Column([heading(name), replace(content, grow=1)]), pad=(14, 12), grow=grow)


def lessons_panel(progress: Progress) -> Node:
    rows = [
        Row(
            [
                mark(result, 24, words.lesson_result(number, result)),
                Words(
                    str(number), 18, theme.MUTED, align=Align.RIGHT, fits=True, spoken="", width=26
                ),
                Words(TEACHINGS[number].name(), 18, leading=1.15, fits=True, spoken="", grow=1),
            ],
            grow=1,
        )
        for number, result in enumerate(progress.lessons, 1)
    ]
    paths = Grid([Column(rows[:LESSONS_A_PATH], 3), Column(rows[LESSONS_A_PATH:], 3)], 180, grow=1)
    return _panel(sentence("Lessons"), Column([paths, legend()]), 1.2)


def _lines(values: dict[str, str]) -> Node:
    rows = [
        Row(
            [Words(name, 18, theme.MUTED), Words(figure, 18, align=Align.RIGHT, fits=True, grow=1)],
            grow=1,
        )
        for name, figure in values.items()
    ]
    return Column(rows)


def figures_panel(progress: Progress) -> Node:
    return _panel(sentence("Floors and stars"), _lines(words.summary(progress)))


def races_panel(records: Records, *, scrambled: bool) -> Node:
    """A row for each size, with the stars against each rival and then the ghost's time."""
    rows, said = [], []
    for disks in RACE_DISKS:
        best = [records.race(disks, rival, scrambled=scrambled) for rival in LADDER]
        earned = tuple(race.stars if race else 0 for race in best)
        ghost = None if scrambled else records.ghosts.get(disks)
        rows.append((disks, earned, stopwatch(ghost.ticks) if ghost else "–"))
        said += [
            spoken.race_stars(disks, rival, won)
            for rival, won in zip(LADDER, earned, strict=True)
            if won
        ]
    picture = Drawing(_draw_races, (tuple(rows),), (0, 210), " ".join(said) or spoken.NO_STARS())
    return _panel(sentence("Scrambled races") if scrambled else sentence("Races"), picture)


def _draw_races(
    canvas: Canvas, space: Rect, sizes: tuple[tuple[int, tuple[int, ...], str], ...]
) -> None:
    has_names = space.width >= ROOM_FOR_NAMES
    margin = 70 if has_names else 14
    faces = Rect(space.left + margin, space.top, space.width - margin, 66 if has_names else 42)
    columns = grid(faces, len(RIVALS), 1, 0)
    for rival, column in zip(RIVALS, columns, strict=True):
        across = min(42, column.width - 4)
        draw_cameo(
            canvas,
            (column.centre_x, column.top + 20),
            across,
            rival,
            Mood.CALM,
            rival_colour(rival),
        )
        if has_names:
            name, place = title(rival), (column.centre_x, column.top + 54)
            canvas.text(name, place, canvas.fitted(name, column.width - 4, 15), align=Align.CENTRE)
    rows = grid(spanning(space.left, faces.bottom, *space.bottom_right), 1, len(sizes), 0)
    for (disks, earned, ghost), row in zip(sizes, rows, strict=True):
        canvas.text(
            figures.disks(disks) if has_names else str(disks), row.mid_left, 18, theme.MUTED
        )
        *cells, last = (
            around((column.centre_x, row.centre_y), min(66, 0.84 * column.width), 22)
            for column in columns
        )
        for won, cell in zip(earned, cells, strict=True):
            draw_stars(canvas, cell, won)
        canvas.text(
            ghost, last.centre, canvas.fitted(ghost, columns[-1].width, 17), align=Align.CENTRE
        )


def towers_panel(records: Records) -> Node:
    rows = []
    for disks in PLAYED_DISKS:
        best = records.towers.get(disks)
        text = (
            sentence("{number} in {time}", number=best.moves, time=stopwatch(best.ticks))
            if best
            else "–"
        )
        size = Words(str(disks), 18, theme.MUTED, align=Align.RIGHT, fits=True, width=24)
        rows.append(Row([size, Words(text, 18, fits=True, grow=1)], 12, grow=1))
    half = len(rows) // 2
    return _panel(
        sentence("Best towers: disks, moves and time"),
        Grid([Column(rows[:half], 2), Column(rows[half:], 2)], 130),
    )


def rings_panel(records: Records) -> Node:
    return _panel(sentence("Rings solved"), _lines(rings_records(records)))
