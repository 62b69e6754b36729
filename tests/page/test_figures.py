"""The page paints figures by itself. The oracle is Chromium's own painting of the same SVG."""

from pathlib import Path

import pytest

from game.ui import shapes
from game.ui.assets import ASSETS
from game.ui.stamps import Figure
from tests.screens.every_screen import SCREENS, go_to
from tools.visitor import chromium

SHAPES_JS = Path(__file__).parent.parent.parent / "game" / "web" / "page" / "shapes.js"
SHARE_THAT_DIFFERS = """async ([script, svg]) => {
    const { paintSvg } = await import(`data:text/javascript,${encodeURIComponent(script)}`);
    const picture = new Image();
    picture.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    await picture.decode();
    const { width, height } = picture;
    function colours(paint) {
        const pen = new OffscreenCanvas(width, height).getContext("2d");
        pen.fillStyle = "grey";
        pen.fillRect(0, 0, width, height);
        paint(pen);
        return pen.getImageData(0, 0, width, height).data;
    }
    const ours = colours((pen) => paintSvg(pen, svg));
    const right = colours((pen) => pen.drawImage(picture, 0, 0));
    return ours.filter((value, at) => Math.abs(value - right[at]) > 8).length / ours.length;
}"""
MOST_THAT_MAY_DIFFER = 0.02  # along the edges, which the two smooth in their own ways


@pytest.fixture(scope="module")
def share_that_differs():
    script = SHAPES_JS.read_text("utf-8")
    with chromium() as browser:
        tab = browser.new_page()
        yield lambda figure: tab.evaluate(SHARE_THAT_DIFFERS, [script, figure.svg()])


def test_every_figure_on_every_screen_is_painted_rightly(player, share_that_differs):
    art = [path.stem for path in (ASSETS / "art").glob("*.svg")]
    figures = {Figure((200, 200), 1, shapes.artwork, (name,)) for name in art}
    for command, keys in SCREENS:
        go_to(player, command, keys)
        figures |= {stamp.image for stamp in player.app.stamps if isinstance(stamp.image, Figure)}
    wrong = [figure for figure in figures if share_that_differs(figure) > MOST_THAT_MAY_DIFFER]
    assert len(figures) > 300 and wrong == []


def test_a_shape_that_the_page_cannot_paint_is_an_error(share_that_differs):
    line = Figure((9, 9), 1, lambda *_: '<line x2="9" y2="9" stroke="red"/>')
    with pytest.raises(Exception, match="cannot paint <line>"):
        share_that_differs(line)
