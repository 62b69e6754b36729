from tools.monkey import Monkey

NAMES = "Menu Climb ClimbResult Towers Race Duel Rings Watch Legend Records Lesson Paths"
SCREENS = {f"{name}Screen" for name in NAMES.split()}


def test_a_random_player_breaks_nothing(home):
    """The monkey checks every position after each event. It roams until it has been everywhere."""
    monkey = Monkey(home, seed=10)
    monkey.run_out_of_lamps()  # so that there are records from the start
    while SCREENS - set(monkey.visits) and monkey.events < 20_000:
        monkey.roam(monkey.events + 500)
    monkey.leave()
    assert SCREENS - set(monkey.visits) == set()
