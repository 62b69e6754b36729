"""What a screen is, and all that it knows of the world outside it."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from datetime import date
from typing import Protocol

from msgspec import Struct

from game.base.language import Language
from game.places import Place
from game.profile.files import Files
from game.profile.players import Players
from game.profile.profile import Profile
from game.ui.canvas import Canvas
from game.ui.scene import Scene
from game.ui.stamps import Size, Stamp


class Screen(Scene, ABC):
    """A scene that is a place to be, and so has an address. An overlay has none."""

    is_a_game = True  # so that a press here counts as play

    @property
    @abstractmethod
    def place(self) -> Place:
        """Opening it brings back what is showing now."""

    def catch_up(self) -> None:
        """Another window has changed the records, the climbs or the lessons."""

    def close(self) -> None:
        """It is about to be thrown away."""


class Documents(Protocol):
    """Where the player finds what the game prints."""

    def keep(self, name: str, data: bytes) -> str:
        """Never over another file. Returns its path, or raises OutputError."""

    def keep_picture(self, name: str, size: Size, stamps: list[Stamp]) -> str:
        """The same, for a frame that is to be a PNG."""

    def show(self, path: str) -> None:
        """In the player's own viewer. Raises OutputError if there is none."""


class Clipboard(Protocol):
    """Either may raise OutputError."""

    def copy(self, text: str) -> None: ...
    def paste(self, receive: Callable[[str], None]) -> None:
        """The text may come later, if the system first asks the player."""


class Offers(Struct, frozen=True):
    """What only some platforms have."""

    can_quit: bool = True
    can_show_documents: bool = True  # or else they are downloads, which may be blocked unseen
    link_to: Callable[[Place], str] | None = None  # a whole address on the web
    choose_files: Callable[[], None] | None = None  # they come later, as an input
    may_forget: Callable[[], bool] = lambda: False  # the saves


class Host(Protocol):
    canvas: Canvas
    documents: Documents
    clipboard: Clipboard
    offers: Offers
    players: Players
    files: Files
    now: int  # ticks since the window opened

    @property
    def profile(self) -> Profile: ...
    def today(self) -> date: ...

    def calendar(self) -> int:
        """Seconds since 1970."""

    @property
    def reduces_motion(self) -> bool: ...
    def motion(self, ticks: int) -> int:
        """How long an animation may last."""

    @property
    def screen(self) -> Screen: ...
    def open(self, place: Place) -> None: ...
    def open_instead(self, place: Place) -> None:
        """It takes over from the screen that is showing, so there is no going back to that."""

    def play_as(self, slot: str) -> None:
        """The same place opens again, as that player's."""

    def choose_language(self, code: str) -> None:
        """For this player, from now on."""

    def visit_in(self, language: Language) -> None:
        """It leaves the player's own choice alone."""

    def show(self, overlay: Scene) -> None: ...
    def dismiss(self) -> None: ...
    def dismiss_all(self) -> None: ...
    def show_players(self) -> None: ...
    def show_help(self) -> None: ...
    def show_settings(self) -> None: ...
    def show_more(self) -> None: ...
    def notify(self, sentence: str) -> None:
        """For a few seconds, under whatever is showing."""

    def say(self, sentence: str) -> None:
        """To a screen reader, if there is one."""

    @property
    def has_voice(self) -> bool: ...
    def read_aloud(self) -> None:
        """The coach's card, or the lesson's idea."""

    def play(self, sound: str) -> None: ...
    def toggle_fullscreen(self) -> None: ...
    def quit(self) -> None: ...
