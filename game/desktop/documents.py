"""Printed sheets and pictures, kept in the player's documents folder."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from platformdirs import user_documents_path

from game.base.errors import OutputError
from game.desktop.files import numbered_names, replace_whole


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
            raise OutputError(
                f"Nothing was saved: {folder} cannot be written ({error.strerror})."
            ) from error
        return str(file)

    def show(self, path: str) -> None:
        from subprocess import DEVNULL, Popen

        with suppress(OSError):
            if sys.platform == "win32":
                os.startfile(path)
            else:
                opener = "open" if sys.platform == "darwin" else "xdg-open"
                Popen(
                    [opener, path],
                    stdin=DEVNULL,
                    stdout=DEVNULL,
                    stderr=DEVNULL,
                    start_new_session=True,
                )
