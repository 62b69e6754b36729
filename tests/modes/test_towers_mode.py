from random import Random

import pytest

from game.hanoi.rules import top_move
from game.hanoi.solver import solve
from game.modes.events import DiskMoved, DiskRefused, Solved
from game.modes.records import Records
from game.modes.results import TowerRecord
from game.modes.towers import TowersMode
from game.profile.profile import Profile
from game.words.menu import towers_news
from game.words.towers import finish_heading


@pytest.fixture
def mode():
    return TowersMode(Records(), Random(1))


def play(mode, moves):
    for source, target in moves.split():
        events = mode.play(top_move(mode.position, source, target))
    return events


def finish(mode, ticks_a_move=0):
    for move in solve(mode.position):
        for _ in range(ticks_a_move):
            mode.tick()
        events = mode.play(move)
    return events


def test_it_answers_with_events(mode):
    assert play(mode, "AC") == [DiskMoved((1, "A", "C"))]
    assert [type(event) for event in play(mode, "AC")] == [DiskRefused]
    assert finish(mode)[-1] == Solved()


def test_a_new_move_cuts_off_redo(mode):
    play(mode, "AC AB")
    mode.undo()
    mode.undo()
    play(mode, "AB")
    assert not mode.can_redo
    mode.redo()
    assert mode.position == "BAA" and len(mode.game.moves) == 1


def test_a_new_move_cuts_off_the_games_that_were_undone(mode):
    play(mode, "AC")
    mode.begin_stack(5)
    mode.undo()
    play(mode, "AB")
    assert not mode.can_redo


def test_the_fewest_moves_and_the_best_time_are_kept_apart(mode):
    for detour, pace, is_record in (("", 10, True), ("AB BA", 2, True), ("AB BA", 20, False)):
        mode.begin_stack(3)
        if detour:
            play(mode, detour)
        finish(mode, pace)
        assert mode.broke_record == is_record
    assert mode.best == TowerRecord(moves=7, ticks=14)


def test_perfect_means_that_no_wrong_move_was_ever_made(mode):
    finish(mode)
    assert finish_heading(mode.game) == "Perfect: no extra moves!"
    mode.restart()
    play(mode, "AB")
    mode.undo()
    finish(mode)
    assert finish_heading(mode.game) == "Solved, after undoing 1 wrong move"


def test_undoing_a_right_move_is_still_perfect(mode):
    play(mode, "AC AB")
    mode.undo()
    finish(mode)
    assert finish_heading(mode.game).startswith("Perfect")


def test_a_tower_that_begins_finished_is_no_win(mode):
    mode.begin("CCC")
    assert finish_heading(mode.game) == "This tower was finished already"
    assert mode.next_disks == 3 and not mode.records.towers


def test_help_is_never_called_perfect(mode):
    mode.press_hint()
    finish(mode)
    assert finish_heading(mode.game) == "Solved with help"


def test_the_menu_offers_to_continue_a_game_that_has_come_back_to_its_start():
    profile = Profile(Records(), Random(1))
    assert towers_news(profile) == "Start with 3 disks"
    play(profile.towers, "AC CA")
    assert towers_news(profile) == "Continue: 3 disks, move 2"
