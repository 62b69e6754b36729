"""Two windows share one save, and no record ever gets worse."""

from datetime import date
from random import Random

import pygame
import pytest

from game.desktop.storage import FileStorage, FolderShelf
from game.hanoi import Move, solve
from game.modes.records import Records
from game.modes.results import Aid, Tally
from game.modes.rivals import LADDER
from game.profile.keeper import Keeper
from game.profile.players import Players
from game.profile.snapshot import snapshot
from game.rings.codes import parse_code
from game.rings.rules import Put, empty_areas

CODES = ["HW2G-BGVA", "HCYT-YFCR", "HNFW-FXYW"]


def window(home, seed=0):
    return Keeper(FileStorage(home / "save.json", patience=0), Random(seed))


def win_floors(mode, floors):
    goal = mode.standing.floor + floors
    mode.start()
    mode.go_on()
    while mode.standing.floor < goal and not mode.standing.has_ended:
        if mode.takes_moves:
            mode.play(next(solve(mode.position)))
        mode.walk_on()
        mode.tick()
    mode.pause()


def lose(mode):
    mode.start()
    mode.go_on()
    while not mode.standing.has_ended:
        mode.walk_on()
        mode.tick()


def solve_tower(mode, disks, ticks_a_move):
    mode.begin_stack(disks)
    for move in solve(mode.position):
        for _ in range(ticks_a_move):
            mode.tick()
        mode.play(move)


def solve_puzzle(mode, code, *, told_the_sum=False):
    dealt = parse_code(code)
    mode.begin(dealt)
    if told_the_sum:
        mode.tell_sum()
    for area in empty_areas(dealt.puzzle.board):
        mode.play((Put(area, dealt.solution[area]),))


@pytest.fixture
def both(home):
    """They hold the same climb, on floor 2."""
    first = window(home, 1)
    win_floors(first.profile.climb, 1)
    first.save_now()
    return first, window(home, 2)


@pytest.mark.parametrize("order", [1, -1])
def test_the_top_stands_though_the_other_window_loses_the_same_climb(home, both, order):
    winner, loser = both
    win_floors(winner.profile.climb, 18)
    lose(loser.profile.climb)
    for keeper in both[::order]:
        keeper.save_now()
    saved = window(home).profile
    (climb,) = saved.records.top_ten.values()
    assert (climb.floors_won, climb.points) == (18, winner.profile.climb.standing.score.points)
    assert saved.climb.last_ended.stage == "top" and not saved.climb.shelved


def test_resuming_a_stale_climb_does_not_turn_the_floor_back(home, both):
    ahead, stale = both
    win_floors(ahead.profile.climb, 13)
    ahead.save_now()
    stale.profile.climb.go_on()
    stale.profile.climb.tick()
    stale.save_now()
    assert window(home).profile.climb.standing.floor == stale.profile.climb.standing.floor == 15
    assert stale.profile.climb.is_paused


def test_on_one_floor_the_climb_that_has_ended_stands(home, both):
    ended, going = both
    lose(ended.profile.climb)
    ended.save_now()
    mode = going.profile.climb
    mode.go_on()
    while not mode.takes_moves:
        mode.tick()
    mode.play(next(solve(mode.position)))
    going.save_now()
    assert not window(home).profile.climb.standing.is_under_way


def test_each_windows_climb_is_kept_through_every_later_save(home, both):
    one, other = both
    other.profile.climb.begin("OTHER")
    for keeper in (other, one, other, other):
        win_floors(keeper.profile.climb, 1)
        keeper.save_now()
    mode = window(home).profile.climb
    assert (mode.standing.code, mode.standing.floor) == ("OTHER", 4)
    mode.swap()
    assert mode.standing.floor == 3
    mode.swap()
    assert mode.standing.code == "OTHER"


def test_one_code_in_two_windows_is_marked_as_a_repeat(new_player):
    first, second = new_player(), new_player()
    second.nanoseconds += 1
    second.launch("climb", "YEAR5")
    first.open("climb", "YEAR5")
    for player in (first, second):
        player.keys("Space")
        player.climb_to(2)
        player.lose_climb()
        player.wait(1)
    assert [climb.is_repeat for climb in second.records.top_ten.values()] == [False, True]


@pytest.mark.parametrize("where", ["pause", "result", "initials"])
def test_a_window_catches_up_when_it_gets_the_focus(new_player, where):
    stale = new_player(fps=4)
    stale.start_climb()
    stale.climb_to(2)
    stale.send(pygame.WINDOWFOCUSLOST)
    stale.wait(1)
    ahead = new_player(fps=4)
    if where != "pause":
        stale.keys("Space")
        stale.lose_climb()
        stale.keys(*(["Enter", "I"] if where == "initials" else []))
    ahead.open("climb")
    ahead.keys("Space")
    ahead.climb_to(5)
    ahead.app.close()
    stale.send(pygame.WINDOWFOCUSGAINED)
    stale.wait(0.25)
    stale.open("climb") if where != "pause" else None
    assert "floor 5" in stale.title and "You are on floor 5" in stale.text


@pytest.mark.parametrize("order", [1, -1])
def test_the_faster_ghost_stands_whichever_window_saves_last(home, order):
    quick, slow = window(home), window(home)
    solve_tower(quick.profile.towers, 3, 10)
    solve_tower(slow.profile.towers, 3, 50)
    for keeper in (quick, slow)[::order]:
        keeper.save_now()
    assert window(home).profile.records.ghosts[3].ticks == 60


def test_a_puzzle_counts_once_however_many_windows_solve_it(home):
    one, other = window(home), window(home)
    for keeper, code in ((one, CODES[0]), (other, CODES[0]), (other, CODES[1])):
        solve_puzzle(keeper.profile.rings, code, told_the_sum=code == CODES[1])
        keeper.save_now()
    records = window(home).profile.records
    assert records.puzzles == {CODES[0]: Aid.NONE, CODES[1]: Aid.NUDGE}
    assert records.tally(5, "medium") == Tally(unaided=1, nudged=1)


def test_a_save_that_is_put_back_to_an_older_one_is_made_good(home):
    keeper = window(home)
    keeper.profile.settings.muted = True
    keeper.save_now()
    older = (home / "save.json").read_bytes()
    solve_tower(keeper.profile.towers, 2, 1)
    keeper.save_now()
    (home / "save.json").write_bytes(older)
    keeper.save_now()
    keeper.save_now()
    assert 2 in window(home).profile.records.towers


def test_a_game_that_is_begun_again_with_no_move_made_does_not_get_its_old_clock_back(home):
    keeper = window(home)
    for ticks in (500, 0):
        keeper.profile.towers.begin("BAC")
        keeper.profile.towers.stall(ticks)
        keeper.save_now()
    assert window(home).profile.towers.game.ticks == 0


def play_at_random(profile, rng):
    climb, race = profile.climb, profile.race
    climb.today = date(2027, 1, rng.randint(1, 3))
    match rng.randrange(8):
        case 0:
            solve_tower(profile.towers, rng.randint(1, 3), rng.randint(1, 30))
        case 1:
            solve_puzzle(profile.rings, rng.choice(CODES), told_the_sum=rng.random() < 0.5)
        case 2:
            race.start_against(rng.choice(LADDER[:3]))
            for _ in range(rng.randint(300, 500)):
                race.tick()
            for move in [Move(1, "A", "B")] * rng.randrange(2):
                race.play(move)
            for move in solve(race.position):
                race.play(move)
        case 3:
            climb.begin(rng.choice(["TEST", "YEAR5"]))
        case 4:
            climb.swap()
        case 5:
            lose(climb)
        case _:
            win_floors(climb, rng.randint(1, 3))


def merits(profile):
    """Every figure that must never fall, by name. It knows nothing of the rules for merging."""
    records, found = profile.records, {}
    for disks, best in records.towers.items():
        found |= {("moves", disks): -best.moves, ("time", disks): -best.ticks}
    for name, best in records.races.items():
        found |= {("stars", name): best.stars, ("race", name): -best.ticks}
    found |= {("ghost", disks): -ghost.ticks for disks, ghost in records.ghosts.items()}
    found |= {("code", code): points for code, points in records.climbed.items()}
    found |= {("day", day): floors_won for day, floors_won in records.days.items()}
    found |= {("puzzle", code): aid.stars for code, aid in records.puzzles.items()}
    for name, climb in records.top_ten.items():
        found["top ten", name] = climb.floors_won, climb.points
    for name, climb in profile.climb.begun.items():
        standing = climb.standing
        found["climb", name] = standing.floors_won, standing.has_ended, standing.score.points
    return found


@pytest.mark.parametrize("seed", range(6))
def test_random_play_in_two_windows_loses_nothing(home, seed):
    rng, best = Random(seed), {}
    windows = [window(home, 1), window(home, 2)]
    for turn in range(40):
        index = rng.randrange(2)
        keeper = windows[index]
        ours = snapshot(keeper.profile)
        if rng.random() < 0.3:  # play goes on while the save is being written
            keeper.exchange(ours)
        play_at_random(keeper.profile, rng)
        for name, merit in merits(keeper.profile).items():
            best[name] = max(merit, best.get(name, merit))
        keeper.take_up()
        if rng.random() < 0.4:
            keeper.save_now()
            if rng.random() < 0.3:
                windows[index] = window(home, 3 + turn)
    for keeper in (*windows, *windows):
        keeper.save_now()
    assert not any(keeper.troubles for keeper in windows) and keeper.profile.records != Records()
    for profile in (window(home).profile, *(keeper.profile for keeper in windows)):
        assert merits(profile) == best


@pytest.mark.parametrize("seed", range(4))
def test_random_play_by_two_players_in_three_windows_loses_and_mixes_nothing(home, seed):
    def open_window(name):
        players = Players(FolderShelf(home), Random(rng.random()))
        players.choose_by_name(name)
        return players

    rng, best = Random(seed), {"Fox": {}, "Owl": {}}
    windows = [open_window(name) for name in ("Fox", "Owl", "Fox")]
    for _ in range(45):
        index = rng.randrange(3)
        players, name = windows[index], rng.choice(list(best))
        match rng.randrange(8):
            case 0:
                players.choose_by_name(name)
            case 1:
                players.save_now()
                windows[index] = players = open_window(name)
            case 2:
                players.look()
                players.remove(slot := players.named(name).slot)
                rng.choice(windows).save_now()
                rng.choice(windows).bring_back(slot, name)
                players.save_now()
        play_at_random(players.profile, rng)
        own = best[players.profile.player.name]
        for figure, merit in merits(players.profile).items():
            own[figure] = max(merit, own.get(figure, merit))
        if rng.random() < 0.4:
            players.save_now()
    for players in windows:
        players.save_now()
    for name, own in best.items():
        assert merits(open_window(name).profile) == own != {}
    assert len(open_window("Fox").everyone) == 3  # with the first save, which is nobody's
