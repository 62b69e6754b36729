"""Bring the template and each language up to date with the code: python -m tools.languages"""

from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from tools.languages.compiling import SOURCES, compile_languages, read_catalogue
from tools.languages.template import TEMPLATE, forms_of, template


def _write(catalogue: Catalog, file: Path) -> None:
    with file.open("wb") as stream:
        write_po(stream, catalogue, width=100, ignore_obsolete=True, include_lineno=False)


sentences = template()
_write(sentences, TEMPLATE)
for source in SOURCES.glob("*.po"):
    language = read_catalogue(source)
    language.update(sentences, no_fuzzy_matching=True, update_creation_date=False)
    _write(language, source)
    lacking = sum(not all(forms_of(message.string)) for message in language)
    print(f"{source.name}: {lacking} of {len(language)} sentences are still to translate")
compile_languages()
