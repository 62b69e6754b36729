import pygame
import pytest
from pypdf import PdfReader

from game.modes.results import Tally
from game.rings.rules import LETTERS
from game.ui.rect import around
from tests.oracles import completions
from tools.reader import read


@pytest.fixture(autouse=True)
def classic(player):
    player.open("rings")


def solve_by_hand(player):
    clues, numbers = player.scene.mode.game.puzzle
    (solution,) = completions(clues, numbers)
    for letter, number in zip(LETTERS, solution, strict=False):
        if number not in clues:
            player.drag(number, letter)


def shown_at(player, target):
    near = around(player.in_window(target), 24)
    return [line.text for line in read(player).lines if near.holds(line.ink.centre)]


def test_a_win_by_dragging(player):
    assert "every ring has the same sum" in player.text
    for area, number in zip(LETTERS, (5, 9, 2, 3, 4, 7, 1, 6, 8), strict=False):
        player.drag(number, area)
    assert player.title == "Towers & Rings: Rings, 9 of 9 placed, solved"
    assert "Every ring makes 14" in player.text and player.ears.heard[-1] == "win"


def test_dropping_on_a_number_swaps_and_dropping_on_the_tray_takes_back(player):
    player.type("837")
    player.drag("A", "C")
    assert player.board == "738......"
    player.drag(1, "B")
    player.drag("C", 5)
    assert player.board == "71......."


def test_an_area_and_a_number_are_clicked_in_either_order(player):
    player.click("E", 6, 4, "F")
    assert player.board == "....64..."
    player.click("E", button=pygame.BUTTON_RIGHT)
    assert player.board == ".....4..."


def test_a_double_click_on_a_number_places_it_once(player):
    player.click("A", 8, 8, 8)
    assert player.board == "8........"


def test_typing(player):
    player.keys("8", "3", "→", "1")
    assert player.board == "83.1....." and "8 + 3 = 11" in player.text
    player.keys("8")
    assert player.board == ".3.18...."
    player.keys("←", "←", "Backspace", "0")
    assert player.board == ".3..8...." and "There is no 0" in player.text


def test_on_long_chains_a_1_waits_for_more(player):
    player.open("rings", "7")
    player.keys("1")
    assert player.title.endswith("0 of 13 placed")
    player.keys("3", "1", "Enter", "2", "1", "→")
    assert player.board == "13,.,2,1,.,.,.,.,.,.,.,.,."


def test_a_full_board_that_fails_shows_which_rings_disagree(player):
    player.type("837164592")
    assert "The star ring makes 18, but the others make 11." in player.text
    assert player.text.count("≠") == 1 and player.text.count("✓") == 4


def test_clues_stay_put_and_count_as_placed(player):
    player.open("rings", "8.7......")
    for attempt in (
        lambda: player.drag("A", "B"),
        lambda: player.drag(1, "A"),
        lambda: player.keys("8"),
    ):
        attempt()
        assert "The 8 in A is a clue" in player.text
    assert player.title == "Towers & Rings: Rings, 2 of 9 placed"


@pytest.mark.parametrize("slip", [["R"], ["PgUp"], ["N", "1"], ["N", "C"]])
def test_whatever_discards_a_board_can_be_undone(player, slip):
    player.type("83")
    player.keys(*slip)
    player.wait(2)
    assert player.board != "83......."
    player.keys("Z")
    assert player.board == "83......."


def test_a_hint_is_look_then_why_then_do(player):
    player.type("837")
    where, why = player.take_hint()
    assert "Right so far." in where and "What goes in D?" in why
    assert player.board == "8371....." and player.rings.selected == LETTERS.index("E")
    player.keys("Z")
    assert player.board == "837......"


def test_a_mistake_is_taken_back(player):
    player.type("8376")
    assert "Take the 6 out of D." in player.take_hint()[-1]
    assert player.board == "837......" and "Now the board can be finished." in player.text


@pytest.mark.parametrize("way", ["drag", "taps", "key"])
def test_the_number_that_is_named_is_taken_back_by_hand(player, way):
    player.type("8376HH")
    {
        "drag": lambda: player.drag("D", 6),
        "taps": lambda: player.click("D", 6),
        "key": lambda: player.keys("Backspace"),
    }[way]()
    assert player.board == "837......" and "Yes! That was one to take out." in player.text


def test_two_clicks_move_a_number_that_is_placed(player):
    player.type("83")
    player.click("A")
    assert "Click another area for the 8" in player.text
    player.click("E", "B", "B", "B", "E")
    assert player.board == ".8..3...."


def test_a_way_that_is_tried_leaves_the_tray_in_pencil_and_undo_rubs_it_out(player):
    player.open("rings", "83..6....")
    player.keys("H", "H", "V")
    player.wait(0.5)
    assert (shown_at(player, "D"), shown_at(player, 7)) == (["7"], [])
    player.keys("Z")
    player.wait(0.5)
    assert (shown_at(player, "D"), shown_at(player, 7)) == (["D"], ["7"])
    assert player.board == "83..6...." and "Pick one to try." in player.text


def test_a_hint_is_followed_by_clicking_in_one_place(player):
    place = player.where("Hint")
    place = place[0] + 60, place[1]
    for _ in range(45):
        if "." in player.board:
            player.click(place)
            player.wait(0.4)
    assert player.board == "925461738"


def test_a_fact_that_is_told_can_be_proved_and_the_proof_can_be_left(player):
    player.type("6HH")
    question = player.announced
    assert "No solution has 6 in A." in question
    player.click("Prove it")
    assert "The proof: page 1 of" in player.text
    player.keys("H", "G", "G")
    assert player.announced == question
    player.keys("V", "H", "H", "X")
    assert player.announced == question


@pytest.mark.parametrize("size", [(800, 500), (820, 1100)])
def test_a_wrong_answer_is_tried_in_the_sum_and_the_question_stays(player, size):
    player.resize(*size)
    player.open("rings", "9.....7..")
    player.keys("H", "H", "E")  # the pencil is no reason to leave the question unanswered
    player.click("4")
    assert "You tried 4 in F. Then area I needs 11, but this puzzle has no 11." in player.text
    assert "Choose the smaller" in player.text and player.ears.heard[-1] == "refuse"
    assert "4" not in player.labels
    player.click("8")
    assert "not the one for" in player.text and "8" in player.labels
    player.click("1")
    assert "Yes! The 1 can go in F." in player.text and "What goes in area I?" in player.text


def test_a_1_that_waits_does_not_hide_the_question(player):
    player.open("rings", "HNFW-FXYW")
    player.keys("H", "H", "1")
    assert "Type another digit" in player.text and "F + 8 = I" in player.text
    player.keys("Enter")
    assert "Yes! The 1 can go in F." in player.text


def test_the_answer_to_a_question_can_just_be_typed(player):
    player.keys(*"9→→→→→7HH1")
    assert player.board == "9....17.." and "Yes!" in player.text


def test_pencil_marks_by_mouse_and_keys_are_saved(player):
    player.click("Pencil", "C", 4, 7)
    player.keys("→", "2")
    player.relaunch("rings")
    assert player.scene.mode.game.marks[2:4] == ({4, 7}, {2}) and player.board == "........."
    player.keys("Z")
    assert player.scene.mode.game.marks[2:4] == ({4, 7}, set())


def test_a_1_waits_only_where_a_digit_could_follow(player):
    player.open("rings", "--numbers", "1,2,3,4,5,7,8,9,12")
    player.type("13")
    assert player.board == "13......."
    player.open("rings", ".,12,.,.,.,.,.,.,.", "--numbers", "1,2,3,4,5,7,8,9,12")
    player.type("1")
    assert player.board == "1,12,.,.,.,.,.,.,."


def test_the_buttons_say_what_help_will_cost(player):
    player.deal("1")
    assert player.button("Hint").action.cost == "leaves 2 stars"
    assert player.button("Tell me the sum").action.cost == "leaves 2 stars"
    player.keys("H")
    player.wait(0.3)
    assert player.button("Why?").action.cost == ""
    player.keys("H")
    assert player.button("Show me").action.cost == "leaves 1 star"


def test_a_code_is_shown_and_can_be_typed_or_pasted(player):
    player.deal("1")
    dealt = player.scene.mode.game.dealt
    assert f"CODE {dealt.code}" in player.text
    player.app.clipboard.copy(dealt.code.lower())
    for keys in (dealt.code.replace("-", ""), ["Ctrl+V"]):
        player.keys("N", "C", "N", "K", *keys, "Enter")
        assert player.scene.mode.game.dealt == dealt


def test_a_board_that_is_entered_must_have_a_solution(player):
    player.keys("N", "K", *"12.......", "Enter")
    assert "have no solution" in player.text


def test_a_worksheet_is_made_in_the_window_and_offered(player):
    player.keys("P", "W", "PgDn", "↓", "↓", "Space")
    while "Dealing" in player.text:
        player.wait(0.1)
    assert "rings-worksheet.pdf" in player.text.replace(" ", "") and not player.desk.shown
    player.click("Open it")
    puzzles, key = (page.extract_text() for page in PdfReader(*player.desk.shown).pages)
    assert "4 rings, easy" in puzzles and puzzles.count("Code") == key.count("Every ring") == 4


def test_printing_keeps_the_numbers_that_are_placed(player):
    player.keys(*"837P", "Enter")
    text = PdfReader(*player.desk.shown).pages[0].extract_text()
    assert "A 8 B 3 C 7 D E F G H I Use: 1, 2, 4, 5, 6, 9" in " ".join(text.split())


def test_a_message_does_not_hide_the_question(player):
    player.type("8376HHS")
    assert "gives every solution away" in player.text and "Take the 6 out" in player.text


def test_a_plan_stays_while_the_board_agrees_with_it(player):
    player.take_hint()
    assert "SUM 11" in player.text
    player.keys("4")
    assert "SUM 11" not in player.text


@pytest.mark.parametrize(
    ("keys", "helped"),
    [("H", True), ("T", True), ("S", False), ("S S Esc", True), ("H H 1 R", True), ("E E", False)],
)
def test_any_hint_counts_as_help(player, keys, helped):
    player.keys(*keys.split())
    player.click("A")
    player.type("837164529")
    assert player.records.found(9) == {(8, 3, 7, 1, 6, 4, 5, 2, 9): helped}
    assert ("found with help" in player.text) == ("Solved, with help" in player.text) == helped


def test_one_hint_too_many_does_not_spoil_the_win(player):
    player.type("837164529H")
    assert "Solved!" in player.text and player.ears.heard[-1] == "win"


def test_a_mirror_image_is_the_same_solution(player):
    player.type("837164529")
    player.click("Find another")
    player.type("925461738")
    assert "mirror image" in player.text and "FOUND 1 of 4" in player.text


def test_hints_alone_find_all_four(player):
    for found in range(1, 5):
        while "." in player.board:
            player.take_hint()
        assert f"FOUND {found} of 4" in player.text
        player.keys("R")


def test_a_typed_answer_goes_where_the_coach_asks_after_a_visit_to_the_menu(player):
    player.open("rings", "JNWE-UX58")
    player.keys(*"HHHXHHHH", "Esc", "3", "1", "1")
    assert "The 11 can go in H" in player.text


def test_a_number_typed_during_look_goes_into_the_ring_that_is_lit(player):
    player.open("rings", "...1.4529")
    player.keys("H", "6")
    assert player.board == "...164529"


def test_solutions_warns_first_and_a_double_click_does_not_skip_the_warning(player):
    player.click("Solutions", "Solutions")
    assert "gives every solution away" in player.text
    player.wait(1)
    player.click("Solutions")
    assert player.text.count("Sum ") == 8
    pairs = player.scene.solutions
    assert pairs[::2] == [board[::-1] for board in pairs[1::2]]


def test_long_lists_of_solutions_scroll(player):
    player.open("rings", "6")
    player.keys("S", "S")
    first = player.all_text
    player.keys(*["PgDn"] * 9)
    (viewport,) = player.scene.layout.viewports
    assert player.text.count("Sum ") == 20 and player.all_text != first
    assert viewport.offset == viewport.most


def test_a_newcomer_is_offered_three_rings(player):
    player.click("Try an easy puzzle first")
    player.wait(1)
    assert player.title.endswith("of 5 placed")
    solve_by_hand(player)
    player.click("On to the classic")
    assert player.board == "........." and "Try an easy puzzle first" not in player.labels


def test_a_dealt_puzzle_is_counted_once_and_saved(player):
    player.deal("2")
    for _ in range(2):
        solve_by_hand(player)
        assert player.title.endswith("solved")
        player.keys("Z", "Y", "R")
        player.relaunch("rings")
    assert player.records.tally(5, "medium") == Tally(unaided=1)
    player.keys("N", "C")
    assert player.board == "........."


def test_printing_writes_a_new_file_each_time_says_where_and_shows_it(player):
    player.keys("P", "P", "P", "P")
    assert "rings-puzzle-2.pdf" in player.text.replace(" ", "")
    player.keys("S", "S", "P")
    names = [file.name for file in player.desk.shown]
    assert names == ["rings-puzzle.pdf", "rings-puzzle-2.pdf", "rings-solutions.pdf"]
    assert PdfReader(player.desk.shown[-1]).pages[0].extract_text().count("Every ring makes") == 8


def test_the_picture_is_a_png(player):
    player.click("Print", "Picture")
    assert pygame.image.load(player.desk.folder / "rings-picture.png").get_size() == (1600, 900)


@pytest.mark.parametrize("key", ["P", "I"])
def test_a_folder_that_cannot_be_written_gets_a_message(player, key):
    player.desk.folder.touch()
    player.keys("P", key)
    assert "cannot be written" in player.text


@pytest.mark.parametrize(("first", "again", "stars"), [("", "SS", 3), ("T", "", 2)])
def test_a_puzzle_earns_its_stars_once_as_it_was_first_solved(player, first, again, stars):
    for keys in (first, again):
        player.relaunch("rings", "HW2G-BGVA")
        player.keys(*keys, *["Esc"] * (keys == "SS"))
        for number, area in zip((13, 3, 5, 9, 10, 12), "ABDEGI", strict=True):
            player.drag(number, area)
        assert player.records.tally(5, "medium").stars == stars
    assert "solved this one before" in player.text
