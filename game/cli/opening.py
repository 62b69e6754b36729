"""Loading the game's window, which the terminal commands never do."""

import gc
import os
from typing import TYPE_CHECKING

from game.base.language import ENGLISH, Language, speaking

if TYPE_CHECKING:
    from game.places import Place

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"


def open_window(
    place: "Place | None" = None,
    size: tuple[int, int] | None = None,
    name: str | None = None,
    language: Language | None = None,
) -> int:
    """With no place, at the menu."""
    gc.disable()  # until the first frame: starting makes many objects and no garbage
    try:
        from game.desktop.launch import play
        from game.places import AtMenu

        with speaking(ENGLISH):
            play(place or AtMenu(), size, name, language)
    finally:
        gc.enable()
    return 0


def photograph_window(
    place: "Place", size: tuple[int, int] | None, name: str | None, language: Language | None
) -> bytes:
    from game.desktop.launch import photograph

    with speaking(ENGLISH):
        return photograph(place, size, name, language)
