import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.base.errors import InputError
from game.commands.arguments import parse_arguments
from game.commands.links import request_from_link
from game.commands.requests import request_for


@pytest.mark.parametrize(
    ("link", "command"),
    [
        ("climb/YEAR5", "climb YEAR5"),
        ("/Climb/year%205/", "climb YEAR5"),
        ("climb?today", "climb --today"),
        ("rings/HW2G-BGVA", "rings HW2G-BGVA"),
        ("rings/837......", "rings 837......"),
        ("rings?numbers=1,2,3,4,5,7,8,9,12", "rings --numbers 1,2,3,4,5,7,8,9,12"),
        ("hanoi/3?AUTO", "hanoi 3 --auto"),
        ("race/4?rival=the+monk", "race 4 --rival monk"),
        ("watch/64?at=2%5E63&by-call", "watch 64 --at 2^63 --by-call"),
        ("legend", "legend"),
    ],
)
def test_a_link_is_its_command(link, command):
    assert request_from_link(link) == request_for(parse_arguments(command.split()))


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("moves/64", "should begin with climb, .* not 'moves'"),
        ("<img src=x>", "not '<img src=x>'"),
        ("hanoi/99", "from 1 to 10"),
        ("hanoi/--help", "not a number"),
        ("hanoi?help", "no flag 'help'"),
        ("hanoi?screenshot=a.png", "no flag 'screenshot=a.png'"),
        ("race?rival", "rival: expected one argument"),
        ("legend/3", "takes nothing after it"),
        ("climb/" + "A" * 500, "more than 200"),
    ],
)
def test_a_link_that_makes_no_sense_says_why(link, cause, capsys):
    with pytest.raises(InputError, match=cause):
        request_from_link(link)
    assert capsys.readouterr() == ("", "")


@given(st.sampled_from(["", "climb", "rings/", "watch?at=", "race/3?"]), st.text(max_size=20))
def test_any_link_opens_a_screen_or_is_refused(start, rest):
    try:
        assert type(request_from_link(start + rest)).__name__.startswith("Open")
    except InputError as error:
        assert str(error).isprintable()
