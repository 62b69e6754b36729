"""The two paths of lessons, with a tick on each that is done."""

from collections.abc import Hashable
from functools import partial
from itertools import pairwise

from game.base.typeface import Weight
from game.modes.contest import Mood
from game.modes.learn import LESSON_COUNT, LESSONS_A_PATH
from game.modes.rivals import MONK
from game.parts.effects import Sounds
from game.parts.faces import is_blinking
from game.parts.frame import Frame, UprightRows
from game.parts.host import Host
from game.parts.rings.art import ChainLayout, draw_chain
from game.parts.rival import draw_portrait
from game.parts.screen import Screen
from game.parts.tower.art import draw_tower
from game.parts.tower.layout import TowerLayout
from game.places import AtClimb, AtLesson
from game.ui import shapes, theme
from game.ui.actions import Action, Button, Style
from game.ui.canvas import Align, Canvas
from game.ui.keys import ARROWS, Key
from game.ui.rect import Rect, around, grid, spanning
from game.ui.scene import Guide
from game.ui.widgets import ButtonLook
from game.words.lessons import (
    ABOUT_LEARN,
    HOW_LONG,
    NO_CLOCKS,
    TEACHINGS,
    next_lesson_label,
    progress,
)

GAP, PATH_HEADING, MONK_SHARE, UPRIGHT_MONK_HEIGHT = 14, 52, 0.2, 210
PATHS = ("Towers", "Rings")
PICTURES: dict[int, str | int] = {  # a tower, or a number of rings
    **dict(enumerate(("AA", "BBA", "CBA", "CCBAA", "AAAAA", "ACCBA"), 1)),
    **dict(enumerate((3, 3, 4, 4, 5, 5), LESSONS_A_PATH + 1)),
}


class PathsScreen(Screen):
    guide = Guide("Learn", ABOUT_LEARN, (("Arrows", "Choose a lesson"),))

    def __init__(self, host: Host) -> None:
        self._host, self._records = host, host.profile.records
        self.frame = Frame(host, self.guide.heading, self._actions, upright=UprightRows(header=1))
        super().__init__(self.frame, Sounds(host))

    @property
    def place(self) -> AtLesson:
        return AtLesson()

    @property
    def status(self) -> str:
        return "Learn"

    @property
    def message(self) -> str:
        return progress(len(self._records.lessons_done))

    @property
    def pulse(self) -> Hashable:
        return is_blinking(self._host.now)

    def _actions(self) -> list[Action]:
        go_to, lesson = self._host.open, self._records.next_lesson
        if lesson is None:
            return [Action("On to the Climb", ("Space",), partial(go_to, AtClimb()), primary=True)]
        take = partial(go_to, AtLesson(lesson))
        return [
            Action(next_lesson_label(lesson), ("Space",), take, "The next lesson", primary=True)
        ]

    def _places(self) -> tuple[Rect, list[Rect]]:
        """For the Monk, and for each path."""
        body = self.frame.body
        if self._host.canvas.is_upright:
            monk = body.with_height(UPRIGHT_MONK_HEIGHT)
            rest = spanning(body.left, monk.bottom + GAP, *body.bottom_right)
        else:
            monk = body.with_width(MONK_SHARE * body.width)
            rest = spanning(monk.right + GAP, body.top, *body.bottom_right)
        return monk, grid(rest, 1, len(PATHS), GAP)

    def _lessons(self) -> list[Button]:
        cells: list[Rect] = []
        for path in self._places()[1]:
            inside = spanning(
                path.left + 8, path.top + PATH_HEADING, path.right - 8, path.bottom - 8
            )
            cells += grid(inside, LESSONS_A_PATH, 1, 2)
        return [
            Button(
                Action(teaching.name, (), partial(self._host.open, AtLesson(number))),
                cell,
                Style.CUSTOM,
            )
            for (number, teaching), cell in zip(TEACHINGS.items(), cells, strict=True)
        ]

    def buttons(self) -> list[Button]:
        return self._lessons() + super().buttons()

    def key(self, key: Key) -> bool:
        if key.name not in ARROWS:
            return False
        names = [teaching.name for teaching in TEACHINGS.values()]
        index = (self._records.next_lesson or 1) - 1
        if self.focused in names:
            step = LESSONS_A_PATH if key.name in "↑↓" else ARROWS[key.name]
            index = (names.index(self.focused) + step) % LESSON_COUNT
        self.focused = names[index]
        return True

    def draw(self, canvas: Canvas, blend: float) -> None:
        (monk, paths), lessons, done = self._places(), self._lessons(), self._records.lessons_done
        self.frame.draw(canvas, [])
        self._draw_monk(canvas, monk)
        for name, path in zip(PATHS, paths, strict=True):
            canvas.panel(path, theme.PANEL, theme.EDGE)
            canvas.text(name, (path.left + 24, path.top + 32), 28, weight=Weight.BOLD)
        medals = [_medal(button.rect) for button in lessons]
        for number, (medal, following) in enumerate(pairwise(medals), 1):
            if number != LESSONS_A_PATH:
                road = spanning(
                    medal.right - 2, medal.centre_y - 3, following.left + 2, medal.centre_y + 3
                )
                canvas.panel(road, theme.ACCENT if number in done else theme.EDGE, radius=0)
        for number, button in enumerate(lessons, 1):
            self._draw_lesson(canvas, number, button.rect, self.look(button))
        super().draw(canvas, blend)

    def _draw_monk(self, canvas: Canvas, panel: Rect) -> None:
        if canvas.is_upright:
            plate = Rect(panel.left + 18, panel.bottom - 44, 220, 34)
            words = spanning(plate.right + 30, panel.top, panel.right - 18, panel.bottom)
        else:
            plate = Rect(panel.left + 16, panel.top + 0.58 * panel.height, panel.width - 32, 34)
            words = spanning(plate.left, plate.bottom + 10, plate.right, panel.bottom - 10)
        draw_portrait(
            canvas, panel, plate, MONK, Mood.CALM, NO_CLOCKS, is_blinking(self._host.now), 0
        )
        canvas.paragraphs([self.message, HOW_LONG], words, 21, middle=True)

    def _draw_lesson(self, canvas: Canvas, number: int, cell: Rect, look: ButtonLook) -> None:
        medal, picture = _medal(cell), PICTURES[number]
        is_done, is_next = number in self._records.lessons_done, number == self._records.next_lesson
        if is_next:
            canvas.glow(around(medal.centre, 1.5 * medal.width), theme.ACCENT, 0.4)
        rim = theme.ACCENT if is_done or is_next else theme.FLOOR
        fill = look.fill() if isinstance(picture, str) else theme.PAPER
        is_pointed_at = look.hovered or look.focused
        canvas.figure(
            medal,
            shapes.box,
            medal.width,
            fill,
            theme.TEXT if is_pointed_at else rim,
            6 if is_pointed_at else 4,
        )
        inside = around(medal.centre, 0.76 * medal.width, 0.5 * medal.width)
        if isinstance(picture, str):
            draw_tower(
                canvas, TowerLayout(inside, len(picture), labelled=False, carried=0), picture
            )
        else:
            draw_chain(canvas, ChainLayout(inside, picture))
        badge = around((medal.right - 14, medal.top + 14), 32)
        canvas.figure(badge, shapes.spot, theme.GOOD if is_done else theme.FLOOR)
        canvas.label(
            "✓" if is_done else str(number), badge.centre, 18, theme.INK if is_done else theme.TEXT
        )
        name, below = TEACHINGS[number].name, (cell.centre_x, medal.bottom + 22)
        size = canvas.fitted(name, cell.width - 4, 20, Weight.SEMIBOLD)
        canvas.text(
            name,
            below,
            size,
            theme.ACCENT if is_next else theme.TEXT,
            Weight.SEMIBOLD,
            Align.CENTRE,
        )


def _medal(cell: Rect) -> Rect:
    return around((cell.centre_x, cell.centre_y - 20), min(cell.width - 22, cell.height - 52))
