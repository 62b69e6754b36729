"""Saves as files on disk, where other windows and other programs may be using them too."""

import errno
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from filecmp import cmp
from functools import partial
from pathlib import Path
from shutil import copyfile
from typing import TypeVar

from platformdirs import user_data_path

from game import COMMAND
from game.desktop.files import discard, drafts_of, numbered_names, replace_whole

PATIENCE = 1.5  # seconds; a virus scanner or a sync program holds a file for less
_TRIES = 30
_LOCKED = (errno.EACCES, errno.EPERM, errno.EBUSY, errno.EAGAIN, errno.EEXIST)

T = TypeVar("T")


def saves_folder() -> Path:
    home = os.environ.get("TOWERS_AND_RINGS_HOME")
    return Path(home).expanduser() if home else user_data_path(COMMAND, appauthor=False)


class FileStorage:
    def __init__(self, file: Path, patience: float = PATIENCE) -> None:
        self._file, self._lock = file, file.with_suffix(".lock")
        self._last_good = file.with_stem(f"{file.stem}-last-good")
        self._patience = patience

    @property
    def place(self) -> str:
        return str(self._file.parent)

    def read(self, most_bytes: int) -> bytes | None:
        return self._read(self._file, most_bytes)

    def write(self, data: bytes) -> None:
        self._patiently(partial(replace_whole, self._file, data))

    def read_last_good(self, most_bytes: int) -> bytes | None:
        return self._read(self._last_good, most_bytes)

    def write_last_good(self, data: bytes) -> None:
        if self.read_last_good(len(data) + 1) != data:  # as it usually is at the start
            replace_whole(self._last_good, data)

    def keep_copy(self, label: str, *, is_for_player: bool = True) -> str:
        for copy in numbered_names(self._file.with_stem(f"{self._file.stem}-{label}")):
            if not os.path.lexists(copy):
                self._patiently(partial(self._copy_to, copy))
                break
            if copy.is_file() and cmp(self._file, copy, shallow=False):
                break
        return copy.name

    @contextmanager
    def locked(self) -> Iterator[None]:
        self._file.parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileExistsError):  # no save takes so long: its owner was killed
            self._patiently(partial(self._lock.touch, exist_ok=False))
        try:
            for draft in self._drafts():
                discard(draft)
            yield
        finally:
            with suppress(OSError):
                self._lock.unlink()

    def tidy(self) -> None:
        """Clear away what a game that was killed has left behind."""
        with suppress(OSError):
            if self._lock.exists() or self._drafts():
                with self.locked():
                    pass

    def _drafts(self) -> list[Path]:
        return drafts_of(self._file) + drafts_of(self._last_good)

    def _read(self, file: Path, most_bytes: int) -> bytes | None:
        def read_once() -> bytes:
            with file.open("rb") as stream:
                return stream.read(most_bytes)

        try:
            return self._patiently(read_once)
        except (FileNotFoundError, NotADirectoryError):
            return None

    def _copy_to(self, copy: Path) -> None:
        try:
            copyfile(self._file, copy)
        except OSError:
            discard(copy)  # a full disk leaves it empty
            raise

    def _patiently(self, attempt: Callable[[], T]) -> T:
        for _ in range(_TRIES):
            try:
                return attempt()
            except OSError as error:
                if error.errno not in _LOCKED:
                    raise
            time.sleep(self._patience / _TRIES)
        return attempt()


class UntouchedStorage(FileStorage):
    """For a screenshot, which shows the player's games and changes nothing."""

    def write(self, data: bytes) -> None: ...

    def write_last_good(self, data: bytes) -> None: ...

    def keep_copy(self, label: str, *, is_for_player: bool = True) -> str:
        return ""

    @contextmanager
    def locked(self) -> Iterator[None]:
        yield


class FolderShelf:
    def __init__(self, folder: Path, kind: Callable[[Path], FileStorage] = FileStorage) -> None:
        self._folder, self._kind = folder, kind

    def names(self) -> list[str]:
        try:
            return [file.name for file in self._folder.iterdir()]
        except OSError:  # the first save's keeper tells the player
            return []

    def storage(self, slot: str) -> FileStorage:
        return self._kind(self._folder / f"{slot}.json")
