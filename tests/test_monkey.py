from tools.monkey import Monkey


def test_a_random_player_breaks_nothing(home):
    """The monkey checks every position after each event."""
    monkey = Monkey(home, seed=1)
    monkey.run_out_of_lamps()  # so that there are records from the start
    monkey.roam(6000)
    monkey.leave()
    assert {
        f"{name}Screen"
        for name in (
            "Menu",
            "Climb",
            "Towers",
            "Race",
            "Rings",
            "Watch",
            "Legend",
            "ClimbResult",
            "Records",
            "Lesson",
            "Paths",
        )
    } <= set(monkey.visits)
