"""The errors that players see. Each message names the cause."""

LONGEST_QUOTE = 40


class InputError(ValueError):
    """Something that was typed, played or stored cannot be used."""


class OutputError(Exception):
    """What was asked for could not be written or shown."""


def quoted(text: str) -> str:
    """Someone's input, made safe to repeat on one short line of any terminal."""
    if len(text) > LONGEST_QUOTE:
        text = text[:LONGEST_QUOTE] + "..."
    return ascii(text)


def escaped(message: str) -> str:
    """A library's message, which may quote input that no font or terminal can show."""
    return message.encode("unicode_escape").decode()
