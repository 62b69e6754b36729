from functools import cache
from random import Random
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.base.errors import InputError
from game.commands.arguments import flags_of, parse_arguments
from game.commands.links import LONGEST_LINK, link_to, read_link
from game.commands.places import place_for
from game.hanoi.calls import steps_in
from game.hanoi.house import Rules, as_goal
from game.hanoi.rules import Move, Roads, is_solved
from game.modes.climb.codes import parse_climb_code
from game.modes.rivals import LADDER
from game.places import (
    AtClimb,
    AtDuel,
    AtLegend,
    AtLesson,
    AtMenu,
    AtRace,
    AtRecords,
    AtResult,
    AtRings,
    AtTowers,
    AtWatch,
    Place,
    RecordsPage,
)
from game.rings.codes import parse_code, parse_playable
from tests.rings.boards import sampled_boards


def place_of(command):
    options = parse_arguments(command.split())
    return place_for(options.command, options.operand, flags_of(options))


@pytest.mark.parametrize(
    ("link", "command"),
    [
        ("", ""),
        ("climb/YEAR5", "climb YEAR5"),
        ("/Climb/year%205/", "climb YEAR5"),
        ("climb?today&high", "climb --today --high"),
        ("rings/HW2G-BGVA", "rings HW2G-BGVA"),
        ("rings/837......", "rings 837......"),
        ("rings/837%3F%3F%3F%3F%3F%3F", "rings 837......"),
        ("rings?numbers=1,2,3,4,5,7,8,9,12", "rings --numbers 1,2,3,4,5,7,8,9,12"),
        ("hanoi/3?AUTO", "hanoi 3 --auto"),
        ("hanoi?rule=wheel&goal=BCA", "hanoi --rule wheel --goal BCA"),
        ("race/4?rival=the+monk", "race 4 --rival monk"),
        ("watch/64?at=2%5E63&by-call", "watch 64 --at 2^63 --by-call"),
        ("legend", "legend"),
        ("records", "records"),
    ],
)
def test_a_link_is_its_command(link, command):
    assert read_link(link) == (place_of(command), ())


@cache
def puzzles():
    typed = [parse_playable(text) for text in ("5", "7", "837......", "..7......")]
    mixed = [puzzle for rings in (3, 5, 7) for puzzle in sampled_boards(rings, 4, mixed=True)]
    empty = mixed[0]._replace(board=(0,) * 5)
    return [*typed, *mixed, empty, parse_code("HW2G-BGVA"), parse_code("QCPGA-82YYB")]


def towers(least, most):
    return st.text("ABC", min_size=least, max_size=most)


codes = st.from_regex(r"\A[A-Z0-9]{4,6}(-HIGH)?\Z") | st.sampled_from(["SOHIGH", "HIGH-HIGH"])
climbs = st.builds(AtClimb, codes)
results = st.builds(AtResult, codes, st.from_regex(r"\A[0-9a-f]{12}\Z"), st.none() | climbs)
races = st.builds(
    AtRace, towers(3, 7).filter(lambda t: not is_solved(t)), st.sampled_from(LADDER), st.booleans()
)
origins = st.none() | climbs | results | races


@st.composite
def at_towers(draw):
    start = draw(towers(1, 6))
    goal = as_goal(draw(towers(len(start), len(start))))
    rules = Rules(goal, draw(st.sampled_from(Roads)), draw(st.booleans()))
    return AtTowers(start, rules, draw(st.booleans()), draw(st.booleans()), None, draw(origins))


@st.composite
def at_watch(draw):
    disks = draw(st.integers(1, 64))
    step = draw(st.none() | st.integers(1, steps_in(disks)))
    move = draw(st.integers(0, 2**disks - 1))
    return AtWatch(disks, move, draw(st.booleans()), step, draw(st.booleans()))


places = st.one_of(
    st.sampled_from([AtMenu(), AtRecords(), AtLegend(), AtLesson(), AtTowers(), AtRings()]),
    st.just(AtTowers("CAB", is_practice=True, slip=Move(1, "C", "B"))),
    st.builds(AtLesson, st.integers(1, 12), origins),
    st.builds(AtLesson, st.none() | st.integers(3, 7), range=st.just((3, 7))),
    st.builds(AtRecords, st.sampled_from(RecordsPage)),
    st.builds(AtDuel, st.integers(3, 6)),
    st.builds(AtClimb, st.sampled_from([None, "TEST", "TEST-HIGH"]), own_pace=st.just(True)),
    st.just(AtWatch(4, wants_map=True)),
    st.builds(AtRings, st.deferred(lambda: st.sampled_from(puzzles()))),
    climbs,
    results,
    races,
    at_towers(),
    at_watch(),
)


@given(places)
def test_a_place_and_its_link_are_inverses(place):
    link = link_to(place)
    assert read_link(link) == (place, ()) and len(link) <= LONGEST_LINK
    assert "." not in link and quote(link, safe="/?&=,") == link


@pytest.mark.parametrize(
    "link",
    ["hanoi/3?rule=steps", "rings/GK5K-4ET9", "learn/4", "watch/4?at=3&by-call", "rings/837000000"],
)
def test_the_game_writes_a_link_as_a_teacher_would(link):
    assert link_to(read_link(link).place) == link


MANGLINGS = {
    **{mark: lambda link, mark=mark: link + mark for mark in (*".,);:!'>*/", ").", "%22", "%20")},
    "a zero-width space": lambda link: link + "%E2%80%8B",
    "one inside": lambda link: link.replace("/", "/%E2%80%8B"),
    "tracked": lambda link: link + "&utm_source=mail",
    "tracked twice": lambda link: link + "?utm_source=mail&utm_medium=email",
    "tracked at length": lambda link: link + "&fbclid=" + "x" * 300,
    "tracked first": lambda link: link.replace("?", "?utm_source=mail&"),
    "%3F": lambda link: link.replace("?", "%3F"),
    "all quoted": lambda link: quote(link, safe=""),
    "&amp;": lambda link: link.replace("&", "&amp;"),
    "an en dash": lambda link: link.replace("-", "%E2%80%93"),
    "upper case": str.upper,
}


@pytest.mark.parametrize("mangling", MANGLINGS)
def test_a_link_opens_the_same_after_mail_or_chat(mangling):
    links = "learn/4 climb/YEAR5 climb/7KQ2-HIGH climb?today&high hanoi/3?rule=steps legend"
    links += " rings/HW2G-BGVA rings/837...... rings/837000000 watch/4?at=3&by-call race/CBA"
    links += " climb/YEAR5?result=012345"
    for link in links.split():
        assert read_link(MANGLINGS[mangling](link)) == read_link(link), link


def test_any_other_flag_is_ignored_and_named():
    reading = read_link("hanoi/3?screenshot=a.png&rule=steps&class=5b.")
    assert reading == (place_of("hanoi 3 --rule steps"), ("screenshot", "class"))
    assert read_link("learn/4?from=legend") == (AtLesson(4), ("from",))
    assert read_link("climb/YEAR5?from=newsletter&high") == (AtClimb("YEAR5-HIGH"), ("from",))
    assert read_link("hanoi/3...") == read_link("hanoi/3")


@pytest.mark.parametrize("typed", ["{}.", "({})", "“{}”,", " {}\u200b"])
def test_a_code_is_read_out_of_its_sentence(typed):
    assert parse_playable(typed.format("hw2g\u2013bgva")).code == "HW2G-BGVA"
    assert parse_climb_code(typed.format("7KQ2\u2013HIGH")) == "7KQ2-HIGH"


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("moves/64", "should begin with climb, .* not 'moves'"),
        ("<img src=x>", "not '<img src=x>'"),
        ("hanoi/99", "from 1 to 10"),
        ("hanoi/--help", "not a number"),
        ("hanoi?rule=--", "no rule '--'"),
        ("hanoi/3?practise&slip=AC", "not a wasted move"),
        ("hanoi/3?practise&slip=BC", "no disk"),
        ("hanoi/3?auto=no", "auto takes nothing"),
        ("race?rival", "missing after 'rival'"),
        ("legend/3", "takes nothing after it"),
        ("climb/5B-HIGH", "4 to 6 letters or digits, not 2"),
        ("rings/47.......", "no solution|cannot"),  # though 47..... has one
        ("climb/" + "A" * 500, "more than 200"),
    ],
)
def test_a_link_that_makes_no_sense_says_why(link, cause):
    with pytest.raises(InputError, match=cause):
        read_link(link)


def test_any_link_opens_a_screen_or_is_refused():
    rng, opened = Random(1), 0
    starts = ["", "climb", "rings/", "watch?at=", "race/3?", "hanoi/CAB?", "learn/3?from="]
    pieces = [*"?&=/.%0139 ABCé\0", "slip=", "step=", "goal=", "from=", "result=", "high", "%FF"]
    for _ in range(3000):
        link = rng.choice(starts) + "".join(rng.choices(pieces, k=rng.randrange(6)))
        try:
            assert isinstance(read_link(link).place, Place)
            opened += 1
        except InputError as error:
            assert str(error).isprintable()
    assert 500 < opened < 2500


@pytest.mark.parametrize("typed", ["1-4", "1 - 4", "1\u20134", "1 to 4", "1..4", "1-4."])
def test_a_range_of_lessons_is_read_as_people_write_it(typed):
    assert read_link(f"learn/{quote(typed)}").place == AtLesson(range=(1, 4))


@pytest.mark.parametrize("typed", ["4-1", "0-4", "1-13", "1-4?at=5"])
def test_a_range_that_cannot_be_is_refused(typed):
    with pytest.raises(InputError, match="lesson"):
        read_link(f"learn/{typed}")
