"""Running PyInstaller, with all that the game needs and little else."""

import subprocess
import sys
from importlib.metadata import distribution
from pathlib import Path

from game import COMMAND
from game.base.typeface import Weight, font_file
from tools.package.licences import licences
from tools.package.needs import ROOT

UNUSED = (
    *("ssl", "_ssl", "_hashlib", "sqlite3", "tkinter", "unittest", "readline", "curses", "pydoc"),
    *("setuptools", "pkg_resources", "numpy", "yaml", "tomli_w", "mypy", "pytest"),
    *("PIL._avif", "PIL._webp", "PIL._imagingcms", "PIL._imagingft", "PIL._imagingtk"),
)


# Every Linux desktop has these, and its graphics drivers may need newer ones than the builder's.
THE_SYSTEMS_OWN = ("libstdc++.so.6", "libgcc_s.so.1")

SPECIFICATION = """
found = Analysis([{main!r}], pathex=[{root!r}], datas={data!r}, excludes={unused!r})
libraries = [library for library in found.binaries if library[0] not in {left_out!r}]
EXE(PYZ(found.pure), found.scripts, libraries, found.datas, name={name!r}, upx=False, **{looks!r})
"""


def build(folder: Path) -> Path:
    """Returns the download, somewhere in the folder."""
    looks: dict[str, object] = {"strip": True}
    if sys.platform == "win32":
        looks = {"console": False, "icon": str(ROOT / "assets" / "icon.png")}
    specification = folder / "download.spec"
    text = SPECIFICATION.format(
        main=str(ROOT / "main.py"),
        root=str(ROOT),
        data=[(str(source), target) for source, target in _data(folder)],
        unused=list(UNUSED),
        left_out=THE_SYSTEMS_OWN,
        name=COMMAND,
        looks=looks,
    )
    specification.write_text(text, "utf-8")
    options = [
        "--log-level=ERROR",
        f"--distpath={folder / 'dist'}",
        f"--workpath={folder / 'work'}",
    ]
    subprocess.run([sys.executable, "-m", "PyInstaller", *options, specification], check=True)
    (download,) = (folder / "dist").iterdir()
    return download


def _data(folder: Path) -> list[tuple[Path, str]]:
    """Each file or folder, and where it goes inside the download."""
    notices, about = folder / "licences.txt", folder / "METADATA"
    notices.write_text(licences(), "utf-8")
    about.write_text(f"Name: {COMMAND}\nVersion: {distribution(COMMAND).version}\n", "utf-8")
    return [
        (ROOT / "assets", "game/assets"),
        (notices, "game/assets"),
        (about, f"{COMMAND.replace('-', '_')}.dist-info"),  # for --version
        *((Path(font_file(weight)), "font_source_sans_pro/files") for weight in Weight),
    ]
