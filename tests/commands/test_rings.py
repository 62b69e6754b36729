from functools import partial
from math import dist

import pytest
from pypdf import PdfReader

from game.cli import rings_commands
from game.rings import geometry, parse_code, parse_puzzle
from game.rings.dealer import deal_many
from tests.oracles import completions


def test_solve(run):
    assert run("solve", "837......") == (0, "8 3 7 1 6 4 5 2 9  sum 11\n", "")
    assert [len(run("solve", *puzzle).out.splitlines()) for puzzle in ("", "3", "4")] == [8, 4, 8]
    assert run("solve", "12.......") == (1, "", "There is no solution.\n")


@pytest.mark.parametrize(
    ("board", "headline", "reason"),
    [
        ("837......", "forced D 1", "What goes in D?"),
        (".........", "choice A 9", "Try for 11 in every ring."),
        ("89...1...", "mistake B F", "We take the"),
        ("837164529", "solved", "Every ring makes 11."),
    ],
)
def test_hint(run, board, headline, reason):
    first, *rest = run("hint", board).out.splitlines()
    assert first == headline and reason in " ".join(rest)


def test_a_worksheet_has_the_rule_the_clues_and_the_numbers_to_use(run, home):
    assert run("worksheet", home / "a.pdf", "8.7......") == (0, "8.7......\n", "")
    (page,) = PdfReader(home / "a.pdf").pages
    text = " ".join(page.extract_text().split())
    assert text.startswith("5 rings Name Date") and "overlap counts for both rings" in text
    assert "8 + 2 = 2 + 7 + 1 = 1 + 9 = 10" in text
    assert text.endswith("A 8 B C 7 D E F G H I Use: 1, 2, 3, 4, 5, 6, 9")
    assert not page.images


@pytest.mark.parametrize("rings", [5, 7])
def test_dealt_puzzles_come_with_the_key_apart(run, home, rings):
    sheet = home / "a.pdf"
    out = run("worksheet", sheet, rings, "--count", 7, "--grade", " Easy", "--answers").out
    boards = {parse_puzzle(line) for line in out.splitlines()}
    assert len(boards) == 7 and all(len(completions(board)) == 1 for board in boards)
    texts = [page.extract_text() for page in PdfReader(sheet).pages]
    counts = [(text.count("Use:"), text.count("Every ring makes")) for text in texts]
    assert counts == [(3, 0), (3, 0), (1, 0), (0, 7)]


def test_the_print_fits_in_the_middle_of_letter_paper_too(run, home):
    run("worksheet", home / "a.pdf", 7, "--count", 3, "--grade", "easy")
    (page,) = PdfReader(home / "a.pdf").pages
    operations = page.get_contents().operations
    points = [operands[-2:] for operands, name in operations if name in (b"m", b"c", b"Tm")]
    across, up = zip(*(point for point in points if any(point)), strict=True)
    width, height, margin = page.mediabox.width, page.mediabox.height, 36
    assert (round(width), round(height)) == (595, 842)
    assert all(abs(x - width / 2) < width / 2 - margin for x in across)
    assert all(abs(y - height / 2) < 792 / 2 - margin for y in up)


def test_the_same_seed_gives_the_same_sheet(run, home):
    for name, seed in ("a1", "b1", "c2"):
        run("worksheet", home / name, "--count", 2, "--seed", seed)
    assert (home / "a").read_bytes() == (home / "b").read_bytes() != (home / "c").read_bytes()


def test_it_says_so_when_it_finds_fewer_than_were_wanted(run, home, monkeypatch):
    monkeypatch.setattr(rings_commands, "deal_many", partial(deal_many, patience=3))
    options = "--count", 120, "--grade", "hard", "--seed", 1
    status, out, err = run("worksheet", home / "a.pdf", 4, *options)
    assert status == 0
    assert f"Found only {len(out.splitlines())} different hard puzzle" in err


def test_a_hint_is_a_paragraph_a_press_and_the_proof_is_on_request(run):
    assert len(run("hint", "837......").out.split("\n\n")) == 3
    proof = run("hint", "6........", "--proof").out
    assert proof.startswith("mistake A\n") and proof.count("A dead end.") > 1


def test_a_board_may_have_its_own_numbers(run):
    board, numbers = "4,12,.,.,.,.,.,.,.", "--numbers=12 9 8 7 5 4 3 2 1"
    assert run("solve", board, numbers).out == "4 12 1 3 8 5 2 9 7  sum 16\n"
    assert run("hint", board, numbers).out.startswith("forced C 1")
    assert run("solve", board, "--numbers=1,2,3,4,5,7,8,9,16").status == 2


def test_a_mixed_sheet_prints_codes_that_every_command_takes(run, home):
    out = run("worksheet", home / "a.pdf", 3, "--mixed", "--count", 30, "--seed", 1).out
    text = "".join(page.extract_text() for page in PdfReader(home / "a.pdf").pages)
    answers = set()
    boards = dict(map(str.split, out.splitlines()))
    for code in boards:
        (solution,) = completions(*parse_code(code))
        answers.add(min(solution, solution[::-1]))
        assert f"Code {code}" in text
        assert run("solve", code).out.startswith(" ".join(map(str, solution)))
    assert len(answers) == 30
    assert run("hint", code.lower()).out.startswith("forced")
    assert run("worksheet", home / "a.pdf", code).out == f"{boards[code]}\n"


@pytest.mark.parametrize(("rings", "on_a_page"), [(3, 6), (4, 6), (5, 3), (6, 3), (7, 3)])
def test_every_area_of_a_worksheet_has_room_for_a_circle_of_9_mm(run, home, rings, on_a_page):
    run("worksheet", home / "a.pdf", rings, "--mixed", "--grade", "easy", "--count", 6)
    page = PdfReader(home / "a.pdf").pages[0]
    assert page.extract_text().count("Code") == on_a_page
    line = [float(args[0]) for args, name in page.get_contents().operations if name == b"w"][-1]
    radius = line / (0.4 * geometry.STROKE)
    for area in range(2 * rings - 1):
        centre = geometry.area_centre(rings, area)
        to_rings = (abs(dist(centre, geometry.ring_centre(rings, r)) - 1) for r in range(rings))
        assert (2 * min(to_rings) * radius - line) / 72 * 25.4 >= 9
