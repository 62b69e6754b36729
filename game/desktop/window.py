"""The window itself."""

from collections.abc import Callable
from contextlib import suppress

import pygame

from game import NAME, SMALLEST_WINDOW, USUAL_WINDOW
from game.base.errors import OutputError
from game.desktop import sprites, windows
from game.desktop.painter import Painter
from game.ui.assets import ASSETS
from game.ui.stamps import Size, Stamp
from game.words import machine

DESKTOP_MARGIN = (16, 80)  # for the title bar and the task bar
KEY_REPEAT_MS = (350, 60)


class Window:
    wants_less_motion = False  # SDL does not tell
    zoom = 1.0

    def __init__(self, size: Size, *, hidden: bool = False) -> None:
        pygame.font.init()
        pygame.key.set_repeat(*KEY_REPEAT_MS)
        try:
            self.native = pygame.Window(
                NAME, size, resizable=True, allow_high_dpi=True, hidden=hidden
            )
        except pygame.error as error:
            raise OutputError(f"the window cannot be opened ({error})") from error
        self.native.minimum_size = SMALLEST_WINDOW
        self.native.set_icon(pygame.image.load(ASSETS / "icon.png"))
        self._painter, self._painted_size = Painter(), size
        self._hand = self.takes_text = False
        pygame.key.stop_text_input()  # or an input method would swallow the letter keys

    @property
    def surface(self) -> pygame.Surface:
        return self.native.get_surface()

    @property
    def size(self) -> Size:
        return self.native.size

    @property
    def pixels(self) -> Size:
        return self.surface.get_size()

    text_width = staticmethod(sprites.text_width)
    prepare = staticmethod(sprites.prepare)

    def paint(self, stamps: list[Stamp]) -> None:
        if self.pixels != self._painted_size:
            self._painted_size = self.pixels
            self.forget_picture()
            sprites.forget()
        if self._painter.paint(self.surface, stamps):
            self.native.flip()

    def forget_picture(self) -> None:
        """The system no longer shows what was painted."""
        self._painter.forget()

    def take_text(self, takes_text: bool) -> None:
        if takes_text and not self.takes_text:
            pygame.key.start_text_input()
        elif self.takes_text and not takes_text:
            pygame.key.stop_text_input()
        self.takes_text = takes_text

    def set_title(self, title: str) -> None:
        self.native.title = title

    def set_fullscreen(self, fullscreen: bool) -> None:
        try:
            if fullscreen:
                self.native.set_fullscreen(desktop=True)
            else:
                self.native.set_windowed()
        except pygame.error as error:
            raise OutputError(machine.NO_FULL_SCREEN()) from error

    def show_hand(self, hand: bool) -> None:
        if hand != self._hand:
            self._hand = hand
            with suppress(pygame.error):  # some drivers have no cursors
                pygame.mouse.set_cursor(
                    pygame.SYSTEM_CURSOR_HAND if hand else pygame.SYSTEM_CURSOR_ARROW
                )


class SystemClipboard:
    def copy(self, text: str) -> None:
        try:
            pygame.scrap.put_text(text)
        except pygame.error as error:
            raise OutputError(machine.CANNOT_COPY()) from error

    def paste(self, receive: Callable[[str], None]) -> None:
        try:
            text = pygame.scrap.get_text()
        except (pygame.error, UnicodeError) as error:
            raise OutputError(machine.CANNOT_PASTE()) from error
        receive(text)


def desktop_size() -> Size:
    """In points, like a window's."""
    (width, height), density = pygame.display.get_desktop_sizes()[0], windows.desktop_density()
    return int(width / density), int(height / density)


def opening_size(asked_for: Size | None, remembered: Size | None, desktop: Size) -> Size:
    """A size that was asked for may fill the desktop. Any other leaves room for the bars."""
    if asked_for and asked_for[0] <= desktop[0] and asked_for[1] <= desktop[1]:
        return asked_for
    wanted = asked_for or remembered or USUAL_WINDOW
    width = min(wanted[0], desktop[0] - DESKTOP_MARGIN[0])
    height = min(wanted[1], desktop[1] - DESKTOP_MARGIN[1])
    return max(width, SMALLEST_WINDOW[0]), max(height, SMALLEST_WINDOW[1])
