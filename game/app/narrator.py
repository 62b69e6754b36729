"""Telling a screen reader what is on the screen and what is new, and reading cards aloud.

Each text has a line of its own, so that a voice pauses after a heading or a sum.
"""

from typing import Protocol
from weakref import WeakKeyDictionary

from game.base.ticks import SECOND
from game.ui.canvas import Canvas
from game.ui.layout import Layout
from game.ui.scene import Scene
from game.ui.speech import Description, announcements, scrolls_in, shows_an_aside, spoken_tree

DESCRIBE_EVERY = SECOND  # while only pieces move; describing every frame would slow them


class Reader(Protocol):
    """The way to a screen reader, and to the device's own voice."""

    def describe(self, description: Description) -> None: ...
    def announce(self, text: str) -> None: ...

    @property
    def has_voice(self) -> bool: ...
    def speak(self, text: str) -> None:
        """In place of anything that it is still saying."""


class Narrator:
    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self._to_say: list[str] = []
        self._described_at = -DESCRIBE_EVERY
        self._scene: Scene | None = None
        self._layout: Layout | None = None
        self._focused: str | None = None
        self._scenes_seen = 0
        self._announced: WeakKeyDictionary[Scene, list[str]] = WeakKeyDictionary()
        self._aloud: list[str] = []

    @property
    def has_voice(self) -> bool:
        return self._reader.has_voice

    def say(self, sentence: str) -> None:
        if sentence:
            self._to_say.append(sentence)

    def read_aloud(self, scene: Scene) -> None:
        self._reader.speak("\n".join(announcements(scene.layout, only_aloud=True)))

    def follow(self, scene: Scene, canvas: Canvas, now: int, *, reads_aloud: bool) -> bool:
        """After a frame. Returns whether the reader is up to date."""
        has_changed = scene.layout is not self._layout or scene.focused != self._focused
        is_as_it_was = not has_changed and not self._to_say  # a move changes the pegs' names
        if is_as_it_was and now - self._described_at < DESCRIBE_EVERY and scene.is_moving:
            return False
        items = spoken_tree(scene.layout)
        if not any(item.id == scene.focused for item in items):  # as the browser's focus has left
            scene.focused = None
        self._described_at, self._layout, self._focused = now, scene.layout, scene.focused
        if scene is not self._scene:
            self._scene, self._scenes_seen = scene, self._scenes_seen + 1
        scrolls, scale = scrolls_in(scene.layout), canvas.scale / canvas.density
        self._reader.describe(Description(items, scrolls, scale, scene.focused, self._scenes_seen))
        self._announce(scene)
        aloud = announcements(scene.layout, only_aloud=True)
        new = [text for text in aloud if text not in self._aloud]
        if aloud != self._aloud and (not aloud or (new and reads_aloud)):
            self._reader.speak("\n".join(new))  # with nothing to say, it falls silent
        self._aloud = aloud
        return True

    def _announce(self, scene: Scene) -> None:
        """A sentence that was both said and shown is heard once."""
        showing, heard = announcements(scene.layout), self._announced.get(scene, [])
        new = [text for text in showing if text not in heard]
        if sentences := list(dict.fromkeys(self._to_say + new)):
            self._reader.announce("\n".join(sentences))
        self._announced[scene] = heard + new if shows_an_aside(scene.layout) else showing
        self._to_say = []
