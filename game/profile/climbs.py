"""A climb to its state and back."""

import msgspec
from msgspec.structs import astuple

from game.base.errors import InputError
from game.hanoi.rules import Position, objection, top_move
from game.modes.climb import high_temple
from game.modes.climb.mode import ClimbMode
from game.modes.climb.run import Climb
from game.modes.climb.standing import ClimbStage, ClimbState, Standing
from game.modes.climb.temple import FLOORS, LAMPS, can_start_floor, storey_of
from game.modes.practice import Practice
from game.profile.games import rings_turns, towers_text, towers_words, turn_text

LARGEST_FIGURE = 10**7  # far beyond any climb, and far below what the format can hold


def climb_state(climb: Climb) -> ClimbState:
    standing = _copied(climb.standing)
    if standing.has_ended:
        standing.wait = 0  # its last news is not shown again
    moves, ticks = "", 0
    if climb.stage is ClimbStage.FLOOR and climb.contest:
        moves, ticks = towers_text(climb.contest.game.moves), climb.contest.ticks
    elif climb.stage is ClimbStage.GATE and climb.gate:
        moves, ticks = turn_text(climb.gate.as_one_turn(climb.gate.played)), climb.gate.ticks
    return ClimbState(standing, moves, ticks)


def take_up_climbs(mode: ClimbMode, states: dict[str, ClimbState]) -> None:
    """Only a climb that differs from its state is replaced. If it is in hand, it pauses."""
    was_begun, known = mode.standing.id in mode.begun, mode.begun
    mode.begun = {
        name: known[name]
        if name in known and climb_state(known[name]) == state
        else resumed_climb(state)
        for name, state in states.items()
    }
    in_hand = mode.begun.get(mode.standing.id)
    if in_hand and in_hand is not mode.climb:
        mode.take_in_hand(in_hand)
    elif was_begun and not in_hand:
        mode.begin()


def resumed_climb(saved: ClimbState) -> Climb:
    """Raises InputError if no climb could have come to this."""
    climb = Climb(_copied(saved.standing))
    if not _is_possible(climb.standing):
        raise InputError("the climb's figures do not agree")
    for fall in climb.standing.falls:
        fall.trails(climb.standing.rules_on(fall.floor))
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


def _copied(standing: Standing) -> Standing:
    """Far quicker than `deepcopy`."""
    return msgspec.convert(msgspec.to_builtins(standing), Standing)


def _is_possible(standing: Standing) -> bool:
    stage, score, starts = standing.stage, standing.score, standing.starts
    is_on_floor = stage is ClimbStage.FLOOR
    gates_ahead = storey_of(standing.floor) - standing.gates_reached
    tries = standing.floors_won + len(standing.falls) + is_on_floor
    return (
        (standing.lamps == 0) == (stage is ClimbStage.OVER)
        and (stage is not ClimbStage.TOP or standing.floor == len(FLOORS))
        and len(starts) == tries
        and len(standing.falls) + standing.lamps <= LAMPS + score.gates_opened
        and score.gates_opened <= standing.gates_reached
        and score.wasted <= score.moves
        and max(astuple(score)) <= LARGEST_FIGURE
        and gates_ahead in ((0, 1) if stage is ClimbStage.BETWEEN else (0,))
        and (
            stage is not ClimbStage.GATE or (standing.gates_reached > 0 and standing.tries_left > 0)
        )
        and (not is_on_floor or _could_start(starts[-1], standing.floor, standing))
        and all(_could_start(fall.start, fall.floor, standing) for fall in standing.falls)
        and all(map(_could_be_played, standing.practices))
    )


def _could_start(position: Position, floor: int, standing: Standing) -> bool:
    if standing.is_high:
        return position in high_temple.starts_on(standing.code, floor)
    return can_start_floor(position, floor)


def _could_be_played(practice: Practice) -> bool:
    start, slip, rules = practice.start, practice.slip, practice.rules
    if not rules.allow(len(start)) or rules.is_reached(start):
        return False
    return not slip or objection(start, slip, rules.roads) is None
