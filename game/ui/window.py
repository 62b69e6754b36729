"""The window itself."""

from contextlib import suppress

import pygame

from game import NAME, SMALLEST_WINDOW
from game.ui.assets import ASSETS

DESKTOP_MARGIN = (16, 80)  # for the title bar and the task bar
KEY_REPEAT_MS = (350, 60)


class Window:
    def __init__(self, size: tuple[int, int], *, hidden: bool = False) -> None:
        pygame.font.init()
        pygame.key.set_repeat(*KEY_REPEAT_MS)
        self.native = pygame.Window(NAME, size, resizable=True, allow_high_dpi=True, hidden=hidden)
        self.native.minimum_size = SMALLEST_WINDOW
        self.native.set_icon(pygame.image.load(ASSETS / "icon.png"))
        self.fullscreen = False
        self._hand = False

    @property
    def surface(self) -> pygame.Surface:
        return self.native.get_surface()

    @property
    def density(self) -> float:
        """Pixels to a point. The pointer's place comes in points."""
        return max(1, self.surface.get_width() / self.native.size[0])

    def toggle_fullscreen(self) -> None:
        self.fullscreen = not self.fullscreen
        if self.fullscreen:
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


def fitting(size: tuple[int, int], screen: tuple[int, int]) -> tuple[int, int]:
    """The size, or less if it would not fit on the screen."""
    width, height = (
        max(least, wanted if wanted <= room else room - margin)
        for wanted, room, margin, least in zip(
            size, screen, DESKTOP_MARGIN, SMALLEST_WINDOW, strict=True
        )
    )
    return width, height
