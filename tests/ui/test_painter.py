from hypothesis import given
from hypothesis import strategies as st
from pygame import SRCALPHA, Surface

from game.ui.painter import Painter

SIZE = (24, 24)


def stamp(colour, corner, size):
    sprite = Surface(size, SRCALPHA)
    sprite.fill(colour)
    return sprite, corner, (0, 0, *size)


BACKDROP = stamp("navy", (0, 0), SIZE)
PIECES = [stamp((50 * n, 255 - 40 * n, 90, 160), (3 * n, 2 * n), (8, 8)) for n in range(5)]


@given(st.lists(st.lists(st.sampled_from(PIECES), max_size=6), min_size=2, max_size=4))
def test_patching_gives_the_same_picture_however_sprites_come_go_and_change_places(frames):
    painter, patched, whole = Painter(), Surface(SIZE), Surface(SIZE)
    for pieces in frames:
        painter.paint(patched, [BACKDROP, *pieces])
        whole.blits([BACKDROP, *pieces])
        assert patched.get_view("0").raw == whole.get_view("0").raw
