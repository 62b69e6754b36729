"""Loading the game's window, which the terminal commands never do."""

import gc
import os
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.places import Place

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"


def open_window(
    place: "Place | None" = None, size: tuple[int, int] | None = None, name: str | None = None
) -> int:
    """With no place, at the menu."""
    gc.disable()  # until the first frame: starting makes many objects and no garbage
    try:
        from game.desktop.launch import play
        from game.places import AtMenu

        play(place or AtMenu(), size, name)
    finally:
        gc.enable()
    return 0


def photograph_window(place: "Place", size: tuple[int, int] | None, name: str | None) -> bytes:
    from game.desktop.launch import photograph

    return photograph(place, size, name)
