from functools import partial
from itertools import islice, product
from random import Random

import pytest
from msgspec.structs import replace

from game.rings.coach.hints import Aim
from game.rings.coach.pages import Kind
from game.rings.coach.sketches import sketch_of
from game.rings.codes import parse_code
from game.rings.dealer import deal_many
from game.rings.notation import parse_puzzle
from game.rings.orders import Order
from game.rings.rules import CLASSIC, Grade, Put, empty_areas, unused
from game.words.cards import Card, Sum, Tone
from tests.oracles import backtracking, completions, subsets
from tests.rings.boards import dead_boards, live_boards, placed_by_hand, playing, sampled_boards
from tests.rings.listener import Listener, view_of


def said(mode):
    return view_of(mode).card.spoken


def press(mode, label):
    view = view_of(mode)
    actions = [*view.answers.values(), *(action for row in view.rows for action in row)]
    {action.label: action for action in actions}[label].run()


def follow_hint(mode, at_each_page=lambda listener: None):
    """By "Show me" alone. Returns its pages, all but the one that wins."""
    listener, pages = Listener(mode), []
    while not pages or pages[-1].kind is not Kind.DONE:
        mode.press_hint()
        if mode.game.solved:
            break
        listener.listen()
        pages.append(mode.page)
        at_each_page(listener)
    return pages


def give_every_answer(listener):
    """Each number in each area, and each button on the card. The coach must stay, and be right."""
    mode, page = listener.mode, listener.mode.page
    if page.kind is Kind.DONE:
        return
    board, numbers = mode.game.now
    puts = product(range(len(board)), (0, *numbers, 16))
    view = view_of(mode)
    buttons = [*view.answers.values(), *(action for row in view.rows[:-1] for action in row)]
    rubbings_out = [(area, 0) for area, n in enumerate(page.pencilled) if n != board[area]]
    answers = [partial(mode.play, (Put(*put),)) for put in puts if put not in rubbings_out]
    answers += [button.run for button in buttons]
    for answer in answers:
        reader = Listener(mode)
        vars(reader).update(vars(listener))
        answer()
        if mode.game.solved:
            mode.undo()
            mode.coaching.turn_to(page)
        elif mode.page != page:
            assert mode.page
            reader.listen()
            mode.press_back()
        assert (mode.page, mode.game.position) == (page, board)


@pytest.mark.parametrize("half", [0, 1])
def test_the_coach_is_true_on_every_classic_board_that_can_be_finished(half):
    for puzzle in live_boards()[half::2]:
        mode = placed_by_hand(puzzle)
        follow_hint(mode)
        assert completions(mode.game.position) and mode.game.position != puzzle.board


@pytest.mark.parametrize("dead", [False, True])
@pytest.mark.parametrize(
    ("rings", "mixed", "count"),
    [(3, True, 20), (4, True, 20), (5, True, 15), (5, False, 50), (6, False, 15), (7, False, 15)],
)
def test_on_a_sample_of_other_boards(rings, mixed, count, dead):
    for puzzle in sampled_boards(rings, count, mixed=mixed, dead=dead):
        mode = placed_by_hand(puzzle)
        assert (follow_hint(mode)[0].hint.aim is Aim.MEND) == dead


@pytest.mark.parametrize(("rings", "grade"), [(4, Grade.EASY), *product((4, 5), list(Grade)[1:])])
def test_after_every_answer_on_a_dealt_puzzle(rings, grade):
    mode = playing(next(deal_many(Order(rings, grade), Random(1))))
    while not mode.game.solved:
        follow_hint(mode, give_every_answer)
    assert mode.game.plan is None


def test_after_every_answer_from_the_empty_classic():
    mode = playing(CLASSIC)
    while not mode.game.solved:
        follow_hint(mode, give_every_answer)
    assert mode.game.position == (9, 2, 5, 4, 6, 1, 7, 3, 8)


@pytest.mark.parametrize("filled", [1, 2, 3])
def test_after_every_answer_about_a_mistake(filled):
    for puzzle in Random(1).sample(list(islice(dead_boards(filled), 0, None, 7)), 3):
        mode = placed_by_hand(puzzle)
        assert follow_hint(mode, give_every_answer)[-1].hint.aim is Aim.MEND


@pytest.mark.parametrize("seed", range(4))
def test_after_one_answer_upon_another(seed):
    rng = Random(seed)
    for puzzle in sampled_boards(4 + seed // 2, 15, mixed=True, dead=seed % 2):
        mode, listener = placed_by_hand(puzzle), None
        mode.press_hint()
        for _ in range(40):
            if not mode.page:
                break
            if not listener or listener.start != mode.page.hint.working.board:
                listener = Listener(mode)
            listener.listen()
            view, area = view_of(mode), rng.randrange(len(puzzle.board))
            onward = [*view.answers.values(), *(row[-1] for row in view.rows)]
            put = Put(area, rng.choice((0, *puzzle.numbers)))
            mode.play((put,)) if rng.random() < 0.3 else rng.choice(onward).run()


@pytest.mark.parametrize("rings", range(3, 8))
def test_no_hint_on_a_dealt_puzzle_gives_the_sum_away_whatever_the_player_has_placed(rings):
    rng = Random(rings)
    for dealt in islice(deal_many(Order(rings, Grade.HARD).nearest(), rng), 12):
        gaps = rng.sample(empty_areas(dealt.puzzle.board), rng.randrange(3))
        numbers = rng.choice([[dealt.solution[gap] for gap in gaps], unused(*dealt.puzzle)])
        mode = playing(dealt, zip(gaps, numbers, strict=False))
        while not mode.game.solved:
            mode.press_hint()
            assert mode.game.plan is None
            assert not mode.page or mode.page.hint.aim in (Aim.STEP, Aim.MEND)


def read_proof(mode):
    """Returns how many pages it has. Each way that it lists is followed up, or has the fact."""
    while not (mode.page and mode.page.can_be_proved):
        mode.press_hint()
    listener, (area, number) = Listener(mode), mode.page.hint.puts[0]
    press(mode, "Prove it")
    pages, owed = 0, []
    while mode.page.kind is Kind.PROOF:
        listener.ways = []
        listener.listen()
        if listener.shown != listener.board:
            assert listener.shown == owed.pop()
        else:
            assert not owed
        owed += [way for way in reversed(listener.ways) if not number or way[area] != number]
        pages += 1
        mode.press_hint()
    listener.listen()
    assert not owed
    return pages


def test_every_wrong_first_number_is_seen_to_fail_or_is_proved_to():
    puzzles = list(dead_boards(1))
    for puzzle in puzzles:
        if follow_hint(placed_by_hand(puzzle))[1].kind is Kind.TELL:
            assert 0 < read_proof(placed_by_hand(puzzle)) <= 60
    assert len(puzzles) == 37


def test_a_proof_tries_each_sum_that_its_first_page_allows():
    mode = playing(CLASSIC, [(0, 6)])
    mode.press_hint(), mode.press_hint(), mode.prove()
    assert "from 11 to 14" in said(mode)
    text = ""
    while mode.page.kind is Kind.PROOF:
        text += said(mode)
        mode.press_hint()
    assert [f"Now try the sum {total}." in text for total in range(10, 16)] == [0, 1, 1, 1, 1, 0]


def test_where_it_is_stuck_with_the_sum_too_it_tells_one_fact_and_goes_on():
    mode = playing(parse_code("JUKM-4EB2"))
    assert follow_hint(mode)[1].kind is Kind.GIVE_SUM
    assert read_proof(mode) > 1 and "Every other way failed. Only" in said(mode)
    aims = []
    mode.press_hint()
    while not mode.game.solved:
        aims += [page.hint.aim for page in follow_hint(mode)]
    assert set(aims) == {Aim.STEP}


def test_past_sixty_pages_only_a_search_shows_it():
    mode = playing(parse_puzzle("7"), [(0, 4)])
    assert read_proof(mode) == 0 and "Only a long search shows this" in said(mode)


# The try


def trying():
    mode = playing(parse_puzzle("83..6...."))
    mode.press_hint(), mode.press_hint()
    assert "3 + C + D = 11" in said(mode) and list(view_of(mode).answers) == [
        "1 in C and 7 in D",
        "7 in C and 1 in D",
    ]
    return mode


def test_a_wrong_way_is_pencilled_in_worked_and_rubbed_out():
    mode = trying()
    press(mode, "1 in C and 7 in D")
    assert sketch_of(mode.page).pencilled[2:4] == (1, 7) and mode.game.position == mode.game.start
    assert "7 + 6 + F = 11 Which number fits in F, if any?" in said(mode)
    press(mode, "Nothing fits")
    assert "A dead end" in said(mode)
    press(mode, "Rub it out")
    assert sketch_of(mode.page).pencilled == mode.game.start and "One way is left" in said(mode)
    press(mode, "7 in C and 1 in D")
    assert mode.game.position[2:4] == (7, 1) and mode.game.aid.stars == 2


def test_who_picks_the_right_way_first_is_told_so_and_may_ask_why():
    mode = trying()
    press(mode, "7 in C and 1 in D")
    assert "That way works" in said(mode)
    press(mode, "Why not the other way?")
    press(mode, "Nothing fits")
    assert "we rub the pencil out" in said(mode)
    press(mode, "Rub it out")
    assert mode.game.position[2:4] == (7, 1) and mode.game.aid.stars == 2
    assert len(view_of(mode).rows) == 1


# Each of these was once untrue, or unsafe to copy.


def test_a_number_that_fails_only_with_the_sum_that_is_tried_may_be_kept():
    mode = playing(CLASSIC)
    mode.press_hint(), mode.press_hint(), mode.press_hint()
    mode.play((Put(0, 7),))
    assert said(mode).startswith("The 7 in A fails with the sum 11. But it works with another")
    press(mode, "Keep it")
    assert mode.plan == 13
    press(mode, "Go back")
    press(mode, "Take it back")
    assert mode.game.position == CLASSIC.board and mode.plan == 11


def test_every_green_sum_can_be_copied_into_its_areas():
    mode, green = playing(parse_code("QCPGA-82YYB")), []

    def note_green(listener):
        blocks = listener.card.blocks
        green.extend(each for each in blocks if isinstance(each, Sum) and each.tone is Tone.GOOD)

    while not mode.game.solved:
        follow_hint(mode, note_green)
    assert len(green) > 3


def test_what_is_said_agrees_with_the_tray():
    mode = placed_by_hand(parse_puzzle("85.2....."))
    assert follow_hint(mode, give_every_answer)[0].hint.aim is Aim.MEND


def test_only_the_number_to_take_back_is_marked():
    mode = playing(parse_code("GK5K-4ET9"), [(0, 6), (1, 10), (3, 8), (6, 12)])
    marked = {area for page in follow_hint(mode) for area in sketch_of(page).wrong}
    assert marked == {1} and mode.game.position[3] == 8


def test_the_number_that_is_named_is_one_that_the_dead_end_depends_on():
    """B counts for both rings, so it is no reason why they differ."""
    mode = playing(CLASSIC, [(2, 8), (3, 7), (1, 1), (0, 2)])
    assert follow_hint(mode)[0].hint.puts[0].area != 1


def test_the_coach_stays_when_a_number_is_placed_during_look():
    mode = playing(parse_code("GG3R-DNQ3"))
    mode.press_hint()
    mode.play((Put(0, 9),))
    assert mode.page and "?" in said(mode)


def test_a_mistake_names_the_number_to_take_back():
    mode = placed_by_hand(parse_puzzle("924561738"))
    mode.press_hint(), mode.press_hint()
    assert said(mode).endswith(
        "not 11. A dead end. More than one number is wrong. "
        "We start with your 5 in D. Take the 5 out of D."
    )


@pytest.mark.parametrize(
    ("board", "truth", "lie"),
    [
        ("837......", "make 11", "make 9"),
        ("837......", "3 + 7 + 1", "7 + 3 + 1"),
        ("9.....7..", "have H", "have F"),
        ("9.....7..", "7 more", "6 more"),
        ("837164592", "the 9 out of H", "the 5 out of G"),
        ("83.4.....", "is in D", "is in B"),
        ("837......", "Right so far.", "Well played."),
    ],
)
def test_the_listener_notices_a_word_that_is_wrong(board, truth, lie):
    def read_garbled(listener):
        heading, blocks = listener.card.heading, listener.card.blocks
        garbled = (
            replace(each, text=each.text.replace(truth, lie)) if hasattr(each, "text") else each
            for each in blocks
        )
        listener.listen(Card(heading, tuple(garbled)))

    follow_hint(placed_by_hand(parse_puzzle(board)))
    with pytest.raises(AssertionError):
        follow_hint(placed_by_hand(parse_puzzle(board)), read_garbled)


def test_from_the_empty_classic_it_leads_to_a_solution_that_is_not_found_yet():
    four = [board for board in backtracking(5) if board < board[::-1]]
    for found in list(subsets(four))[:-1]:
        mode = playing(CLASSIC)
        for solution in found:
            mode.records.add_solution(solution, helped=False)
        while not mode.game.solved:
            follow_hint(mode)
        assert mode.found_new
