"""A climb to its saved form and back."""

from copy import deepcopy

from msgspec.structs import astuple

from game.base.errors import InputError
from game.hanoi.rules import top_move
from game.modes.climb.run import Climb, ClimbStage, Standing
from game.modes.climb.temple import LAMPS, can_start_floor, storey_of
from game.profile.games import rings_turns, towers_text, towers_words, turn_text
from game.profile.version_2 import SavedClimb

LARGEST_FIGURE = 10**7  # far beyond any climb, and far below what the format can hold


def saved_climb(climb: Climb | None) -> SavedClimb | None:
    """One that has ended is in the records."""
    if not climb or not climb.is_under_way:
        return None
    moves, ticks = "", 0
    if climb.stage is ClimbStage.FLOOR and climb.contest:
        moves, ticks = towers_text(climb.contest.game.moves), climb.contest.ticks
    elif climb.stage is ClimbStage.GATE and climb.gate:
        moves, ticks = turn_text(climb.gate.as_one_turn(climb.gate.played)), climb.gate.ticks
    return SavedClimb(deepcopy(climb.standing), moves, ticks)


def resumed_climb(saved: SavedClimb) -> Climb:
    """Raises InputError if no climb could have come to this."""
    climb = Climb(deepcopy(saved.standing))
    if not climb.is_under_way or not _is_possible(climb.standing):
        raise InputError("the climb's figures do not agree")
    if climb.stage is ClimbStage.FLOOR:
        contest = climb.set_floor(climb.standing.starts[-1])
        for word in towers_words(saved.moves):
            contest.game.play(top_move(contest.game.position, word[0], word[1]))
        contest.tick(saved.ticks)
        if contest.is_decided:
            raise InputError("the climb's floor is over")
    elif climb.stage is ClimbStage.GATE:
        gate = climb.set_gate()
        for turn in rings_turns(saved.moves):
            gate.play(turn)
        gate.ticks = saved.ticks
    return climb


def _is_possible(standing: Standing) -> bool:
    stage, score, starts = standing.stage, standing.score, standing.starts
    is_on_floor = stage is ClimbStage.FLOOR
    gates_ahead = storey_of(standing.floor) - standing.gates_reached
    tries = standing.floor - 1 + len(standing.falls) + is_on_floor
    return (
        standing.lamps > 0
        and len(starts) == tries
        and len(standing.falls) + standing.lamps <= LAMPS + score.gates_opened
        and score.gates_opened <= standing.gates_reached
        and score.wasted <= score.moves
        and max(astuple(score)) <= LARGEST_FIGURE
        and gates_ahead in ((0, 1) if stage is ClimbStage.BETWEEN else (0,))
        and (stage is not ClimbStage.GATE or standing.gates_reached > 0)
        and (not is_on_floor or can_start_floor(starts[-1], standing.floor))
        and all(can_start_floor(fall.start, fall.floor) for fall in standing.falls)
    )
