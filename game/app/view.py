"""Putting the scenes on the display, with the title and the pointer's shape."""

from collections.abc import Sequence

from game import NAME
from game.app.platform import Display
from game.base.ticks import SECOND
from game.parts.notice import STRIP_SHARE, draw_notice
from game.parts.turn_round import draw_turn_round
from game.ui.canvas import Canvas
from game.ui.rect import Point
from game.ui.scene import Scene
from game.ui.sky import Sky
from game.ui.stamps import Size, Stamp

RETITLE_EVERY = SECOND // 4  # screen readers read out every change
RESIZE_ENDS_AFTER = SECOND // 4
NARROWEST_TABLET = 560  # points


class View:
    def __init__(self, display: Display) -> None:
        self._display = display
        self._sky = Sky()
        self._resizing_until = 0
        self._has_notice = False
        self._title, self._message, self._titled_at = NAME, "", -RETITLE_EVERY
        self.canvas = Canvas(display.text_width, display.pixels)
        self.canvas.resize(*self._measures(), for_fingers=display.is_touchscreen)
        self.stamps: list[Stamp] = []  # the last frame
        self._sky_scale = self.canvas.scale

    def _measures(self) -> tuple[Size, float]:
        """The room for a screen in pixels, and how many of them make a point."""
        width, height = self._display.pixels
        strip = round(STRIP_SHARE * height) if self._has_notice else 0
        return (width, height - strip), width / self._display.size[0]

    def fit(self, now: int) -> None:
        measures = self._measures()
        if measures != (self.canvas.pixels, self.canvas.density):
            self.canvas.resize(*measures, for_fingers=self._display.is_touchscreen)
            self._resizing_until = now + RESIZE_ENDS_AFTER

    @property
    def is_too_narrow(self) -> bool:
        width, height = self._display.size
        return self._display.is_touchscreen and width < min(height, NARROWEST_TABLET)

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
        self._has_notice = notice is not None
        self.fit(now)
        canvas.clear()
        lowest_seen = max(index for index, scene in enumerate(scenes) if scene.covers_all)
        if self.is_too_narrow:
            draw_turn_round(canvas)
        for scene in [] if self.is_too_narrow else scenes[lowest_seen:]:
            scene.pointer = pointer if scene is top else None
            scene.draw(canvas, blend if scene is top else 0)
        if notice:
            draw_notice(canvas, notice, self._display.pixels[1] / canvas.scale)
        self.stamps = self._sky_of(scenes[0], now) + canvas.take_stamps()
        self._display.paint(self.stamps)
        top.draw_ahead(canvas)
        self._display.prepare(canvas.take_stamps())

    def _sky_of(self, scene: Scene, now: int) -> list[Stamp]:
        """The town is slow to paint, so it keeps its size until a resize is over."""
        if not self.is_resizing(now):
            self._sky_scale = self.canvas.scale
        self._sky.move_towards(scene.dawn)
        return self._sky.stamps(scene.skies, self._display.pixels, self._sky_scale)

    def retitle(self, status: str, message: str, now: int) -> bool:
        """Returns whether the title, and the message for a screen reader, are up to date."""
        title = f"{NAME}: {status}" if status else NAME
        if now - self._titled_at >= RETITLE_EVERY:
            if title != self._title:
                self._display.set_title(title)
                self._title, self._titled_at = title, now
            if message != self._message:
                self._display.read_out(message)
                self._message, self._titled_at = message, now
        return (title, message) == (self._title, self._message)
