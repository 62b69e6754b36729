"""The one error that players see."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

LONGEST_QUOTE = 40


class InputError(ValueError):
    """Something that was typed, played or stored cannot be used. The message says why."""


def quoted(text: str) -> str:
    """Someone's input, made safe to repeat on one short line of any terminal."""
    return ascii(text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "...")


def escaped(message: str) -> str:
    """A library's message, which may quote input that no font or terminal can show."""
    return message.encode("unicode_escape").decode()


@contextmanager
def writing(file: Path) -> Iterator[None]:
    """Explain a failure to write a file that the player named."""
    try:
        yield
    except OSError as error:
        raise InputError(f"cannot write {str(file)!a}: {error.strerror}") from error
