"""Which scenes are showing, and all that they may ask for."""

from collections.abc import Hashable
from datetime import date

from game.app.autosave import AFTER_PLAY, Autosave
from game.app.notices import Notices
from game.app.platform import Platform
from game.app.routes import begin_anew, screen_for
from game.app.sounding import Sounding
from game.app.view import View
from game.base.errors import OutputError
from game.base.language import ENGLISH, Language, speak
from game.parts.actions import fullscreen_switch, sound_switch, to_help, to_settings
from game.parts.host import Screen
from game.places import Place
from game.profile.files import Files
from game.profile.players import Players
from game.profile.profile import Profile
from game.ui.actions import Action
from game.ui.languages import first_known
from game.ui.scene import Scene
from game.ui.sizing import forget_sizes


class SceneHost:
    """To its scenes, this is the `Host`. `App` adds time and input to it."""

    def __init__(
        self,
        platform: Platform,
        players: Players,
        place: Place,
        *,
        begins_anew: bool,
        by_touch: bool,
        language: Language | None,
    ) -> None:
        self._platform, self._begins_anew = platform, begins_anew
        self.visit_language = language
        self.players, self.files = players, Files(players)
        self._view = View(platform.display)
        self._narrator = platform.narrator
        self._autosave = Autosave(players, platform.background)
        self._sounding = Sounding(platform.speaker)
        self._notices = Notices()
        self.canvas = self._view.canvas
        self.canvas.set_hand(by_touch=by_touch)
        self.clipboard = platform.clipboard
        self.documents = platform.documents
        self.offers = platform.offers
        self.now = 0
        self.running = True
        self.visits = 0  # one more for each screen that the player could go back from
        self._has_focus = True
        self._needs_drawing = self._has_news = True
        self._is_moving = False  # as of the last frame
        self._fit()
        self._show_screen(place, last_place=None)

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def profile(self) -> Profile:
        return self.players.profile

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
        self.players.look()
        speak(self.language)
        self.canvas.forget_drawings()
        forget_sizes()
        if self._begins_anew and not self.players.must_ask:
            self._begins_anew, place = False, begin_anew(self.profile, place)
        self._opened_for = self._whose_screen
        self.screen: Screen = screen_for(self, place, last_place)
        self.scenes: list[Scene] = [self.screen]  # and any overlays on it
        self._attend()
        self._note_change(AFTER_PLAY)

    @property
    def _whose_screen(self) -> Hashable:
        """When this changes, what the screen shows is no longer the player's."""
        return self.players.must_ask, self.profile.files_undone

    def play_as(self, slot: str) -> None:
        is_fullscreen = self.profile.settings.fullscreen
        self.players.choose(slot)
        self.profile.settings.fullscreen = is_fullscreen
        self.open_instead(self.screen.place)

    @property
    def language(self) -> Language:
        wishes = self.profile.settings.language, *self._platform.languages
        return self.visit_language or first_known(wishes) or ENGLISH

    def choose_language(self, code: str) -> None:
        self.profile.settings.language, self.visit_language = code, None
        self._speak_anew()

    def visit_in(self, language: Language) -> None:
        self.visit_language = language
        self._speak_anew()

    def _speak_anew(self) -> None:
        self._notices = Notices()  # so that any trouble is told again, in the new language
        self.open_instead(self.screen.place)

    def show_players(self) -> None:
        from game.screens.players.screen import PlayersScreen

        self.show(PlayersScreen(self, self.screen.place))

    def show(self, overlay: Scene) -> None:
        self.scene.suspend()
        self.scenes.append(overlay)

    def dismiss(self) -> None:
        self.scenes.pop()
        self._attend()

    def dismiss_all(self) -> None:
        while self.scene is not self.screen:
            self.dismiss()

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
        return self._narrator is not None and self._narrator.has_voice

    def read_aloud(self) -> None:
        if self._narrator:
            self._narrator.read_aloud(self.scene)

    def play(self, sound: str) -> None:
        if not self.profile.settings.muted:
            self._sounding.play(sound, self.now)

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

    def _fit(self) -> None:
        self._view.fit(self.now, self.profile.settings.text_size / 100, self._notices.showing)

    def _attend(self) -> None:
        if self._has_focus:
            self.scene.resume()
        else:
            self.scene.suspend()

    def _note_change(self, save_within: int) -> None:
        self._has_news = True
        self._note_motion(save_within)

    def _note_motion(self, save_within: int = AFTER_PLAY) -> None:
        self._needs_drawing = True
        if self._is_moving:
            save_within = max(save_within, self._platform.save_while_moving)
        self._autosave.save_within(save_within)
