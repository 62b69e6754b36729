"""Telling a screen reader what is on the screen and what is new, and reading cards aloud."""

from game.app.platform import Reader
from game.base.ticks import SECOND
from game.ui.canvas import Canvas
from game.ui.scene import Scene
from game.ui.speech import announcements, spoken_tree

DESCRIBE_EVERY = SECOND // 4  # while things move, describing every frame would slow them


class Narrator:
    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self._to_say: list[str] = []
        self._described_at = -DESCRIBE_EVERY
        self._scene: Scene | None = None
        self._scenes_seen = 0
        self._announced: list[str] = []
        self._aloud: list[str] = []

    def say(self, sentence: str) -> None:
        self._to_say.append(sentence)

    def read_aloud(self, scene: Scene) -> None:
        self._reader.speak(" ".join(announcements(scene.layout, only_aloud=True)))

    def follow(self, scene: Scene, canvas: Canvas, now: int, *, reads_aloud: bool) -> bool:
        """After a frame. Returns whether the reader is up to date."""
        if scene.is_moving and scene is self._scene and now - self._described_at < DESCRIBE_EVERY:
            return False
        self._described_at = now
        if scene is not self._scene:
            self._scene, self._scenes_seen = scene, self._scenes_seen + 1
        scale = canvas.scale / canvas.density
        self._reader.describe(spoken_tree(scene.layout), scale, scene.focused, self._scenes_seen)
        self._announce(announcements(scene.layout))
        aloud = announcements(scene.layout, only_aloud=True)
        new = [text for text in aloud if text not in self._aloud]
        if aloud != self._aloud and (not aloud or (new and reads_aloud)):
            self._reader.speak(" ".join(new))  # with nothing to say, it falls silent
        self._aloud = aloud
        return True

    def _announce(self, showing: list[str]) -> None:
        """A sentence that was both said and shown is heard once."""
        new = [text for text in showing if text not in self._announced]
        if sentences := list(dict.fromkeys(self._to_say + new)):
            self._reader.announce(" ".join(sentences))
        self._announced, self._to_say = showing, []
