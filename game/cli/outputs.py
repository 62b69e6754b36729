"""Files that the player names. Only one of the right kind is replaced, and never by half."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from game.base.errors import InputError, OutputError
from game.desktop.files import replace_whole


class FileKind(NamedTuple):
    suffix: str
    signature: bytes | None = None  # if it begins with this, its name does not matter


PDF = FileKind(".pdf")
PNG = FileKind(".png", b"\x89PNG")


def check_destination(file: Path, kind: FileKind) -> None:
    """Before the work is done."""
    name = ascii(str(file))
    with _explained(file):
        if not file.parent.is_dir():
            raise InputError(f"cannot write {name}: there is no such folder")
        if file.is_dir():
            raise InputError(f"cannot write {name}: it is a folder")
        if file.is_file() and file.stat().st_size > 0 and not _is_of_kind(file, kind):
            raise InputError(f"{name} exists and is not named {kind.suffix}, so it was left alone")
        if file.exists() and not os.access(file, os.W_OK):
            raise OutputError(f"cannot write {name}: it is read-only")


def write_output(file: Path, data: bytes) -> None:
    with _explained(file):
        if file.exists() and not file.is_file():
            file.write_bytes(data)  # a pipe or a device cannot be replaced
        else:
            replace_whole(file, data)


def _is_of_kind(file: Path, kind: FileKind) -> bool:
    if file.suffix.lower() == kind.suffix:
        return True
    if kind.signature is None:
        return False
    with file.open("rb") as stream:
        return stream.read(len(kind.signature)) == kind.signature


@contextmanager
def _explained(file: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise OutputError(f"cannot write {str(file)!a}: {error.strerror}") from error
