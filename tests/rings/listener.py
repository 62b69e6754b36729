"""Reads the coach's cards as a strict teacher would. Each sentence must be one that it knows, and
must be true. Each sum must add up, and no number may come from nowhere.
"""

import re

from game.words.cards import Aside, Ask, Box, Row, Say, Sum, Tokens
from tests.oracles import completions, sums
from tests.rings.referee import check_step, knowing

LETTERS = "ABCDEFGHIJKLM"
EMBLEMS = ["moon", "triangle", "heart", "star", "diamond", "drop", "cross"]
SAYS_NO_FACT = (
    r".*\?|Look .*|Now look .*|Try .*|Yes!|Let's begin\.|We .*|It is the hardest to fit\.|"
    r"One number is hard to fit in\.|Showing them all takes too long\.|So let's see .*|"
    r"When the sum is hidden, .*|To see what is wrong, .*|The next hint will find it\.|"
    r"The \d rings cover every area once, and the overlaps twice\.|"
    r"Here is a choice that works\.|"
    # The rows that these introduce or sum up are checked against the referee's step.
    r"Only one .*|"
    r"Put .*|Drag .*|Swap .*|Only th\w+ fits?.*:|No number works in .*:|So \d+ has no place\.|"
    r"No unused number.*|Even the .*|The two sides are not equal\.|But we ruled that out\."
)
SENTENCES = {}


def hears(pattern):
    def register(check):
        SENTENCES[re.compile(pattern)] = check
        return check

    return register


def numbers_in(text):
    return [int(number) for number in re.findall(r"\d+", text)]


def areas_in(text):
    return [LETTERS.index(letter) for letter in re.findall(r"\b[A-M]\b", text)]


def rings_in(text):
    return [EMBLEMS.index(emblem) for emblem in re.findall(rf"\b(?:{'|'.join(EMBLEMS)})\b", text)]


def assert_adds_up(drawn):
    """Unless it has a letter in it."""
    drawn = re.sub(r"1 \+ 2 \+ … \+ (\d+)", lambda run: str(sum(range(int(run[1]) + 1))), drawn)
    if not re.search("[A-Za-z]", drawn):
        assert eval(drawn.translate(str.maketrans({"−": "-", "×": "*", "=": "=="}))), drawn


def drawn_on(card):
    for block in card.blocks:
        match block:
            case Sum(text) | Aside(_, text):
                yield text
            case Row(_, drawn) | Box(_, drawn):
                yield from drawn
            case Tokens(names):
                yield from names


class Listener:
    def __init__(self, advice):
        self.advice = advice
        self.board, self.numbers = advice.puzzle
        self.ends = completions(*advice.puzzle)
        given = None if advice.sum_test else advice.sum
        self.known = self.next = knowing(advice.puzzle, given)
        self.in_view = {*self.numbers, *sums(self.board), len(sums(self.board))}
        if advice.source and advice.source.name == "KNOWN":
            self.in_view.add(advice.sum)
        self.small = self.card = None

    def follow(self, small):
        """A step may lean on the board, the sum, and what it says that it remembers."""
        known = self.next.forgetting_options()
        for claim in small.recalls:
            assert claim in self.small.step.claims
            known = known.learning(claim)
        check_step(small.step, known)
        self.known = self.next = known
        self.small = small
        for claim in small.step.claims:
            self.next = self.next.learning(claim)

    def read(self, card):
        self.card = card
        for drawn in drawn_on(card):
            assert_adds_up(drawn)
            self.in_view.update(numbers_in(drawn))
        for block in card.blocks:
            if isinstance(block, Say | Ask | Box):
                self._hear(block.text)

    def _hear(self, text):
        assert not re.search(r"(?<![Aa]rea )\bI\b", text), text
        if text.startswith("So the sum is at"):  # the card has tried the sum just beyond
            self.in_view.update(n + step for n in list(self.in_view) for step in (-1, 1))
        self.in_view.update([self.advice.sum] if text.startswith("So every ring") else [])
        if "ne side makes" in text:
            self.in_view.update(self.sides)
        assert set(numbers_in(text)) <= self.in_view, text
        for sentence in re.split(r"(?<=[.?!]) ", text):
            if not re.fullmatch(SAYS_NO_FACT, sentence):
                pattern = next((known for known in SENTENCES if known.fullmatch(sentence)), None)
                assert pattern, sentence
                assert SENTENCES[pattern](self, *pattern.fullmatch(sentence).groups()), sentence

    def areas_of(self, ring):
        return {area for area in range(len(self.board)) if abs(area - 2 * ring) <= 1}

    def makes(self, ring):
        held = [self.known.placed.get(area) for area in self.areas_of(ring)]
        return sum(held) if all(held) else None

    @property
    def ends_with_the_sum(self):
        return [end for end in self.ends if self.advice.sum in (None, sums(end)[0])]

    @property
    def tried(self):
        """The numbers of the sum in its box."""
        (box,) = (block for block in self.card.blocks if isinstance(block, Box))
        return numbers_in(box.sums[-1])

    @property
    def sides(self):
        """What each side of that sum makes."""
        (box,) = (block for block in self.card.blocks if isinstance(block, Box))
        return [sum(numbers_in(side)) for side in re.split("[<>]", box.sums[-1])]


@hears(r"One side makes (\d+), and the other (\d+)\.")
def _(ear, left, right):
    return ear.sides == [int(left), int(right)]


@hears(r"Right so far\.")
def _(ear):
    return ear.ends and ear.board != ear.advice.clues


@hears(r"Not quite: this board cannot be finished as it is\.|This board fails with every sum\.")
def _(ear):
    return not ear.ends


@hears(r"No ring is full yet, .*")
def _(ear):
    return not any(map(ear.makes, range(len(sums(ear.board)))))


@hears(r"The (\w+) ring is full, so it shows the sum\.")
def _(ear, ring):
    return ear.makes(*rings_in(ring)) == ear.advice.sum


@hears(r"To save you some tries, use this one\.|It works:")
def _(ear):
    return ear.ends_with_the_sum


@hears(r"In this puzzle, only one sum works:")
def _(ear):
    return {sums(end)[0] for end in completions(ear.advice.clues, ear.numbers)} == {ear.advice.sum}


@hears(r"(?:The \w+|Every) ring must make (\d+|the sum)(?:, like the (\w+) ring)?(?:, and .*)?\.")
def _(ear, total, like):
    is_like = not like or ear.makes(*rings_in(like)) == int(total)
    return total == "the sum" or (int(total) == ear.advice.sum and is_like)


@hears(r"So every ring must make (\d+)\.")
def _(ear, total):
    return {sums(end)[0] for end in ear.ends} == {int(total)}


@hears(r"So the sum is (?:at least (\d+))?(?: and )?(?:at most (\d+))?\.")
def _(ear, least, most):
    return int(least or 0) <= min(ear.next.sums) and max(ear.next.sums) <= int(most or 99)


@hears(r"The (\w+ and \w+) rings share (.*?), so(?: the rest must match)?:")
def _(ear, rings, shared):
    one, other = map(ear.areas_of, rings_in(rings))
    return one & other == set(areas_in(shared))


@hears(r"The (.*) rings cover all areas except (.*)\.")
def _(ear, rings, rest):
    held = [area for ring in rings_in(rings) for area in ear.areas_of(ring)]
    return sorted(held + areas_in(rest)) == list(range(len(ear.board)))


@hears(r"(?:So|Remember:) (.*) need ([\d, and]+)\.")
def _(ear, areas, numbers):
    areas = [a for a in ear.next.options if a % 2] if "overlaps" in areas else areas_in(areas)
    return all(ear.known.options[area] & set(numbers_in(numbers)) for area in areas) and any(
        set(numbers_in(numbers)) == claim.numbers
        for claim in (*ear.small.recalls, *ear.small.step.claims)
    )


@hears(r"(?:So|Remember:) ((?:area )?[A-M]) (?:is|would be) ([\d, or]+)\.")
def _(ear, name, numbers):
    (area,) = areas_in(name)
    return any(
        known.options.get(area, {known.placed.get(area)}) == set(numbers_in(numbers))
        for known in (ear.known, ear.next)
    )


@hears(r"That makes (\d+), not (−?\d+)\.")
def _(ear, made, wanted):
    return ear.tried[-1] == int(made) and made != wanted


@hears(r"(?:Area )?[A-M] needs (\d+)\.")
def _(ear, needed):
    return int(needed) in ear.tried


@hears(r"There is no (\d+)\.")
def _(ear, number):
    return int(number) not in ear.numbers


@hears(r"But (\d+) is in (.*)\.")
def _(ear, number, name):
    return ear.known.placed[areas_in(name)[0]] == int(number)


@hears(r"But it must be (.*)\.")
def _(ear, numbers):
    return set(numbers_in(numbers)) in ear.known.options.values()


@hears(r"That leaves (.*)\.")
def _(ear, places):
    number = ear.advice.put.number
    return {end.index(number) for end in ear.ends_with_the_sum} <= set(areas_in(places))


@hears(r"The reason is long, so here is just the fact\.|No short reason settles a number, .*")
def _(ear):
    return not ear.advice.steps


@hears(r"(?:With the sum \d+, only|Only) (\d+) can go in (.*)\.")
def _(ear, number, name):
    return {end[areas_in(name)[0]] for end in ear.ends_with_the_sum} == {int(number)}


@hears(r"No solution has (\d+) in (.*?)( with your other numbers)?\.")
def _(ear, number, name, with_others):
    (area,) = areas_in(name)
    ends = ear.ends if with_others else completions(ear.advice.clues, ear.numbers)
    return ear.board[area] == int(number) and all(end[area] != int(number) for end in ends)


@hears(r"The (\d+) goes in (.*)\.")
def _(ear, number, name):
    return any(end[areas_in(name)[0]] == int(number) for end in ear.ends_with_the_sum)


@hears(r"To mend it, we (?:swap|take back) (.*)\.")
def _(ear, numbers):
    areas, after = areas_in(numbers), ear.advice.board_after
    changed = [area for area, number in enumerate(ear.board) if after[area] != number]
    return areas == changed and [ear.board[area] for area in areas] == numbers_in(numbers)


@hears(r"(Now the board can be finished|Something else is wrong too)\.")
def _(ear, news):
    return bool(completions(ear.advice.board_after, ear.numbers)) == news.startswith("Now")
