"""The licences of what a download holds beside the game, read from what is installed."""

import platform
import re
import sys
import sysconfig
from importlib.metadata import Distribution, PackageNotFoundError, distribution
from pathlib import Path

from game import COMMAND, NAME
from tools.package.needs import PackagingError

INTRODUCTION = f"""\
This download of {NAME} holds other people's work, unchanged, under the licences below.

pygame-ce is under the GNU LGPL. Its source is published by the pygame community, and the game's
own source builds the download again with any other version of it: python -m tools.package

pygame-ce brings libraries of its own, whose licences are with its source: SDL and its image, mixer
and ttf libraries (zlib licence); FluidSynth, libsndfile and mpg123 (LGPL, on Linux); and
Ogg, Vorbis, Opus, FLAC, WavPack, libxmp and PortMidi (BSD or MIT). Those that it shares with
Pillow, such as FreeType, libjpeg, libpng, libtiff and WebP, are set out under Pillow.
Python brings zlib, bzip2, XZ, libffi and Expat, and on Windows Microsoft's C runtime.
"""
_LICENCE_FILE = re.compile(r"(LICEN[CS]E|COPYING|LGPL)[^/]*(?<!\.py)(?<!\.pyc)", re.IGNORECASE)


def licences() -> str:
    sections = {f"Python {platform.python_version()}": _pythons_licence()}
    for name, package in _packages(COMMAND).items():
        sections[f"{name} {package.version}"] = _licence_of(package)
    sections["PyInstaller, whose starter opens the file"] = _licence_of(distribution("pyinstaller"))
    texts = (f"{'=' * 79}\n{heading}\n{'=' * 79}\n\n{text}" for heading, text in sections.items())
    return "\n".join([INTRODUCTION, *texts])


def _packages(name: str) -> dict[str, Distribution]:
    """All that it needs at run time, and all that those need."""
    found = {}
    for requirement in distribution(name).requires or []:
        needed = re.split(r"[^\w.-]", requirement)[0]
        if "extra" not in requirement.partition(";")[2]:
            try:
                found[needed] = distribution(needed)
            except PackageNotFoundError:  # it is for another system
                continue
            found |= _packages(needed)
    return found


def _licence_of(package: Distribution) -> str:
    files = [file for file in package.files or [] if _LICENCE_FILE.fullmatch(file.name)]
    if not files:
        raise PackagingError(f"no licence was found for {package.name}")
    return "\n".join(Path(str(file.locate())).read_text("utf-8", "replace") for file in files)


def _pythons_licence() -> str:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for file in Path(folder).glob("LICENSE*.txt"):
            return file.read_text("utf-8")
    raise PackagingError("no licence was found for Python")
