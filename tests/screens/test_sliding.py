"""No button slides under the pointer."""

import pytest

from game.ui.canvas import Measures
from tests.screens.every_screen import go_to

WINDOWS = [
    Measures((1280, 720)),
    Measures((800, 500)),
    Measures((360, 640)),
    Measures((844, 340)),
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
