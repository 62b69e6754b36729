"""Printed sheets and pictures, kept in the player's documents folder."""

import os
import sys
from contextlib import suppress
from itertools import count
from pathlib import Path

from platformdirs import user_documents_path

from game.errors import InputError


def unused_name(file: Path) -> Path:
    """The file, or the first of name-2, name-3... that does not exist."""
    names = (file if n == 1 else file.with_stem(f"{file.stem}-{n}") for n in count(1))
    return next(name for name in names if not os.path.lexists(name))


class Documents:
    @property
    def folder(self) -> Path:
        return user_documents_path()

    def keep(self, name: str, data: bytes) -> Path:
        folder = self.folder
        try:
            folder.mkdir(parents=True, exist_ok=True)
            file = unused_name(folder / name)
            with file.open("xb") as stream:
                stream.write(data)
        except OSError as error:
            raise InputError(
                f"Nothing was saved: {folder} cannot be written ({error.strerror})."
            ) from error
        return file

    def show(self, file: Path) -> None:
        """Open a file in the player's viewer, if there is one."""
        from subprocess import DEVNULL, Popen

        with suppress(OSError):
            if sys.platform == "win32":
                os.startfile(file)
            else:
                opener = "open" if sys.platform == "darwin" else "xdg-open"
                Popen(
                    [opener, file],
                    stdin=DEVNULL,
                    stdout=DEVNULL,
                    stderr=DEVNULL,
                    start_new_session=True,
                )
