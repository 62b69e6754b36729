"""Loading the game's window, which the terminal commands never do."""

import gc
import os
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.requests import Destination

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"


def open_window(request: "Destination | None" = None, size: tuple[int, int] | None = None) -> int:
    """With no request, at the menu."""
    gc.disable()  # until the first frame: starting makes many objects and no garbage
    try:
        from game.desktop.launch import play
        from game.requests import OpenMenu

        play(request or OpenMenu(), size)
    finally:
        gc.enable()
    return 0


def photograph_window(request: "Destination", size: tuple[int, int] | None) -> bytes:
    from game.desktop.launch import photograph

    return photograph(request, size)
