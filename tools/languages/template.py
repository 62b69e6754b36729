"""Every sentence in the game, with a note for its translator."""

from collections.abc import Sequence
from datetime import UTC, datetime
from functools import cache

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file

from game import NAME
from game.base.language import blanks_in
from tools.languages.compiling import ROOT, SOURCES
from tools.languages.notes import BLANKS, LABEL, NOTES_BY_FILE, NOTES_BY_SENTENCE

TEMPLATE = SOURCES / "template.pot"
LONGEST_LABEL = 28
_FIRST_MADE = datetime(2026, 12, 30, tzinfo=UTC)  # so that the file changes only with its sentences
_MARKERS = {
    "sentence": (1,),
    "Phrase": (1,),
    "plural": (1, 2),
    "in_context": ((1, "c"), 2),
    "pgettext": ((1, "c"), 2),
}


@cache
def template() -> Catalog:
    catalogue = Catalog(
        project=NAME,
        version="1",
        fuzzy=False,
        header_comment=f"# {NAME}",
        msgid_bugs_address=" ",
        creation_date=_FIRST_MADE,
        last_translator=" ",
        language_team=" ",
    )
    for file in sorted((ROOT / "game").rglob("*.py")):
        where = file.relative_to(ROOT / "game").as_posix()
        for _, english, _, context in extract_from_file("python", file, _MARKERS):
            if not catalogue.get(english, context):
                catalogue.add(
                    english,
                    None,
                    [(where, 0)],
                    auto_comments=_notes(english, where),
                    context=context,
                )
    return catalogue


def forms_of(wording: str | Sequence[str] | None) -> list[str]:
    """A sentence with a count has several forms."""
    return [wording or ""] if wording is None or isinstance(wording, str) else list(wording)


def _notes(english: str | tuple[str, ...], where: str) -> list[str]:
    text = forms_of(english)[-1]
    is_a_label = len(text) <= LONGEST_LABEL and not text.endswith((".", "!", "?"))
    note = NOTES_BY_SENTENCE.get(text) or NOTES_BY_FILE.get(where) or (LABEL if is_a_label else "")
    blanks = [f"{{{blank}}} is {BLANKS[blank]}." for blank in sorted(blanks_in(text))]
    return [note, *blanks] if note else blanks
