"""The running game: what reaches its scenes in each frame."""

from collections.abc import Callable, Hashable, Iterable

from game.app.autosave import AFTER_PLAY, AFTER_TIME
from game.app.platform import Platform
from game.app.routes import take_files
from game.app.scene_host import SceneHost
from game.base.language import Language, speak
from game.base.ticks import SECOND, Timestep
from game.places import Place
from game.profile.players import Players
from game.ui.controls import Controls
from game.ui.inputs import (
    Activated,
    FilesGiven,
    FocusChanged,
    Input,
    KeyPressed,
    PointerDown,
    PointerMoved,
    QuitAsked,
    Resized,
    RightClicked,
    TextTyped,
)
from game.ui.stamps import Stamp
from game.words import saving as words

BUSY_AFTER_INPUT = 2 * SECOND
SHOW_ALL_EVERY = SECOND // 5  # while only pieces move
DEAF_AFTER_STALL = SECOND // 10  # input that was queued may take a few frames to arrive

_Press = KeyPressed | TextTyped | PointerDown | RightClicked | Activated


class App(SceneHost):
    def __init__(
        self,
        platform: Platform,
        players: Players,
        place: Place,
        *,
        begins_anew: bool = False,
        by_touch: bool = False,
        language: Language | None = None,
    ) -> None:
        super().__init__(
            platform, players, place, begins_anew=begins_anew, by_touch=by_touch, language=language
        )
        self._controls = Controls(self.canvas, self._shortcuts)
        self._timestep = Timestep()
        self._is_searching = self._owes_picture = False
        self._pulse: Hashable = None
        self._shown_all_at = 0
        self._input_at, self._deaf_until = -BUSY_AFTER_INPUT, 0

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
        speak(self.language)
        elapsed = self._timestep.advance(nanoseconds)
        if self._is_moving:
            self._note_motion()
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
        self._sounding.tend(
            self.now, is_muted=self.profile.settings.muted, is_moving=self._is_moving
        )

    def visit(self, place: Place) -> None:
        """From outside the game, where another window may have played its game on."""
        self.players.keeper_of(self.players.slot)
        self.open(place)

    def refresh(self) -> None:
        """The platform has handed a scene something that it was waiting for."""
        self._note_change(AFTER_PLAY)

    def close(self) -> None:
        self.players.save_now()
        self._platform.speaker.rest()

    def _tick(self) -> None:
        self.now += 1
        self.scene.tick()
        self._notices.tick()
        # A search changes nothing till it ends.
        if not self._is_searching and self._autosave.tick():
            self._needs_drawing = True
            self.screen.catch_up()
        if self._opened_for != self._whose_screen:
            self.open_instead(self.screen.place)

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

    def _handle(self, given: Input) -> None:
        self._fit()
        if isinstance(given, PointerMoved) and self.scene.is_dragging:
            self._note_motion()
        else:
            self._note_change(AFTER_PLAY)
        match given:
            case QuitAsked():
                self.quit()
            case FocusChanged(has_focus):
                # The player may be going to another window of the game, or coming from one.
                self._set_focus(has_focus)
                self._autosave.save_within(0)
                self.players.look()
            case Resized(is_by_player):
                if is_by_player:
                    self.profile.settings.remember_window(self._platform.display.size)
                self._attend()
            case FilesGiven(files):
                take_files(self, files)
            case _:
                self._pass_on(given)
        self._platform.display.take_text(self.scene.takes_text)

    def _pass_on(self, given: Input) -> None:
        is_press = isinstance(given, _Press)
        if is_press and self.now < self._deaf_until:
            return
        if is_press and not self._has_focus:
            self._set_focus(True)
        if is_press and self.screen.is_a_game:
            self.profile.last_played = self.today()
        self._input_at = self.now
        self._sounding.expect_sound(self.now)
        self._controls.handle(self.scene, given, self.now)

    def _set_focus(self, has_focus: bool) -> None:
        self._has_focus = has_focus
        self._attend()

    def _draw(self, blend: float) -> None:
        for trouble in self.players.troubles:
            if self._notices.is_new(trouble):
                self.notify(words.notice(trouble))
        self._fit()
        pulse = self.scene.pulse, self._notices.showing, self._view.is_resizing(self.now)
        if pulse != self._pulse:
            self._pulse = pulse
            self._note_change(AFTER_TIME)
        if self._only_pieces_move:
            self._view.paint(self.scenes, self._controls.pointer, self.now, blend)
            self._view.retitle(self.now)
        elif self._needs_drawing:
            self._show_all(blend)

    @property
    def _only_pieces_move(self) -> bool:
        """Then the tree and the spoken words can stay as they are for a moment."""
        has_news = self._has_news or self.scene.has_news
        return self._is_moving and not has_news and self.now - self._shown_all_at < SHOW_ALL_EVERY

    def _show_all(self, blend: float) -> None:
        self._has_news, self._shown_all_at = False, self.now
        self._view.arrange(self.scenes)
        self._view.paint(self.scenes, self._controls.pointer, self.now, blend)
        is_titled = self._view.retitle(self.now)
        is_told = not self._narrator or self._narrator.follow(
            self.scene, self.canvas, self.now, reads_aloud=self.profile.settings.reads_aloud
        )
        self._needs_drawing = not (is_titled and is_told)
        self._platform.display.show_hand(self._controls.wants_hand(self.scene))
