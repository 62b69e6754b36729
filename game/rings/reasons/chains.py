"""Short runs of steps that reach a goal, with nothing in them that the goal does not need."""

from collections.abc import Callable
from functools import partial
from math import prod

from game.base.work import Work
from game.rings.reasons.deduction import Level, Step, steps_from
from game.rings.reasons.notes import Notes

Chain = tuple[Step, ...]
Goal = Callable[[Notes], bool]  # a refutation ends any chain, whatever its goal

MOST_EFFORT = 15  # what fits on one page of a hint
LONGEST_WANDER = 12


def never(_: Notes) -> bool:
    """The goal of a chain that must end in a refutation."""
    return False


def effort(chain: Chain) -> int:
    return sum(step.effort for step in chain)


def level(chain: Chain) -> Level:
    length = sum(not step.reads_full_ring for step in chain)
    if length <= 1:
        by_length = Level.GAP
    elif length == 2:
        by_length = Level.COMBINATIONS
    else:
        by_length = Level.LONG_CHAIN
    return max(by_length, *(step.level for step in chain))


def ends(step: Step, goal: Goal) -> bool:
    return step.refutes or goal(step.after)


def simplest_chain(notes: Notes, goal: Goal, hardest: Level) -> Work[Chain | None]:
    """The simplest chain of one or two steps, or else a short one that wandering finds."""
    opening: Chain = ()
    steps = list(steps_from(notes))
    if full_ring := next((step for step in steps if step.reads_full_ring), None):
        opening, steps = (full_ring,), list(steps_from(full_ring.after))
    yield
    found = [(*opening, step) for step in steps if ends(step, goal)]

    def worth_trying(next_level: Level) -> bool:
        return hardest >= next_level and all(level(chain) > next_level for chain in found)

    if worth_trying(Level.COMBINATIONS):
        for first in steps:
            if not ends(first, goal):
                seconds = steps_from(first.after)
                found += [(*opening, first, step) for step in seconds if ends(step, goal)]
                yield
    if worth_trying(Level.ONLY_PLACE):
        for totals in (False, True):
            walk = yield from wander(notes, goal, totals=totals)
            if walk and ends(walk[-1], goal):
                found.append((yield from trimmed(walk, goal)))
    short = [chain for chain in found if effort(chain) <= MOST_EFFORT and level(chain) <= hardest]
    best = min(short, key=lambda chain: (level(chain), effort(chain)), default=None)
    if not best:
        return None
    return (yield from trimmed(best, goal))


def wander(notes: Notes, goal: Goal, *, totals: bool = True) -> Work[Chain]:
    """Keep taking the step that tells most for its effort, until the goal or a standstill."""
    walk: list[Step] = []
    while len(walk) < LONGEST_WANDER:
        steps = list(steps_from(notes, totals=totals))
        if not steps:
            break
        yield
        if endings := [step for step in steps if ends(step, goal)]:
            return (*walk, min(endings, key=lambda step: step.effort))
        walk.append(min(steps, key=partial(_doubt_left_by_each_line, _doubt(notes))))
        notes = walk[-1].after
    return tuple(walk)


def _doubt_left_by_each_line(doubt: int, step: Step) -> float:
    """Leaving a quarter of the doubt in two lines is as good as leaving half of it in one.

    Shares multiply from line to line, so the share for each line is a root of the whole.
    """
    share_left = _doubt(step.after) / doubt
    return float(share_left ** (1 / step.effort))


def _doubt(notes: Notes) -> int:
    """Roughly, how many boards the notes allow. The sum counts twice, for every ring needs it."""
    return len(notes.sums) ** 2 * prod(len(options) or 1 for options in notes.options)


def trimmed(chain: Chain, goal: Goal) -> Work[Chain]:
    """Without the steps that the goal can do without."""
    for index in reversed(range(len(chain))):
        if index < len(chain):
            rest = _replayed(chain[index + 1 :], chain[index].before, goal)
            if rest is not None:
                chain = chain[:index] + rest
            yield
    return chain


def _replayed(steps: Chain, notes: Notes, goal: Goal) -> Chain | None:
    if goal(notes):
        return ()
    again: list[Step] = []
    for old in steps:
        if step := old.retried(notes):
            again.append(step)
            if ends(step, goal):
                return tuple(again)
            notes = step.after
    return None


def terse(chain: Chain, goal: Goal) -> Work[Chain]:
    """Without the claims that no later step relies on, so that all the others can be said."""
    for index in reversed(range(len(chain))):
        for claim in reversed(chain[index].claims):
            step = chain[index]
            shorter = step._replace(claims=tuple(c for c in step.claims if c is not claim))
            rest = _unchanged(chain[index + 1 :], shorter.after)
            if shorter.claims and rest is not None and ends((shorter, *rest)[-1], goal):
                chain = (*chain[:index], shorter, *rest)
            yield
    return chain


def _unchanged(steps: Chain, notes: Notes) -> Chain | None:
    """The very same steps from other notes, if they still hold there."""
    again: list[Step] = []
    for old in steps:
        step = old.retried(notes)
        if not step or step.reason != old.reason or step.refutes != old.refutes:
            return None
        if not all(claim in step.claims for claim in old.claims):
            return None
        again.append(old._replace(before=notes))
        notes = again[-1].after
    return tuple(again)
