"""A player who cannot see, and knows only the roles and names that a screen reader gives.

It plays a stand-in `Tab`, or the page in Chromium.
"""

import re

from game.hanoi.solver import solve as solve_tower
from game.rings.rules import LETTERS, Puzzle
from game.rings.solver import solve as solve_rings

_RING = re.compile(r"The (\w+) ring has ([^.=]+)")


class Unsighted:
    def names(self, role):
        raise NotImplementedError

    def activate(self, name):
        raise NotImplementedError

    @property
    def words(self):
        raise NotImplementedError

    def buttons(self, start):
        return [name for name in self.names("button") if name.startswith(start)]

    def press(self, *starts):
        for start in starts:
            (name,) = self.buttons(start)
            self.activate(name)

    @property
    def tower(self):
        pegs = {int(d): name[4] for name in self.buttons("Peg") for d in re.findall(r"\d+", name)}
        return "".join(peg for _, peg in sorted(pegs.items()))

    @property
    def puzzle(self):
        board = tuple(_number_in(name.split(": ")[1]) for name in self.buttons("Area"))
        tray = map(_number_in, self.buttons("Number"))
        return Puzzle(board, tuple(sorted([*filter(None, board), *tray])))

    def climb_to_the_top(self, wait):
        """`wait` lets a moment pass."""
        for _ in range(2000):
            if self.buttons("Climb again"):
                return
            if onward := self.buttons(("Start the climb", "Try the gate")):
                self.activate(onward[0])
            elif self.buttons("Number"):
                self.place_a_number()
            elif set(self.tower) - {"C"}:
                self.move_a_disk()
            else:
                wait()
        raise AssertionError(f"the climb never ended: {self.words}")

    def move_a_disk(self):
        move = next(solve_tower(self.tower))
        self.press(f"Peg {move.source}", f"Peg {move.target}")

    def number_for(self, area):
        return solve_rings(self.puzzle)[0][LETTERS.index(area)]

    def place_a_number(self):
        area = LETTERS[self.puzzle.board.index(0)]
        self.press(f"Area {area}", f"Number {self.number_for(area)},")

    def answer_a_sum(self):
        (board,) = [name for name in self.names("img") if _RING.search(name)]
        rings = {ring: re.findall(r"\w+", terms) for ring, terms in _RING.findall(board)}
        if asked := re.search(r"What does the (\w+) ring add up to", self.words):
            total = sum(map(int, rings[asked[1]]))
        else:
            everything = int(re.search(r"numbers add up to (\d+)", self.words)[1])
            overlaps = [int(terms[0]) for terms in list(rings.values())[1:]]
            total = (everything + sum(overlaps)) // len(rings)
        self.activate(str(total))

    def finish_a_lesson(self):
        for _ in range(300):
            if "Lesson done!" in self.words:
                return
            if onward := self.buttons(("Next board", "Why?", "Show me", "Rub it out")):
                self.activate(onward[0])
            elif self.buttons("Peg"):
                self.move_a_disk()
            elif self.buttons("Area"):
                self.place_a_number()
            else:
                self.answer_a_sum()
        raise AssertionError(f"the lesson never ended: {self.words}")


def _number_in(text):
    found = re.match(r"(?:Number )?(\d+)", text)
    return int(found[1]) if found else 0
