"""The address names the screen and its game."""

from random import Random

import pytest

from game.commands.links import link_to
from game.hanoi.solver import solve
from game.modes.learn.exercises import RingsExercise, SumQuestion
from game.profile.lessons import saved_lesson
from game.rings import solver
from game.rings.rules import LETTERS, empty_areas
from tests.web.tabs import Tab
from tools import targets


def new_tab(link=""):
    return Tab({}, link)


def lose_a_climb(tab, code="TEST"):
    """With a wasted move on its first try."""
    tab.follow(f"climb/{code}")
    tab.keys("Space")
    tab.wait(3.1)
    tower = targets.tower_in(tab.app)
    source, right = tower.position[0], next(solve(tower.position))
    wrong = next(peg for peg in "ABC" if peg != source and (1, source, peg) != right)
    tab.keys(source, wrong)
    while "result" not in tab.link:
        tab.give(after=450)


def test_the_address_follows_the_screen_and_a_move_adds_no_step():
    tab = new_tab()
    tab.keys("1", "A", "C", "U", "3", "A", "B", "Esc", "L")
    tab.click("The whole plan")
    tab.keys("Esc", "Esc", "R")
    links = ["", "hanoi/3?rule=steps", "", "learn", "learn/4", "learn", "", "records"]
    assert [link for link, _ in tab.steps] == links
    for _ in range(6):
        tab.back()
    assert tab.screen.mode.position == "BAA"
    tab.forward()
    assert tab.status == ""


@pytest.mark.parametrize("close", [Tab.back, lambda tab: tab.keys("Esc")], ids=["Back", "Esc"])
def test_an_overlay_is_one_step_that_closing_it_takes_back(close):
    tab = new_tab()
    tab.keys("3", "N", "K")
    close(tab)
    assert tab.app.scene is tab.screen and tab.link == "rings/5"
    tab.back()
    assert tab.at == 0 and tab.status == ""


def test_a_link_goes_on_with_its_game_and_begins_a_finished_one_again():
    tab = new_tab("hanoi/2")
    tab.keys("A", "B")
    tab.follow("hanoi/4")
    tab.keys("A", "C")
    tab.follow("hanoi/2")
    assert tab.screen.mode.position == "BA"
    tab.finish_tower()
    tab.reload()
    assert tab.status.endswith("solved")
    tab.follow("hanoi/2")
    assert tab.screen.mode.position == "AA"
    tab.back()
    assert tab.screen.mode.position == "CAAA"


def test_restart_begins_a_linked_game_again_for_good():
    tab = new_tab("hanoi/3?rule=steps")
    tab.keys("A", "B", "R")
    tab.follow("hanoi/4")
    tab.follow("hanoi/3?rule=steps")
    assert tab.screen.mode.position == "AAA"


def test_a_reload_does_not_set_the_solver_off_again():
    tab = new_tab("hanoi/5?auto")
    tab.wait(1)
    tab.reload()
    assert tab.link == "hanoi/5" and tab.screen.mode.game.played > 0
    assert not tab.screen.mode.is_solving


def test_each_of_two_tabs_comes_back_to_its_own_game_of_one_link():
    one = new_tab("hanoi/4")
    other = Tab(one.storage, "hanoi/4", seed=1)
    for tab, target in ((one, "B"), (other, "C")):
        tab.keys("A", target)
        tab.leave()
    for tab, position in ((one, "BAAA"), (other, "CAAA"), (one, "BAAA")):
        tab.reload()
        assert tab.screen.mode.position == position


def test_a_link_finds_a_game_that_another_tab_has_played():
    one = new_tab()
    other = Tab(one.storage, "rings/HW2G-BGVA", seed=1)
    place_a_number(other, other.screen.mode.game)
    other.leave()
    one.follow("rings/HW2G-BGVA")
    assert one.screen.mode.game.position == other.screen.mode.game.position
    assert one.screen.mode.game.played == 1


def test_a_reload_does_not_swap_a_helped_game_for_another_tabs_copy():
    one = new_tab("hanoi/3")
    one.keys("A", "C")
    one.leave()
    other = Tab(one.storage, "hanoi/3", seed=1)
    other.keys("H")
    other.leave()
    one.keys("A", "B", "Z")
    one.leave()
    other.reload()
    assert other.screen.mode.game.helped


def test_two_tabs_share_a_lesson_and_the_further_one_stands():
    stale = new_tab("learn")
    ahead = Tab(stale.storage, "learn/1", seed=1)
    ahead.finish_tower()
    ahead.keys("Space")
    ahead.leave()
    stale.click("One at a time")
    stale.wait(1)
    ahead.reload()
    assert "board 2 of 3" in ahead.status and stale.status == ahead.status
    stale.keys("R")
    stale.leave()
    ahead.reload()
    assert "board 1 of 3" in ahead.status


def test_back_to_an_earlier_step_does_not_begin_a_finished_game_again():
    tab = new_tab("hanoi/2")
    tab.keys("A", "B", "Esc", "1")
    tab.finish_tower()
    tab.back()
    tab.back()
    assert tab.status.endswith("solved")


def test_back_finds_a_paused_race_again():
    tab = new_tab()
    for link in ("race/4?rival=pilgrim", "race/3?rival=tortoise"):
        tab.follow(link)
        tab.keys("Space")
        tab.wait(3.1)
        tab.finish_tower(moves=2)
    tab.back()
    assert tab.status == "Race, 4 disks, 2 moves, paused"
    tab.forward()
    assert tab.status == "Race, 3 disks, 2 moves, paused"


def test_forward_after_an_overlay_keeps_what_was_chosen_there():
    tab = new_tab("hanoi/3")
    tab.keys("U", "3")
    tab.forward()
    assert tab.link == "hanoi/3?rule=steps"


@pytest.mark.parametrize("lesson", range(1, 13))
def test_a_reload_keeps_a_lessons_board_at_every_turn(lesson):
    tab, rng = new_tab(f"learn/{lesson}"), Random(lesson)
    for _ in range(9):
        play_in_a_lesson(tab, rng)
        before = tab.status, saved_lesson(tab.screen.mode)
        tab.reload()
        assert (tab.status, saved_lesson(tab.screen.mode)) == before
    assert tab.screen.mode.boards_played > 0


def play_in_a_lesson(tab, rng):
    mode = tab.screen.mode
    match mode.exercise:
        case exercise if exercise.is_done:
            tab.keys(*([] if mode.has_ended else ["Space"]))
        case (SumQuestion() as question) | RingsExercise(open_question=SumQuestion() as question):
            is_sure = question.answers or rng.random() < 0.7
            tab.click(str(question.total if is_sure else question.choices[0]))
        case RingsExercise():
            place_a_number(tab, mode.exercise.mode.game)
        case _:
            tab.finish_tower(moves=2)


def place_a_number(tab, game):
    if solutions := solver.solve(game.now):
        for area in empty_areas(game.position)[:1]:
            tab.click(solutions[0][area], LETTERS[area])


def test_a_lesson_can_be_restarted_and_that_can_be_undone():
    tab = new_tab("learn/1")
    tab.finish_tower()
    tab.keys("Space", "R")
    assert "board 1 of 3" in tab.status
    tab.keys("Z")
    assert "board 2 of 3" in tab.status


def test_a_lesson_that_has_ended_shows_its_end_until_it_is_opened_again():
    tab = new_tab("learn/1")
    for _ in range(3):
        tab.keys("Space")
        tab.finish_tower()
    tab.reload()
    assert tab.status.endswith("done")
    tab.follow("learn/1")
    assert "board 1 of 3" in tab.status


def test_watch_keeps_its_step_its_switches_and_its_speed():
    tab = new_tab("watch/4?at=3&by-call")
    tab.keys("→", "X", "ArrowUp")
    before = vars(tab.screen.playback)
    assert tab.link.startswith("watch/4?at=3&by-call&step=")
    tab.reload()
    assert vars(tab.screen.playback) == before


def test_a_race_comes_back_to_its_start_card():
    tab = new_tab("race/5?rival=abbot")
    tab.keys("S", "Space")
    tab.wait(4)
    tab.reload()
    assert tab.link == "race/5?rival=abbot&scrambled"
    assert "Who will you race, from a scramble?" in tab.text


def test_a_result_takes_its_climbs_step_and_outlasts_a_reload():
    tab = new_tab()
    lose_a_climb(tab)
    tab.reload()
    tab.keys(*"SAM", "Enter")
    tab.reload()
    assert tab.screen.standing.initials == "SAM" and not tab.screen.takes_text
    tab.back()
    assert tab.status == ""


def test_a_friends_result_opens_its_temple():
    assert "Temple YEAR5" in new_tab("climb/YEAR5?result=0123456789ab").text


@pytest.mark.parametrize("detour", ["L", "1"], ids=["a lesson", "Practise"])
def test_a_detour_from_a_result_leads_back_after_a_reload(detour):
    tab = new_tab()
    lose_a_climb(tab)
    result = tab.link
    tab.keys("Enter", detour)
    before = tab.text
    tab.reload()
    assert tab.text == before
    if detour == "1":
        tab.finish_tower()
        assert "Next: floor 1" in tab.text
    tab.click("← Result")
    assert tab.link == result


def test_a_lesson_from_a_race_leads_back_to_its_result():
    tab = new_tab("race/3?rival=machine")
    tab.keys("Space")
    tab.wait(7)
    tab.keys("L", "Esc")
    assert tab.status.endswith("lost") and "Rematch" in tab.text


def test_the_warm_up_leads_back_to_the_teachers_temple():
    tab = new_tab("climb/YEAR5?high")
    tab.keys("W")
    for _ in range(3):
        tab.reload()
        tab.finish_tower()
        tab.keys("Space")
    assert tab.link == "climb/YEAR5?high"


def test_undo_does_not_drop_a_rule_that_came_by_a_link():
    tab = new_tab("hanoi/3?rule=steps")
    tab.keys("Z", "Z")
    assert tab.link == "hanoi/3?rule=steps"
    tab.keys("A", "B")
    tab.follow("hanoi/4?rule=wheel")
    tab.keys("Z")
    assert tab.link == "hanoi/4?rule=wheel" and "Undo again" in tab.text
    tab.keys("Z")
    assert tab.screen.mode.position == "BAA"


def test_what_a_link_had_too_much_is_said():
    tab = new_tab("learn/4?class=5b")
    assert tab.link == "learn/4" and "was ignored: 'class'" in tab.text


def test_copy_link_gives_the_game_and_nothing_of_this_visit():
    tab = new_tab("climb/YEAR5-HIGH")
    tab.click("Copy link")
    assert tab.copied == f"{Tab.address}#climb/YEAR5?high"


def test_the_address_never_changes_faster_than_safari_allows():
    tab = new_tab("watch/20")
    tab.keys("Space", *["ArrowUp"] * 5)
    for _ in range(1500):
        tab.give(after=20)
    assert 50 < tab.address_changes <= 100


# A random walk

LINKS = """hanoi/3 hanoi/4 hanoi/3?rule=steps hanoi/CAB?goal=BBA&no-slips rings/5 rings/GK5K-4ET9
    rings/837...... learn learn/1 learn/4 learn/8 learn/12 watch/4?at=3&by-call race/3?rival=monk
    climb/TEST climb/YEAR5?high climb records legend nonsense"""
# None of these takes a move back, or begins a game again.
KEYS = "Esc F1 H 1 3 4 L V → PgUp Space A B C"


def on_show(tab):
    """A race comes back as its start card, and a climb comes back paused."""
    screen, mode = tab.screen, getattr(tab.screen, "mode", None)
    match type(screen).__name__:
        case "TowersScreen" | "RingsScreen":
            game = mode.game.start, mode.game.position
        case "LessonScreen":
            game = mode.boards_played, getattr(mode.exercise, "position", None)
        case "ClimbScreen":
            game = mode.standing.floor, mode.standing.lamps, mode.standing.score.points
        case "WatchScreen":
            game = screen.playback.moment
        case _:
            game = None
    return link_to(screen.place), game


def games_of(profile):
    """Each game with a move in it, as its name and how it has gone."""
    solo = [*profile.towers.history.games, *profile.rings.history.games]
    games = {(game.name, *game.moves[: game.played]) for game in solo if game.played}
    climbs = [climb.standing for climb in profile.climb.begun.values()]
    games |= {(each.id, *each.starts) for each in climbs if each.has_moved}
    return games


def play(tab, rng):
    name = type(tab.app.scene).__name__
    if rng.random() < 0.4:
        tab.keys(rng.choice(KEYS.split()))
    elif name == "LessonScreen":
        play_in_a_lesson(tab, rng)
    elif name == "RingsScreen":
        place_a_number(tab, tab.screen.mode.game)
    elif name == "ClimbScreen" and not tab.screen.mode.takes_moves:
        tab.keys(*([] if tab.screen.mode.is_running else ["Space"]))
        tab.wait(3)
    elif targets.tower_in(tab.app):
        tab.finish_tower(moves=rng.randint(1, 4))


@pytest.mark.parametrize("seed", range(2))
def test_on_a_random_walk_the_address_opens_what_is_showing_and_no_game_is_lost(seed):
    rng, storage = Random(seed), {}
    tab, other = Tab(storage, seed=1), Tab(storage, seed=2)
    played, screens, played_in = set(), set(), {tab: set(), other: set()}
    for _ in range(180):
        step = rng.choice(["link", "back", "forward", "reload", "tab", *["play"] * 4])
        link = tab.link
        if step == "link":
            tab.follow(rng.choice(LINKS.split()))
        elif step == "back" and tab.at > 0:
            tab.back()
        elif step == "forward" and tab.at < len(tab.steps) - 1:
            tab.forward()
        elif step == "reload":
            tab.reload()
            assert on_show(tab)[0] == link
        elif step == "tab":
            tab.leave()
            tab, other = other, tab
            tab.come_back()
        else:
            play(tab, rng)
            played_in[tab].add(link)
        tab.give(after=450)
        tab.game.close()
        assert tab.link == on_show(tab)[0]

        reopened = Tab(dict(storage), *tab.steps[tab.at])
        kept = games_of(reopened.app.profile)
        played |= games_of(tab.app.profile)
        assert all(any(game[: len(old)] == old for game in kept) for old in played)
        # The other tab may have gone on with the very same game.
        assert on_show(reopened) == on_show(tab) or tab.link in played_in[other]
        screens.add(type(tab.screen).__name__)
    assert len(screens) >= 6 and len(played) >= 5
