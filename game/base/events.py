"""What a mode answers with. Parts animate events, and sounds follow them; neither answers back."""

from msgspec import Struct

from game.base.language import Phrase


class Event(Struct):
    """Something that has happened already."""


class Refused(Event):
    reason: Phrase | str  # a mode gives a phrase
