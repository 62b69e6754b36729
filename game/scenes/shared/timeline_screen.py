"""The solver at play, with a timeline to drag. Watch and the legend are both this screen."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from pygame import FRect

from game.hanoi.playback import SPEEDS, Playback, speed_name
from game.hanoi.timeline import Moment
from game.scenes.shared.context import Context
from game.scenes.shared.keypad import Keypad
from game.scenes.shared.screen import Screen, speeds
from game.scenes.shared.tower_layout import Spot, TowerLayout, resting_spots
from game.scenes.shared.tower_motion import FLIGHT, TowerMotion, flight_within, rippled
from game.ticks import SECOND
from game.ui import shapes, theme
from game.ui.actions import Action, Stepper, unless
from game.ui.canvas import Align, Point, around, spanning
from game.ui.sound import note
from game.ui.tween import clamp

TIMELINE_HEIGHT = 62
NOTCHES = 1 << 20  # a drag is rounded to one of these, so that no float touches a move's number
FASTEST_SHOWN = 20  # moves a second at which disks still fly and sound


class TimelineScreen(Screen, ABC):
    def __init__(self, context: Context, playback: Playback) -> None:
        super().__init__(context)
        self.playback = playback
        self.motion = TowerMotion()
        self._scrubbing = False

    @abstractmethod
    def timeline_ends(self) -> tuple[str, str]: ...

    def actions(self) -> Sequence[Action | Stepper]:
        playback, number = self.playback, self.playback.number
        at_start = unless(number, "This is the start.")
        at_end = unless(not playback.at_end, "This is the end.")
        switch = "Stop" if playback.playing else "Play"

        def jump(label: str, key: str, to: int, about: str, refusal: str) -> Action:
            return Action(label, (key,), lambda: self.stop_at(to), about, refusal, repeats=True)

        return [
            jump("Rewind", "Home", 0, "Go to the start", at_start),
            jump("Back", "←", number - 1, "One move back", at_start),
            Action(switch, ("Space",), self._switch_play, "Play or stop", primary=True),
            jump("Step", "→", number + 1, "One move on", at_end),
            jump("End", "End", playback.total, "Go to the end", at_end),
            speeds(speed_name(playback.rate), playback.speed, len(SPEEDS), self._set_speed, 296),
            Action("Go to move", ("G",), self._ask_for_move, "Go to a move by its number"),
        ]

    def stop_at(self, number: int) -> None:
        self.playback.playing = False
        self.seek(number)

    def seek(self, number: int) -> None:
        before = self.playback.moment
        self.playback.seek(number)
        self.message = None
        if number != before.number:
            self._arrived(before, FLIGHT)

    def _arrived(self, before: Moment, flight: int) -> None:
        now = self.playback.moment
        self.motion.timer.stop()
        self.celebration.stop()
        move = max(before, now).move
        if move and flight and abs(now.number - before.number) == 1:
            self.motion.show(move, before.position, self.context.motion(flight))
            self.host.play(note(move.disk))
        if self.playback.at_end:
            self.finished()

    def finished(self) -> None:
        """The last disk has landed."""

    def _switch_play(self) -> None:
        playback = self.playback
        self.seek(0 if playback.at_end else playback.number)
        playback.playing = not playback.playing

    def _set_speed(self, speed: int) -> None:
        self.playback.speed, self.message = speed, None

    def _ask_for_move(self) -> None:
        self.host.show(Keypad(self.context, self.playback.total, self.stop_at))

    def tick(self) -> None:
        super().tick()
        self.motion.timer.tick()
        before, rate = self.playback.moment, self.playback.rate
        if not self._scrubbing and self.playback.tick():
            self._arrived(before, flight_within(SECOND // rate) if rate <= FASTEST_SHOWN else 0)

    @property
    def is_moving(self) -> bool:
        return super().is_moving or self.motion.timer.running or self.playback.playing

    # The timeline

    @property
    def stage(self) -> FRect:
        """Above the timeline."""
        body = self.body
        body.height -= TIMELINE_HEIGHT
        return body

    @property
    def timeline(self) -> FRect:
        stage = self.stage
        return spanning(stage.left + 16, stage.bottom + 22, stage.right - 16, stage.bottom + 30)

    @property
    def is_dragging(self) -> bool:
        return self._scrubbing

    def can_take(self, point: Point) -> bool:
        return self._on_timeline(point)

    def _on_timeline(self, point: Point) -> bool:
        return self.timeline.inflate(48, 40).collidepoint(point)

    def press(self, point: Point) -> None:
        self._scrubbing = self._on_timeline(point)
        self.move(point)

    def move(self, point: Point) -> None:
        if self._scrubbing:
            notch = round(NOTCHES * clamp((point[0] - self.timeline.left) / self.timeline.width))
            self.seek((self.playback.total * notch + NOTCHES // 2) // NOTCHES)

    def release(self, point: Point) -> None:
        self.let_go()

    def let_go(self) -> bool:
        was_scrubbing, self._scrubbing = self._scrubbing, False
        return was_scrubbing

    def disk_spots(self, layout: TowerLayout, blend: float) -> dict[int, Spot]:
        spots = resting_spots(self.playback.moment.position)
        if self.celebration.running:
            spots = rippled(spots, self.celebration.progress(blend))
        return self.motion.moved(layout, spots, blend)

    def draw_timeline(self) -> None:
        canvas, bar = self.canvas, self.timeline
        share = self.playback.number / self.playback.total
        canvas.panel(bar, theme.BUTTON, radius=4)
        canvas.panel(bar, theme.ACCENT, radius=4, share=share)
        across = 30 if self._scrubbing or (self.pointer and self._on_timeline(self.pointer)) else 25
        knob = around((bar.left + share * bar.width, bar.centery), across)
        canvas.figure(knob, shapes.box, across, theme.ACCENT, theme.SKY_TOP, 3)
        y = bar.bottom + 23
        for text, x, align in zip(
            self.timeline_ends(), (bar.left, bar.right), (Align.LEFT, Align.RIGHT), strict=True
        ):
            canvas.text(text, (x, y), 17, theme.MUTED, align=align)
        if self.message:
            canvas.text(
                self.message.text, (bar.centerx, y), 18, self.message.colour, align=Align.CENTRE
            )
