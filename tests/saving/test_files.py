"""Opening a save from elsewhere, as Records offers in the page."""

from pathlib import Path
from random import Random

import pytest

from game.base.errors import InputError
from game.desktop.storage import FileStorage
from game.hanoi import solve
from game.profile.keeper import Keeper
from game.profile.reading import read
from game.profile.snapshot import snapshot

FILES = sorted((Path(__file__).parent / "files").glob("*.json"))


@pytest.fixture
def keeper(home):
    return Keeper(FileStorage(home / "save.json"), Random(1))


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_a_newcomer_gets_all_that_is_in_the_file(keeper, file):
    assert keeper.add_file(file.read_bytes())
    ours, theirs = snapshot(keeper.profile), snapshot(read(file.read_bytes(), Random()).profile)
    for section in ("records", "towers", "rings", "climbs", "climb_in_hand"):
        assert getattr(ours, section) == getattr(theirs, section)


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_nothing_here_is_lost_and_opening_it_twice_changes_nothing_more(keeper, file):
    towers = keeper.profile.towers
    towers.begin_stack(5)
    for move in solve("AAAAA"):
        towers.play(move)
    assert keeper.add_file(file.read_bytes())
    once = snapshot(keeper.profile)
    assert not keeper.add_file(file.read_bytes()) and snapshot(keeper.profile) == once
    assert sorted(once.records.towers) == [3, 5] and towers.position == "CCCCC"
    assert "AAAA" in [game.start for game in towers.history.games]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"%PDF-1.4", "not a save of this game"),
        (b'{"name": "other"}', "not a save of this game"),
        (b'{"version": 99}', "newer version"),
        (b" " * 1_000_001, "too large"),
        (FILES[0].read_bytes().replace(b"AB AC BC", b"AB AB BC"), "damaged"),
    ],
    ids=["a PDF", "other JSON", "newer", "large", "damaged"],
)
def test_a_wrong_file_is_refused_with_the_cause(keeper, data, cause):
    before = snapshot(keeper.profile)
    with pytest.raises(InputError, match=cause):
        keeper.add_file(data)
    assert snapshot(keeper.profile) == before
