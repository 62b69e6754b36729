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


def build(folder: Path) -> Path:
    """Returns the download, somewhere in the folder."""
    options = [
        *("--onefile", "--log-level=ERROR", f"--name={COMMAND}", f"--paths={ROOT}"),
        *(f"--{kind}path={folder / kind}" for kind in ("dist", "work", "spec")),
        *(f"--exclude-module={name}" for name in UNUSED),
        *(f"--add-data={source}:{target}" for source, target in _data(folder)),
    ]
    if sys.platform == "win32":
        options += ["--windowed", f"--icon={ROOT / 'assets' / 'icon.png'}"]
    else:
        options.append("--strip")
    subprocess.run([sys.executable, "-m", "PyInstaller", *options, ROOT / "main.py"], check=True)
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
