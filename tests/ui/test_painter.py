from hypothesis import given
from hypothesis import strategies as st
from pygame import Surface

from game.desktop.painter import Painter
from game.ui import theme
from game.ui.stamps import Panel, Stamp

SIZE = (24, 24)
BACKDROP = Stamp(Panel(SIZE, theme.SKY_TOP), 0, 0)
PIECES = [Stamp(Panel((8, 8), theme.DISKS[n], fill_opacity=0.6), 3 * n, 2 * n) for n in range(5)]


@given(st.lists(st.lists(st.sampled_from(PIECES), max_size=6), min_size=2, max_size=4))
def test_patching_gives_the_same_picture_however_stamps_come_go_and_change_places(frames):
    painter, patched, whole = Painter(), Surface(SIZE), Surface(SIZE)
    for pieces in frames:
        painter.paint(patched, [BACKDROP, *pieces])
        Painter().paint(whole, [BACKDROP, *pieces])
        assert patched.get_view("0").raw == whole.get_view("0").raw
