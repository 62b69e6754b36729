"""A save with as much in it as the format keeps."""

from itertools import islice
from pathlib import Path
from random import Random

from game.hanoi.rules import classic
from game.hanoi.solver import solve
from game.modes.climb.standing import MOST_KEPT
from game.modes.ghost import GHOST_DISKS
from game.modes.records import MOST_CLIMBED_CODES, MOST_HINTED_PUZZLES, Records
from game.modes.results import Aid, ClimbRecord
from game.profile.profile import Profile
from game.profile.snapshot import encode, snapshot
from game.profile.version_4 import MOST_RINGS_MOVES, MOST_TOWERS_MOVES
from game.rings.rules import Put


def write_fullest_save(home: Path) -> None:
    profile = Profile(Records(), Random(1))
    records, towers, climb = profile.records, profile.towers, profile.climb
    for disks in (*GHOST_DISKS, *[10] * (MOST_TOWERS_MOVES // 1000)):
        towers.begin_stack(disks)
        for move in islice(solve(classic(disks)), 1000):
            towers.play(move)
    profile.rings.begin_empty(7)
    for turn in range(MOST_RINGS_MOVES):
        profile.rings.history.play((Put(turn % 13, 1 + turn % 12),))
    for number in range(MOST_CLIMBED_CODES):
        records.add_climb(str(number), ClimbRecord("AAA", number, 9, f"{number:04}", False))
    for number in range(MOST_HINTED_PUZZLES):
        records.add_aid(f"{number:09}", Aid.FULL)
    for _ in range(MOST_KEPT):
        climb.begin()
        climb.start()
        while not climb.shows_result:
            climb.tick()
    climb.begin()
    climb.start()
    while not climb.takes_moves:
        climb.tick()
    (home / "save.json").write_bytes(encode(snapshot(profile)))
