"""Colours. Every text colour has a contrast of 4.5:1 or more on what it is used on."""

Colour = str

SKY_TOP, SKY_BOTTOM = "#101229", "#272454"
Skies = tuple[tuple[Colour, ...], ...]  # top, middle and horizon, from midnight to dawn
SKIES: Skies = (
    (SKY_TOP, "#1B1A45", "#3E2A68"),
    ("#141A40", "#382A6E", "#93407A"),
    ("#23306E", "#7A529A", "#FFAE78"),
)
HIGH_SKIES: Skies = (
    ("#0A1B2B", "#123247", "#1C5A62"),
    ("#0E2738", "#1D4A62", "#388F84"),
    ("#173F5E", "#2F7384", "#D9E8A0"),
)
PANEL, BUTTON, EDGE = "#1D1F42", "#2B2E5C", "#383B72"
HOVERED, PRESSED, FLOOR = "#383B72", "#23254D", "#4A4D8C"
TEXT, MUTED, DISABLED = "#F3F1FA", "#A9ABD0", "#8A8CB4"
ACCENT, ACCENT_HOVERED, ACCENT_PRESSED = "#F5C451", "#FFD97F", "#DBA933"
GOOD, BAD, RIVAL = "#4FD6A0", "#FF7A7A", "#8D9BFF"

PAPER, PAPER_SHADE, PAPER_LINE, WHITE = "#FAF6EC", "#EBE6D6", "#B5AE9A", "#FFFFFF"
INK, PENCIL = "#1C1D36", "#5E5F7A"
INK_ACCENT, INK_GOOD, INK_BAD, INK_TRIED = "#9A6700", "#17734B", "#B5302A", "#5546B8"

DISKS = (
    *("#FF8A73", "#FFB454", "#F5DC6B", "#8FDB7E", "#4FD6C0"),
    *("#5BB8F5", "#8D9BFF", "#C58DFF", "#F58BC8", "#D9DCEB"),
)
FLAME, MOON = "#FF8A73", "#FFF3C4"
GOLD = (ACCENT, "#D9A02B")
RINGS = ("#1594A8", "#E39A1B", "#7657D6", "#3F9E52", "#E2574C", "#3B6FD4", "#C2479A")


def blended(colour: Colour, other: Colour, share: float) -> Colour:
    """Part of the way from one colour to another."""
    channels = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(start + (end - start) * share) for start, end in channels).hex()
