"""Putting the scenes on the display, with the title and the pointer's shape."""

from collections.abc import Sequence
from functools import partial

from game import NAME
from game.app.platform import Background, Display
from game.base.ticks import SECOND
from game.parts.notice import draw_notice
from game.ui import sprites
from game.ui.canvas import Canvas, Point
from game.ui.painter import Painter
from game.ui.scene import Scene
from game.ui.sky import Sky

RETITLE_EVERY = SECOND // 4  # screen readers read out every change
RESIZE_ENDS_AFTER = SECOND // 4


class View:
    def __init__(self, display: Display, background: Background) -> None:
        self._display = display
        self._painter = Painter()
        self._sky = Sky()
        self._resizing_until = 0
        self._title, self._titled_at = NAME, -RETITLE_EVERY
        self.canvas = canvas = Canvas(*self._measures())
        # The first sky is painted beside the first scene, so that the game opens sooner.
        background.start(partial(self._sky.strips, canvas.pixels, canvas.scale, 0, rough=False))
        self._first_sky: Background | None = background

    def _measures(self) -> tuple[tuple[int, int], float]:
        """The size in pixels, and how many of them make a point."""
        pixels = self._display.surface.get_size()
        return pixels, max(1, pixels[0] / self._display.size[0])

    def fit(self, now: int) -> None:
        measures = self._measures()
        if measures != (self.canvas.pixels, self.canvas.density):
            self.canvas.resize(*measures)
            self._resizing_until = now + RESIZE_ENDS_AFTER
            sprites.forget()
            self.forget()

    def forget(self) -> None:
        """The display no longer shows what was painted."""
        self._painter.forget()

    def is_resizing(self, now: int) -> bool:
        return now < self._resizing_until

    @property
    def is_sky_changing(self) -> bool:
        return self._sky.is_changing

    def paint(
        self,
        scenes: Sequence[Scene],
        pointer: Point | None,
        notice: str | None,
        now: int,
        blend: float,
    ) -> None:
        canvas, top = self.canvas, scenes[-1]
        self.fit(now)
        canvas.clear()
        lowest_seen = max(index for index, scene in enumerate(scenes) if scene.covers_all)
        for scene in scenes[lowest_seen:]:
            scene.pointer = pointer if scene is top else None
            scene.draw(canvas, blend if scene is top else 0)
        if notice:
            draw_notice(canvas, notice)
        if self._first_sky:
            self._first_sky.wait()
            self._first_sky = None
        rough = self.is_resizing(now)
        canvas.backdrop(self._sky.strips(canvas.pixels, canvas.scale, scenes[0].dawn, rough=rough))
        if self._painter.paint(self._display.surface, canvas.stamps):
            self._display.flip()

    def retitle(self, status: str, now: int) -> bool:
        """Returns whether the title is up to date."""
        title = f"{NAME}: {status}" if status else NAME
        if title != self._title and now - self._titled_at >= RETITLE_EVERY:
            self._display.set_title(title)
            self._title, self._titled_at = title, now
        return title == self._title
