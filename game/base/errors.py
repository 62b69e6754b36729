"""The errors that players see. Each message names the cause."""

from game.base.language import ENGLISH, spoken_language

LONGEST_QUOTE = 40


class InputError(ValueError):
    """Something that was typed, played or stored cannot be used."""


class OutputError(Exception):
    """What was asked for could not be written or shown."""


def quoted(text: str) -> str:
    """Someone's input, made safe to repeat on one short line. In English, of any terminal."""
    if len(text) > LONGEST_QUOTE:
        text = text[:LONGEST_QUOTE] + "..."
    return ascii(text) if spoken_language() is ENGLISH else repr(text)


def escaped(message: str) -> str:
    """A library's message, which may quote input that no font or terminal can show."""
    return message.encode("unicode_escape").decode()


def as_sentence(cause: object) -> str:
    """A cause is written to follow a colon. This lets it stand alone."""
    words = str(cause)
    return f"{words[:1].upper()}{words[1:]}."
