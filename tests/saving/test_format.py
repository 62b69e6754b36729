"""Old saves open whole, damage costs only its section, and what is written can be read."""

import json
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.hanoi import Move, solve
from game.modes.records import RULES, Records
from game.modes.results import Aid, RaceRecord, Tally
from game.profile import version_4
from game.profile.merging import merged
from game.profile.profile import Profile
from game.profile.reading import read
from game.profile.snapshot import Snapshot, encode, snapshot
from game.profile.troubles import NewerVersionError
from game.profile.version_4 import LARGEST_COUNT, MOST_BYTES, MOST_RINGS_MOVES, MOST_TOWERS_MOVES
from game.rings.rules import Grade, Put

FILES = Path(__file__).parent / "files"
VERSION_1 = (FILES / "version-1.json").read_bytes()
VERSION_2 = (FILES / "version-2.json").read_bytes()
VERSION_3 = (FILES / "version-3.json").read_bytes()
VERSION_4 = (FILES / "version-4.json").read_bytes()
EVERY_VERSION = [VERSION_1, VERSION_2, VERSION_3, VERSION_4]


def opened(data):
    return read(data, Random(1))


def written(profile):
    return json.loads(encode(snapshot(profile)))


def reopened(profile):
    reading = opened(encode(snapshot(profile)))
    assert not reading.damaged
    return reading.profile


def holds(new, old):
    """Whether all that is in the old is in the new."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], old[key]) for key in old)
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def without(old, *paths):
    """The old file, less the fields whose shape has changed. Each test checks those itself."""
    old = json.loads(old)
    for path in ("version", *paths):
        *outer, name = path.split(".")
        (old[outer[0]] if outer else old).pop(name)
    for game in old["rings"]["games"]:
        del game["counted"]
    return old


def test_a_version_1_file_opens_whole():
    reading = opened(VERSION_1)
    records = reading.profile.records
    assert not reading.damaged and records.tally(5, Grade.MEDIUM) == Tally(earlier=1)
    assert records.races == {"3 tortoise": RaceRecord(3, 770)}
    assert records.found(9) == {(8, 3, 7, 1, 6, 4, 5, 2, 9): False}
    old = without(VERSION_1, "records.puzzles", "records.races", "records.solutions")
    assert holds(written(reading.profile), old)


def test_a_version_2_file_opens_whole():
    reading, old = opened(VERSION_2), json.loads(VERSION_2)
    new, records = written(reading.profile), reading.profile.records
    assert not reading.damaged and records.tally(5, Grade.MEDIUM) == Tally(nudged=1, earlier=1)
    assert records.puzzles == {"HCYT-YFCR": Aid.UNKNOWN, "HW2G-BGVA": Aid.NUDGE}
    assert records.races == {"3 tortoise": RaceRecord(3, 770)}
    assert records.scrambled_races == {"4 pilgrim": RaceRecord(3, 1210)}
    assert records.found(9) == {(8, 3, 7, 1, 6, 4, 5, 2, 9): False}
    assert {name: records.aid_on(name) for name in records.hinted} == old["records"]["hinted"]
    for climb in old["climb"].values():
        assert holds(new["climbs"][climb["standing"].pop("stamp")], climb)
    mode = reading.profile.climb
    assert (mode.standing.code, mode.shelved.standing.code) == ("RH2N", "VXFT")
    kinds = "puzzles", "races", "scrambled_races", "solutions", "hinted", "shown"
    assert holds(new, without(VERSION_2, "climb", *(f"records.{kind}" for kind in kinds)))


def test_version_2_keeps_a_mirrored_solution_and_what_was_shown():
    old = json.loads(VERSION_2)
    old["records"] |= {"solutions": {"925461738": True}, "shown": ["592347168"]}
    records = opened(json.dumps(old).encode()).profile.records
    assert records.found(9) == {(9, 2, 5, 4, 6, 1, 7, 3, 8): True}
    assert records.was_shown((8, 6, 1, 7, 4, 3, 2, 9, 5))


@pytest.mark.parametrize("data", [VERSION_3, VERSION_4], ids=["3", "4"])
def test_a_later_file_opens_whole(data):
    reading = opened(data)
    assert not reading.damaged
    kept = json.loads(data) | {"version": 4}
    kept.pop("fresh_starts", None)
    assert holds(written(reading.profile), kept)


@pytest.mark.parametrize("kind", Records.__struct_fields__)
def test_every_kind_of_record_survives_a_write_and_has_a_rule(kind):
    """A new kind fails here until it has a rule, a place in the format and an example."""
    example = getattr(opened(VERSION_4).profile.records, kind)
    profile = Profile(Records(), Random(1))
    profile.records.add(Records(**{kind: example}))
    assert example and getattr(reopened(profile).records, kind) == example
    assert RULES[kind].joined(example, example) == example


@pytest.mark.parametrize("data", EVERY_VERSION, ids=["1", "2", "3", "4"])
def test_merging_a_save_with_itself_changes_nothing(data):
    save = opened(data).save
    assert merged(Snapshot(), save, save) == save


def test_the_format_leans_on_nothing_in_the_running_game():
    assert "from game" not in Path(version_4.__file__).read_text("utf-8")


def test_a_file_saved_again_by_a_text_editor_opens():
    reading = opened(b"\xef\xbb\xbf" + VERSION_1.replace(b"\n", b"\r\n"))
    assert not reading.damaged and reading.save == opened(VERSION_1).save


@pytest.mark.parametrize(
    ("sound", "damage", "section"),
    [
        (b'"muted": true', b'"muted": 7', "settings.muted"),
        (b'"auto_speed": 3', b'"auto_speed": 99', "settings.auto_speed"),
        (b"AB AC BC", b"AB AB BC", "towers"),
        (b"A13 B4", b"A14 B4", "rings"),
        (b'"837164529"', b'"123456789"', "records.solutions"),
        (b'"stars": 3', b'"stars": 4', "records.races"),
        (b'"tortoise"', b'"hare"', "records.races"),
        (b'"medium": 1', b'"medium": -1', "records.unnamed_puzzles"),
    ],
)
def test_damage_costs_only_its_own_section(sound, damage, section):
    reading = opened(VERSION_1.replace(sound, damage))
    assert reading.damaged == [section]
    left, whole = written(reading.profile), written(opened(VERSION_1).profile)
    *outer, name = section.split(".")
    for save in (left, whole):
        del (save[outer[0]] if outer else save)[name]
        # A solved puzzle gets its name from the old count and the old games together.
        del save["records"]["puzzles"]
        save["records"].pop("unnamed_puzzles", None)
    assert left == whole


@pytest.mark.parametrize(
    "damage", [{"step": 9}, {"setbacks": 4}, {"tower": None, "rings": None, "question": None}]
)
@pytest.mark.parametrize("lesson", ["4", "7", "12"])
def test_a_lesson_that_cannot_be_costs_only_that_lesson(lesson, damage):
    save = json.loads(VERSION_4)
    save["lessons"][lesson] |= damage
    reading = opened(json.dumps(save).encode())
    del save["lessons"][lesson]
    assert reading.damaged == ["lessons"] and written(reading.profile) == save


@pytest.mark.parametrize(
    "data",
    [b"", b"[]", b"\xff\xfe{\x00", b"[" * 100_000, VERSION_1 + b" " * MOST_BYTES],
    ids=["empty", "a list", "UTF-16", "deep", "too large"],
)
def test_what_is_no_save_at_all_gives_a_new_profile(data):
    reading = opened(data)
    assert "everything" in reading.damaged and reading.profile.records == Records()


def test_counts_at_their_bound_are_written_so_that_they_can_be_read():
    profile = opened(VERSION_1.replace(b'"ticks": 200', b'"ticks": 1000000000000')).profile
    profile.records.towers.clear()
    profile.towers.tick()
    for move in solve(profile.towers.position):
        profile.towers.play(move)
    again = reopened(profile)
    assert again.towers.game.ticks == again.records.towers[4].ticks == LARGEST_COUNT


def test_past_the_bound_the_oldest_whole_games_are_dropped():
    profile = Profile(Records(), Random(1))
    for number in range(12):
        profile.towers.begin_stack(10)
        profile.towers.game.ticks = number
        for move in solve("A" * 10):
            profile.towers.play(move)
    games = reopened(profile).towers.history.games
    assert [(game.ticks, game.played) for game in games] == [(n, 1023) for n in range(3, 12)]


def test_one_game_that_is_over_the_bound_keeps_its_position_and_sets_no_record():
    profile = Profile(Records(), Random(1))
    for turn in range(MOST_TOWERS_MOVES + 1):
        profile.towers.play(Move(1, "C", "A") if turn % 2 else Move(1, "A", "C"))
    for turn in range(MOST_RINGS_MOVES + 20):
        profile.rings.play((Put(turn % 9, 1 + turn % 7),))
    again = reopened(profile)
    assert again.towers.position == "CAA" and not again.towers.game.sets_records
    assert again.rings.game.positions[-999:] == profile.rings.game.positions[-999:]


def assert_opens_and_saves_soundly(data):
    try:
        profile = opened(data).profile
    except NewerVersionError:
        assert json.loads(data.decode(errors="replace"))["version"] > 4
        return
    assert snapshot(reopened(profile)) == snapshot(profile)


any_save = st.sampled_from(EVERY_VERSION)
odd_values = (
    st.text()
    | st.text("ABCabc0123456789 ,.", max_size=30)
    | st.integers()
    | st.integers(-1, 14)
    | st.sampled_from([None, True, [], {}])
)


@settings(max_examples=150)
@given(any_save, st.floats(0, 1), st.integers(0, 9), st.binary(max_size=4))
def test_saves_with_damaged_bytes(save, share, length, junk):
    at = int(share * len(save))
    assert_opens_and_saves_soundly(save[:at] + junk + save[at + length :])


def places_in(value):
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places_in(value[key])


@settings(max_examples=150)
@given(any_save, st.data(), odd_values)
def test_saves_with_an_edited_value_or_name(text, data, new):
    save = json.loads(text)
    places = list(places_in(save))
    holder, key = places[data.draw(st.integers(0, len(places) - 1))]
    if isinstance(holder, dict) and data.draw(st.booleans()):
        holder[str(new)] = holder.pop(key)
    else:
        holder[key] = new
    assert_opens_and_saves_soundly(json.dumps(save).encode())
