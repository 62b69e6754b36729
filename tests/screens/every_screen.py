"""Each screen in its fullest states."""

from datetime import date

from game.base.language import sentence
from game.modes.duel import Side
from game.modes.results import ClimbRecord

# A command, and then keys. A number after ~ is seconds to wait, and "won" wins a round.
SCREENS = [
    ("", ""),
    ("", "F1"),
    ("", "F2"),
    ("", "G"),
    ("", "R"),
    ("records", "F"),
    ("records", "O"),
    ("records", "T"),
    ("hanoi 1", "A C Esc R K C"),
    ("", "P N " + "W " * 20 + "Enter"),
    ("", "P N " + "W " * 20 + "Enter R K"),
    ("", "P N " + "W " * 20 + "Enter R"),
    ("", "P N F Enter P N " + "W " * 20 + "Enter P"),
    ("", "P N F Enter P Tab Enter"),
    ("", "P N F Enter P Tab Enter X ~13 Z"),
    ("climb", ""),
    ("climb", "K"),
    ("climb", "F1"),
    ("climb TEST", "Space ~4 Space A"),
    ("climb TEST", "Space ~4 A"),
    ("climb WWWWWW --high", ""),
    ("climb TEST --high", "Space ~4 Space"),
    ("hanoi", "U"),
    ("hanoi 6 --rule wheel --goal ABCABC", ""),
    ("hanoi 6 --rule steps", "H V"),
    ("hanoi", "A"),
    ("hanoi 9 --auto", "↓ ↓"),
    ("race --rival ghost", "Space"),
    ("hanoi 10", "A C H"),
    ("hanoi 10", "A C H H A"),
    ("hanoi 10", "H V"),
    ("learn", ""),
    ("learn", "F1"),
    ("learn 1", ""),
    ("learn 4", "H A"),
    ("learn 7", "Tab Enter"),
    ("learn 11", "H H"),
    ("learn 12", ""),
    ("learn 12", "Tab Enter"),
    ("hanoi 10", "A C A C"),
    ("hanoi 2", "A B A C B C"),
    ("hanoi", "F1"),
    ("race 7", "S"),
    ("race 7", "Space ~4 A C"),
    ("race", "Space ~1 Space"),
    ("race", "F1"),
    ("race", "Space ~4 A C A B C B A C B A B C A C"),
    ("race --rival machine", "Space ~3 A B B A A B B A A B B A A B ~3"),
    ("duel 6", "A"),
    ("duel", "Tab " * 6 + "Enter"),
    ("duel 6", "Space ~4 A D S D A S"),
    ("duel", "Space ~4 Space"),
    ("duel 3", "Space ~4 won"),
    ("duel 3", "Space ~4 won ~2 won ~2 won ~2"),
    ("climb TEST --own-pace", ""),
    ("climb TEST --own-pace", "Space ~1"),
    ("hanoi 6 --rule wheel", "P A B"),
    ("hanoi 2", "P A B A C B C"),
    ("watch 6 --at 21", "P"),
    ("rings", ""),
    ("rings", "F1"),
    ("rings", "H H"),
    ("rings", "8 3 7 1 6 4 5 2 9"),
    ("rings", "S S"),
    ("rings 7", "1 3 1 2 1 1 1 0 9 8 7 6 5 4 3 2 1 Enter"),
    ("rings 7", "N"),
    ("rings 7", "N K"),
    ("rings", "P"),
    ("rings", "P W"),
    ("rings HNFW-FXYW", "H H 2"),
    ("rings JDT5-475R", "H H H H H"),
    ("rings 83..6....", "H H V X"),
    ("rings 5", "6 H H V"),
    ("rings 5", "6 H H V H H"),
    ("rings RXMU7-FPC2T", "T E 3 4 5 6 7 1 4 → 3 4 5 6 7 1 4"),
    ("rings 7", "S S"),
    ("watch 1", "→"),
    ("watch 5 --at 11", ""),
    ("watch 4 --at 8 --by-call", "X →"),
    ("watch 12 --at 2049", ""),
    ("watch 19 --at 2^18+1", "↑ " * 13),
    ("watch 64 --at 1 --by-call", "← " + "↑ " * 13),
    ("watch 64 --at 2^64-1", "→"),
    ("watch 64", "W → → →"),
    ("watch 64", "G 9 e 2 9 Enter"),
    ("watch", "F1"),
    ("legend", "Space"),
    ("legend", "End"),
]


def go_to(player, command, keys):
    player.open(*command.split())
    for key in keys.split():
        if key == "won":
            player.win_round(Side.LEFT)
        elif key[0] == "~":
            player.wait(float(key[1:]))
        else:
            player.keys(key)
    player.wait(0.8 if keys.endswith("won") else 3)


def a_whole_climb(player):
    """It stops at each moment that is worth a look."""
    player.start_climb()
    yield
    for floor in (3, 6, 9, 12, 15):
        player.climb_to(floor)
        while player.scene.mode.takes_moves:
            player.wait(1)
        player.await_board()
        player.finish_tower()
        player.wait(1)
        if floor == 15:
            yield
            player.await_board()
            yield
    player.climb_to(18)
    player.keys("Space")
    yield
    player.keys("Space")
    player.lose_climb()
    assert player.text.count(sentence("Practise")) == 8
    yield


def each_house_rule(player):
    """It stops at each rule's card, and at its first floor."""
    player.start_climb("TEST-HIGH")
    for floor in (4, 7, 10, 13):
        player.climb_to(floor - 1)
        player.finish_tower()
        while not player.profile.climb.new_rule:
            player.keys("N")
            player.wait(0.5)
        yield
        player.keys("Space")
        yield
    player.climb_to(16)
    yield
    player.lose_climb()
    yield


def the_widest_top_ten(player):
    for place, code in enumerate(["WWWWWW", "WWWWWW-HIGH"] * 9):
        widest = ClimbRecord("WWW", 48_888, 16, code, True, date(2027, 5, 28))
        player.records.add_climb(str(place), widest)
    player.start_climb("TEST-HIGH")
    player.climb_to(2)
    player.lose_climb()
    for keys in (["Enter"], ["Esc"], ["R", "T"], ["1"]):
        player.keys(*keys)
        player.wait(4)
        yield


JOURNEYS = [a_whole_climb, each_house_rule, the_widest_top_ten]


def tab_to(player, label):
    name = player.button(label).action.name
    for _ in player.labels:
        if player.scene.focused != name:
            player.keys("Tab")
    assert player.scene.focused == name
