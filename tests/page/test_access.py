"""The page without sight, by keyboard, zoomed, and on a phone."""

import pytest

from tests.screens.every_screen import SCREENS
from tests.web.unsighted import Unsighted
from tools.visitor import ROOT

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
PHONE = 360, 640
KEYS = {"Esc": "Escape", "→": "ArrowRight", "←": "ArrowLeft", "↑": "ArrowUp", "↓": "ArrowDown"}
OPEN = """
from game.commands.arguments import flags_of, parse_arguments
from game.commands.places import place_for
options = parse_arguments({command!r}.split())
game.app.open(place_for(options.command, options.operand, flags_of(options)))
"""
VOICES = """
    window.said = [];
    window.SpeechSynthesisUtterance = class {{ constructor(text) {{ this.text = text; }} }};
    speechSynthesis.getVoices = () => [{{ lang: "en-GB", localService: {is_local} }}];
    speechSynthesis.speak = (utterance) => utterance.text && said.push(utterance.text);
"""
WIN_A_ROUND = """
from game.hanoi.solver import solve
for move in solve(profile.duel.position_of(0)):
    profile.duel.play(0, move)
"""
FOCUSED = """() => {
    const { id, ariaLabel, textContent } = document.activeElement;
    return id || (ariaLabel ?? textContent);
}"""


class Listener(Unsighted):
    """It reads Chromium's own accessibility tree, and presses as a screen reader does."""

    def __init__(self, visitor):
        self.visitor, self.page = visitor, visitor.page
        visitor.wait(0.3)

    def names(self, role):
        nodes = self.visitor.tools.send("Accessibility.getFullAXTree")["nodes"]
        role = {"img": "image"}.get(role, role)
        return [node["name"]["value"] for node in nodes if node["role"]["value"] == role]

    def activate(self, name):
        button = self.page.get_by_role("button", name=name, exact=True)
        button.evaluate("(button) => { button.focus(); button.click(); }")
        self.visitor.wait(0.35)

    @property
    def words(self):
        return self.page.get_by_role("main").text_content()

    @property
    def heard(self):
        return self.page.get_by_role("log").text_content()


def focused(visitor):
    visitor.wait(0.35)
    return visitor.page.evaluate(FOCUSED)


def tab_to(visitor, name):
    for _ in range(30):
        visitor.page.keyboard.press("Tab")
        if visitor.page.evaluate(FOCUSED) == name:
            return
    raise AssertionError(f"Tab never came to {name}")


def test_a_tower_is_solved_by_roles_and_names(arrive):
    listener = Listener(arrive())
    listener.press("Towers")
    assert listener.buttons("Peg A") == ["Peg A: disks 3, 2, 1"]
    for _ in range(7):
        listener.move_a_disk()
    assert listener.tower == "CCC" and "7 moves" in listener.heard


def test_a_rings_hint_is_followed_by_roles_and_names(arrive):
    listener = Listener(arrive("rings/HW2G-BGVA"))
    listener.press("Hint", "Why?")
    assert "A must be 8 more than D" in listener.heard
    listener.press("Area D", "Number 5,")
    assert listener.puzzle.board[3] == 5 and "Yes" in listener.heard


def test_a_lesson_is_finished_by_roles_and_names(arrive):
    listener = Listener(arrive())
    listener.press("Learn", "Lesson 7")
    listener.finish_a_lesson()
    assert "Lesson done!" in listener.heard


def test_axe_finds_nothing_serious_on_any_screen(arrive):
    visitor, faults = arrive(), {}
    visitor.page.add_script_tag(path=AXE)
    for command, keys in SCREENS:
        visitor.run(OPEN.format(command=command))
        for key in keys.split():
            if key[0] == "~":
                visitor.wait(float(key[1:]))
            elif key == "won":
                visitor.run(WIN_A_ROUND)
            else:
                visitor.page.keyboard.press(KEYS.get(key, key))
        visitor.wait(0.3)
        assert visitor.page.get_by_role("heading").count() > 0
        for fault in visitor.page.evaluate("axe.run()")["violations"]:
            if fault["impact"] in ("serious", "critical"):
                faults[command, keys] = fault["id"], fault["nodes"][0]["html"]
    assert faults == {}


def test_the_focus_is_seen_goes_into_an_overlay_and_comes_back(arrive):
    visitor = arrive("hanoi/3")
    tab_to(visitor, "Help")
    assert visitor.ask("scene.focused") == "F1"
    visitor.page.keyboard.press("Enter")
    assert focused(visitor) == "Towers: help"
    assert visitor.page.get_by_role("button", name="Peg A").count() == 0
    visitor.page.keyboard.press("Escape")
    assert focused(visitor) == "Help"


def test_space_presses_a_button_that_was_reached_and_otherwise_is_the_screens_own(arrive):
    visitor = arrive("hanoi/3")
    tab_to(visitor, "Peg A: disks 3, 2, 1")
    visitor.page.keyboard.press("Space")
    visitor.page.keyboard.press("Tab")
    visitor.page.keyboard.press("Space")
    visitor.wait(0.3)
    assert visitor.ask("scene.mode.position") == "BAA" and "Auto-solve" in visitor.labels
    visitor.press("Undo")
    visitor.page.keyboard.press("Space")
    visitor.await_text("Stop solver")


def test_the_focus_stays_with_a_hint_and_is_seen_when_its_button_has_gone(arrive):
    visitor = arrive("hanoi/2")
    tab_to(visitor, "Hint, no record")
    visitor.page.keyboard.press("Space")
    assert focused(visitor) == "Why?"
    visitor.page.keyboard.press("Space")
    tab_to(visitor, "B")
    visitor.page.keyboard.press("Space")
    assert focused(visitor) != "B"
    look = visitor.page.evaluate("({ ...getComputedStyle(document.activeElement) })")
    assert (look["opacity"], look["outlineStyle"]) == ("1", "solid")
    visitor.page.keyboard.press("Space")
    visitor.await_text("Use Tab")


def test_an_embedded_game_leaves_the_focus_alone_and_tab_passes_through_it(browser, host):
    page = browser.new_page()
    outer = f'<input id="before" autofocus><iframe src="{host}"></iframe><input id="after">'
    page.route("**/outer", lambda route: route.fulfill(body=outer, content_type="text/html"))
    page.goto(f"{host}/../outer")
    page.frame_locator("iframe").get_by_role("heading").first.wait_for(state="attached")
    stops = [page.evaluate("document.activeElement.id")]
    while stops[-1] != "after" and len(stops) < 30:
        page.keyboard.press("Tab")
        stops.append(page.evaluate("document.activeElement.id"))
    assert (stops[0], stops[-1]) == ("before", "after") and len(stops) > 7
    page.close()


def zoom_to(visitor, zoom):
    width, height = round(1280 / zoom), round(720 / zoom)
    zoomed = {"width": width, "height": height, "deviceScaleFactor": zoom, "mobile": False}
    visitor.tools.send("Emulation.setDeviceMetricsOverride", zoomed)
    visitor.wait(1)


def scrolled(visitor):
    return visitor.page.evaluate("document.body.scrollTop")


def test_a_browsers_zoom_enlarges_the_words_as_on_any_page(arrive):
    visitor = arrive("learn/7")
    sizes = "{s.image.text[:4]: s.image.size for s in app.stamps if hasattr(s.image, 'text')}"
    usual = visitor.ask(sizes)["What"]
    for zoom in (2, 2.5, 3, 4):
        zoom_to(visitor, zoom)
        assert visitor.ask(sizes)["What"] >= zoom * 20
        assert visitor.page.evaluate("document.body.scrollWidth == document.body.clientWidth")
    zoom_to(visitor, 5)  # here the game's 320 units are fitted into the page's least width of 300
    assert visitor.ask(sizes)["What"] >= 0.9 * 5 * 20
    zoom_to(visitor, 1)
    assert visitor.ask(sizes)["What"] == usual


def test_a_page_that_is_zoomed_past_its_window_scrolls_and_is_played_where_it_shows(arrive):
    visitor = arrive("hanoi/3")
    zoom_to(visitor, 4)
    visitor.page.mouse.move(160, 100)
    visitor.page.mouse.wheel(0, 250)
    visitor.wait(0.6)
    assert scrolled(visitor) > 0
    for peg in "AC":
        visitor.page.mouse.click(visitor.where(peg)[0], 90)
    visitor.await_title("1 move")
    before = scrolled(visitor)
    for _ in range(3):  # the message is long, and scrolls first
        visitor.page.keyboard.press("ArrowDown")
        visitor.wait(0.3)
    assert scrolled(visitor) > before


def test_in_a_zoomed_page_a_board_and_then_the_focus_come_into_view(arrive):
    visitor = arrive("race/3")
    zoom_to(visitor, 5)
    visitor.page.keyboard.press("Space")
    visitor.wait(0.5)
    foot = visitor.page.evaluate("document.querySelector('.board').getBoundingClientRect().bottom")
    assert foot == pytest.approx(144, abs=2)
    for _ in range(3):
        visitor.page.keyboard.press("Tab")
        box = visitor.page.evaluate("document.activeElement.getBoundingClientRect()")
        assert box["left"] >= 0 and box["right"] <= 257 and 0 < box["bottom"] <= 145


def test_a_pinched_page_can_be_pinched_back_on_a_board(arrive):
    visitor = arrive("hanoi/3", touch=True, size=PHONE)
    visitor.tools.send("Emulation.setPageScaleFactor", {"pageScaleFactor": 2})
    visitor.wait(0.3)
    visitor.touch("Start", (20, 200), (160, 200))
    for spread in range(65, 10, -5):
        visitor.touch("Move", (90 - spread, 200), (90 + spread, 200))
    visitor.touch("End")
    visitor.wait(0.3)
    assert visitor.page.evaluate("visualViewport.scale") < 2


def test_in_a_zoomed_page_a_long_text_scrolls_before_the_page_does(arrive):
    visitor = arrive("hanoi/3")
    zoom_to(visitor, 4)
    visitor.page.keyboard.press("F1")
    visitor.wait(0.5)
    visitor.page.mouse.move(160, 150)
    visitor.page.mouse.wheel(0, 400)
    visitor.wait(0.6)
    assert visitor.ask("scene.layout.viewports[0].can_go_up") and scrolled(visitor) == 0
    for _ in range(2):
        visitor.page.mouse.wheel(0, 40_000)
        visitor.wait(0.8)
    assert scrolled(visitor) > 0


@pytest.mark.parametrize("size", [(320, 454), (375, 553), (568, 232)])
def test_a_phone_whose_bars_leave_little_room_does_not_scroll(arrive, size):
    visitor = arrive("hanoi/3", touch=True, size=size, device_scale_factor=2)
    assert visitor.page.evaluate("document.querySelector('canvas').clientHeight") == size[1]


@pytest.mark.parametrize(("target", "enlarges"), [("B", False), ((180, 20), True)])
def test_a_pinch_enlarges_the_page_except_on_a_board(arrive, target, enlarges):
    visitor = arrive("hanoi/3", touch=True, size=PHONE)
    x, y = visitor.where(target)
    visitor.touch("Start", (x - 15, y), (x + 15, y))
    for spread in range(20, 140, 10):
        visitor.touch("Move", (x - spread, y), (x + spread, y))
    visitor.touch("End")
    visitor.wait(0.3)
    assert (visitor.page.evaluate("visualViewport.scale") > 1) == enlarges


def test_after_a_pinch_one_finger_scrolls_a_long_text_or_else_moves_the_page(arrive):
    visitor = arrive("hanoi/3", touch=True, size=PHONE)
    visitor.press("Help")
    visitor.tools.send("Emulation.setPageScaleFactor", {"pageScaleFactor": 2})
    visitor.wait(0.3)
    offsets = "[visualViewport.offsetLeft, visualViewport.offsetTop]"
    left, top = visitor.page.evaluate(offsets)
    visitor.hold((100, 250), (100, 150), steps=10)
    visitor.let_go()
    visitor.wait(0.5)
    assert visitor.ask("scene.layout.viewports[0].can_go_up")
    assert visitor.page.evaluate(offsets) == [left, top]
    visitor.hold((140, 250), (40, 250), steps=10)
    visitor.let_go()
    visitor.wait(0.5)
    assert visitor.page.evaluate(offsets)[0] > left


@pytest.mark.parametrize("is_local", ["true", "false"])
def test_only_a_voice_on_the_device_reads_aloud(arrive, is_local):
    visitor = arrive("learn/1", script=VOICES.format(is_local=is_local))
    visitor.wait(0.3)
    assert ("Read aloud" in visitor.labels) == (is_local == "true")
    if is_local == "true":
        visitor.press("Read aloud")
        (said,) = visitor.page.evaluate("said")
        assert "Move disk 1" in said
