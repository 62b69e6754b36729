"""What must be installed to build a download."""

import sys
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path
from shutil import which

from game import COMMAND

ROOT = Path(__file__).resolve().parent.parent.parent
# Each program, and where it comes from.
FOR_LINUX = {"objdump": "binutils", "strip": "binutils"}
FOR_WINE = {
    "wine": "wine and wine64",
    "wineserver": "wine",
    "xvfb-run": "xvfb",
    "xauth": "xauth",
    "micromamba": "conda-forge, to fetch a Python for Windows",
}


class PackagingError(Exception):
    """Its message names the cause."""


def say(step: str) -> None:
    print(f"{step}...", flush=True)


def check_needs(*, under_wine: bool) -> None:
    if sys.platform not in ("linux", "win32"):
        raise PackagingError("downloads are built only on Linux and Windows")
    programs = FOR_WINE if under_wine else FOR_LINUX if sys.platform == "linux" else {}
    lacking = [f"{name} (from {source})" for name, source in programs.items() if not which(name)]
    if not all(map(_is_installed, (COMMAND, "pyinstaller", "unearth"))):
        lacking.append('the game with PyInstaller (pip install -e ".[package]")')
    if lacking:
        raise PackagingError(f"it needs {', '.join(lacking)}")


def _is_installed(name: str) -> bool:
    try:
        distribution(name)
    except PackageNotFoundError:
        return False
    return True
