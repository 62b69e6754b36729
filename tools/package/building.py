"""Running PyInstaller, with all that the game needs and little else."""

import re
import subprocess
import sys
from importlib.metadata import distribution
from pathlib import Path

from game import COMMAND
from game.base.typeface import Weight, font_file
from tools.package.libraries import libraries_in
from tools.package.licences import fetch_pygame_source, lacks_text, licences
from tools.package.needs import ROOT, PackagingError, say

UNUSED_MODULES = (
    *("ssl", "_ssl", "_hashlib", "sqlite3", "tkinter", "unittest", "readline", "curses", "pydoc"),
    *("bz2", "_bz2", "lzma", "_lzma", "_uuid", "_decimal", "pyexpat", "_elementtree"),
    *("asyncio", "multiprocessing", "setuptools", "pkg_resources", "typing_extensions"),
    *("numpy", "yaml", "tomli_w", "mypy", "pytest", "PIL", "charset_normalizer"),
    *("pygame._freetype", "pygame._sdl2", "pygame.pypm"),
    *(() if sys.platform == "win32" else ("ctypes", "_ctypes")),
)
# Every Linux desktop has these, and its graphics drivers may need newer ones than the builder's.
THE_SYSTEMS_OWN = r"libstdc\+\+\.so|libgcc_s\.so"
# On Windows, SDL loads these only to open a kind of file that the game has none of.
UNUSED_ON_WINDOWS = r"(lib(ogg|opus|wavpack|xmp|tiff|webp|jpeg)|portmidi|freetype).*\.dll"
UNUSED_FILES = rf"freesansbold\.ttf|{THE_SYSTEMS_OWN}|{UNUSED_ON_WINDOWS}"

SPECIFICATION = """
import sys
sys.path.insert(0, {root!r})
from tools.package.building import contents

found = Analysis([{main!r}], datas={data!r}, excludes={unused!r}, runtime_hooks=[{hook!r}])
files = contents(found.binaries, found.datas, {pygame_source!r})
EXE(PYZ(found.pure), found.scripts, files, name={name!r}, upx=False, **{looks!r})
"""

Entry = tuple[str, str, str]  # PyInstaller's: the name inside, the file outside, and its kind


def build(folder: Path) -> Path:
    """Returns the download, somewhere in the folder."""
    looks: dict[str, object] = {"strip": True}
    if sys.platform == "win32":
        looks = {"console": False, "icon": str(ROOT / "assets" / "icon.png")}
    say("Fetching the licences of pygame-ce's libraries")
    specification = folder / "download.spec"
    text = SPECIFICATION.format(
        main=str(ROOT / "main.py"),
        root=str(ROOT),
        data=[(str(source), target) for source, target in _data(folder)],
        unused=list(UNUSED_MODULES),
        hook=str(Path(__file__).with_name("no_pillow.py")),
        pygame_source=str(fetch_pygame_source(folder)),
        name=COMMAND,
        looks=looks,
    )
    specification.write_text(text, "utf-8")
    options = [
        "--log-level=ERROR",
        f"--distpath={folder / 'dist'}",
        f"--workpath={folder / 'work'}",
    ]
    say("Finding all that the game needs, which is the longest step")
    subprocess.run([sys.executable, "-m", "PyInstaller", *options, specification], check=True)
    (download,) = (folder / "dist").iterdir()
    return download


def contents(binaries: list[Entry], data: list[Entry], pygame_source: str) -> list[Entry]:
    """PyInstaller calls this with what it has found. Returns what is used, and its licences."""

    def used(entries: list[Entry]) -> list[Entry]:
        return [entry for entry in entries if not re.match(UNUSED_FILES, Path(entry[0]).name)]

    notices = Path(pygame_source).with_name("licences.txt")
    try:
        libraries = libraries_in([Path(name).name for name, _, _ in used(binaries)])
        notices.write_text(licences(libraries, Path(pygame_source)), "utf-8")
    except PackagingError as error:
        sys.exit(f"The licences cannot be gathered: {error}.")
    missing = ", ".join(library.name for library in libraries if lacks_text(library))
    print(f"These licences have only an address, for their text is not to be had: {missing}.")
    say("Packing it into one file")
    return [*used(binaries), *used(data), ("game/assets/licences.txt", str(notices), "DATA")]


def _data(folder: Path) -> list[tuple[Path, str]]:
    """Each file or folder, and where it goes inside the download."""
    about = folder / "METADATA"
    about.write_text(f"Name: {COMMAND}\nVersion: {distribution(COMMAND).version}\n", "utf-8")
    return [
        (ROOT / "assets", "game/assets"),
        (about, f"{COMMAND.replace('-', '_')}.dist-info"),  # for --version
        *((Path(font_file(weight)), "font_source_sans_pro/files") for weight in Weight),
    ]
