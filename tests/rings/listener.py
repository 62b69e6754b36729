"""Reads the coach's card as it is displayed, as a strict teacher would.

Each sentence must be one that it knows. Each is checked by brute force, against nothing but what
the player can see: the board, its pencilled numbers, the tray and the sum in the header.
"""

import re
from itertools import permutations
from types import SimpleNamespace

from game.parts.rings.coaching import coach_view
from game.rings.coach.sketches import sketch_of
from game.words.cards import Aside, Ask, Box, Say, Sum, Tokens, Tone, Ways
from game.words.ring_names import spelled_out
from tests.oracles import areas_of, completions, fillings, full_rings, sides_of, sums, with_numbers

LETTERS = "ABCDEFGHIJKLM"
EMBLEMS = ["moon", "triangle", "heart", "star", "diamond", "drop", "cross"]
SAYS_NO_FACT = (
    r"(Now look|Look) at .*|Let's find the wrong number\.|Look again\.|Good pick!|Yes!|Pick .*|"
    r"It will help to know the sum\.|The next hint .*|Try (it|another way|the last way)\.|"
    r"We try (each|that first)\.|Keep it and try that sum, or take it back\.|"
    r"It is too long to read\.|It takes many tries .*|Only a long search shows this\.|"
    r"Both sides must make the same\.|There is no easy .*|So we rub the pencil out\.|"
    r"It would take a long time to try every sum\.|"
    r"Adding up all the rings counts every number, and the overlaps twice\."
)
AREA = r"(?:area )?([A-M])"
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


def puts_in(text):
    found = re.findall(rf"(\d+) (?:in|for|out of) {AREA}\b", text)
    return [(LETTERS.index(letter), int(number)) for number, letter in found]


def assert_adds_up(drawn):
    """Unless it has a letter or a question in it."""
    drawn = re.sub(r"1 \+ 2 \+ … \+ (\d+)", lambda run: str(sum(range(int(run[1]) + 1))), drawn)
    if "=" in drawn.replace("≠", "=") and not re.search("[A-Za-z?]", drawn):
        assert eval(drawn.translate(str.maketrans({"÷": "/", "=": "==", "≠": "!="}))), drawn


def view_of(mode):
    """The card and its buttons. A token on the card plays its number, as a drag would."""
    return coach_view(mode, SimpleNamespace(make=lambda put: mode.play((put,))), mode.page, None)


class Listener:
    """It follows one hint, and remembers only what a reader of the last pages would."""

    def __init__(self, mode):
        self.mode = mode
        self.clues, self.numbers = mode.game.puzzle
        self.start = mode.game.position
        self.sum_tried = self.ways = None

    def listen(self, card=None):
        mode = self.mode
        self.card, sketch = card or view_of(mode).card, sketch_of(mode.page)
        self.board, self.shown, self.lit = mode.game.position, sketch.pencilled, sketch.rings
        self.tray = [number for number in self.numbers if number not in self.shown]
        # A wrong answer is on show, but the question goes on without it.
        tried = puts_in("".join(re.findall(r"You tried [^.]*", self.card.spoken)))
        self.asked_on = with_numbers(self.shown, [(area, 0) for area, _ in tried])
        self.ends = completions(self.board, self.numbers)
        self.rings = self.total = self.drawn_on = None
        self.is_proof = "proof" in str(self.card.heading)
        assert all(n in (0, shown) for n, shown in zip(self.board, self.shown, strict=True))
        assert len(set(self.shown) - {0}) == len(self.shown) - self.shown.count(0)
        for area in sketch.wrong:
            assert self.is_wrong(area, self.shown[area])
        words = 0
        for block in self.card.blocks:
            self._read(block)
            words += len(block.text.split()) if isinstance(block, Say | Ask | Box) else 0
        assert words <= 60, self.card

    def _read(self, block):
        match block:
            case Say(text) | Ask(text):
                self._hear(spelled_out(text))
            case Box(text, drawn):
                if drawn:
                    self._check_sum(drawn)
                self._hear(spelled_out(text))
            case Sum():
                self._check_sum(block)
            case Aside(caption, text) if "fit" in caption:
                self.ways = self.fits
                assert areas_in(caption) == self.gaps
                assert numbers_in(text) == [way[gap] for way in self.ways for gap in self.gaps]
            case Aside(caption, text):
                assert_adds_up(text)
                assert sum(self.numbers) in numbers_in(text) or caption == "One ring"
            case Tokens(names, crossed_out):
                assert list(map(int, names)) == [n for n in self.numbers if n not in self.asked_on]
                assert not {way[self.asked] for way in self.answers} & set(map(int, crossed_out))
            case Ways(names, crossed_out):
                assert list(names) == list(self.ways_offered) and 2 <= len(names) <= 3
                assert not any(self.finishes(self.ways_offered[name]) for name in crossed_out)

    def _hear(self, text):
        assert not re.search(r"(?<![Aa]rea )\bI\b", text), text
        assert set(rings_in(text)) <= set(self.lit), text
        for sentence in re.split(r"(?<=[.?!]) ", text):
            if not re.fullmatch(SAYS_NO_FACT, sentence):
                pattern = next((known for known in SENTENCES if known.fullmatch(sentence)), None)
                assert pattern, sentence
                groups = pattern.fullmatch(sentence).groups()
                assert SENTENCES[pattern](self, *groups), (sentence, self.shown, self.card)

    def _check_sum(self, drawn):
        """Term by term, it is what its areas hold. It is green only if that is right."""
        assert_adds_up(drawn.text)
        if not drawn.rings:
            assert drawn.tone is not Tone.GOOD
            return
        assert set(drawn.rings) <= set(self.lit)
        left, right = sides_of(drawn.rings, self.board)
        terms = re.findall(r"\w+", drawn.text)
        assert len(terms) == len(left) + (len(right) or 1)
        is_asked = drawn in self.card.blocks
        self.rings, self.drawn_on = drawn.rings, self.asked_on if is_asked else self.shown
        for area, term in zip(left + right, terms, strict=False):
            assert term == str(self.drawn_on[area] or LETTERS[area])
        if drawn.comes_from:
            both = [*left, left[-1] + 1, right[0] - 1, *right]
            held = [str(self.drawn_on[area] or LETTERS[area]) for area in both]
            assert re.findall(r"\w+", drawn.comes_from) == held
            assert_adds_up(drawn.comes_from)
        if not right and self.gaps:
            self.total = int(terms[-1])
            assert self.total in self.sums_in_view
        if is_asked and self.gaps:
            self.answers, self.asked_gaps = self.fits, self.gaps
        if is_asked and "ways fit." in self.card.spoken:
            self.ways_offered = {self.name(way): way for way in self.fits}
        if drawn.tone is Tone.GOOD:
            assert self.ends and self.shown == self.board and not self.gaps

    @property
    def sums_in_view(self):
        return {*full_rings(self.shown).values(), self.mode.plan, self.is_proof and self.sum_tried}

    @property
    def gaps(self):
        left, right = sides_of(self.rings, self.board)
        return [area for area in left + right if not self.drawn_on[area]]

    @property
    def sides(self):
        left, right = sides_of(self.rings, self.board)
        made = [sum(self.drawn_on[area] for area in side) for side in (left, right)]
        return made if right else [made[0], self.total]

    def fits_from(self, numbers):
        return fillings(self.rings, self.drawn_on, numbers, self.total)

    @property
    def fits(self):
        return self.fits_from(self.numbers)

    def name(self, way):
        return " and ".join(f"{way[gap]} in {LETTERS[gap]}" for gap in self.gaps).replace(
            "I", "area I"
        )

    def finishes(self, board, total=None):
        total = total or self.mode.plan
        return [end for end in completions(board, self.numbers) if total in (None, sums(end)[0])]

    def wrong_count(self, board):
        ends = completions(self.clues, self.numbers)
        return min(sum(n not in (0, m) for n, m in zip(board, end, strict=True)) for end in ends)

    def is_wrong(self, area, number):
        """The board is further from a solution with it than without it."""
        with_it, without = (with_numbers(self.board, [(area, n)]) for n in (number, 0))
        return self.wrong_count(with_it) > self.wrong_count(without)


# The board as a whole


@hears(r"Let's begin\.")
def _(ear):
    return ear.board == ear.clues


@hears(r"Right so far\.|Now the board can be finished\.")
def _(ear):
    return ear.ends


@hears(
    r"Not quite: this board cannot be finished as it is\.|Let's see why this board.*|"
    r"At least one more number must come out\.|First, one of your numbers must come out\.|"
    r"Every way is a dead end\.|Every try failed, so this board cannot be finished\."
)
def _(ear):
    return not ear.ends


@hears(r"No ring is full, and there is no easy step yet\.")
def _(ear):
    return not full_rings(ear.board)


# Sums


@hears(r"The (\w+) ring is full, so it shows the sum\.")
def _(ear, ring):
    return EMBLEMS.index(ring) in full_rings(ear.board)


@hears(r"(?:The|To match the (\w+) ring, the) \w+ ring must make (\d+)\.")
def _(ear, like, total):
    ear.total = int(total)
    if like:
        return full_rings(ear.shown)[EMBLEMS.index(like)] == ear.total
    return {sums(end)[0] for end in ear.ends} == {ear.total}


@hears(r"Our sum is (\d+), so the \w+ ring must make \1\.")
def _(ear, total):
    ear.total = int(total)
    return ear.total == (ear.sum_tried if ear.is_proof else ear.mode.plan)


@hears(r"This one works:|Try for \d+ in every ring\.")
def _(ear):
    return ear.mode.plan and ear.finishes(ear.board) and str(ear.mode.plan) in ear.card.spoken


@hears(r"So no sum is less than (\d+)\.")
def _(ear, total):
    return min(sums(end)[0] for end in ear.ends) == int(total)


@hears(r"The (\w+ and \w+) rings must be equal\.")
def _(ear, rings):
    one, other = rings_in(rings)
    ear.shared = 2 * one + 1
    return other == one + 1


@hears(r"Both have (?:area )?(\w+), so we can skip it\.")
def _(ear, shared):
    return shared == str(ear.asked_on[ear.shared] or LETTERS[ear.shared])


@hears(r"(\d+) is (\d+) less than (\d+)\.")
def _(ear, low, less, high):
    return sorted(ear.sides) == [int(low), int(high)] and int(high) - int(low) == int(less)


@hears(rf"(?:So|To catch up,) {AREA} must be (\d+) more than {AREA}\.")
def _(ear, larger, difference, smaller):
    ways = ear.fits_from(range(100, 130))
    differences = {way[LETTERS.index(larger)] - way[LETTERS.index(smaller)] for way in ways}
    return differences == {int(difference)}


@hears(r"So (.* and .*) must make (\d+) together\.")
def _(ear, areas, total):
    return areas_in(areas) == ear.gaps and abs(ear.sides[0] - ear.sides[1]) == int(total)


# Questions


@hears(r"(?:Find|Are there) two numbers in the tray that (?:are|make) (\d+)(?: apart)?[.?]")
def _(ear, amount):
    (asked,) = (block for block in ear.card.blocks if isinstance(block, Sum))
    left, right = (sum(numbers_in(side)) for side in asked.text.split("="))
    return abs(left - right) == int(amount)


@hears(r"(?:If so, choose|Choose) (?:the smaller|the smaller one|one)\.")
def _(ear):
    ear.asked = ear.mode.page.asked_area
    smaller = {min(way[area] for area in ear.asked_gaps) for way in ear.answers}
    return len(ear.answers) <= 1 and {way[ear.asked] for way in ear.answers} == smaller


@hears(rf"The (\d+) is one of the two numbers, but not the one for {AREA}\.")
def _(ear, number, name):
    others = [area for area in ear.asked_gaps if area != LETTERS.index(name)]
    return int(number) in [ear.answers[0][area] for area in others]


@hears(rf"What goes in {AREA}\?")
def _(ear, name):
    ear.asked = LETTERS.index(name)
    return len(ear.answers) == 1 and ear.finishes(ear.answers[0]) and not ear.board[ear.asked]


@hears(rf"Which number fits in {AREA}, if any\?")
def _(ear, name):
    ear.asked = LETTERS.index(name)
    return len(ear.answers) <= 1 and not ear.asked_on[ear.asked]


@hears(r"(Two|Three) ways fit\.")
def _(ear, count):
    return len(ear.ways_offered) == {"Two": 2, "Three": 3}[count]


@hears(r"One way is left\.")
def _(ear):
    (ways,) = (block for block in ear.card.blocks if isinstance(block, Ways))
    return len(ways.names) - len(ways.crossed_out) == 1


@hears(r"One of these numbers does fit\.")
def _(ear):
    return ear.fits


# Pencil


@hears(
    r"(?:We try|(?:Yes, so|So) we pencil in|Now try|Rub that out, and try|You tried) "
    r"(\d+ in .*?)(?:, in pencil)?\."
)
def _(ear, puts):
    return all(ear.shown[area] == n and not ear.board[area] for area, n in puts_in(puts))


@hears(r"Yes, nothing fits\.")
def _(ear):
    return "dead end" in ear.card.spoken


@hears(r"A dead end\.")
def _(ear):
    return not ear.fits and not ear.finishes(ear.shown, ear.is_proof and ear.sum_tried)


@hears(r"That makes (\d+), not (\d+)\.")
def _(ear, made, wanted):
    ear.total = int(wanted)
    return ear.sides[0] == int(made) != int(wanted) and int(wanted) in ear.sums_in_view


@hears(r"One side makes (\d+), but the other makes (\d+)\.")
def _(ear, left, right):
    return ear.sides == [int(left), int(right)] and left != right


@hears(r"Even without (.*), (?:this ring makes|that side makes|both sides make) (\d+)\.")
def _(ear, areas, made):
    is_left = ear.gaps[0] in sides_of(ear.rings, ear.board)[0]
    return areas_in(areas) == ear.gaps and ear.sides[0 if is_left else 1] == int(made)


@hears(r"That is more than (\d+)\.")
def _(ear, other):
    return min(ear.sides) == int(other) < max(ear.sides)


@hears(r"So nothing more fits\.")
def _(ear):
    return ear.sides[0] == ear.sides[1]


@hears(rf"Then {AREA} needs (\d+), but (?:the \2 is in {AREA}|this puzzle has no \2)\.")
def _(ear, gap, needed, holder):
    if areas_in(gap) != ear.gaps or abs(ear.sides[0] - ear.sides[1]) != int(needed):
        return False
    if holder:
        return ear.shown[LETTERS.index(holder)] == int(needed)
    return int(needed) not in ear.numbers


@hears(r"Then no two numbers in the tray are (\d+) apart\.")
def _(ear, difference):
    is_needed = abs(ear.sides[0] - ear.sides[1]) == int(difference)
    return is_needed and all(a - b != int(difference) for a, b in permutations(ear.tray, 2))


@hears(r"Then no two numbers in the tray make (\d+), for (.*)\.")
def _(ear, total, areas):
    is_needed = areas_in(areas) == ear.gaps and abs(ear.sides[0] - ear.sides[1]) == int(total)
    return is_needed and all(a + b != int(total) for a, b in permutations(ear.tray, 2))


# Numbers that are right


@hears(rf"The (\d+) (?:goes|can go) in {AREA}\.|We choose (\d+) for {AREA}\.")
def _(ear, *groups):
    number, name = filter(None, groups)
    return ear.ends and ear.board[LETTERS.index(name)] == int(number)


@hears(r"That way works, and any other gets stuck\.|Only this way is left\.")
def _(ear):
    return [way for way in ear.ways_offered.values() if ear.finishes(way)] == [ear.board]


@hears(r"Only two numbers in the tray were (\d+) apart\.")
def _(ear, difference):
    tray = [number for number in ear.numbers if number not in ear.start]
    return sum(a - b == int(difference) for a, b in permutations(tray, 2)) == 1


@hears(rf"Only (\d+) can go in {AREA}\.")
def _(ear, number, name):
    return {end[LETTERS.index(name)] for end in ear.ends} == {int(number)}


@hears(r"Other numbers may seem .*|Every other way failed\.|Here is a choice that works\.|Put .*")
def _(ear):
    (put,) = puts_in(ear.card.blocks[-1].text)
    return ear.finishes(with_numbers(ear.board, [put]))


@hears(r"Nothing is sure yet, so we must choose\.")
def _(ear):
    gaps = [area for area, number in enumerate(ear.board) if not number]
    return all(len({end[gap] for end in ear.ends}) > 1 for gap in gaps)


@hears(r"The 9 is too big for a ring of three numbers\.|Even the smallest ones take it past 11\.")
def _(ear):
    return 9 + sum(ear.tray[:2]) > 11 == ear.mode.plan


@hears(r"So the 9 goes at an end\.|Either end works\.")
def _(ear):
    return {end.index(9) for end in ear.finishes(ear.board)} == {0, 8}


@hears(rf"The (\d+) can stay in {AREA}\.")
def _(ear, number, name):
    area = LETTERS.index(name)
    return ear.board[area] == int(number) and not ear.is_wrong(area, int(number))


# Numbers that are wrong


@hears(rf"The \d+ in {AREA} fails with the sum (\d+)\.")
def _(ear, name, total):
    before = with_numbers(ear.board, [(LETTERS.index(name), 0)])
    return ear.finishes(before, int(total)) and not ear.finishes(ear.board, int(total))


@hears(r"But it works with another sum\.")
def _(ear):
    return ear.ends


@hears(r"With (\d+ in .*), this board cannot be finished\.")
def _(ear, put):
    return not completions(with_numbers(ear.board, puts_in(put)), ear.numbers)


@hears(rf"The (\d+) is already in {AREA}\.")
def _(ear, number, name):
    return ear.shown[LETTERS.index(name)] == int(number)


@hears(r"This puzzle has no (\d+)\.")
def _(ear, number):
    return int(number) not in ear.numbers


@hears(r"No solution has (\d+ in .*?)( along with your other numbers)?\.")
def _(ear, put, with_others):
    board = ear.board if with_others else with_numbers(ear.clues, puts_in(put))
    return not completions(board, ear.numbers)


@hears(r"More than one number is wrong\.")
def _(ear):
    return ear.wrong_count(ear.board) > 1


@hears(rf"We start with your (\d+) in {AREA}\.")
def _(ear, number, name):
    return ear.is_wrong(LETTERS.index(name), int(number))


@hears(rf"Your (\d+) in {AREA} spoils this sum\.")
def _(ear, number, name):
    area = LETTERS.index(name)
    is_in_it = any(area in side for side in sides_of(ear.rings, ear.board))
    return is_in_it and ear.is_wrong(area, int(number))


@hears(rf"Your (\d+) would fit here, if it were not in {AREA}\.")
def _(ear, number, name):
    holds = any(
        int(number) in chosen
        and fillings(
            ear.rings, with_numbers(ear.shown, zip(ear.gaps, chosen, strict=True)), (), ear.total
        )
        for chosen in permutations(ear.numbers, len(ear.gaps))
    )
    return holds and ear.board[LETTERS.index(name)] == int(number)


@hears(r"We took our sum from a ring with your (.*)\.")
def _(ear, put):
    ((area, number),) = puts_in(put)
    showing = [ring for ring, made in full_rings(ear.shown).items() if made == ear.total]
    return any(area in areas_of(ring, ear.board) for ring in showing) and ear.is_wrong(area, number)


@hears(r"(?:Take the|The trouble began in an earlier sum, because of your) (\d+ .*)\.")
def _(ear, put):
    ((area, number),) = puts_in(put)
    return ear.board[area] == number and ear.is_wrong(area, number)


@hears(r"That was one to take out\.|We take the \d+ out of .*")
def _(ear):
    return ear.wrong_count(ear.board) < ear.wrong_count(ear.start)


# Proofs


@hears(r"Now try the sum (\d+)\.")
def _(ear, total):
    ear.sum_tried = int(total)
    return ear.shown == ear.board


@hears(r"Share that among \d rings: the sum (?:is from|can only be) (.*)\.")
def _(ear, limits):
    least, most = (numbers_in(ear.card.blocks[line].text)[-1] for line in (3, 4))
    rings, said = len(sums(ear.board)), numbers_in(limits)
    possible = [total for total in range(50) if least <= rings * total <= most]
    return (said[0], said[-1]) == (possible[0], possible[-1])


@hears(r"That cannot be shared evenly among (\d) rings, so no sum works\.")
def _(ear, rings):
    least, most = (numbers_in(ear.card.blocks[line].text)[-1] for line in (3, 4))
    return all(total % int(rings) for total in range(least, most + 1))


@hears(r"Let's see why we need (.*)\.")
def _(ear, put):
    ((area, number),) = puts_in(put)
    return {end[area] for end in ear.ends} == {number}


@hears(r"The rest will fail\.")
def _(ear):
    return sum(bool(ear.finishes(way, ear.sum_tried)) for way in ear.ways) <= 1


@hears(r"(?:That|One) gives (\d+ in .*)\.")
def _(ear, put):
    ((area, number),) = puts_in(put)
    return sum(way[area] == number for way in ear.ways) == 1
