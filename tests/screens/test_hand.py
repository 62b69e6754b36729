"""Speed matters, so nothing is lost to fussiness."""

import pygame
import pytest

from game.hanoi.solver import solve
from tools.reader import read


def towers(player):
    player.open("hanoi", "5")


def race(player):
    player.start_race("5", "tortoise")


def climb(player):
    player.start_climb()
    player.climb_to(6)


on_every_tower = pytest.mark.parametrize("begin", [towers, race, climb])


def column(player, peg, y):
    return player.where(peg)[0], y


@on_every_tower
def test_a_disk_is_taken_and_dropped_anywhere_in_its_column(player, begin):
    begin(player)
    first, second, *_ = solve(player.position)
    top, bottom = player.tower.layout().rect.top - 12, player.tower.layout().rect.bottom + 10
    player.drag(column(player, first.source, top), column(player, first.target, 9999))
    player.drag(column(player, second.source, bottom), column(player, second.target, -50))
    assert player.position[second.disk - 1] == second.target


def test_a_flick_past_the_edge_of_the_window_lands_on_the_outer_peg(player):
    towers(player)
    player.drag("A", (5000, 300))
    assert player.position == "CAAAA"


@pytest.mark.parametrize("beside", [(20, 5), (90, -150)])
def test_a_disk_does_not_jump_when_it_is_grasped(player, beside):
    def disk():
        return [d.rect for d in read(player).drawings if d.shape == "disk"][-1].centre

    towers(player)
    x, y = disk()
    player.press((x + beside[0], y + beside[1]))
    player.wait(0.2)
    assert disk() == pytest.approx((x, y), abs=1)
    player.point_at((x + beside[0] + 40, y + beside[1] - 40))
    assert disk() == pytest.approx((x + 40, y - 40), abs=2)


@pytest.mark.parametrize("command", ["race", "climb"])
def test_a_button_held_through_the_countdown_has_the_disk_at_go(player, command):
    player.open(command)
    player.keys("Space")
    start = "AAA" if command == "race" else player.profile.climb.climb.next_start
    player.wait(2)
    player.press(start[0])
    player.wait(1)
    target = "C" if start[0] != "C" else "A"
    player.release(target)
    assert player.position == target + start[1:]


@on_every_tower
@pytest.mark.parametrize("hand", ["drags", "keys"])
def test_a_whole_solution_in_one_frame_counts_in_order(player, begin, hand):
    begin(player)
    events = []
    for move in solve(player.position):
        for peg, button in ((move.source, "DOWN"), (move.target, "UP")):
            if hand == "keys":
                kinds = pygame.KEYDOWN, pygame.KEYUP
                events += [pygame.Event(kind, **player.key_details(peg)) for kind in kinds]
            else:
                kind = getattr(pygame, f"MOUSEBUTTON{button}")
                events.append(pygame.Event(kind, pos=player.in_window(peg), button=1))
    player.frame(events)
    assert set(player.position) == {"C"}
