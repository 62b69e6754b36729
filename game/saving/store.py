"""Keeping save.json on disk: whole at every moment, and never over something we cannot read."""

import os
from collections import deque
from contextlib import suppress
from pathlib import Path
from threading import Thread

from msgspec.structs import replace
from platformdirs import user_data_path

from game import COMMAND
from game.errors import InputError
from game.saving import schema
from game.saving.documents import unused_name
from game.saving.progress import Progress
from game.saving.records import Records

MOST_BYTES = 1_000_000


def save_file() -> Path:
    home = os.environ.get("TOWERS_AND_RINGS_HOME")
    folder = Path(home).expanduser() if home else user_data_path(COMMAND, appauthor=False)
    return folder / "save.json"


class Store:
    def __init__(self, file: Path, *, read_only: bool = False) -> None:
        self.file = file
        self.notices: deque[str] = deque()  # for the player, each once
        self._read_only = read_only
        self._told: set[str] = set()
        self._on_disk: bytes | None = None  # as we last saw or left it
        self._best = Records()  # of every window that has shared the file
        self._writer: Thread | None = None
        self.progress = self._read() or Progress()
        self._saved = schema.snapshot(self.progress)

    def save(self) -> bool:
        """Write any change, in the background. False if it is busy, and must be asked again."""
        if self._writer and self._writer.is_alive():
            return False
        save = schema.snapshot(self.progress)
        if save != self._saved:
            self._saved = save
            self._writer = Thread(target=self._write, args=(save,))
            self._writer.start()
        return True

    def wait(self) -> None:
        if self._writer:
            self._writer.join()

    def close(self) -> None:
        """Write once more, in case another window's save crossed with our last."""
        self.wait()
        save = schema.snapshot(self.progress)
        if self._writer or save != self._saved:
            self._write(save)

    def _read(self) -> Progress | None:
        """What is new on disk. A file that is of no use is moved aside, or else ends our saving."""
        try:
            with self.file.open("rb") as stream:
                data = stream.read(MOST_BYTES + 1)
            if data == self._on_disk:
                return None
            if len(data) > MOST_BYTES:
                raise InputError(f"it is larger than {MOST_BYTES:,} bytes")
            progress = schema.decode(data)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except schema.NewerVersionError as error:
            self._leave_alone(str(error))
        except OSError as error:
            self._leave_alone(str(error.strerror))
        except InputError as error:
            self._move_aside(str(error))
        else:
            self._on_disk = data
            self._best.merge(progress.records)
            return progress
        return None

    def _leave_alone(self, cause: str) -> None:
        self._tell(
            "unusable",
            f"{self.file} cannot be opened ({cause}). It is left alone, and nothing is saved.",
        )
        self._read_only = True

    def _move_aside(self, cause: str) -> None:
        if self._read_only:
            return
        try:
            aside = self.file.rename(unused_name(self.file.with_name("save-unreadable.json")))
        except OSError:
            self._leave_alone(cause)
        else:
            self._tell(
                aside.name, f"Your save could not be opened ({cause[:120]}). It is kept as {aside}."
            )

    def _write(self, save: schema.Save) -> None:
        if not self._read_only:
            self._read()
        if self._read_only:
            return
        data = schema.encode(replace(save, records=self._best.merge(save.records)))
        draft = self.file.with_name(f"save-{os.getpid()}.tmp")
        try:
            self.file.parent.mkdir(parents=True, exist_ok=True)
            with draft.open("wb") as stream:
                stream.write(data)
                stream.flush()
                os.fsync(stream.fileno())
            draft.replace(self.file)
            self._on_disk = data
        except OSError as error:
            self._tell(
                "unwritable",
                f"Nothing can be saved in {self.file.parent} ({error.strerror}). You can play on.",
            )
            with suppress(OSError):
                draft.unlink()

    def _tell(self, topic: str, notice: str) -> None:
        if topic not in self._told and not self._read_only:
            self._told.add(topic)
            self.notices.append(notice)
