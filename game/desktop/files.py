"""Writing a file so that nothing is ever left half written."""

import os
import re
import stat
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

_LONGEST_STEM = 40  # of a draft, which must have a legal name even if its file's is very long


def replace_whole(file: Path, data: bytes) -> None:
    """The old file stands until the new one is safe on the disk. A link stays a link."""
    file = Path(os.path.realpath(file))
    draft = file.with_name(f"{file.stem[:_LONGEST_STEM]}-{os.urandom(4).hex()}.tmp")
    try:
        with draft.open("xb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        with suppress(OSError):  # there is no old file, or its disk has no permissions
            draft.chmod(file.stat().st_mode)
        draft.replace(file)
    finally:
        discard(draft)


def discard(draft: Path) -> None:
    """If it is there. Windows will not delete a file while it is read-only."""
    with suppress(OSError):
        draft.chmod(stat.S_IREAD | stat.S_IWRITE)
    with suppress(OSError):
        draft.unlink()


def drafts_of(file: Path) -> list[Path]:
    """Those that `replace_whole` was writing when its process was killed."""
    file = Path(os.path.realpath(file))
    pattern = rf"{re.escape(file.stem[:_LONGEST_STEM])}-[0-9a-f]+\.tmp"
    return [other for other in file.parent.glob("*.tmp") if re.fullmatch(pattern, other.name)]


def numbered_names(file: Path) -> Iterator[Path]:
    """The file itself, and then name-2, name-3 and so on."""
    yield file
    for number in count(2):
        yield file.with_stem(f"{file.stem}-{number}")
