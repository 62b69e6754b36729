"""The map, in Towers, in results and in Watch."""

from game.ui import theme
from game.ui.stamps import Figure


def figures(player, shape):
    images = (stamp.image for stamp in player.app.stamps)
    return [each for each in images if isinstance(each, Figure) and each.shape.__name__ == shape]


def lines(player, colour):
    """Whether each of a trail's was wasted."""
    trails = (each.details for each in figures(player, "_trail"))
    return [line[-1] for within, of_colour, _ in trails if of_colour == colour for line in within]


def test_it_shows_the_trail_with_its_wasted_moves_and_counts_as_help(player):
    player.open("hanoi", "3")
    player.keys("P", *"ABBC")
    assert lines(player, theme.ACCENT) == [True, False]
    player.keys("Z")
    assert lines(player, theme.ACCENT) == [True]
    player.keys("P")
    player.finish_tower()
    assert "with help" in player.text and not player.records.towers


def test_after_the_win_it_is_free_until_a_move_is_undone(player):
    player.open("hanoi", "2")
    player.keys(*"ACCBACBC")
    player.keys("P")
    assert "with help" not in player.text and figures(player, "_roads")
    player.keys("Z", "Z", "Z", "Z")
    player.finish_tower()
    assert player.records.towers[2].moves == 4
    player.keys("N")
    player.finish_tower()
    assert not figures(player, "_roads") and "Perfect" in player.text


def test_it_stays_for_the_next_size_up_to_six_and_is_help_there_too(player):
    player.open("hanoi", "5")
    player.keys("P", "PgUp")
    assert figures(player, "_roads") and player.scene.mode.game.helped
    player.keys("PgUp", "P")
    assert "up to 6 disks" in player.text and not player.scene.mode.game.helped


def test_under_steps_the_solver_fills_the_whole_triangle(player):
    player.open("hanoi", "3", "--rule", "steps")
    player.keys("P", "Space", *"↑↑↑↑")
    player.wait(1)
    assert lines(player, theme.ACCENT) == [False] * 26


def test_pointing_at_a_dot_shows_its_tower_and_lifts_no_disk(player):
    player.open("hanoi", "CCA")
    player.keys("P")
    rect, disks = player.scene.map.rect, len(figures(player, "_disk"))
    player.click((rect.centre_x, rect.top + 40))
    assert len(figures(player, "_disk")) == 2 * disks and not player.tower.hold


def test_a_race_and_a_lost_floor_show_both_trails(player):
    player.start_race("3")
    player.keys(*"AB")
    player.finish_tower()
    assert sorted(lines(player, theme.ACCENT)) == [False] * 7 + [True]
    assert lines(player, theme.RIVAL) == [False] * 7
    player.start_climb()
    player.finish_tower(moves=1)
    player.lose_climb()
    player.relaunch("climb")
    player.keys("L")
    assert lines(player, theme.ACCENT) == [False] and len(figures(player, "_roads")) == 3


def test_in_watch_each_open_call_lights_its_own_triangle(player):
    player.open("watch", "4", "--at", "2")
    player.keys("P")
    widths = [each.size[0] - 4 for each in figures(player, "_lit_triangle")]
    assert [round(15 * width / widths[0]) for width in widths] == [15, 7, 3]
    assert player.scene.place.wants_map
