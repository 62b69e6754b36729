"""No button slides under the pointer."""

import pytest

from game.ui.canvas import Measures
from tests.screens.every_screen import go_to

WINDOWS = [
    Measures((1280, 720)),
    Measures((800, 500)),
    Measures((360, 640)),
    Measures((844, 340)),
    Measures((820, 1100)),
    Measures((1280, 720), text_size=1.5),
]
RACE_WON = "Space ~4 A C A B C B A C B A B C A C"
PRESSES = [
    ("hanoi", "", "Hint"),
    ("hanoi", "", "Auto-solve"),
    ("hanoi", "", "Map"),
    ("hanoi", "P A B", "Restart"),
    ("hanoi", "S", "Full stack"),
    ("hanoi 9 --auto", "", "Stop solver"),
    ("hanoi 6 --rule wheel --goal ABCABC", "", "Undo"),
    ("race", "", "Scrambled start"),
    ("race 7", "Space ~4 A C", "Restart"),
    ("race 7", "Space ~4 A C", "Change race"),
    ("race 7", "Space ~4 A C R", "Pause"),
    ("race", RACE_WON, "Next rival"),
    ("race", RACE_WON, "Rematch"),
    ("duel", "Space ~4", "Pause"),
    ("climb TEST", "Space ~4 Space", "New climb"),
    ("records", "", "Scrambled stars"),
    ("rings", "", "Pencil"),
    ("rings", "", "Try an easy puzzle first"),
    ("rings", "", "Hint"),
    ("rings JDT5-475R", "H", "Close"),
    ("learn 12", "", "11"),
    ("watch 6", "", "Play"),
    ("watch 6", "", "By call"),
    ("watch 6", "P", "No map"),
]


def buttons_in_each_window(scene, canvas):
    before, found = canvas.measures, []
    for measures in WINDOWS:
        canvas.resize(measures)
        scene.arrange(canvas)
        # A card that scrolls goes to the reply to a press, and its buttons go with it.
        fixed = [button for button in scene.buttons() if not button.scrolls_in]
        found.append({button.action.label: button.rect for button in fixed})
    canvas.resize(before)
    scene.arrange(canvas)
    return found


def shared_area(one, other):
    across = min(one.right, other.right) - max(one.left, other.left)
    down = min(one.bottom, other.bottom) - max(one.top, other.top)
    return max(0, across) * max(0, down)


def slides(label, before, after):
    """The labels of the buttons that a press has moved into its place, or out of it."""
    if not (pressed := before.get(label)):
        return []
    arrived = [
        other
        for other, rect in after.items()
        if other != label and other in before
        if shared_area(rect, pressed) > pressed.width * pressed.height / 10
    ]
    has_left = label in after and not after[label].holds(pressed.centre)
    return [*arrived, label] if has_left else arrived


def assert_nothing_slides(player, label):
    scene, canvas = player.scene, player.app.canvas
    before = buttons_in_each_window(scene, canvas)
    player.click(label)
    after = buttons_in_each_window(scene, canvas)
    assert player.scene is scene and after != before
    assert [slides(label, *pair) for pair in zip(before, after, strict=True)] == [[]] * len(WINDOWS)


@pytest.mark.parametrize(("command", "keys", "label"), PRESSES)
def test_a_press_moves_no_button_into_its_place_or_out_of_it(new_player, command, keys, label):
    player = new_player(fps=2)
    go_to(player, command, keys)
    assert_nothing_slides(player, label)


@pytest.mark.parametrize("asks_for_a_hint", [True, False])
def test_a_lessons_answers_stay_put_when_its_hint_goes(player, asks_for_a_hint):
    player.open("learn", "7")
    player.type(str(player.scene.mode.exercise.total))
    player.keys("Space")
    question = player.scene.mode.exercise
    wrong = next(total for total in question.choices if total != question.total)
    assert_nothing_slides(player, "Hint" if asks_for_a_hint else str(wrong))


@pytest.mark.parametrize("size", [(1280, 720), (360, 640)])
def test_the_stepper_of_a_new_puzzle_stays_put_at_every_size(player, size):
    player.resize(*size)
    go_to(player, "rings 7", "N")
    place = player.where("One ring fewer")
    for _ in range(4):
        player.click(place)
        assert player.where("One ring fewer") == place
    assert "3 rings" in player.text


def test_a_refusal_under_more_moves_no_button(player):
    player.resize(844, 340)
    go_to(player, "watch 64", "")
    player.click("…")
    place = player.where("Map")
    player.click(place)
    assert player.scene.refusal and player.where("Map") == place


def test_a_race_that_is_lost_offers_a_rematch_where_restart_was(player):
    go_to(player, "race --rival machine", "Space")
    place = player.where("Restart")
    player.wait(10)
    assert player.scene.button_at(place).action.label == "Rematch"


def test_one_press_reaches_any_text_size(player):
    player.keys("F2")
    for size in (200, 100, 150):
        player.click(f"{size}%")
        player.wait(0.5)
        assert player.app.canvas.measures.text_size == size / 100
