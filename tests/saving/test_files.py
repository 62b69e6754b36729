"""Opening a save from elsewhere."""

from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from game.base.errors import InputError
from game.desktop.storage import FolderShelf
from game.hanoi import solve
from game.profile.files import Files
from game.profile.players import Players
from game.profile.reading import read, read_whole
from game.profile.snapshot import snapshot

FILES = sorted((Path(__file__).parent / "files").glob("*.json"))


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_a_newcomer_gets_all_that_is_in_the_file(home, file):
    players = Players(FolderShelf(home), Random(1))
    players.choose(Files(players).add_player(read_whole(file.read_bytes()), "Fox").slot)
    ours = snapshot(Players(FolderShelf(home), Random(2)).profile)
    theirs = snapshot(read(file.read_bytes(), Random()).profile)
    for section in ("records", "towers", "rings", "climbs", "climb_in_hand", "settings", "lessons"):
        assert getattr(ours, section) == getattr(theirs, section)


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_nothing_here_is_lost_twice_is_as_once_and_undo_leaves_no_trace(home, file):
    players, save = Players(FolderShelf(home), Random(1)), read_whole(file.read_bytes())
    files, towers = Files(players), players.profile.towers
    towers.begin_stack(5)
    for move in solve("AAAAA"):
        towers.play(move)
    opening = files.merge(save, players.slot)
    assert opening.has_news and not files.merge(save, players.slot).has_news
    assert sorted(opening.after.records.towers) == [3, 5] and towers.position == "CCCCC"
    assert "AAAA" in [game.start for game in towers.history.games]
    files.undo()
    for profile in (players.profile, Players(FolderShelf(home), Random(2)).profile):
        assert replace(snapshot(profile), files_undone=0, first_visit=None) == opening.before


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"%PDF-1.4", "not a save of this game"),
        (b'{"name": "other"}', "not a save of this game"),
        (b'{"version": 99}', "newer version"),
        (b" " * 1_000_001, "too large"),
        (FILES[0].read_bytes().replace(b"AB AC BC", b"AB AB BC"), "damaged"),
        (b'{"version": 4, "player": {"id": "../../elsewhere"}}', "damaged"),
        (b'{"version": 4, "player": {"name": "a\\tb"}}', "damaged"),
        (None, "not a file that can be read"),
    ],
    ids=["a PDF", "other JSON", "newer", "large", "damaged", "a path", "a tab", "a folder"],
)
def test_a_wrong_file_is_refused_with_the_cause(data, cause):
    with pytest.raises(InputError, match=cause):
        read_whole(data)
