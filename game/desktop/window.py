"""The window itself."""

from contextlib import suppress

import pygame

from game import NAME, SMALLEST_WINDOW, USUAL_WINDOW
from game.base.errors import OutputError
from game.desktop import windows
from game.ui.assets import ASSETS

DESKTOP_MARGIN = (16, 80)  # for the title bar and the task bar
KEY_REPEAT_MS = (350, 60)


class Window:
    def __init__(self, size: tuple[int, int], *, hidden: bool = False) -> None:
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
        self._hand = False

    @property
    def surface(self) -> pygame.Surface:
        return self.native.get_surface()

    @property
    def size(self) -> tuple[int, int]:
        return self.native.size

    def flip(self) -> None:
        self.native.flip()

    def set_title(self, title: str) -> None:
        self.native.title = title

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen:
            self.native.set_fullscreen(desktop=True)
        else:
            self.native.set_windowed()

    def show_hand(self, hand: bool) -> None:
        if hand != self._hand:
            self._hand = hand
            with suppress(pygame.error):  # some drivers have no cursors
                pygame.mouse.set_cursor(
                    pygame.SYSTEM_CURSOR_HAND if hand else pygame.SYSTEM_CURSOR_ARROW
                )


class SystemClipboard:
    def copy(self, text: str) -> None:
        pygame.scrap.put_text(text)

    def paste(self) -> str:
        return pygame.scrap.get_text()


def desktop_size() -> tuple[int, int]:
    """In points, like a window's."""
    (width, height), density = pygame.display.get_desktop_sizes()[0], windows.desktop_density()
    return int(width / density), int(height / density)


def opening_size(
    asked_for: tuple[int, int] | None, remembered: tuple[int, int] | None, desktop: tuple[int, int]
) -> tuple[int, int]:
    """A size that was asked for may fill the desktop. Any other leaves room for the bars."""
    if asked_for and asked_for[0] <= desktop[0] and asked_for[1] <= desktop[1]:
        return asked_for
    wanted = asked_for or remembered or USUAL_WINDOW
    width = min(wanted[0], desktop[0] - DESKTOP_MARGIN[0])
    height = min(wanted[1], desktop[1] - DESKTOP_MARGIN[1])
    return max(width, SMALLEST_WINDOW[0]), max(height, SMALLEST_WINDOW[1])
