"""Other keyboards, and a computer that will not do what it is asked."""

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.desktop import sprites
from game.desktop.painter import Painter
from game.ui.canvas import Canvas, Measures
from game.ui.layout import lay_out
from game.ui.painting import Looks, draw_runs, runs_of
from game.ui.tree import Words

SHIFT = pygame.KMOD_LSHIFT


def strike(player, place, symbol, typed, mod=0):
    """A key in its American place, with the symbol that it bears and the text that it types."""
    key = {"scancode": getattr(pygame, f"KSCAN_{place}"), "key": ord(symbol), "mod": mod}
    down, up = (pygame.Event(kind, unicode=typed, **key) for kind in (pygame.KEYDOWN, pygame.KEYUP))
    player.frame([down, pygame.Event(pygame.TEXTINPUT, text=typed), up])


@pytest.mark.parametrize(
    ("keys", "code"),
    [
        ([*("Yyy", "Eee", "Qaa", "Rrr", "6--"), ("5", "(", "5", SHIFT)], "YEAR5"),
        ([*("Yyy", "Eee", "Qaa", "Rrr", "8__", "5((")], "YEAR5"),
        (["777", "K\u03ba\u03ba", "Q;;", "222"], "7KQ2"),
        (["777", ("K", "\u03ba", "\u039a", SHIFT), ("Q", ";", ":", SHIFT), "222"], "7KQ2"),
        (["777", "K\u05dc\u05dc", "Q//", "W''"], "7KQW"),
    ],
    ids=["French", "French with no Shift", "Greek", "Greek with Shift", "Hebrew"],
)
def test_a_code_is_what_was_meant_on_any_keyboard(player, keys, code):
    player.open("climb")
    player.keys("K")
    for key in keys:
        strike(player, *key)
    player.keys("Enter")
    assert f"Temple {code}" in player.text


def test_text_input_is_on_only_while_text_is_typed(player, monkeypatch):
    calls = []
    for name in ("start", "stop"):
        monkeypatch.setattr(pygame.key, f"{name}_text_input", lambda name=name: calls.append(name))
    player.open("climb")
    player.keys("K", "A")
    assert calls == ["start"]
    player.keys("Esc")
    assert calls == ["start", "stop"]


def test_a_tick_of_the_wheel_does_not_start_the_clock_of_a_window_without_the_focus(player):
    player.open("rings")
    player.send(pygame.WINDOWFOCUSLOST)
    player.click("A", button=pygame.BUTTON_WHEELDOWN)
    player.send(pygame.MOUSEWHEEL, y=-1)
    player.wait(2)
    assert player.scene.mode.game.ticks == 0 and "Paused" in player.text


def test_esc_on_the_menu_leaves_full_screen(player):
    player.keys("F11", "1", "Esc")
    assert player.profile.settings.fullscreen
    player.keys("Esc", "Esc")
    assert not player.profile.settings.fullscreen and player.app.running


def refuse(error):
    def refusal(*_, **__):
        raise error

    return refusal


@pytest.mark.parametrize(("command", "keys"), [("climb", "K"), ("rings", "NK"), ("watch", "G")])
@pytest.mark.parametrize(
    ("clipboard", "said"),
    [
        (lambda: b"caf\xe9".decode(), "cannot be read as text"),
        (refuse(pygame.error("in use")), "cannot be read as text"),
        (lambda: "\ufe0f", "no text to paste"),
        (lambda: "\0\u200b \u0301", "no text to paste"),
        (lambda: "7" * 100_000, "too long"),
    ],
)
def test_any_paste_gets_one_sentence(player, monkeypatch, command, keys, clipboard, said):
    monkeypatch.setattr(pygame.scrap, "get_text", clipboard)
    player.open(command)
    player.keys(*keys, "7", "Ctrl+V")
    assert said in player.text


def test_a_clipboard_that_is_in_use_gets_one_sentence(player, monkeypatch):
    player.start_climb()
    player.lose_climb()
    player.keys("Enter")
    with monkeypatch.context() as patch:
        patch.setattr(pygame.scrap, "put_text", refuse(pygame.error("in use")))
        player.keys("C")
    assert "Nothing was copied" in player.all_text and "Copied," not in player.text
    player.keys("C")
    assert "Copied," in player.text


def test_a_refusal_of_full_screen_gets_one_sentence(new_player, monkeypatch):
    class Stubborn(pygame.Window):
        set_fullscreen = refuse(pygame.error("no"))

    monkeypatch.setattr(pygame, "Window", Stubborn)
    player = new_player()
    player.keys("F11")
    assert "full screen" in player.all_text and not player.profile.settings.fullscreen


@given(st.text(st.characters(), max_size=40) | st.text("\ufe0f\u200b\0\udce9\n I", max_size=4))
def test_no_text_can_crash_drawing(text):
    pygame.font.init()
    canvas = Canvas(sprites.text_width, Measures((800, 500)))
    canvas.panel(canvas.rect)
    canvas.label(text, (100, 100), canvas.fitted(text, 50, 20))
    draw_runs(canvas, runs_of(lay_out(Words(text, width=30), canvas, {})), Looks(), 0)
    assert Painter().paint(pygame.Surface(canvas.pixels), canvas.stamps)
