"""The running game: which scenes are showing, and what reaches them in each frame."""

from collections.abc import Callable, Hashable, Iterable
from datetime import date

from game.app.autosave import AFTER_PLAY, AFTER_TIME, Autosave
from game.app.narrator import Narrator
from game.app.notices import Notices
from game.app.platform import Platform
from game.app.routes import screen_for
from game.app.timestep import Timestep
from game.app.view import View
from game.base.errors import OutputError
from game.base.ticks import SECOND
from game.parts.actions import fullscreen_switch, sound_switch, to_help, to_settings
from game.parts.screen import Screen
from game.places import Place
from game.profile.keeper import Keeper
from game.profile.profile import Profile
from game.ui.actions import Action
from game.ui.controls import Controls
from game.ui.inputs import (
    Activated,
    FocusChanged,
    Input,
    KeyPressed,
    PointerDown,
    QuitAsked,
    Resized,
    RightClicked,
    TextTyped,
)
from game.ui.scene import Scene
from game.ui.stamps import Stamp
from game.words import saving as words

BUSY_AFTER_INPUT = 2 * SECOND
SPEAKER_RESTS_AFTER, SPEAKER_RETRIES_AFTER = 5 * SECOND, 2 * SECOND
DEAF_AFTER_STALL = SECOND // 10  # input that was queued may take a few frames to arrive

_Press = KeyPressed | TextTyped | PointerDown | RightClicked | Activated


class App:
    """To its scenes, this is the `Host`."""

    def __init__(
        self, platform: Platform, keeper: Keeper, place: Place, *, by_touch: bool = False
    ) -> None:
        self._platform, self._keeper = platform, keeper
        self._view = View(platform.display)
        self._controls = Controls(self._view.canvas, self._shortcuts)
        self._narrator = Narrator(platform.reader) if platform.reader else None
        self._autosave = Autosave(keeper, platform.background)
        self._timestep = Timestep()
        self._notices, self._troubles_told = Notices(), 0
        self.canvas = self._view.canvas
        self.canvas.set_hand(by_touch=by_touch)
        self.clipboard = platform.clipboard
        self.documents = platform.documents
        self.offers = platform.offers
        self.now = 0
        self.running = True
        self.visits = 0  # one more for each screen that the player could go back from
        self._has_focus = True
        self._needs_drawing = True
        self._is_moving = False  # as of the last frame
        self._is_searching = self._owes_picture = False
        self._pulse: Hashable = None
        self._input_at = self._sound_at = -SPEAKER_RESTS_AFTER
        self._deaf_until = self._speaker_retry_at = 0
        self._fit()
        self._show_screen(place, last_place=None)

    # What scenes may ask for

    @property
    def profile(self) -> Profile:
        return self._keeper.profile

    @property
    def saves(self) -> Autosave:
        return self._autosave

    def today(self) -> date:
        return date.fromtimestamp(self.calendar())

    def calendar(self) -> int:
        return int(self._platform.calendar())

    @property
    def reduces_motion(self) -> bool:
        """The system's wish holds until the player makes a choice."""
        settings, wish = self.profile.settings, self._platform.display.wants_less_motion
        return settings.reduce_motion or (wish and not settings.keeps_motion)

    def motion(self, ticks: int) -> int:
        return 0 if self.reduces_motion else ticks

    def open(self, place: Place) -> None:
        self.visits += 1
        self.open_instead(place)

    def open_instead(self, place: Place) -> None:
        last_place = self.screen.place
        self.scene.suspend()
        self.screen.close()
        self._show_screen(place, last_place)

    def _show_screen(self, place: Place, last_place: Place | None) -> None:
        self.screen: Screen = screen_for(self, place, last_place)
        self.scenes: list[Scene] = [self.screen]  # and any overlays on it
        self._attend()
        self._note_change(AFTER_PLAY)

    def show(self, overlay: Scene) -> None:
        self.scene.suspend()
        self.scenes.append(overlay)

    def dismiss(self) -> None:
        self.scenes.pop()
        self._attend()

    def show_help(self) -> None:
        from game.parts.help import Help  # like a screen, it is imported when wanted

        self.show(Help(self, self._scene_under_dialogs()))

    def show_settings(self) -> None:
        from game.parts.settings import SettingsDialog

        self._scene_under_dialogs()
        self.show(SettingsDialog(self))

    def show_more(self) -> None:
        from game.parts.more import MoreDialog

        self.show(MoreDialog(self, self.scene))

    def _scene_under_dialogs(self) -> Scene:
        while not self.scene.covers_all:
            self.dismiss()
        self.scene.suspend()
        self.scene.arrange(self.canvas)
        return self.scene

    def _shortcuts(self) -> list[Action]:
        return [to_help(self), to_settings(self), sound_switch(self), fullscreen_switch(self)]

    def notify(self, sentence: str) -> None:
        self._notices.add(sentence)
        self.say(sentence)
        self._needs_drawing = True

    def say(self, sentence: str) -> None:
        if self._narrator:
            self._narrator.say(sentence)

    @property
    def has_voice(self) -> bool:
        return self._platform.reader is not None and self._platform.reader.has_voice

    def read_aloud(self) -> None:
        if self._narrator:
            self._narrator.read_aloud(self.scene)

    def play(self, sound: str) -> None:
        if not self.profile.settings.muted:
            self._sound_at = self.now
            self._platform.speaker.play(sound)

    def toggle_fullscreen(self) -> None:
        settings = self.profile.settings
        try:
            self._platform.display.set_fullscreen(not settings.fullscreen)
        except OutputError as error:
            self.notify(str(error))
        else:
            settings.fullscreen = not settings.fullscreen

    def quit(self) -> None:
        self.running = False

    # What the loop asks for

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def stamps(self) -> list[Stamp]:
        """The frame that is showing."""
        return self._view.stamps

    @property
    def is_busy(self) -> bool:
        return self._is_moving or self.now - self._input_at < BUSY_AFTER_INPUT

    def take_input(self, nanoseconds: int, inputs: Iterable[Input]) -> float:
        """Time passes first, so that input is never earlier than it happened.

        Returns how far it is into the next tick.
        """
        elapsed = self._timestep.advance(nanoseconds)
        if self._is_moving:
            self._note_change(AFTER_PLAY)
        if elapsed.is_stall:
            self._stall(elapsed.ticks)
        else:
            for _ in range(elapsed.ticks):
                self._tick()
        self._platform.display.take_text(self.scene.takes_text)
        for given in inputs:
            self._handle(given)
        return elapsed.blend

    def frame(
        self, nanoseconds: int, inputs: Iterable[Input], has_time: Callable[[], bool]
    ) -> None:
        """Input, and then a picture. A long search goes on for as long as `has_time` says."""
        blend = self.take_input(nanoseconds, inputs)
        # A search and the drawing take turns, so that no frame has to hold both.
        if self._owes_picture or not self._think(has_time):
            self._owes_picture = False
            self._draw(blend)
        else:
            self._owes_picture = True
        was_moving = self._is_moving
        self._is_moving = self.scene.is_moving or self._view.is_sky_changing or self._owes_picture
        if was_moving and not self._is_moving:
            self._autosave.save_within(AFTER_PLAY)
        self._tend_speaker()

    def visit(self, place: Place) -> None:
        """From outside the game, where another window may have played its game on."""
        self._autosave.take_up_other_games()
        self.open(place)

    def dismiss_all(self) -> None:
        while self.scene is not self.screen:
            self.dismiss()

    def refresh(self) -> None:
        """The platform has handed a scene something that it was waiting for."""
        self._note_change(AFTER_PLAY)

    def close(self) -> None:
        self._autosave.save_now()
        self._platform.speaker.rest()

    def _tick(self) -> None:
        self.now += 1
        self.scene.tick()
        self._notices.tick()
        if (
            not self._is_searching and self._autosave.tick()
        ):  # a search changes nothing till it ends
            self._needs_drawing = True
            self.screen.catch_up()

    def _think(self, has_time: Callable[[], bool]) -> bool:
        """Returns whether there was a search, of more than one slice."""
        self._is_searching = was_searching = self.scene.think()
        while self._is_searching and has_time():
            self._is_searching = self.scene.think()
        return was_searching

    def _stall(self, ticks: int) -> None:
        self.scene.stall(ticks)
        if self.scene.is_timed:
            self._deaf_until = self.now + DEAF_AFTER_STALL
        self._note_change(AFTER_PLAY)

    def _fit(self) -> None:
        self._view.fit(self.now, self.profile.settings.text_size / 100, self._notices.showing)

    def _handle(self, given: Input) -> None:
        self._fit()
        self._note_change(AFTER_PLAY)
        match given:
            case QuitAsked():
                self.quit()
            case FocusChanged(has_focus):
                # The player may be going to another window of the game, or coming from one.
                self._set_focus(has_focus)
                self._autosave.save_within(0)
            case Resized(is_by_player):
                if is_by_player:
                    self.profile.settings.remember_window(self._platform.display.size)
                self._attend()
            case _:
                self._pass_on(given)
        self._platform.display.take_text(self.scene.takes_text)

    def _pass_on(self, given: Input) -> None:
        is_press = isinstance(given, _Press)
        if is_press and self.now < self._deaf_until:
            return
        if is_press and not self._has_focus:
            self._set_focus(True)
        self._input_at = self.now
        self._controls.handle(self.scene, given, self.now)

    def _set_focus(self, has_focus: bool) -> None:
        self._has_focus = has_focus
        self._attend()

    def _attend(self) -> None:
        if self._has_focus:
            self.scene.resume()
        else:
            self.scene.suspend()

    def _note_change(self, save_within: int) -> None:
        self._needs_drawing = True
        if self._is_moving:
            save_within = max(save_within, self._platform.save_while_moving)
        self._autosave.save_within(save_within)

    def _draw(self, blend: float) -> None:
        for trouble in self._keeper.troubles[self._troubles_told :]:
            self._troubles_told += 1
            self.notify(words.notice(trouble))
        self._fit()
        pulse = self.scene.pulse, self._notices.showing, self._view.is_resizing(self.now)
        if pulse != self._pulse:
            self._pulse = pulse
            self._note_change(AFTER_TIME)
        if self._needs_drawing:
            self._view.paint(self.scenes, self._controls.pointer, self.now, blend)
            is_titled = self._view.retitle(self.screen.status, self.now)
            is_told = not self._narrator or self._narrator.follow(
                self.scene, self.canvas, self.now, reads_aloud=self.profile.settings.reads_aloud
            )
            self._needs_drawing = not (is_titled and is_told)
            self._platform.display.show_hand(self._controls.wants_hand(self.scene))

    def _tend_speaker(self) -> None:
        is_playing = self.now - max(self._input_at, self._sound_at) < SPEAKER_RESTS_AFTER
        if is_playing and not self.profile.settings.muted:
            self._platform.speaker.wake()  # before the first sound, so that it is not late
        elif not self._is_moving:
            self._platform.speaker.rest()
        # A try may hold up every thread for a moment, so it waits until nothing is moving.
        if not self._is_moving and self.now >= self._speaker_retry_at:
            self._speaker_retry_at = self.now + SPEAKER_RETRIES_AFTER
            self._platform.speaker.forgive()
