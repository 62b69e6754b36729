"""The licences of what a download holds beside the game, gathered as it is built."""

import platform
import re
import subprocess
import sys
import sysconfig
import tarfile
from importlib.metadata import Distribution, distribution
from pathlib import Path

from game import NAME
from tools.package.libraries import Library
from tools.package.needs import PackagingError

PACKAGES_IN_THE_PAGE = ("msgspec", "reportlab", "font-source-sans-pro")
PACKAGES = ("pygame-ce", "platformdirs", *PACKAGES_IN_THE_PAGE)
INTRODUCTION = f"""\
This download of {NAME} holds other people's work, unchanged, under the licences below.

pygame-ce is under the GNU LGPL. Its source, with the scripts that build the libraries that it
brings, is at https://github.com/pygame-community/pygame-ce

The game's own source builds the download again with any other version of pygame-ce or of those
libraries: python -m tools.package

Python has small parts under other terms, which are set out at
https://docs.python.org/3/license.html

Portions of this software are copyright of The FreeType Project (www.freetype.org). This software
is based in part on the work of the Independent JPEG Group.
"""
PAGE_INTRODUCTION = f"""\
This page of {NAME} holds other people's work under the licences below. Its Python
files are compiled, and otherwise unchanged.

Python has small parts under other terms, which are set out at
https://docs.python.org/3/license.html
"""
ABOUT_PYODIDE = """\
Pyodide is under the Mozilla Public License 2.0, which is at https://mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide/tree/{version}

It is built with Emscripten, and holds that project's runtime and C library (MIT licence:
https://github.com/emscripten-core/emscripten/blob/main/LICENSE), and the libraries that Python
brings: zlib, bzip2, XZ, Zstandard, libffi, Expat, mpdecimal and SQLite. Pyodide's package has no
texts for these. Its source names where each one comes from.
"""
_LICENCE_FILE = re.compile(r"(LICEN[CS]E|COPYING|LGPL)[^/]*(?<!\.py)(?<!\.pyc)", re.IGNORECASE)


def licences(libraries: list[Library], pygame_source: Path) -> str:
    sections = {f"Python {platform.python_version()}": _pythons_licence()}
    for package in map(distribution, PACKAGES):
        sections[f"{package.name} {package.version}"] = _licence_of(package)
    sections["PyInstaller, whose starter opens the file"] = _licence_of(distribution("pyinstaller"))
    for library in libraries:
        sections[library.name] = _about(library, pygame_source)
    return _set_out(INTRODUCTION, sections)


def page_licences(pyodide_version: str) -> str:
    sections = {
        f"Pyodide {pyodide_version}": ABOUT_PYODIDE.format(version=pyodide_version),
        "Python": _pythons_licence(),
    }
    for package in map(distribution, PACKAGES_IN_THE_PAGE):
        sections[package.name] = _licence_of(package)
    return _set_out(PAGE_INTRODUCTION, sections)


def _set_out(introduction: str, sections: dict[str, str]) -> str:
    texts = (f"{'=' * 79}\n{heading}\n{'=' * 79}\n\n{text}" for heading, text in sections.items())
    return "\n".join([introduction, *texts])


def lacks_text(library: Library) -> bool:
    return not (library.in_pygame_source or library.in_pillow)


def fetch_pygame_source(folder: Path) -> Path:
    """Its wheel has no texts for the libraries that it brings. pip would try to build this."""
    wanted = f"pygame-ce=={distribution('pygame-ce').version}"
    command = [sys.executable, "-m", "unearth", wanted, "--no-binary", "--download", str(folder)]
    if subprocess.run(command, stdout=subprocess.DEVNULL).returncode != 0:
        raise PackagingError(f"the source of {wanted}, which has licences, could not be fetched")
    (source,) = folder.glob("pygame*.tar.gz")
    return source


def _licence_of(package: Distribution) -> str:
    files = [file for file in package.files or [] if _LICENCE_FILE.fullmatch(file.name)]
    if not files:
        raise PackagingError(f"no licence was found for {package.name}")
    return "\n".join(Path(str(file.locate())).read_text("utf-8", "replace") for file in files)


def _about(library: Library, pygame_source: Path) -> str:
    where = f"It is under {library.terms}. See {library.address}\n\n" if library.address else ""
    if lacks_text(library):
        return f"{where}None of the packages that this download was built from has its text.\n"
    if library.in_pillow:
        return where + _from_pillow(library.in_pillow)
    return where + _from_source(
        pygame_source, f"/docs/licenses/LICENSE.{library.in_pygame_source}.txt"
    )


def _from_source(source: Path, ending: str) -> str:
    with tarfile.open(source) as archive:
        for member in archive:
            if member.name.endswith(ending) and (file := archive.extractfile(member)):
                return file.read().decode("utf-8", "replace")
    raise PackagingError(f"{source.name} has no {ending}")


def _from_pillow(heading: str) -> str:
    """Pillow is not in the download, but its wheel has texts that pygame-ce's source lacks."""
    pattern = rf"^(?:-+\s+|=+ ){heading}\b[^\n]*\n(.*?)(?=^-{{4}}$|^=====|\Z)"
    found = re.search(pattern, _licence_of(distribution("pillow")), re.M | re.S | re.I)
    if not found:
        raise PackagingError(f"Pillow's licence has no part for {heading}")
    return found[1]


def _pythons_licence() -> str:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for file in Path(folder).glob("LICENSE*.txt"):
            return file.read_text("utf-8")
    raise PackagingError("no licence was found for Python")
