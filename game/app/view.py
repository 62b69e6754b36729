"""Putting the scenes on the display, with the title and the pointer's shape."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from game import NAME
from game.app.notices import draw_notice
from game.app.platform import Display
from game.base.ticks import SECOND
from game.ui import theme
from game.ui.canvas import Canvas, Measures
from game.ui.layout import Layout, lay_out
from game.ui.painting import Looks, draw_runs, runs_of
from game.ui.rect import Point
from game.ui.scene import Scene
from game.ui.sky import Sky
from game.ui.stamps import Stamp
from game.ui.tree import Node

RETITLE_EVERY = SECOND // 4  # screen readers read out every change
RESIZE_ENDS_AFTER = SECOND // 4


class View:
    def __init__(self, display: Display) -> None:
        self._display = display
        self._sky = Sky()
        self._resizing_until = 0
        self._title = self._shown_title = NAME
        self._titled_at = -RETITLE_EVERY
        self._notice: tuple[str, Measures] | None = None  # as it was last drawn
        self._notice_stamps: list[Stamp] = []
        self._notice_height = 0  # in pixels
        self.canvas = Canvas(display.text_width, self._whole_window(text_size=1))
        self.stamps: list[Stamp] = []  # the last frame
        self._sky_scale = self.canvas.scale
        self._layout: Layout | None = None
        self._prepared: list[Node] = []
        if display.prepare:  # the town, while the first screen is still being imported
            display.prepare(self._sky.stamps(theme.SKIES, display.pixels, self._sky_scale))

    def _whole_window(self, text_size: float) -> Measures:
        display = self._display
        return Measures(
            display.pixels, display.pixels[0] / display.size[0], display.zoom, text_size
        )

    def fit(self, now: int, text_size: float, notice: str | None) -> None:
        """The canvas is the window, less the room that a notice takes."""
        whole = self._whole_window(text_size)
        if (wanted := (notice, whole) if notice else None) != self._notice:
            strip = Canvas(self._display.text_width, whole)
            self._notice_height = round(draw_notice(strip, notice) * strip.scale) if notice else 0
            self._notice, self._notice_stamps = wanted, strip.stamps
        (width, height), taken = whole.pixels, self._notice_height
        measures = replace(whole, pixels=(width, max(1, height - taken)), under_notice=taken)
        if measures != self.canvas.measures:
            self.canvas.resize(measures)
            self._resizing_until = now + RESIZE_ENDS_AFTER if self.stamps else 0

    def is_resizing(self, now: int) -> bool:
        return now < self._resizing_until

    @property
    def is_sky_changing(self) -> bool:
        return self._sky.is_changing

    def arrange(self, scenes: Sequence[Scene]) -> None:
        for scene in _seen(scenes):
            scene.arrange(self.canvas)
        status = next(filter(None, (scene.status for scene in reversed(scenes))), "")
        self._title = f"{NAME}: {status}" if status else NAME
        top = scenes[-1]
        # A frame with a new layout has enough to do.
        if self._display.prepare and top.layout is self._layout:
            self._expect(top.coming(), self._display.prepare)
        self._layout = top.layout

    def paint(self, scenes: Sequence[Scene], pointer: Point | None, now: int, blend: float) -> None:
        """As they were last arranged."""
        canvas, top = self.canvas, scenes[-1]
        canvas.clear()
        for scene in _seen(scenes):
            scene.pointer = pointer if scene is top else None
            scene.draw(canvas, blend if scene is top else 0)
        self.stamps = self._sky_of(scenes[0], now) + canvas.stamps + self._notice_stamps
        self._display.paint(self.stamps)

    def _expect(self, trees: list[Node], prepare: Callable[[list[Stamp]], None]) -> None:
        """One at a time."""
        self._prepared = [tree for tree in self._prepared if tree in trees]
        if tree := next((each for each in trees if each not in self._prepared), None):
            unseen = Canvas(self.canvas.ruler, self.canvas.measures)
            draw_runs(unseen, runs_of(lay_out(tree, unseen, {})), Looks(), 0)
            prepare(unseen.stamps)
            self._prepared.append(tree)

    def _sky_of(self, scene: Scene, now: int) -> list[Stamp]:
        """The town is slow to paint, so it keeps its size until a resize is over."""
        if not self.is_resizing(now):
            self._sky_scale = self.canvas.scale
        self._sky.move_towards(scene.dawn)
        return self._sky.stamps(scene.skies, self._display.pixels, self._sky_scale)

    def retitle(self, now: int) -> bool:
        """Returns whether the title is up to date."""
        if self._title != self._shown_title and now - self._titled_at >= RETITLE_EVERY:
            self._display.set_title(self._title)
            self._shown_title, self._titled_at = self._title, now
        return self._title == self._shown_title


def _seen(scenes: Sequence[Scene]) -> Sequence[Scene]:
    lowest = max(index for index, scene in enumerate(scenes) if scene.covers_all)
    return scenes[lowest:]
