"""How long the coach's hints are, and how often a fact is only told: python -m tools.hint_shares"""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import combinations, islice, permutations, product
from random import Random
from statistics import median

from game.base.work import finish
from game.rings.coach.advice import Advice, Aim, Source
from game.rings.coach.advising import advise
from game.rings.coach.pages import pages_of
from game.rings.dealer import deal_many
from game.rings.orders import Order
from game.rings.reasons.hints import RingsHint, rings_hint
from game.rings.rules import CLASSIC_RINGS, EMPTY, Grade, Puzzle, empty_board, filled_areas, usual
from game.rings.solver import solve
from game.words.cards import Card
from game.words.coach import card_for

CLASSIC = usual(empty_board(CLASSIC_RINGS))


def live_boards() -> list[Puzzle]:
    """Every unfinished classic board that can be completed."""
    parts = (product(*((EMPTY, number) for number in solution)) for solution in solve(CLASSIC))
    return [usual(board) for board in sorted(set().union(*parts)) if EMPTY in board]


def dead_boards(filled: int) -> Iterator[Puzzle]:
    size = len(CLASSIC.board)
    for areas in combinations(range(size), filled):
        for chosen in permutations(CLASSIC.numbers, filled):
            placed = dict(zip(areas, chosen, strict=True))
            puzzle = usual(tuple(placed.get(area, EMPTY) for area in range(size)))
            if not solve(puzzle):
                yield puzzle


def sampled_boards(rings: int, count: int, *, mixed: bool, dead: bool = False) -> Iterator[Puzzle]:
    """Some of the numbers of a solution. On a dead board two of them have changed places."""
    rng, size = Random(rings), len(empty_board(rings))
    while count > 0:
        numbers = tuple(sorted(rng.sample(range(1, 16 if mixed else size + 1), size)))
        if solutions := solve(Puzzle(empty_board(rings), numbers)):
            board = list(rng.choice(solutions))
            if dead:
                one, other = rng.sample(range(size), 2)
                board[one], board[other] = board[other], board[one]
            for area in rng.sample(range(size), rng.randrange(0 if dead else 1, size)):
                board[area] = EMPTY
            puzzle = Puzzle(tuple(board), numbers)
            if dead == (not solve(puzzle)):
                count -= 1
                yield puzzle


def hint_for(puzzle: Puzzle) -> RingsHint:
    """With every number the player's own, placed from left to right."""
    return finish(rings_hint(puzzle, filled_areas(puzzle.board)))


def advice_for(puzzle: Puzzle, hint: RingsHint | None = None) -> Advice:
    return finish(advise(puzzle, filled_areas(puzzle.board), hint=hint))


def along_dealt_puzzles(grade: Grade, count: int) -> Iterator[Advice]:
    for dealt in islice(deal_many(Order(CLASSIC_RINGS, grade), Random(1)), count):
        puzzle, plan = dealt.puzzle, None
        while EMPTY in puzzle.board:
            advice = finish(advise(puzzle, [], plan))
            yield advice
            puzzle = puzzle._replace(board=advice.board_after)
            plan = advice.sum or plan


def words_on(card: Card) -> int:
    """Drawn sums are not words."""
    return len(" ".join(card.sentences).split())


def _row(name: str, hints: Iterable[Advice]) -> str:
    words: list[list[int]] = []
    kinds: Counter[str] = Counter()
    for advice in hints:
        words.append([words_on(card_for(advice, page)) for page in pages_of(advice)])
        kinds["three"] += len(words[-1]) == 3
        kinds["sum"] += advice.source in (Source.TOLD, Source.EXAMPLE)
        kinds["told"] += advice.is_told or advice.aim is Aim.CHOOSE
    shares = " | ".join(f"{kinds[kind] / len(words):.1%}" for kind in ("three", "sum", "told"))
    lengths = f"{median(map(sum, words)):.0f} | {max(map(max, words))} | {max(map(len, words))}"
    return f"| {name} | {len(words):,} | {lengths} | {shares} |"


def main() -> None:
    print(
        "| Boards | Hints | Median words | Most words in a press | Most presses "
        "| Three presses | Tries a sum | Only told |\n|---|---|---|---|---|---|---|---|"
    )
    groups = {
        "Classic, every live one": map(advice_for, live_boards()),
        "The same, by `hint`": (advice_for(board, hint_for(board)) for board in live_boards()),
        "Classic, every dead first number": map(advice_for, dead_boards(1)),
        "Classic, every dead pair": map(advice_for, dead_boards(2)),
        "Classic, a swap": map(advice_for, sampled_boards(5, 500, mixed=False, dead=True)),
        "Five rings, mixed": map(advice_for, sampled_boards(5, 500, mixed=True)),
        "Seven rings": map(advice_for, sampled_boards(7, 500, mixed=False)),
        "Along 30 hard dealt puzzles": along_dealt_puzzles(Grade.HARD, 30),
    }
    for name, hints in groups.items():
        print(_row(name, hints), flush=True)


if __name__ == "__main__":
    main()
