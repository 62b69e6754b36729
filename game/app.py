"""The running game: which scenes are showing, when to draw them, and when to save."""

from collections.abc import Hashable
from importlib import import_module
from random import Random

import pygame

from game import NAME
from game.request import Place, Request
from game.saving.documents import Documents
from game.saving.store import Store
from game.scenes.shared.context import Context
from game.scenes.shared.notice import NOTICE_TICKS, draw_notice
from game.scenes.shared.screen import Screen
from game.ticks import SECOND
from game.ui import sprites
from game.ui.canvas import Canvas
from game.ui.controls import Controls
from game.ui.painter import Painter
from game.ui.scene import Scene
from game.ui.sound import Speaker
from game.ui.window import Window

SAVE_AFTER_PLAY = SECOND // 2
SAVE_CLOCK_EVERY = 5 * SECOND
RETITLE_EVERY = SECOND // 4
BUSY_AFTER_INPUT = SECOND
SPEAKER_RESTS_AFTER = 5 * SECOND

_PRESSES = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)


class App:
    def __init__(
        self, window: Window, store: Store, speaker: Speaker, documents: Documents, rng: Random
    ) -> None:
        self.window = window
        self.running = True
        self.canvas = Canvas(window.surface.get_size(), window.density)
        self.context = Context(self, self.canvas, store.progress, documents, rng)
        self.scenes: list[Scene] = []  # a screen, and any overlays on it
        self._screens: dict[Place, Screen] = {}
        self._store, self._speaker = store, speaker
        self._controls, self._painter = Controls(), Painter()
        self._stale = True
        self._pulse: Hashable = None
        # These are all times, in ticks.
        self._input_at = self._sound_at = self._titled_at = -SPEAKER_RESTS_AFTER
        self._save_at: int | None = None
        self._notice_until: int | None = None

    # What scenes may ask for

    def open(self, request: Request) -> None:
        if self.scenes:
            self.scene.suspend()
            sprites.forget()
        if request.place not in self._screens:
            # Each is imported when it is first wanted, so that the window opens sooner.
            module = import_module(f"game.scenes.{request.place}")
            self._screens[request.place] = module.SCREEN(self.context)
        self.scenes = [self._screens[request.place]]
        self._screens[request.place].enter(request)
        self._note_change(SAVE_AFTER_PLAY)

    def show(self, overlay: Scene) -> None:
        self.scene.suspend()
        self.scenes.append(overlay)

    def dismiss(self) -> None:
        self.scenes.pop()

    def show_help(self) -> None:
        """For the screen under any dialog."""
        while not isinstance(screen := self.scene, Screen):
            self.dismiss()
        self.show(screen.help())

    def play(self, sound: str) -> None:
        if not self.context.progress.settings.muted:
            self._sound_at = self.context.now
            self._speaker.play(sound)

    def toggle_fullscreen(self) -> None:
        self.window.toggle_fullscreen()

    def quit(self) -> None:
        self.running = False

    # What the loop asks for

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def is_busy(self) -> bool:
        return self.scene.is_moving or self.context.now - self._input_at < BUSY_AFTER_INPUT

    def handle(self, event: pygame.Event) -> None:
        self._fit_window()
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.quit()
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                self.context.attended = False
                self._controls.forget_keys()
                self.scene.suspend()
            case pygame.WINDOWFOCUSGAINED:
                self.context.attended = True
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                self._painter.forget()
            case _:
                self.context.attended |= event.type in _PRESSES
                self._controls.handle(self.scene, event, self.context.now)
                if event.type in (*_PRESSES, pygame.MOUSEMOTION, pygame.MOUSEWHEEL):
                    self._input_at = self.context.now
        self._note_change(SAVE_AFTER_PLAY)

    def tick(self) -> None:
        self.context.now += 1
        scene = self.scenes[-1]
        if scene.is_moving:
            self._note_change(SAVE_AFTER_PLAY)
        scene.tick()
        if self._save_at is not None and self.context.now >= self._save_at and self._store.save():
            self._save_at = None

    def draw(self, blend: float) -> None:
        scene, now = self.scenes[-1], self.context.now
        if (pulse := scene.pulse) != self._pulse:
            self._pulse = pulse
            self._note_change(SAVE_CLOCK_EVERY)
        if self._store.notices:
            self._time_notice()
        if self._stale or scene.is_moving:
            self._stale = not self._retitle()
            self._paint(blend)
        if now - max(self._input_at, self._sound_at) >= SPEAKER_RESTS_AFTER:
            self._speaker.rest()
        elif not self.context.progress.settings.muted:
            self._speaker.wake()  # before the first sound, so that it is not late

    def close(self) -> None:
        self._store.close()
        self._speaker.rest()

    def _note_change(self, save_within: int) -> None:
        self._stale = True
        due = self.context.now + save_within
        self._save_at = due if self._save_at is None else min(due, self._save_at)

    def _time_notice(self) -> None:
        if self._notice_until is None:
            self._notice_until, self._stale = self.context.now + NOTICE_TICKS, True
        elif self.context.now >= self._notice_until:
            self._store.notices.popleft()
            self._notice_until, self._stale = None, True

    def _fit_window(self) -> None:
        pixels, density = self.window.surface.get_size(), self.window.density
        if (pixels, density) != (self.canvas.pixels, self.canvas.density):
            self.canvas.resize(pixels, density)
            sprites.forget()
            self._painter.forget()

    def _paint(self, blend: float) -> None:
        self._fit_window()
        self.canvas.clear()
        self.canvas.sky()
        # A screen hides all that is under it. A dialog does not.
        bottom = max(index for index, scene in enumerate(self.scenes) if isinstance(scene, Screen))
        for scene in self.scenes[bottom:]:
            scene.pointer = self._controls.pointer if scene is self.scene else None
            scene.draw(blend if scene is self.scene else 0)
        if self._notice_until is not None:
            draw_notice(self.canvas, self._store.notices[0])
        if self._painter.paint(self.window.surface, self.canvas.stamps):
            self.window.native.flip()
        self.window.show_hand(self._controls.wants_hand(self.scene))

    def _retitle(self) -> bool:
        """Returns whether the title is up to date. Screen readers read out every change."""
        screen = self.scenes[0]
        assert isinstance(screen, Screen)
        title = f"{NAME}: {screen.status}" if screen.status else NAME
        if title != self.window.native.title:
            if self.context.now - self._titled_at < RETITLE_EVERY:
                return False
            self.window.native.title, self._titled_at = title, self.context.now
        return True
