"""What decided a race."""

from itertools import pairwise
from typing import NamedTuple

from game.hanoi.race import Phase, Race
from game.hanoi.rules import Position
from game.hanoi.solver import distance
from game.ticks import seconds
from game.words import count


class Point(NamedTuple):
    """Where one of the player's moves left them."""

    ticks: int
    to_go: int
    wasted: bool  # it brought the goal no nearer


def course(race: Race) -> list[Point]:
    distances = map(distance, race.game.positions)
    return [
        Point(ticks, after, wasted=after >= before)
        for ticks, (before, after) in zip(race.move_ticks, pairwise(distances), strict=True)
    ]


def before_first_waste(race: Race) -> Position | None:
    steps = zip(race.game.positions, course(race), strict=False)
    return next((position for position, point in steps if point.wasted), None)


def verdict(race: Race) -> str:
    """One sentence. Only the moves made before the finish can have decided anything."""
    end = min(race.game.ticks, race.time_to_beat)
    points = [point for point in course(race) if point.ticks <= end]
    made, needed, rival = len(points), race.game.fewest, race.rival
    if not made:
        return f"Pace decided it: you made no move in the {seconds(end)} that {rival.title} took."
    wasted = sum(point.wasted for point in points)
    paces = f"{seconds(end / made)} a move against {rival.title}'s {seconds(rival.pace)}"
    if race.phase is Phase.WON:
        if not wasted:
            return f"Pace decided it: you took {paces}, and wasted none."
        extra = count(made - needed, "extra move")
        return f"Pace decided it: you took {paces}, enough to make up for {extra}."
    if made >= needed:
        lost = made - (needed - points[-1].to_go)
        return (
            f"Mistakes decided it: you were quick enough, at {paces}, "
            f"but {count(wasted, 'wasted move')} set you back by {lost}."
        )
    return (
        f"Pace decided it: at {paces}, you had time for {made} "
        f"of the {needed} moves that even a perfect game takes."
    )
