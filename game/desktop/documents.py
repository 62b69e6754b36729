"""Printed sheets and pictures, kept in the player's documents folder."""

import os
import sys
from pathlib import Path

from platformdirs import user_documents_path

from game.base.errors import OutputError
from game.desktop import windows
from game.desktop.files import numbered_names, replace_whole
from game.desktop.painter import painted_as_png
from game.ui.stamps import Size, Stamp
from game.words import machine


class DocumentsFolder:
    @property
    def folder(self) -> Path:
        return user_documents_path()

    def keep(self, name: str, data: bytes) -> str:
        folder = self.folder
        file = next(file for file in numbered_names(folder / name) if not os.path.lexists(file))
        try:
            folder.mkdir(parents=True, exist_ok=True)
            replace_whole(file, data)
        except OSError as error:
            raise OutputError(machine.cannot_keep(str(folder), error)) from error
        return str(file)

    def keep_picture(self, name: str, size: Size, stamps: list[Stamp]) -> str:
        return self.keep(name, painted_as_png(size, stamps))

    def show(self, path: str) -> None:
        try:
            _open_in_viewer(path)
        except OSError as error:
            raise OutputError(machine.no_viewer(path)) from error


def _open_in_viewer(path: str) -> None:
    if sys.platform == "win32":
        with windows.own_libraries_hidden():
            os.startfile(path)
    else:
        from subprocess import DEVNULL, Popen  # slow to import, and seldom needed

        Popen(
            ["open" if sys.platform == "darwin" else "xdg-open", path],
            env=_players_environment(),
            stdin=DEVNULL,
            stdout=DEVNULL,
            stderr=DEVNULL,
            start_new_session=True,
        )


def _players_environment() -> dict[str, str]:
    """A download points the system at its own libraries, which would break another program."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment.pop("LD_LIBRARY_PATH", None)
        if original := environment.pop("LD_LIBRARY_PATH_ORIG", None):
            environment["LD_LIBRARY_PATH"] = original
    return environment
