"""What only Windows needs to be asked or told. Elsewhere each gives the ordinary answer."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from game import NAME

if sys.platform == "win32":
    from ctypes import windll

ERROR_ICON = 0x10
USUAL_DPI = 96


def show_error(text: str) -> None:
    """A program that was started by a double click has nowhere to print."""
    if sys.platform == "win32":
        windll.user32.MessageBoxW(None, text.strip(), NAME, ERROR_ICON)


def lacks_sound_device() -> bool:
    """SDL would wait eight seconds for one, and hold up every thread meanwhile."""
    if sys.platform == "win32" and not os.environ.get("SDL_AUDIODRIVER"):
        return bool(windll.winmm.waveOutGetNumDevs() == 0)
    return False


def desktop_density() -> float:
    """Pixels to a point. SDL gives the desktop's size in the one, and a window's in the other."""
    if sys.platform == "win32":
        return float(windll.user32.GetDpiForSystem() / USUAL_DPI)
    return 1


@contextmanager
def own_libraries_hidden() -> Iterator[None]:
    """A download points Windows at its own DLLs, which a program that it starts would inherit."""
    unpacked_in = getattr(sys, "_MEIPASS", None)
    if sys.platform == "win32" and unpacked_in:
        windll.kernel32.SetDllDirectoryW(None)
        try:
            yield
        finally:
            windll.kernel32.SetDllDirectoryW(unpacked_in)
    else:
        yield
