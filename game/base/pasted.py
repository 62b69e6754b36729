"""Text as mail and chat deliver it."""

import re
import unicodedata

CLOSING_MARKS = ".,;:!?)]}>\"'\u2019”»*"
_OPENING_MARKS = "([{<\"'\u2018“«*"


def as_typed(text: str) -> str:
    """With plain letters and dashes, and without the characters that cannot be seen."""
    plain = re.sub("[\u2010-\u2015\u2212]", "-", unicodedata.normalize("NFKC", text))
    return "".join(sign for sign in plain if unicodedata.category(sign) != "Cf")


def out_of_its_sentence(code: str) -> str:
    """Without the brackets, quotes or full stop that were around it."""
    return as_typed(code).strip().lstrip(_OPENING_MARKS).rstrip(CLOSING_MARKS).strip()
