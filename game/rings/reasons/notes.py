"""What a pupil would pencil in while reasoning, and the claims that add to it."""

from typing import NamedTuple

from game.rings.rules import Area, Board, NumberSet, Puzzle, unused

Numbers = frozenset[int]

ANY_SUM = range(100)


class OneOf(NamedTuple):
    """The area holds one of these numbers."""

    area: Area
    numbers: Numbers


class UsedUp(NamedTuple):
    """These numbers are somewhere in these areas, and so nowhere else."""

    areas: tuple[Area, ...]
    numbers: Numbers


class SumIn(NamedTuple):
    sums: range


Claim = OneOf | UsedUp | SumIn


class Notes(NamedTuple):
    board: Board  # with the numbers that have been worked out, or supposed
    options: tuple[Numbers, ...]  # for each empty area
    sums: range
    numbers: NumberSet

    @property
    def unused(self) -> list[int]:
        return unused(self.board, self.numbers)

    @property
    def known_sum(self) -> int | None:
        return self.sums[0] if len(self.sums) == 1 else None

    def gaps(self, areas: tuple[Area, ...]) -> tuple[Area, ...]:
        return tuple([area for area in areas if not self.board[area]])

    def filled(self, areas: tuple[Area, ...]) -> int:
        """What these areas add up to so far."""
        return sum([self.board[area] for area in areas])

    def plain(self) -> "Notes":
        """With every unused number possible again in every empty area."""
        return fresh_notes(Puzzle(self.board, self.numbers), self.sums)

    def adding(self, *claims: Claim) -> "Notes":
        board, options, sums = list(self.board), list(self.options), self.sums
        for claim in claims:
            match claim:
                case SumIn(allowed):
                    sums = range(max(sums.start, allowed.start), min(sums.stop, allowed.stop))
                case UsedUp(areas, numbers):
                    options = [o if a in areas else o - numbers for a, o in enumerate(options)]
                case OneOf(area, numbers) if len(numbers) == 1 and numbers <= options[area]:
                    (board[area],) = numbers
                    options = [o - numbers for o in options]
                    options[area] = frozenset()
                case OneOf(area, numbers):
                    options[area] &= numbers
        return Notes(tuple(board), tuple(options), sums, self.numbers)


def notes_with_sum(puzzle: Puzzle, total: int | None) -> Notes:
    return fresh_notes(puzzle).adding(sum_is(total)) if total else fresh_notes(puzzle)


def fresh_notes(puzzle: Puzzle, sums: range = ANY_SUM) -> Notes:
    free = frozenset(unused(*puzzle))
    options = tuple(frozenset() if number else free for number in puzzle.board)
    return Notes(puzzle.board, options, sums, puzzle.numbers)


def exactly(area: Area, number: int) -> OneOf:
    return OneOf(area, frozenset({number}))


def sum_is(total: int) -> SumIn:
    return SumIn(range(total, total + 1))
