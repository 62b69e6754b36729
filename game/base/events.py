"""What a mode answers with. Parts animate events, and sounds follow them; neither answers back."""

from msgspec import Struct


class Event(Struct):
    """Something that has happened already."""


class Refused(Event):
    reason: str
