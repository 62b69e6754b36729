"""Whole proofs: one chain of steps if that will do, and otherwise a few short cases.

The list of solutions only steers the search. Nothing in a proof relies on it.
"""

from collections.abc import Iterator
from typing import NamedTuple

from game.base.work import Work
from game.rings.reasons import chains
from game.rings.reasons.chains import MOST_EFFORT, Chain, Goal, effort, ends, never
from game.rings.reasons.deduction import Level
from game.rings.reasons.notes import Claim, Notes, Numbers, OneOf, exactly, sum_is
from game.rings.rules import Area, Board, Put, empty_areas
from game.rings.solver import common_sum

MOST_CASES = 10  # in a whole proof
WIDEST_SPLIT = 6
DEEPEST_SPLIT = 2
SPLITS_TRIED = 4


class Proof(NamedTuple):
    """Ends in a refutation of its notes, or in one more number on the board."""

    steps: Chain
    cases: tuple["Case", ...] = ()  # all that the steps leave open; any that holds comes last

    @property
    def level(self) -> Level:
        return Level.CASES if self.cases else chains.level(self.steps)

    @property
    def length(self) -> int:
        """In cases."""
        return sum(case.proof.length for case in self.cases) or 1

    @property
    def effort(self) -> int:
        return effort(self.steps) + sum(3 + case.proof.effort for case in self.cases)


class Case(NamedTuple):
    claim: Claim
    notes: Notes  # with the claim added
    holds: bool
    proof: Proof


class _Split(NamedTuple):
    settled: Goal  # whether notes leave no more than these cases
    claims: list[Claim]


def prove(notes: Notes, solutions: list[Board], hardest: Level = Level.CASES) -> Work[Proof | None]:
    """A short proof of one more number or, if there are no solutions, of that."""
    goal = _goal(notes, solutions)
    chain = yield from chains.simplest_chain(notes, goal, hardest)
    if chain:
        return Proof((yield from chains.terse(chain, goal)))
    if hardest is not Level.CASES:
        return None
    for depth in range(1, DEEPEST_SPLIT + 1):
        proof = yield from _search(notes, solutions, depth, MOST_CASES)
        if proof:
            return proof
    return None


def proved(proof: Proof) -> Put:
    """The number that a proof ends on, unless it ends in a refutation."""
    if not proof.cases:
        claims = proof.steps[-1].claims
    else:
        last = proof.cases[-1]
        if last.proof.steps or last.proof.cases:
            return proved(last.proof)
        claims = (last.claim,)
    settled = [claim for claim in claims if isinstance(claim, OneOf) and len(claim.numbers) == 1]
    return Put(settled[0].area, *settled[0].numbers)


def _goal(start: Notes, solutions: list[Board]) -> Goal:
    def has_one_more_number(notes: Notes) -> bool:
        return notes.board != start.board

    return has_one_more_number if solutions else never


def _search(notes: Notes, solutions: list[Board], depth: int, room: int) -> Work[Proof | None]:
    """The shortest proof found with at most `room` cases, nested at most `depth` deep."""
    goal = _goal(notes, solutions)
    walk = yield from chains.wander(notes, goal)
    if walk and ends(walk[-1], goal):
        chain = yield from chains.trimmed(walk, goal)
        if effort(chain) <= MOST_EFFORT:
            return Proof((yield from chains.terse(chain, goal)))
        walk = walk[:-1]
    if depth == 0:
        return None
    best = None
    for split in _splits(notes, walk, solutions):
        if len(split.claims) <= room:
            proof = yield from _by_cases(notes, walk, split, solutions, depth, room)
            if proof and (not best or proof.effort < best.effort):
                best, room = proof, proof.length
    return best


def _splits(notes: Notes, walk: Chain, solutions: list[Board]) -> list[_Split]:
    """The narrowest ways to divide the notes into cases, of which at most one holds."""
    stages = [notes, *(step.after for step in walk)]
    # Later stages know more, but take longer to explain.
    stages = [
        stage for index, stage in enumerate(stages) if effort(walk[:index]) <= 2 * MOST_EFFORT
    ]
    by_area = sorted(_area_splits(stages, solutions), key=lambda split: len(split.claims))
    splits = [*_sum_splits(stages, solutions), *by_area]
    return [split for split in splits if len(split.claims) <= WIDEST_SPLIT][:SPLITS_TRIED]


def _sum_splits(stages: list[Notes], solutions: list[Board]) -> Iterator[_Split]:
    open_sums = [stage.sums for stage in stages if len(stage.sums) > 1]
    if open_sums and len(set(map(common_sum, solutions))) <= 1:
        sums = open_sums[-1]
        yield _Split(lambda notes: notes.sums == sums, [sum_is(total) for total in sums])


def _area_splits(stages: list[Notes], solutions: list[Board]) -> Iterator[_Split]:
    for area in empty_areas(stages[0].board):
        options = [stage.options[area] for stage in stages if len(stage.options[area]) > 1]
        if options and len({solution[area] for solution in solutions}) <= 1:
            yield _area_split(area, options[-1])


def _area_split(area: Area, options: Numbers) -> _Split:
    return _Split(
        lambda notes: not notes.board[area] and notes.options[area] <= options,
        [exactly(area, number) for number in sorted(options)],
    )


def _by_cases(
    notes: Notes, walk: Chain, split: _Split, solutions: list[Board], depth: int, room: int
) -> Work[Proof | None]:
    lead: Chain = ()
    if not split.settled(notes):
        length = next(n for n, step in enumerate(walk, 1) if split.settled(step.after))
        lead = yield from chains.trimmed(walk[:length], split.settled)
        if effort(lead) > MOST_EFFORT or lead[-1].refutes:
            return None
        lead = yield from chains.terse(lead, split.settled)
    # Each case starts from what the board can show, so that its page stands alone.
    shown = lead[-1].after.plain() if lead else notes
    cases: list[Case] = []
    for index, claim in enumerate(split.claims, 1):
        supposed = shown.adding(claim)
        agreeing = [solution for solution in solutions if _agrees(solution, supposed)]
        if agreeing and supposed.board != notes.board:
            proof: Proof | None = Proof(())
        else:
            reserved = len(split.claims) - index
            proof = yield from _search(supposed, agreeing, depth - 1, room - reserved)
        if not proof:
            return None
        room -= proof.length
        cases.append(Case(claim, supposed, bool(agreeing), proof))
    return Proof(lead, tuple(sorted(cases, key=lambda case: case.holds)))


def _agrees(solution: Board, notes: Notes) -> bool:
    same = all(number in (0, other) for number, other in zip(notes.board, solution, strict=True))
    return same and common_sum(solution) in notes.sums
