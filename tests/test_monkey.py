import pytest

from tools.monkey import Monkey


@pytest.mark.parametrize("seed", [1, 2])
def test_a_random_player_breaks_nothing(home, seed):
    """The monkey checks every position after each event."""
    monkey = Monkey(home, seed)
    monkey.roam(5000)
    monkey.leave()
    assert {"Menu", "Towers", "RaceScreen", "Rings", "Watch", "Legend"} <= set(monkey.visits)
