"""What a screen reader and the device's voice are given."""

import pytest

from game.modes.learn import LESSON_COUNT
from tests.web.tabs import Tab
from tests.web.unsighted import Unsighted

ROLES = {"button": ("button", "target"), "img": ("picture", "board"), "heading": ("heading",)}


class Listener(Unsighted):
    def __init__(self, link):
        self.tab = Tab({}, link)
        self.wait()

    def wait(self, seconds=0.3):
        self.tab.wait(seconds)
        self.tab.draw()

    def names(self, role):
        return [name for _, kind, name, *_ in self.tab.items if kind in ROLES[role]]

    def activate(self, name):
        (key,) = [
            key
            for key, kind, said, *_ in self.tab.items
            if (kind in ROLES["button"]) and said == name
        ]
        self.tab.give(["activate", key])
        self.wait()

    @property
    def words(self):
        return " ".join(name for _, kind, name, *_ in self.tab.items if kind in ("text", "heading"))

    def heard(self):
        """Since this was last asked."""
        said, self.tab.announced = self.tab.announced, []
        return said

    def hears(self, *presses):
        self.heard()
        self.press(*presses)
        return "\n".join(self.heard()).splitlines()

    def keys(self, *names):
        self.tab.keys(*names)
        self.wait()


def test_each_move_refusal_and_result_is_announced_once_and_the_clock_never():
    listener = Listener("hanoi/2")
    assert listener.buttons("Peg") == ["Peg A: disks 2, 1", "Peg B: empty", "Peg C: empty"]
    listener.heard()
    listener.press("Peg A", "Peg B")
    assert listener.heard() == [
        "Disk 1 is lifted. Choose the peg to put it on.",
        "Disk 1 from A to B.",
    ]
    for _ in range(3):
        listener.wait(1)
    assert listener.heard() == []
    for _ in range(2):
        listener.press("Peg A", "Peg B")
        assert sum("is larger" in said for said in listener.heard()) == 1
    listener.press("Peg A", "Peg C", "Peg B", "Peg C")
    listener.wait(2)
    assert " ".join(listener.heard()).count("Perfect") == 1


def test_a_climbs_score_and_its_rival_do_not_chatter():
    listener = Listener("climb/TEST")
    listener.press("Start the climb")
    listener.wait(4)
    listener.heard()
    for _ in range(4):
        listener.wait(1)
    assert listener.heard() == []


def test_an_area_says_its_rings_and_two_presses_place_a_number_in_either_order():
    listener = Listener("rings")
    listener.press("Area D", "Number 7", "Number 2", "Area A")
    assert listener.buttons("Area D") == ["Area D, in the triangle and heart rings: 7"]
    assert listener.puzzle.board[:4] == (2, 0, 0, 7) and not listener.buttons("Number 7")


@pytest.mark.parametrize("lesson", range(1, LESSON_COUNT + 1))
def test_every_lesson_can_be_done(lesson):
    listener = Listener(f"learn/{lesson}")
    listener.finish_a_lesson()
    assert lesson in listener.tab.app.profile.records.lessons_done
    assert " ".join(listener.heard()).count("Lesson done!") == 1


def test_the_flags_of_a_plan_can_be_read():
    listener = Listener("hanoi/CAA")
    listener.press("Hint", "Just show the move")
    assert listener.names("img")[0].endswith(
        "Disk 3 has a gold flag to C. Disk 2 has a gold flag to B. "
        "Disk 1 has a green flag: it stays on C."
    )


def test_reading_aloud_is_offered_only_with_a_voice_and_reads_the_card():
    listener = Listener("hanoi/3")
    listener.press("Hint")
    assert not listener.buttons("Read aloud")
    listener.tab.give(["voice", True])
    listener.wait()
    assert not any(listener.tab.read_aloud)
    listener.press("Read aloud")
    assert listener.tab.read_aloud[-1].startswith("Disk 3 is the largest")


def test_the_setting_reads_each_card_as_it_comes():
    listener = Listener("hanoi/3")
    listener.tab.give(["voice", True])
    listener.press("Settings", "Read aloud: off", "Close", "Hint")
    listener.wait(2)
    listener.press("Why?")
    first, second = filter(None, listener.tab.read_aloud)
    assert first.startswith("Disk 3 is the largest") and second.endswith("?")


def test_the_top_is_reached_at_one_s_own_pace_by_roles_and_names():
    listener = Listener("climb/YEAR5")
    listener.press("Your own pace")
    listener.climb_to_the_top(listener.wait)
    assert (
        listener.tab.status.endswith("top") and listener.tab.app.profile.climb.standing.lamps == 3
    )
    assert any(
        said.startswith("Floor 18. Peg A") or "\nFloor 18. Peg A" in said
        for said in listener.heard()
    )


def test_a_button_that_would_refuse_is_marked_as_disabled():
    items = Listener("hanoi/3").tab.items
    is_disabled = {name: disabled for _, _, name, _, disabled, _ in items}
    assert is_disabled["Undo"] and not is_disabled["Scramble"]


def test_the_chosen_rival_is_marked():
    listener = Listener("race")
    listener.press("The Monk")
    assert [name[:8] for _, _, name, *_, chosen in listener.tab.items if chosen] == ["The Monk"]


def test_whatever_changes_a_tower_is_announced():
    listener = Listener("hanoi/2")
    assert listener.hears("Peg A", "Peg A")[-1] == "Disk 1 is put back."
    listener.move_a_disk()
    assert listener.hears("Undo") == ["Peg A: disks 2, 1. Peg B: empty. Peg C: empty"]
    assert listener.hears("Redo") == ["Peg A: disk 2. Peg B: disk 1. Peg C: empty"]
    assert listener.hears("One disk more") == [
        "Peg A: disks 3, 2, 1. Peg B: empty. Peg C: empty",
        "3 disks",
    ]
    assert listener.hears("Auto-solve") == ["Solving", "2 moves a second"]
    assert listener.hears("Stop solver")[0].startswith("Peg A: disks 3, 2")


def test_each_right_answer_to_the_plan_is_praised_once():
    listener = Listener("hanoi/4")
    listener.press("Hint", "Why?")
    for peg in "BCB":
        listener.heard()
        listener.activate(peg)
        assert "\n".join(listener.heard()).count("Yes!") == 1


def test_whatever_changes_the_rings_is_announced_and_nothing_else_is():
    listener = Listener("rings/3")
    assert listener.hears("Number 1", "Area A")[0] == "The 1 is picked. Choose its area."
    assert listener.hears("Number 2", "Area E")[1:] == ["2 in area E."]
    assert listener.hears("Area A", "Area E")[1:] == ["2 in area A. 1 in area E."]
    assert listener.hears("Undo") == ["1 in area A. 2 in area E."]
    assert listener.hears("Take the 2 back from area E") == ["Area E is empty."]
    assert listener.hears("Help", "Close") == []
    assert listener.hears("Clear")[0] == "Area A is empty."
    listener.press("Pencil", "Area B")
    assert listener.hears("Number 5") == ["Pencil mark 5 is added to area B."]
    assert listener.hears("Number 5") == ["Pencil mark 5 is rubbed out of area B."]


def test_a_duel_says_whose_move_it_was():
    listener = Listener("duel")
    listener.press("Start")
    listener.wait(4)
    peg = next(name for name in listener.buttons("Blue") if "disk" in name)
    other = next(name for name in listener.buttons("Blue") if name != peg)
    assert listener.hears(peg, other)[1] == "Blue"


def test_keys_act_on_the_area_in_focus_and_the_focus_follows_them():
    listener = Listener("rings")
    listener.tab.give(["focused", "area 4"])
    listener.keys("5")
    assert (listener.puzzle.board[4], listener.tab.focused) == (5, "area 5")
    listener.keys("→")
    assert listener.tab.focused == "area 6"
    listener.tab.give(["focused", "area 4"])
    listener.keys("Backspace")
    assert not any(listener.puzzle.board) and listener.tab.focused == "area 4"


def test_a_key_does_not_hide_the_focus():
    listener = Listener("hanoi/3")
    listener.tab.give(["focused", "F1"])
    listener.keys("A", "C")
    assert (listener.tower, listener.tab.focused) == ("CAA", "F1")


def test_space_starts_no_solver_for_someone_who_presses_buttons_with_it():
    listener = Listener("")
    listener.press("Towers")
    listener.keys("Space")
    assert listener.tower == "AAA" and "Use Tab" in listener.heard()[-1]
    listener.tab.click("Help", "Close")
    listener.keys("Space")
    assert listener.buttons("Stop solver")


def test_a_typed_1_stays_in_its_area_when_the_focus_moves_on():
    listener = Listener("rings/7")
    listener.tab.give(["focused", "area 0"])
    listener.keys("1")
    listener.tab.give(["focused", "area 1"])
    listener.keys("2")
    assert listener.puzzle.board[:3] == (1, 2, 0)
    assert "How to play" not in " ".join(listener.heard()[1:])
    listener.tab.give(["focused", "area 5"])
    listener.keys("Backspace")
    assert listener.puzzle.board[:3] == (1, 2, 0)


def test_the_focus_goes_to_the_area_that_the_coach_asks_about():
    listener = Listener("rings/HW2G-BGVA")
    listener.tab.give(["focused", "area 8"])
    listener.keys("H", "H")
    assert listener.tab.focused == "area 3"
    listener.keys("5")
    assert listener.puzzle.board[3] == 5


def test_a_ring_that_is_filled_says_its_sum_and_a_number_says_that_it_is_put_down():
    listener = Listener("rings")
    said = listener.hears("Area A", "Number 6", "Area B", "Number 9")[-1]
    assert said == "9 in area B. The moon ring has 6 + 9 = 15."
    listener.press("Number 1")
    listener.keys("Esc")
    assert listener.heard()[-1] == "The 1 is put down."


def test_the_same_wrong_answer_is_refused_aloud_each_time():
    listener = Listener("hanoi/3")
    listener.press("Hint", "Why?")
    for _ in range(2):
        listener.activate("A")
        assert listener.heard()[-1].startswith("Not that one.")


def test_a_house_rule_and_a_slip_under_it_are_announced_once():
    listener = Listener("hanoi/3")
    assert any("The goal is this tower" in each for each in listener.hears("Rules", "The picture"))
    listener.press("Rules", "No house rule", "Rules", "No slips")
    assert listener.hears("Peg A", "Peg B")[-1].startswith("A move was wasted")
    assert len(listener.hears("Peg A", "Peg C")) == 2


def test_watch_names_the_moves_in_its_list_and_the_legend_says_its_ending():
    listener = Listener("watch/3?at=1")
    chosen = [name.split() for _, _, name, *_, is_chosen in listener.tab.items if is_chosen]
    assert chosen == [["Move", "1:", "disk", "1", "A", "→", "C"]]
    listener = Listener("legend")
    listener.keys("End")
    assert "Not today!" in listener.heard()[-1]
