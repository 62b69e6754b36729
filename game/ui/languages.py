"""The languages that the game has: English, and one for each catalogue in the assets."""

import re
import struct
from functools import cache
from gettext import GNUTranslations
from io import BytesIO

from game.base.errors import InputError, quoted
from game.base.language import ENGLISH, Language, either, sentence
from game.base.pasted import out_of_its_sentence
from game.ui.assets import ASSETS

CATALOGUES = ASSETS / "languages"  # the build compiles them


@cache
def language_codes() -> list[str]:
    return [ENGLISH.code, *sorted(file.stem for file in CATALOGUES.glob("*.mo"))]


@cache
def language_for(code: str) -> Language:
    if code == ENGLISH.code:
        return ENGLISH
    return read_language((CATALOGUES / f"{code}.mo").read_bytes())._replace(code=code)


@cache
def first_known(wishes: tuple[str, ...]) -> Language | None:
    """A wish is like es, es-MX or es_ES.UTF-8."""
    codes = {code.lower(): code for code in language_codes()}
    for wish in wishes:
        main, *more = re.split("[-_.@]", wish.lower())
        if code := codes.get("_".join([main, *more[:1]])) or codes.get(main):
            return language_for(code)
    return None


def parse_language(text: str) -> Language:
    """Its code, or its own name."""
    typed = out_of_its_sentence(text)
    named = (
        each for each in map(language_for, language_codes()) if each.name.lower() == typed.lower()
    )
    if language := first_known((typed,)) or next(named, None):
        return language
    choices = either(language_codes())
    raise InputError(
        sentence(
            "there is no language {typed}: choose {choices}", typed=quoted(text), choices=choices
        )
    )


def read_language(data: bytes | None) -> Language:
    """From a .mo file, which may be a teacher's own."""
    try:
        catalogue = GNUTranslations(BytesIO(data or b""))
        for count in range(1000):  # its rule for plurals may divide by nothing
            catalogue.ngettext("", "", count)
    except (OSError, ValueError, LookupError, ArithmeticError, struct.error) as error:
        raise InputError(sentence("it is not a language that Poedit has saved")) from error
    return Language(catalogue.info().get("language", ""), catalogue)
