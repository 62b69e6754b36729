"""Setting text in lines. All is in pixels, and the platform does the measuring."""

import re
from collections.abc import Callable
from functools import lru_cache
from itertools import chain

from game.base.typeface import CAPITAL_HEIGHT, Weight, ascent
from game.ui.stamps import Panel, Stamp, Text

Ruler = Callable[[str, int, Weight], float]  # the width of a line, in a size and a weight

# Not inside "2 + 8", nor before the lone letter or number in "area I", "disk 2" or "0.4 s".
_BREAKS = re.compile(r"(?<![+−×÷=]) (?![+−×÷=]|(?<=\w )(?:[A-Ms]|\d\d?)\b)")
_NO_BREAK = "\N{NO-BREAK SPACE}"
_LONE_I = re.compile(r"\bI\b(?!')")


def drawable(text: str) -> str:
    """A path or a paste may hold characters that no typeface will take."""
    if text.isprintable():
        return text
    return "".join(sign if sign.isprintable() or sign == _NO_BREAK else "?" for sign in text)


@lru_cache(maxsize=2048)
def width_of(ruler: Ruler, text: str, size: int, weight: Weight) -> float:
    return ruler(drawable(text), size, weight)


@lru_cache(maxsize=256)
def wrapped(ruler: Ruler, text: str, size: int, room: int, weight: Weight) -> tuple[str, ...]:
    def width(line: str) -> float:
        return ruler(line, size, weight)

    runs = _BREAKS.split(drawable(text))
    words = chain.from_iterable([run] if width(run) <= room else run.split(" ") for run in runs)
    lines: list[str] = []
    for word in words:
        if lines and width(longer := f"{lines[-1]} {word}") <= room:
            lines[-1] = longer
            continue
        lines.append(word)
        while len(lines[-1]) > 1 and width(lines[-1]) > max(room, 0):  # a long path, say
            line = lines[-1]
            letters_that_fit = int(len(line) * room / width(line)) - 2
            cut = max(1, min(len(line) - 1, letters_that_fit))
            lines[-1:] = line[:cut], line[cut:]
    return tuple(lines)


def serifs(ruler: Ruler, line: Text, left: int, top: int) -> list[Stamp]:
    """For each I that stands alone. This typeface's is a bare stroke, too like a 1."""
    stamps = []
    for letter in _LONE_I.finditer(line.text):
        height = round(CAPITAL_HEIGHT * line.size)
        advance = width_of(ruler, "I", line.size, line.weight)
        end = width_of(ruler, line.text[: letter.end()], line.size, line.weight)
        length, thickness = round(min(advance, height / 2)), max(1, round(height / 9))
        serif = Panel((max(1, length), thickness), line.colour)
        x, baseline = left + round(end - (advance + length) / 2), top + ascent(line.size)
        stamps += [Stamp(serif, x, baseline - height), Stamp(serif, x, baseline - thickness)]
    return stamps
