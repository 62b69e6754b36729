"""Which language is spoken, and what stays the same in all of them."""

import json
from datetime import date

import pygame
import pytest
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from pypdf import PdfReader

from game.base.language import decimal, numeral, speak
from game.desktop.launch import system_languages
from game.ui.languages import first_known, language_for
from game.words import figures
from tests.web.tabs import Tab


def test_the_list_has_each_language_in_its_own_name_and_the_choice_is_kept(player):
    player.click("English")
    assert {"English", "Español", "Français", "Українська"} <= set(player.labels)
    assert "translated by an AI model" in player.text
    player.click("Français")
    assert "Anneaux" in player.text
    player.relaunch("hanoi", "3")
    assert player.title == "Towers & Rings: Tours, 3 disques, 0 coup"


def test_the_choice_is_each_players_own_and_a_new_player_begins_in_it(player):
    player.relaunch("--player", "Owl")
    player.relaunch("--player", "Fox")
    player.keys("G")
    player.click("Español")
    player.relaunch("--player", "Owl")
    assert "Twelve short lessons" in player.text
    for name in ("Fox", "Hare"):
        player.relaunch("--player", name)
        assert "Doce lecciones" in player.text


@pytest.mark.parametrize("name", ["uk", "UK", "uk-UA", "uk_UA.UTF-8", " українська "])
def test_the_flag_holds_for_one_visit(player, name):
    player.keys("G")
    player.click("Español")
    player.relaunch("hanoi", "5", "--language", name)
    player.keys("A", "C")
    assert player.title == "Towers & Rings: Вежі, 5 дисків, 1 хід"
    player.relaunch("hanoi")
    assert player.title == "Towers & Rings: Torres, 5 discos, 1 jugada"


def test_a_language_that_the_game_lacks_is_refused_with_the_choices(run):
    status, _, complaint = run("hanoi", "--language", "de")
    assert status == 2 and "there is no language 'de': choose en, es, fr or uk" in complaint


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANG": "es_MX.UTF-8"}, "es"),
        ({"LANG": "es_MX.UTF-8", "LC_ALL": "fr_CA"}, "fr"),
        ({"LANG": "en_GB", "LANGUAGE": "de:uk:en"}, "uk"),
        ({"LANGUAGE": "en:fr"}, "en"),
        ({"LANG": "de_DE.UTF-8"}, None),
    ],
)
def test_the_system_names_the_first_language(monkeypatch, variables, code):
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(variable, variables.get(variable, ""))
    language = first_known(system_languages())
    assert (language and language.code) == code


def test_the_browser_names_the_first_language_until_the_player_chooses(monkeypatch):
    monkeypatch.setattr(Tab, "languages", "de-CH,fr-CH,en")
    tab = Tab({})
    assert "Anneaux" in tab.text
    tab.click("Français", "English")
    tab.reload()
    assert "Twelve short lessons" in tab.text


@pytest.mark.parametrize(
    ("link", "words"),
    [
        ("learn/4?language=es", "El plan entero"),
        ("hanoi/3?rule=steps&language=ES.", "Automático"),
        ("?language=es", "Doce lecciones"),
    ],
)
def test_a_links_language_lasts_through_a_reload_and_is_not_stored(link, words):
    storage = {}
    tab = Tab(storage, link)
    tab.reload()
    assert words in tab.text and tab.link.endswith("language=es")
    tab.leave()
    assert "Twelve short lessons" in Tab(storage).text


def test_a_links_language_lasts_through_the_next_link():
    tab = Tab({}, "learn?language=es")
    tab.follow("hanoi/3")
    assert tab.status.startswith("Torres") and tab.link == "hanoi/3?language=es"


def test_back_does_not_undo_the_players_own_choice():
    tab = Tab({}, "hanoi/3?language=es")
    tab.click("← Menú", "Español", "Français")
    tab.back()
    assert tab.status.startswith("Tours") and tab.link == "hanoi/3"


def test_what_is_drawn_on_a_board_changes_language_too(player, home):
    player.open("hanoi", "3")
    player.drop(teachers_file(home, {"{peg} · goal": "{peg} · Ziel"}))
    assert "C · Ziel" in player.all_text


def test_a_link_in_an_unknown_language_opens_and_says_so():
    tab = Tab({}, "hanoi/4?language=xx")
    assert tab.status.startswith("Towers, 4 disks") and "language=xx" in tab.text


def test_the_keys_are_the_same_on_a_ukrainian_keyboard(player):
    player.relaunch("hanoi", "3", "--language", "uk")
    for symbol, place in (("ф", pygame.KSCAN_A), ("\N{CYRILLIC SMALL LETTER ES}", pygame.KSCAN_C)):
        player.send(pygame.KEYDOWN, key=ord(symbol), scancode=place, mod=0, unicode=symbol)
    assert player.position == "CAA"


def test_the_save_is_the_same_in_every_language(new_player, home):
    saves = []
    for code in ("en", "uk"):
        player = new_player(home / code)
        player.relaunch("race", "3", "--rival", "monk", "--language", code)
        player.keys("Space")
        player.wait(3)
        player.finish_tower()
        player.relaunch()
        saves.append(json.loads((home / code / "save.json").read_bytes()))
        del saves[-1]["player"]["id"]  # which is random
    assert saves[0] == saves[1] and "monk" in json.dumps(saves[1])


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("en", ["1,023", "1.5", "28 May 2027", "0 disks", "1 disk", "3 disks", "21 disks"]),
        ("es", ["1\xa0023", "1,5", "28 may 2027", "0 discos", "1 disco", "3 discos", "21 discos"]),
        (
            "fr",
            ["1\xa0023", "1,5", "28 mai 2027", "0 disque", "1 disque", "3 disques", "21 disques"],
        ),
        ("uk", ["1\xa0023", "1,5", "28 трав. 2027", "0 дисків", "1 диск", "3 диски", "21 диск"]),
    ],
)
def test_numbers_dates_and_counts_are_written_as_the_language_does(code, expected):
    speak(language_for(code))
    counted = map(figures.disks, (0, 1, 3, 21))
    assert [
        numeral(1023),
        decimal(1.5),
        figures.short_date(date(2027, 5, 28)),
        *counted,
    ] == expected


def test_a_worksheet_is_english_unless_it_is_asked_for(run, home, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "fr")
    plain = run("worksheet", home / "a.pdf", "--seed", "1")
    asked = run("worksheet", home / "b.pdf", "--seed", "1", "--language", "uk")
    assert "Write each number" in PdfReader(home / "a.pdf").pages[0].extract_text()
    assert "Впиши кожне число" in PdfReader(home / "b.pdf").pages[0].extract_text()
    assert asked.out == plain.out


def teachers_file(folder, sentences):
    catalogue = Catalog(locale="de")
    for english, german in sentences.items():
        catalogue.add(english, german)
    with (folder / "de.mo").open("wb") as stream:
        write_mo(stream, catalogue)
    return folder / "de.mo"


def test_a_teachers_own_file_is_tried_by_dropping_it(player, home):
    sentences = {
        "Hint": "Tipp",
        "Moves": "Züge {",
        ("{number} disk", "{number} disks"): ("{Zahl} Scheibe", "{Zahl} Scheiben"),
        ("{number} move", "{number} moves"): ("{number} Zug", "{number} Züge"),
        "Towers, {progress}": "Türme, {progress.__class__}",
    }
    player.open("hanoi", "3")
    player.drop(teachers_file(home, sentences))
    assert "Tipp" in player.labels and "Undo" in player.labels and "MOVES" in player.text
    assert player.title == "Towers & Rings: Towers, 3 disks, 0 Züge"
    player.relaunch("hanoi")
    assert "Hint" in player.labels


@pytest.mark.parametrize(
    ("name", "cause"),
    [("de.mo", "not a language that Poedit has saved"), ("de.PO", "open the .mo file")],
)
def test_a_file_that_is_no_language_is_refused_with_its_cause(player, home, name, cause):
    (home / name).write_text('msgid ""')
    player.drop(home / name)
    player.wait(0.5)
    assert cause in player.all_text and "Twelve short lessons" in player.text


def test_a_trouble_from_before_the_language_was_known_is_told_in_it():
    tab = Tab({"towers-and-rings/save.json": '{"version": 99}'}, "?language=es")
    assert "no se toca este navegador" in tab.text
    tab.click("Español", "Français")
    assert "ce navigateur" in tab.text and "navegador" not in tab.text
