"""The two paths of lessons, with a tick on each that is done."""

from collections.abc import Hashable
from functools import partial

from msgspec.structs import replace

from game.base.language import Phrase, sentence
from game.base.typeface import Weight
from game.modes.contest import Mood
from game.modes.learn import LESSON_COUNT, LESSONS_A_PATH
from game.modes.rivals import MONK
from game.parts.effects import Sounds
from game.parts.faces import cameo, is_blinking
from game.parts.frame import Frame, gutter
from game.parts.host import Host, Screen
from game.parts.rings.art import ChainLayout, draw_chain
from game.parts.rival import draw_portrait
from game.parts.tower.art import draw_tower
from game.parts.tower.layout import TowerLayout
from game.places import AtClimb, AtLesson
from game.ui import shapes, theme
from game.ui.actions import Action, Style
from game.ui.canvas import Align, Canvas
from game.ui.keys import ARROWS, Key
from game.ui.rect import Rect, around, spanning
from game.ui.scene import Guide
from game.ui.tree import (
    Beside,
    Column,
    Control,
    Drawing,
    Gap,
    Grid,
    Node,
    Pane,
    Row,
    Scroll,
    Words,
    heading,
)
from game.words.lessons import (
    ABOUT_LEARN,
    HOW_LONG,
    NO_CLOCKS,
    TEACHINGS,
    next_lesson_label,
    progress,
)

PATHS = (Phrase("Towers"), Phrase("Rings"))
PICTURES: dict[int, str | int] = {  # a tower, or a number of rings
    **dict(enumerate(("AA", "BBA", "CBA", "CCBAA", "AAAAA", "ACCBA"), 1)),
    **dict(enumerate((3, 3, 4, 4, 5, 5), LESSONS_A_PATH + 1)),
}


class PathsScreen(Screen):
    guide = Guide(Phrase("Learn"), ABOUT_LEARN, ((Phrase("Arrows"), Phrase("Choose a lesson")),))

    def __init__(self, host: Host) -> None:
        self._host, self._records = host, host.profile.records
        self.frame = Frame(host)
        super().__init__(self.frame, Sounds(host))

    @property
    def place(self) -> AtLesson:
        return AtLesson()

    @property
    def status(self) -> str:
        return sentence("Learn")

    @property
    def pulse(self) -> Hashable:
        return is_blinking(self._host.now)

    def _actions(self) -> list[Action]:
        go_to, lesson = self._host.open, self._records.next_lesson
        if lesson is None:
            return [
                Action(
                    sentence("On to the Climb"), ("Space",), partial(go_to, AtClimb()), primary=True
                )
            ]
        take = partial(go_to, AtLesson(lesson))
        return [
            Action(
                next_lesson_label(lesson),
                ("Space",),
                take,
                sentence("The next lesson"),
                primary=True,
            )
        ]

    def key(self, key: Key) -> bool:
        if key.name not in ARROWS:
            return False
        names = [teaching.name() for teaching in TEACHINGS.values()]
        index = (self._records.next_lesson or 1) - 1
        if self.focused in names:
            step = LESSONS_A_PATH if key.name in "↑↓" else ARROWS[key.name]
            index = (names.index(self.focused) + step) % LESSON_COUNT
        self.focus(names[index])
        return True

    def tree(self) -> Node:
        canvas, numbers = self._host.canvas, list(TEACHINGS)
        halves = numbers[:LESSONS_A_PATH], numbers[LESSONS_A_PATH:]
        paths = [
            Pane(
                Column(
                    [
                        heading(name(), 28),
                        Grid(
                            list(map(self._lesson, lessons)),
                            92 if canvas.is_small else 104,
                            0,
                            grow=1,
                        ),
                    ],
                    4,
                ),
                pad=(10, 10),
                grow=1,
            )
            for name, lessons in zip(PATHS, halves, strict=True)
        ]
        body = Beside([self._monk(), Column(paths, gutter(canvas), grow=4)], 1000, gutter(canvas))
        return self.frame.around(sentence("Learn"), Scroll(body, "paths"), self._actions())

    def _monk(self) -> Node:
        canvas = self._host.canvas
        words = Column(
            [Words(progress(len(self._records.lessons_done)), 21), Words(HOW_LONG(), 21)],
            align=0.5,
            grow=1,
        )
        if canvas.is_small or canvas.width < 1048:
            return Pane(Row([cameo(MONK, Mood.CALM, 64), words], 14))
        portrait = Drawing(
            _draw_monk, (is_blinking(self._host.now),), (0, 250), NO_CLOCKS(), grow=1.6
        )
        return Column([portrait, Pane(words, grow=1)], gutter(canvas), grow=1)

    def _lesson(self, number: int) -> Node:
        name, is_next = TEACHINGS[number].name(), number == self._records.next_lesson
        is_done = number in self._records.lessons_done
        medal = Drawing(_draw_medal, (number, is_done, is_next), (0, 76), grow=1)
        caption = Words(
            name,
            20,
            theme.ACCENT if is_next else theme.TEXT,
            Weight.SEMIBOLD,
            Align.CENTRE,
            1.1,
            fits=True,
        )
        content = Pane(
            Column([medal, Row([Gap(height=34), replace(caption, grow=1), Gap()], 3)], 0),
            None,
            None,
            (0, 6),
        )
        said = (
            Phrase("Lesson {lesson}: {lesson_name}, done")
            if is_done
            else Phrase("Lesson {lesson}: {lesson_name}")
        )(
            lesson=number,
            lesson_name=name,
        )
        return Control(
            Action(name, (), partial(self._host.open, AtLesson(number))),
            Style.BARE,
            content=content,
            spoken=said,
        )


def _draw_monk(canvas: Canvas, panel: Rect, blinks: bool) -> None:
    plate = Rect(panel.left + 16, panel.bottom - 48, panel.width - 32, 34)
    draw_portrait(canvas, panel, plate, MONK, Mood.CALM, NO_CLOCKS(), blinks, 0)


def _draw_medal(canvas: Canvas, cell: Rect, number: int, is_done: bool, is_next: bool) -> None:
    """With the road that runs through it."""
    medal, picture = around(cell.centre, min(cell.width - 22, cell.height)), PICTURES[number]
    left = cell.centre_x if number % LESSONS_A_PATH == 1 else cell.left
    right = cell.centre_x if number % LESSONS_A_PATH == 0 else cell.right
    road = spanning(left, cell.centre_y - 3, right, cell.centre_y + 3)
    canvas.panel(road, theme.ACCENT if is_done else theme.EDGE, radius=0)
    if is_next:
        canvas.glow(around(medal.centre, 1.5 * medal.width), theme.ACCENT, 0.4)
    fill = theme.BUTTON if isinstance(picture, str) else theme.PAPER
    canvas.figure(
        medal, shapes.box, medal.width, fill, theme.ACCENT if is_done or is_next else theme.FLOOR, 4
    )
    inside = around(medal.centre, 0.76 * medal.width, 0.5 * medal.width)
    if isinstance(picture, str):
        draw_tower(canvas, TowerLayout(inside, len(picture), labelled=False, carried=0), picture)
    else:
        draw_chain(canvas, ChainLayout(inside, picture))
    badge = around((medal.right - 0.1 * medal.width, medal.top + 15), min(32, 0.36 * medal.width))
    canvas.figure(badge, shapes.spot, theme.GOOD if is_done else theme.FLOOR)
    canvas.label(
        "✓" if is_done else str(number),
        badge.centre,
        0.56 * badge.width,
        theme.INK if is_done else theme.TEXT,
    )
