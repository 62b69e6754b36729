"""Every state of every screen, in another language: nothing overlaps, and no English is left."""

import re

import pytest

from game import NAME
from game.places import AtWatch
from game.profile.profile import TEXT_SIZES
from game.ui.languages import language_codes, language_for
from game.ui.layout import lay_out
from game.ui.sizing import forget_sizes
from game.ui.speech import spoken_tree
from tests.screens.every_screen import JOURNEYS, SCREENS, go_to
from tools.languages.made_up import MADE_UP, made_up
from tools.languages.template import forms_of, template
from tools.reader import faults_at_every_size

PYTHON = {"def", "if", "return", "print"}
NAMES_OF_LANGUAGES = {language_for(code).name for code in language_codes()}


def pytest_generate_tests(metafunc):
    if "language" in metafunc.fixturenames:
        real = [language_for(code) for code in language_codes()]
        languages = [MADE_UP, *real] if metafunc.config.getoption("every_language") else [MADE_UP]
        metafunc.parametrize("language", languages, ids=lambda language: language.code)


@pytest.fixture(scope="module")
def sentences():
    return [form for message in template() for form in forms_of(message.id)]


@pytest.fixture(scope="module")
def in_capitals(sentences):
    """A word in capitals may also be a code or a tower. It is English if a sentence has it."""
    return {word.upper() for word in re.findall("[A-Za-z]{3,}", " ".join(sentences))} - {"HIGH"}


def english_left(player, in_capitals):
    said = [item.name for item in spoken_tree(player.scene.layout)]
    text = " ".join([player.text, player.title, *said])
    for stays in (NAME, *NAME.split(" & "), "Ctrl", *NAMES_OF_LANGUAGES):
        text = text.replace(stays, "")
    words = set(re.findall("[A-Za-z]{2,}", re.sub("[Ww]{3,}", "", text)))  # W is for wide names
    if isinstance(player.app.screen.place, AtWatch):
        words -= PYTHON
    return {word for word in words if not word.isupper() or word in in_capitals}


def assert_is_laid_out_as_from_nothing(scene, canvas):
    """Sizes are remembered from one layout to the next."""
    scene.arrange(canvas)
    forget_sizes()
    offsets = {viewport.name: viewport.offset for viewport in scene.layout.viewports}
    assert scene.layout == lay_out(scene.tree(), canvas, offsets)


@pytest.fixture
def check(language, in_capitals, pytestconfig):
    smallest, *_, largest = TEXT_SIZES
    text_sizes = TEXT_SIZES if pytestconfig.getoption("every_language") else (smallest, largest)

    def check_screen(player):
        assert_is_laid_out_as_from_nothing(player.scene, player.app.canvas)
        assert faults_at_every_size(player, text_sizes) == [], player.title
        if language is MADE_UP:
            assert english_left(player, in_capitals) == set()

    return check_screen


@pytest.mark.parametrize(("command", "keys"), SCREENS)
def test_every_screen(new_player, language, check, command, keys):
    player = new_player(fps=4)
    player.app.visit_in(language)
    go_to(player, command, keys)
    check(player)


@pytest.mark.parametrize("journey", JOURNEYS)
def test_every_moment_of_a_climb(new_player, language, check, journey):
    player = new_player(fps=3)
    player.app.visit_in(language)
    for _ in journey(player):
        check(player)


@pytest.mark.parametrize("code", language_codes())
def test_the_menu_shows_every_door_in_a_small_window(player, code):
    player.resize(800, 500)
    player.app.visit_in(language_for(code))
    player.wait(0.1)
    assert player.scene.layout.viewports == []
    player.start_climb()
    player.climb_to(2)
    player.open()
    assert player.scene.layout.viewports == []


def test_english_would_be_noticed(player, in_capitals):
    player.open("hanoi")
    assert {"Hint", "MOVES"} <= english_left(player, in_capitals)


def test_the_made_up_language_is_two_fifths_longer_and_has_no_english_letters(sentences):
    english = " ".join(re.sub(r"\{\w+\}", "", sentence) for sentence in sentences)
    assert len(made_up(english)) >= 1.4 * len(english)
    assert not re.search("[A-Za-z]", made_up(english))
