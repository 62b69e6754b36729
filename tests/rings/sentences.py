"""Every sentence that the coach may say, and what makes it true. `ear` is a `Listener`."""

import re
from itertools import combinations

from tests.oracles import completions, sums, without

LETTERS = "ABCDEFGHIJKLM"
COLOURS = ["teal", "orange", "purple", "green", "red", "blue", "pink"]
COUNTS = ["no", "one", "two", "three", "four", "five", "six", "seven"]
SAYS_NO_FACT = (
    r"Look .*|Now look .*|Compare .*|It is the hardest to fit\.|Here is the sum, as a gift\.|"
    r"Can you .*\?|Which\?|Which two should swap\?|Which will you take back\?"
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
    return [COLOURS.index(colour) for colour in re.findall("|".join(COLOURS), text)]


# Verdicts, and facts that are only told


@hears(r"Right so far\.|Let's begin\.")
def _(ear):
    return ear.ends


@hears(r"Not quite: this board cannot be finished as it is\.")
def _(ear):
    return not ear.ends


@hears(r"Try for (\d+) in every ring\.")
def _(ear, total):
    return int(total) == ear.total and ear.ends_with_the_sum


@hears(r"The reason is long, so here is just the fact\.|No short reason settles it, so .*")
def _(ear):
    return not ear.advice.small_steps


@hears(r"(?:With the sum (\d+), only|Only) (\d+) can go in (\w)\.")
def _(ear, total, number, letter):
    ends = [end for end in ear.ends if not total or sums(end)[0] == int(total)]
    return {end[LETTERS.index(letter)] for end in ends} == {int(number)}


@hears(r"No solution has (.*?)( with your other numbers)?\.")
def _(ear, wrong, with_others):
    areas = areas_in(wrong)
    if with_others or not areas:
        return not ear.ends
    alone = without(ear.board, set(range(len(ear.board))) - set(areas))
    return [ear.board[a] for a in areas] == numbers_in(wrong) and not completions(
        alone, ear.numbers
    )


@hears(r"(\d+) fits only in (.*)\.")
def _(ear, number, places):
    return {end.index(int(number)) for end in ear.ends_with_the_sum} <= set(areas_in(places))


@hears(r"Anywhere else, a ring cannot make (\d+)\.")
def _(ear, total):
    return int(total) == ear.total


@hears(r"(?:A tip: |The )(\d+) (?:works|goes) in (\w)\.")
def _(ear, number, letter):
    area = LETTERS.index(letter)
    is_made = ear.advice.board_after[area] == int(number) and not ear.board[area]
    return is_made and any(end[area] == int(number) for end in ear.ends_with_the_sum)


@hears(r"To mend it, swap (.*)\.")
def _(ear, pair):
    one, other = numbers_in(pair)
    swapped = tuple({one: other, other: one}.get(number, number) for number in ear.board)
    return ear.advice.board_after == swapped and ear.is_mended


@hears(r"To mend it, take back (.*)\.")
def _(ear, culprits):
    areas = areas_in(culprits)
    are_named = numbers_in(culprits) in ([], [ear.board[area] for area in areas])
    return are_named and ear.advice.board_after == without(ear.board, areas) and ear.is_mended


# What the rings show


@hears(r"The (\w+) ring shows the sum\.")
def _(ear, colour):
    return ear.makes(*rings_in(colour)) == ear.total


@hears(r"The (\w+) ring must make (\d+)(?:, like the (\w+) ring)?(?:, so (.*) = (\d+))?\.")
def _(ear, colour, total, like, gaps, needed):
    (ear.ring,) = rings_in(colour)
    empty, so_far = ear.terms(ear.areas_of(ear.ring))
    return (
        int(total) == ear.total
        and (not like or ear.makes(*rings_in(like)) == ear.total)
        and (not gaps or (areas_in(gaps), int(needed)) == (empty, ear.total - so_far))
    )


@hears(r"It has (.*) so far\.")
def _(ear, held):
    return numbers_in(held) == ear.held(ear.areas_of(ear.ring))


@hears(r"The (\w+) ring makes (\d+), (?:and the others|but the (\w+) ring makes) (\d+)\.")
def _(ear, colour, made, other, total):
    (ring,), every = rings_in(colour), range((len(ear.board) + 1) // 2)
    others = rings_in(other) if other else [one for one in every if one != ring]
    return ear.makes(ring) == int(made) and {ear.makes(one) for one in others} == {int(total)}


@hears(r"The (.*) rings share (\w), so(?: the rest must match:)? (.*) = (.*)\.")
def _(ear, colours, letter, *sides):
    one, other = (set(ear.areas_of(ring)) for ring in rings_in(colours))
    said = [(areas_in(side), sum(numbers_in(side))) for side in sides]
    return one & other == {*areas_in(letter)} and said == [
        *map(ear.terms, (one - other, other - one))
    ]


@hears(r"(\w+) rings of (\d+) make (\d+): all the numbers, (\d+), and the overlaps again\.")
def _(ear, count, total, together, everything):
    rings = (len(ear.board) + 1) // 2
    said = count.lower(), int(total), int(together), int(everything)
    return said == (COUNTS[rings], ear.total, rings * ear.total, sum(ear.numbers))


@hears(r"So the overlaps make (\d+)\.")
def _(ear, made):
    return int(made) == (len(ear.board) + 1) // 2 * ear.total - sum(ear.numbers)


@hears(r"All the numbers make (\d+)\.")
def _(ear, everything):
    return int(everything) == sum(ear.numbers)


@hears(r"(\w+) rings of (\d+) make (\d+), leaving (\d+) for (.*)\.")
def _(ear, count, total, together, left, missed):
    rings = ear.small.step.reason.equation.rings
    covered = [area for ring in rings for area in ear.areas_of(ring)]
    said = count.lower(), int(total), int(together)
    is_each_once = sorted(covered + areas_in(missed)) == list(range(len(ear.board)))
    adds_up = int(together) + int(left) == sum(ear.numbers)
    return (
        is_each_once and adds_up and said == (COUNTS[len(rings)], ear.total, len(rings) * ear.total)
    )


@hears(r"With (\d+) in (.*), a ring cannot make (\d+)\.")
def _(ear, number, places, total):
    reason = ear.small.step.reason
    barred = sorted(area for ring, areas in reason.bars if ring for area in areas)
    return (int(number), areas_in(places), int(total)) == (reason.number, barred, ear.total)


# Candidates, and what follows from them


@hears(r"Remember: (\w) is (.*)\.")
def _(ear, letter, numbers):
    return ear.known.options[LETTERS.index(letter)] == set(numbers_in(numbers))


@hears(r"Remember: (.*) go in (.*)\.")
def _(ear, numbers, holders):
    areas = areas_in(holders) or [area for area in ear.known.options if area % 2]
    held = set(numbers_in(numbers))
    return len(areas) == len(held) and all(ear.known.options[area] == held for area in areas)


@hears(r"So (\w) (is|would be) (\d+)\.")
def _(ear, letter, verb, number):
    return ear.next.placed[LETTERS.index(letter)] == int(number) and (verb == "is") == bool(
        ear.ends
    )


@hears(r"Only (.*) fit there\.")
def _(ear, numbers):
    return all(ear.next.options[gap] == set(numbers_in(numbers)) for gap in ear.gaps)


@hears(r"With the unused numbers, (\w) must be (.*)\.")
def _(ear, letter, numbers):
    return ear.next.options[LETTERS.index(letter)] == set(numbers_in(numbers))


@hears(r"Only two unused numbers are (\d+) apart\.")
def _(ear, apart):
    return int(apart) == abs(ear.needed) and len(ear.pairs_apart(int(apart))) == 1


@hears(r"(?:What goes in|Which goes in|Which number is left for|Only one .* in) (\w)[.?]")
def _(ear, letter):
    area = LETTERS.index(letter)
    return ear.next.placed[area] == ear.advice.board_after[area] != ear.board[area]


@hears(r"So where must (\d+) go\?")
def _(ear, number):
    return ear.next.placed[ear.advice.board_after.index(int(number))] == int(number)


# Dead ends


@hears(r"So (\d+) has no place\.")
def _(ear, number):
    return ear.small.step.refutes and ear.small.step.reason.number == int(number)


@hears(r"No number is left for (\w)\.")
def _(ear, letter):
    return not ear.known.options[LETTERS.index(letter)]


@hears(r"(?:But that is not so|Nothing else fits|No unused numbers fit|That needs one .* twice)\.")
def _(ear):
    return ear.small.step.refutes


@hears(r"That leaves nothing for (.*)\.")
def _(ear, gaps):
    return areas_in(gaps) == list(ear.gaps) and ear.needed_by_one_side <= 0


@hears(r"(\w) would be (\d+)\b.*")
def _(ear, letter, number):
    is_worked_out = (areas_in(letter), int(number)) == (list(ear.gaps), ear.needed_by_one_side)
    return is_worked_out and int(number) not in ear.known.unused


@hears(r"No two unused numbers are (\d+) apart\.")
def _(ear, apart):
    return int(apart) == abs(ear.needed) and not ear.pairs_apart(int(apart))


@hears(r"Even the (smallest|largest) make (?:only )?(.*) = (\d+)\.")
def _(ear, which, numbers, made):
    is_largest = which == "largest"
    extreme = sorted(ear.known.unused, reverse=is_largest)[: len(ear.gaps)]
    misses = (
        int(made) < ear.needed_by_one_side if is_largest else int(made) > ear.needed_by_one_side
    )
    return misses and sorted(extreme) == numbers_in(numbers) and sum(extreme) == int(made)


@hears(r"No (\w+) unused numbers make (\d+)\.")
def _(ear, count, needed):
    made = {sum(chosen) for chosen in combinations(ear.known.unused, len(ear.gaps))}
    said = count, int(needed)
    return said == (COUNTS[len(ear.gaps)], ear.needed_by_one_side) and int(needed) not in made
