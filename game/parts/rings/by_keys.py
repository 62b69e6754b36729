"""Placing a number by typing it."""

from game.base.events import Refused
from game.base.language import Phrase, sentence
from game.base.reasons import NO_SUCH_NUMBER
from game.parts.rings.placing import Placing, TypedOne, area_id
from game.rings.notation import begins_another_number, may_follow_one
from game.rings.rules import EMPTY, LETTERS, Area
from game.ui.keys import ARROWS, Key
from game.words.rings import after_a_one

RINGS_KEYS = (
    (Phrase("1 to 9"), Phrase("Fill the selected area; a 1 may begin 10 to 15")),
    (Phrase("Arrows"), Phrase("Select another area")),
    ("Backspace", Phrase("Clear the area; so does a right-click")),
)


class ByKeys(Placing):
    def key(self, key: Key) -> bool:
        if not (key.name.isdigit() or key.name in (*ARROWS, "Backspace", "Enter")):
            return False
        if self.is_dragging or (key.repeated and key.name not in ARROWS):
            return True
        focused = self._focused_area
        if focused is not None and focused != self.selected:
            self._finish_typing()
            self.selected = focused
        if key.name.isdigit():
            self._type(int(key.name))
        elif key.name == "Backspace":
            self._erase()
        elif key.name in ARROWS:
            area = self.selected
            self._finish_typing()
            self._step_from(area, ARROWS[key.name])
        else:
            # Enter ends a number. Typed out of habit after any other, it must press no button.
            self._finish_typing()
        if focused is not None or key.name in ARROWS:
            self.wants_focus = area_id(self.selected)
        return True

    def _type(self, digit: int) -> None:
        puzzle = self._game().puzzle
        if isinstance(self.gesture, TypedOne):
            if begins_another_number(digit, puzzle):
                self._finish_typing()
                self._type(digit)
            else:
                self._put(self.selected, 10 + digit)
        elif digit == 1 and may_follow_one(puzzle):
            self.gesture = TypedOne()
            self._host.say(" ".join(after_a_one(may_follow_one(puzzle), puzzle)))
        elif digit == 0:
            self._announce([Refused(NO_SUCH_NUMBER.about(number=0))])
        else:
            self._put(self.selected, digit)

    def _erase(self) -> None:
        """In an empty area it clears the number before, as in a text box, unless Tab led there."""
        if self.let_go():
            return
        if self._game().marks[self.selected]:
            self._put(self.selected, EMPTY)
            return
        first = self.selected if self._focused_area is not None else 0
        for area in range(self.selected, first - 1, -1):
            if self._board[area] != self._clues[area]:
                self._put(area, EMPTY)
                return
        self._announce(
            [
                Refused(
                    sentence(
                        "Area {area} has no number of yours to clear.", area=LETTERS[self.selected]
                    )
                )
            ]
        )

    def _step_from(self, start: Area, step: int) -> None:
        clues = self._clues
        areas = ((start + step * far) % len(clues) for far in range(1, len(clues) + 1))
        self.selected = next((area for area in areas if not clues[area]), start)
        self._is_area_chosen = True
