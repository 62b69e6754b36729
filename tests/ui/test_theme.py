import pytest
from pygame import Color

from game.ui import theme as t

DARK = (t.SKY_TOP, t.SKY_BOTTOM, t.PANEL, t.BUTTON)
TEXT_ON = [
    *(
        (text, ground)
        for text in (t.TEXT, t.MUTED, t.ACCENT, t.GOOD, t.BAD, t.RIVAL)
        for ground in DARK
    ),
    *((text, t.HOVERED) for text in (t.TEXT, t.MUTED, t.ACCENT)),
    *((text, t.PAPER) for text in (t.INK, t.PENCIL, t.INK_ACCENT, t.INK_GOOD)),
    *((t.INK, ground) for ground in (*t.DISKS, t.ACCENT_PRESSED, t.BAD, t.DISABLED, t.PAPER_SHADE)),
    *((t.WHITE, ground) for ground in (t.INK, t.INK_GOOD, t.INK_BAD)),
    (t.DISABLED, t.PANEL),
]


def luminance(colour):
    linear = [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
        for c in Color(colour).normalized
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("colours", TEXT_ON, ids=" on ".join)
def test_text_has_enough_contrast(colours):
    darker, lighter = sorted(map(luminance, colours))
    assert (lighter + 0.05) / (darker + 0.05) >= 4.5
