"""The one typeface, for the screen and the printed page."""

from enum import StrEnum
from math import ceil
from pathlib import Path

from font_source_sans_pro import font_directory

# As shares of the typeface's size.
CAPITAL_HEIGHT, _ASCENT = 0.655, 0.984


class Weight(StrEnum):
    REGULAR = "SourceSansPro-Regular"
    SEMIBOLD = "SourceSansPro-Semibold"
    BOLD = "SourceSansPro-Bold"


def ascent(size: int) -> int:
    """From the top of a line down to where its letters stand, in pixels."""
    return ceil(_ASCENT * size)


def font_file(weight: Weight) -> str:
    """The TrueType file, which unlike its OpenType twin can be embedded in a PDF.

    The package's own list of its files is empty in a folder with brackets in its name.
    """
    return str(Path(font_directory, f"{weight}.ttf"))
