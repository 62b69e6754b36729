"""Building for Windows on Linux: a Python for Windows runs this same script, under Wine."""

import os
import subprocess
import sys
from pathlib import Path
from shutil import rmtree

from tools.package.needs import ROOT, PackagingError, say

PYTHON = "3.11"
ONLY_ON_WINDOWS = ("pefile", "pywin32-ctypes")  # PyInstaller's, which pip on Linux would skip


def package_under_wine(folder: Path) -> None:
    python = folder / "python"
    say("Installing a Python for Windows, and the game in it")
    _install_python(python)
    environment = os.environ | {
        "WINEPREFIX": str(folder / "wine"),
        "WINEPATH": f"Z:{python}/Library/bin",
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "winedbg.exe,winemenubuilder.exe,mscoree,mshtml=",
        "LC_ALL": "C.UTF-8",  # or Wine cannot name a file with an accent
    }
    say("Starting Wine")
    try:
        # Python under Wine can write to a pipe, but not to a file.
        with subprocess.Popen(
            ["xvfb-run", "-a", "wine", str(python / "python.exe"), "-m", "tools.package"],
            cwd=ROOT,
            env=environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
        ) as build:
            for line in build.stdout or []:
                print(line.rstrip(), flush=True)
    finally:
        subprocess.run(["wineserver", "-k"], env=environment)  # only this prefix's
    if build.returncode != 0:
        raise PackagingError("the build under Wine failed, as it says above")


def _install_python(python: Path) -> None:
    create = f"create -qy --platform win-64 --override-channels -c conda-forge python={PYTHON}"
    subprocess.run(["micromamba", *create.split(), "-p", python], check=True)
    if (python / "lib").exists():  # Wine would take it for Lib
        rmtree(python / "lib")
    install = f"install -q --platform win_amd64 --python-version {PYTHON} --only-binary :all:"
    packages = [f"{ROOT}[package]", *ONLY_ON_WINDOWS, "--target", str(python / "Lib/site-packages")]
    subprocess.run([sys.executable, "-m", "pip", *install.split(), *packages], check=True)
