"""The page as a page: its links, storage, files and errors."""

import json
from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageStat
from pypdf import PdfReader

from game.hanoi import solve
from tools.visitor import PAGE, ROOT

SAVE = "towers-and-rings/save.json"
COUNT_SOUNDS = """
    window.heard = 0;
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function () { window.heard++; start.call(this); };
"""


def downloaded(visitor, *presses):
    with visitor.page.expect_download() as download:
        visitor.press(*presses)
    return download.value


def spoken(visitor):
    visitor.wait(0.4)
    return visitor.page.text_content("#message")


@pytest.mark.parametrize("touch", [False, True], ids=["by mouse", "by finger"])
def test_a_link_a_floor_a_reload_a_hint_and_a_worksheet(arrive, touch):
    visitor = arrive("climb/year5", touch=touch, script=COUNT_SOUNDS)
    assert "Temple YEAR5" in visitor.text and ("Space" in visitor.text) != touch
    visitor.press("Start the climb")
    visitor.finish_floor()
    assert visitor.page.evaluate("heard") > 5 and "Floor 1 won" in spoken(visitor)
    visitor.reload()
    assert visitor.await_title("floor 2").endswith("paused")

    visitor.follow("rings/HW2G-BGVA")
    visitor.drag(13, "A")
    visitor.reload()
    visitor.await_title("4 of 9 placed")
    visitor.press("Hint")
    visitor.await_text("Look")
    assert "Right so far" in spoken(visitor)
    sheet = downloaded(visitor, "Print", "Worksheet", "Make the PDF")
    assert sheet.suggested_filename == "rings-worksheet.pdf"
    assert "Every ring makes" in PdfReader(sheet.path()).pages[-1].extract_text()
    assert visitor.page.evaluate("[scrollX, scrollY, visualViewport.scale]") == [0, 0, 1]


def test_from_a_disk_it_asks_for_nothing_else_and_offers_no_quit_or_link(arrive):
    visitor = arrive(address=PAGE.as_uri())
    assert "Quit" not in visitor.labels
    licences = downloaded(visitor, "Help", "Licences").path().read_text("utf-8")
    assert "Pyodide" in licences and "SIL OPEN FONT LICENSE" in licences.upper()
    visitor.follow("rings/HW2G-BGVA")
    assert "Copy link" not in visitor.labels
    assert downloaded(visitor, "Print", "Picture").path().read_bytes().startswith(b"\x89PNG")
    others = [url for url in visitor.requests if not url.startswith(("data:", "blob:"))]
    assert others == [PAGE.as_uri()]


def test_every_module_in_the_page_imports(arrive):
    failures = arrive().page.evaluate("(source) => python.runPython(source)", IMPORT_EVERYTHING)
    assert json.loads(failures) == {}


IMPORT_EVERYTHING = """
import importlib, json, pathlib
failures, home = {}, pathlib.Path("/game")
files = [file.relative_to(home).with_suffix("") for file in home.rglob("*.pyc")]
assert len(files) > 200
for name in (".".join(file.parts).removesuffix(".__init__") for file in files):
    try:
        importlib.import_module(name)
    except Exception as error:
        failures[name] = repr(error)
json.dumps(failures)
"""


def test_two_fingers_play_a_round_of_a_duel_at_once(arrive):
    visitor = arrive("duel/3", touch=True)
    visitor.press("Start")
    start = visitor.await_title("right \\w+$").split()[-1]
    pegs = {
        peg: [
            visitor.where(tuple(point))
            for point in visitor.ask(
                f"[half.layout().third('{peg}').centre for half in scene.halves]"
            )
        ]
        for peg in "ABC"
    }
    for move in list(solve(start))[:-1]:
        visitor.touch("Start", *pegs[move.source])
        visitor.touch("Move", *pegs[move.target])
        visitor.touch("End")
    visitor.await_title("left ([AB]CC), right \\1$")


def test_two_tabs_are_two_windows(arrive):
    one = arrive("hanoi/1")
    other = arrive("hanoi/2", beside=one)
    one.drag("A", "C")
    for source, target in ("AB", "AC", "BC"):
        other.drag(source, target)
    for visitor in (one, other, one):
        visitor.wait(1)
        visitor.page.evaluate("dispatchEvent(new Event('focus'))")
    one.wait(0.5)
    assert one.ask("sorted(profile.records.towers)") == [1, 2]


def test_a_hidden_tab_pauses_and_is_saved_at_once(arrive):
    visitor = arrive("climb/TEST")
    visitor.press("Start the climb")
    visitor.await_title("tower")
    save = visitor.page.evaluate(
        """(name) => {
            localStorage.clear();
            Object.defineProperty(document, "hidden", { value: true });
            document.dispatchEvent(new Event("visibilitychange"));
            return localStorage.getItem(name);
        }""",
        SAVE,
    )
    assert json.loads(save)["climb_in_hand"] and visitor.ask("profile.climb.is_paused")


def test_the_clipboard_both_ways(arrive, host):
    permissions = ["clipboard-read", "clipboard-write"]
    visitor = arrive("climb/YEAR5", address=f"{host}?token=secret", permissions=permissions)
    visitor.press("Copy link")
    assert visitor.page.evaluate("navigator.clipboard.readText()") == f"{host}#climb/YEAR5"
    for text, paste in (
        ("7kq2", lambda: visitor.press("Paste")),
        ("abcd", lambda: visitor.page.keyboard.press("Control+V")),
    ):
        visitor.page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
        visitor.press("Enter a code")
        paste()
        visitor.await_text(text)
        visitor.page.keyboard.type("-9\n")
        visitor.await_text(f"Temple {text.upper()}9")


def test_a_save_goes_to_a_file_and_comes_back(arrive, home):
    visitor = arrive()

    def choose(file):
        with visitor.page.expect_file_chooser() as chooser:
            visitor.press("Open a file")
        assert chooser.value.element.evaluate("(input) => input.isConnected")
        chooser.value.set_files(file)

    visitor.press("Records")
    choose(ROOT / "tests/saving/files/version-2.json")
    visitor.await_text("whose it is")
    visitor.press("A new player", *"ZOE", "OK", "OK")
    downloaded(visitor, "Save to a file").save_as(home / "save.json")
    assert json.loads((home / "save.json").read_bytes())["records"]["towers"]["3"]["ticks"] == 540
    choose(home / "save.json")
    visitor.await_text("here already, under Zoe")
    visitor.press("OK")
    choose(PAGE)
    visitor.await_text("too large")


@pytest.mark.parametrize(
    ("refusal", "cause"),
    [
        (
            "Object.defineProperty(window, 'localStorage', { get() { throw Error(); } })",
            "blocked",
        ),
        (
            "Storage.prototype.setItem = () => { throw { name: 'QuotaExceededError' }; }",
            "full",
        ),
    ],
)
def test_storage_that_refuses_is_told_of_once_and_play_goes_on(arrive, refusal, cause):
    visitor = arrive("hanoi/1", script=refusal)
    visitor.await_text(f"its storage is {cause}")
    visitor.drag("A", "C")
    visitor.await_title("solved")
    assert visitor.ask("len(app.players.troubles)") == 1


def test_a_link_that_makes_no_sense_opens_the_menu_and_is_only_text(arrive):
    visitor = arrive("<img src=x onerror=alert(1)>")
    assert "That link opens no game" in spoken(visitor) and "Records" in visitor.labels
    assert visitor.page.locator("#message img").count() == 0


def test_a_second_finger_a_palm_and_a_cancelled_touch_do_no_harm(arrive):
    visitor = arrive("hanoi/3", touch=True)
    a, b, c = map(visitor.where, "ABC")
    visitor.touch("Start", a, radius=110)
    assert not visitor.ask("scene.is_dragging")
    visitor.touch("End")
    visitor.hold(a, b)
    visitor.touch("Cancel")
    visitor.touch("Start", a)
    visitor.touch("Start", a, b)
    visitor.touch("Move", c, (b[0] - 200, b[1]))
    visitor.touch("End")
    visitor.await_title("1 move")
    assert visitor.ask("scene.mode.position") == "CAA"
    assert visitor.page.evaluate("visualViewport.scale") == 1


@pytest.mark.parametrize("density", [0.5, 1.5])
def test_it_has_a_pixel_for_each_of_the_screens_and_heeds_a_wish_for_less_motion(arrive, density):
    visitor = arrive("hanoi/1", device_scale_factor=density, reduced_motion="reduce")
    assert visitor.page.evaluate("document.querySelector('canvas').width") == 1280 * density
    visitor.drag("A", "C")
    assert visitor.await_title("solved") and not visitor.ask("scene.is_moving")


def test_the_browser_keeps_its_shortcuts_and_a_setting_fills_the_screen(arrive):
    visitor = arrive("rings")
    is_kept = """([key, ctrlKey]) => dispatchEvent(
        new KeyboardEvent("keydown", { key, ctrlKey, cancelable: true }))"""
    keys = [["r", True], ["p", True], ["+", True], ["F5", False], ["F11", False], ["z", True]]
    assert [visitor.page.evaluate(is_kept, key) for key in keys] == [True] * 5 + [False]
    visitor.press("Settings", "Full screen")
    visitor.page.wait_for_function("document.fullscreenElement")


def test_an_old_browser_gets_one_sentence(browser, host):
    page = browser.new_page()
    page.add_init_script("delete window.DecompressionStream")
    page.goto(host)
    assert "too old" in page.inner_text("#sentence")
    page.close()


@pytest.mark.parametrize(
    ("share", "policy", "sentence"),
    [
        (0.3, "", "did not arrive whole"),
        (0.8, "", "did not arrive whole"),
        (1, "script-src 'self'", "not allowed here"),
        (1, "script-src 'unsafe-inline'", "does not allow the game"),
        (1, "script-src 'unsafe-inline' blob:", "does not allow the game"),
    ],
)
def test_a_cut_download_or_a_strict_host_gets_one_sentence(browser, host, share, policy, sentence):
    whole, page = PAGE.read_bytes(), browser.new_page()
    headers = {"Content-Type": "text/html", "Content-Security-Policy": policy}
    page.route(host, lambda r: r.fulfill(body=whole[: int(share * len(whole))], headers=headers))
    page.goto(host)
    page.get_by_text(sentence).wait_for()
    assert not page.locator("progress").is_visible()
    page.close()


AS_SAFARI = """Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });"""
WITHOUT_WORKERS = """window.Worker = class extends Worker {
    constructor() { super("data:text/javascript,not allowed") }
};"""


@pytest.mark.parametrize("script", [AS_SAFARI, WITHOUT_WORKERS])
def test_the_page_paints_the_same_picture_by_itself_as_with_a_worker(arrive, script):
    pictures, workers = [], []
    for visitor in arrive("hanoi/3"), arrive("hanoi/3", script=script):
        visitor.wait(1)
        pictures.append(Image.open(BytesIO(visitor.page.screenshot())))
        workers.append(sum(worker.url.startswith("blob:") for worker in visitor.page.workers))
        visitor.errors.clear()
    assert workers == [1, 0]
    assert len(pictures[0].getcolors(10**6)) > 1000
    assert max(ImageStat.Stat(ImageChops.difference(*pictures)).mean) < 0.5


def test_a_canvas_that_was_dropped_is_painted_again(arrive):
    note_each_sprite = """window.made = [];
        window.OffscreenCanvas = class extends OffscreenCanvas {
            constructor(...size) { made.push(super(...size)) }
        };"""
    visitor = arrive("hanoi/3", script=AS_SAFARI + note_each_sprite)
    visitor.wait(1)
    before, dropped, after = visitor.page.evaluate(
        """() => {
            const canvas = document.querySelector("canvas"), pictures = [canvas.toDataURL()];
            for (const each of [canvas, ...made]) each.getContext("2d").reset();
            pictures.push(canvas.toDataURL());
            canvas.dispatchEvent(new Event("contextrestored"));
            return [...pictures, canvas.toDataURL()].map((picture) => picture.length);
        }"""
    )
    assert dropped < before / 2 and after == pytest.approx(before, rel=0.01)


def test_back_forward_and_an_overlay_in_a_real_history(arrive, host):
    visitor = arrive()
    page = visitor.page
    visitor.press("Towers")
    visitor.drag("A", "C")
    visitor.press("Help", "Close", "Help")
    page.go_back()
    visitor.wait(0.3)
    assert page.url == f"{host}#hanoi/3" and "Auto-solve" in visitor.labels
    page.go_back()
    visitor.await_title("Rings$")
    page.go_forward()
    visitor.await_title("3 disks, 1 move")
    visitor.follow("learn/4).")
    assert page.url == f"{host}#learn/4"


def test_an_error_in_the_game_gets_one_sentence_and_the_save_is_kept(arrive):
    visitor = arrive("hanoi/CAB")
    visitor.page.wait_for_function("(name) => localStorage.getItem(name)", arg=SAVE)
    visitor.ask("setattr(scene, 'parts', None)")
    visitor.page.wait_for_selector("text=your save is kept")
    visitor.errors.clear()
    visitor.reload()
    assert visitor.ask("scene.mode.position") == "CAB"


def test_a_link_opens_the_high_temple_and_its_card_waits_for_a_tap(arrive):
    visitor = arrive("climb/YEAR5?high", touch=True)
    visitor.press("Start the climb")
    visitor.await_title("High Temple, floor 1.*rule$")
    visitor.press("I'm ready")
    visitor.finish_floor()
    visitor.reload()
    assert visitor.await_title("High Temple, floor 2").endswith("paused")
