import pytest


def test_moves(run):
    assert run("moves", "2") == (0, "disk 1: A -> B\ndisk 2: A -> C\ndisk 1: B -> C\n", "")
    assert run("MOVES", "b", "b", "c").out == "disk 1: B -> A\ndisk 2: B -> C\ndisk 1: A -> C\n"
    assert run("moves", "CCC") == (0, "", "")


@pytest.mark.parametrize("number", ["2^63", "9,223,372,036,854,775,808", "9.223372036854775808e18"])
def test_moves_from_half_way_through_64_disks(spawn, number):
    child = spawn("moves", "64", "--from", number, "--limit", "1")
    assert child.stdout.read(1000) == "disk 64: A -> C\n"


def test_count_is_of_the_whole_solution_in_plain_digits(spawn):
    child = spawn("moves", "64", "--count", "--limit", "3")
    assert child.stdout.read(1000) == "18446744073709551615\n"


def test_doomsday(run):
    assert run("doomsday").out.splitlines() == [
        "Total moves:  18,446,744,073,709,551,615",
        "Moves made:   47,336,400,000",
        "Moves left:   18,446,744,026,373,151,615",
        "Time left:    584,542,044,590 years (42 times the age of the universe)",
        "A year is 365.25 days.",
    ]


def test_doomsday_at_a_decimal_rate(run):
    assert "made:   3,155,760\n" in run("doomsday", "--years", 1, "--rate", "0.1").out


def test_a_tower_that_is_finished_already_says_so(run):
    out = run("doomsday", "--disks", 10).out
    assert "Moves left:   0\n" in out and "finished already, after 17 minutes" in out
