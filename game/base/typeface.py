"""The one typeface, for the screen and the printed page."""

from enum import StrEnum

from font_source_sans_pro import font_files_ttf


class Weight(StrEnum):
    REGULAR = "SourceSansPro"
    SEMIBOLD = "SourceSansProSemibold"
    BOLD = "SourceSansProBold"


def font_file(weight: Weight) -> str:
    """The TrueType file, which unlike its OpenType twin can be embedded in a PDF."""
    return str(font_files_ttf[weight])
