"""Hears the coach out, a sentence at a time. Each must be one that it knows, and must be true."""

import re
from itertools import combinations

from tests.oracles import completions, sums
from tests.rings.referee import check_step, knowing
from tests.rings.sentences import SAYS_NO_FACT, SENTENCES


class Listener:
    def __init__(self, advice):
        self.advice = advice
        self.board, self.numbers = advice.puzzle
        self.total = advice.total.value if advice.total else None
        self.ends = completions(*advice.puzzle)
        self.known = self.next = knowing(advice.puzzle, self.total)
        self.small = None
        self.ring = None  # the one that "it" stands for

    def follow(self, small):
        """A link may lean on the board, the sum, and what it says that it remembers."""
        known = self.next.forgetting_options()
        if small.recalls:
            assert small.recalls == self.small.step.claims
            for claim in small.recalls:
                known = known.learning(claim)
        check_step(small.step, known)
        self.known = self.next = known
        self.small = small
        for claim in small.step.claims:
            self.next = self.next.learning(claim)

    def hear(self, text):
        for sentence in re.split(r"(?<=[.?]) ", text):
            if sentence and not re.fullmatch(SAYS_NO_FACT, sentence):
                pattern = next((known for known in SENTENCES if known.fullmatch(sentence)), None)
                assert pattern, sentence
                assert SENTENCES[pattern](self, *pattern.fullmatch(sentence).groups()), sentence

    def areas_of(self, ring):
        return [area for area in range(len(self.board)) if abs(area - 2 * ring) <= 1]

    def held(self, areas):
        return [self.known.placed[area] for area in areas if area in self.known.placed]

    def makes(self, ring):
        held = self.held(self.areas_of(ring))
        return sum(held) if len(held) == len(self.areas_of(ring)) else None

    def terms(self, areas):
        """Like (["F"], 7) for F + 7."""
        return sorted(a for a in areas if a not in self.known.placed), sum(self.held(areas))

    @property
    def needed(self):
        """What the gaps on the left must make, less those on the right."""
        equation = self.small.step.reason.equation
        made = equation.sums * (self.total or 0) + equation.constant
        return made + sum(self.held(equation.right)) - sum(self.held(equation.left))

    @property
    def gaps(self):
        return self.small.step.reason.gaps

    @property
    def needed_by_one_side(self):
        return self.needed if self.gaps[0] in self.small.step.reason.equation.left else -self.needed

    def pairs_apart(self, apart):
        return [(a, b) for a, b in combinations(sorted(self.known.unused), 2) if b - a == apart]

    @property
    def ends_with_the_sum(self):
        return [end for end in self.ends if self.total in (None, sums(end)[0])]

    @property
    def is_mended(self):
        return not self.ends and completions(self.advice.board_after, self.numbers)
