"""What must be installed to build a download."""

import os
import sys
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path
from shutil import which

from game import COMMAND

ROOT = Path(__file__).resolve().parent.parent.parent
# Each program, and where it comes from.
FOR_LINUX = {"objdump": "binutils", "strip": "binutils"}
FOR_THE_PAGE = {"node": "Node.js 18 or later", "npm": "Node.js"}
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


def chromium_path() -> str | None:
    """$CHROMIUM names it, if it is not on the path."""
    names = os.environ.get("CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome"
    return next(filter(None, map(which, names)), None)


def check_needs(*, under_wine: bool) -> None:
    if sys.platform not in ("linux", "win32"):
        raise PackagingError("downloads are built only on Linux and Windows")
    programs = FOR_WINE if under_wine else FOR_LINUX if sys.platform == "linux" else {}
    _check(_lacking(programs), "pyinstaller", "unearth")


def check_needs_of_page() -> None:
    browser = [] if chromium_path() else ["chromium (to try the page; $CHROMIUM may name it)"]
    _check(_lacking(FOR_THE_PAGE) + browser, "playwright")


def _lacking(programs: dict[str, str]) -> list[str]:
    return [f"{name} (from {source})" for name, source in programs.items() if not which(name)]


def _check(lacking: list[str], *packages: str) -> None:
    if not all(map(_is_installed, (COMMAND, *packages))):
        lacking.append('the game with its packaging tools (pip install -e ".[package]")')
    if lacking:
        raise PackagingError(f"it needs {', '.join(lacking)}")


def _is_installed(name: str) -> bool:
    try:
        distribution(name)
    except PackageNotFoundError:
        return False
    return True
