"""Each catalogue is whole and can be shown, and each sentence in the code can be translated."""

import ast
import re
from functools import cache

import pytest
from babel import Locale
from reportlab.pdfbase.ttfonts import TTFont

from game.base.language import blanks_in, speak
from game.base.typeface import Weight, font_file
from game.hanoi.calls import Line
from game.ui.languages import language_for
from game.words.watch import program_line
from tools.languages.compiling import ROOT, SOURCES, read_catalogue
from tools.languages.notes import BLANKS, NOTES_BY_FILE, NOTES_BY_SENTENCE
from tools.languages.template import TEMPLATE, forms_of, template

CODES = sorted(file.stem for file in SOURCES.glob("*.po"))
UPDATE = "run python -m tools.languages"


def keys_of(catalogue):
    return {(message.context, *forms_of(message.id)) for message in catalogue if message.id}


@pytest.fixture(scope="module")
def sentences():
    return template()


read_once = cache(read_catalogue)


@pytest.fixture(params=CODES)
def catalogue(request):
    return read_once(SOURCES / f"{request.param}.po")


def test_the_game_has_spanish_french_and_ukrainian():
    assert {"Español", "Français", "Українська"} <= {language_for(code).name for code in CODES}


def test_the_template_has_the_sentences_of_today(sentences):
    assert keys_of(read_catalogue(TEMPLATE)) == keys_of(sentences), UPDATE


def test_no_note_has_outlived_its_sentence(sentences):
    texts = {forms_of(message.id)[-1] for message in sentences}
    assert set(BLANKS) == {blank for text in texts for blank in blanks_in(text)}
    assert set(NOTES_BY_SENTENCE) <= texts
    assert all((ROOT / "game" / file).is_file() for file in NOTES_BY_FILE)


def test_a_catalogue_lacks_no_sentence(catalogue, sentences):
    assert keys_of(catalogue) == keys_of(sentences), UPDATE
    assert [each.id for each in catalogue if each.fuzzy or not all(forms_of(each.string))] == []


def test_each_form_has_the_blanks_of_its_english(catalogue):
    for message in list(catalogue)[1:]:
        wanted = blanks_in(forms_of(message.id)[-1])
        for form in forms_of(message.id) + forms_of(message.string):
            assert blanks_in(form) == wanted, form
            assert not re.search("[{}]", re.sub(r"\{\w+\}", "", form)), form
        if "disk_picture" in wanted:
            assert message.string.startswith("{disk_picture}")


def test_plurals_follow_the_rule_of_the_language(catalogue):
    for message in catalogue:
        if message.pluralizable:
            assert len(message.string) == catalogue.num_plurals, message.id
    counts, by_unicode = range(200), Locale.parse(catalogue.locale_identifier).plural_form
    by_catalogue = language_for(catalogue.locale_identifier).catalogue.plural
    pairs = {(by_unicode(count), by_catalogue(count)) for count in counts}
    assert len(pairs) == len(dict(pairs)) == len({form for _, form in pairs})


@pytest.mark.parametrize("weight", Weight)
def test_the_font_has_every_letter(catalogue, weight):
    text = "".join(form for message in list(catalogue)[1:] for form in forms_of(message.string))
    in_the_font = {chr(code) for code in TTFont(weight, font_file(weight)).face.charToGlyph}
    assert {*text, *text.upper()} - in_the_font == set()
    assert "中" not in in_the_font


@pytest.mark.parametrize("code", CODES)
def test_the_program_in_watch_still_runs(code, capsys):
    speak(language_for(code))
    exec("\n".join(program_line(line, 2) for line in Line), {})
    assert capsys.readouterr().out == "1 A B\n2 A C\n1 B C\n"


def test_each_sentence_is_written_out_where_it_is_marked():
    """Or else the template would miss it. The file that does the marking passes them on."""
    where = {"sentence": [0], "Phrase": [0], "plural": [0, 1], "in_context": [0, 1]}
    for file in set((ROOT / "game").rglob("*.py")) - {ROOT / "game/base/language.py"}:
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
                texts = [node.args[at] for at in where.get(node.func.id, ())]
                assert all(isinstance(text, ast.Constant) for text in texts), (file, node.lineno)
