"""One climb, from its countdown to the last lamp or the top."""

from game.base.events import Event, Refused
from game.base.reasons import WRONG_AT_THE_GATE
from game.hanoi.rules import Move, Position
from game.hanoi.solver import distance
from game.modes.climb import high_temple
from game.modes.climb.events import GatePassedBy, GateReached, LampLost
from game.modes.climb.standing import ClimbStage, Fall, Standing
from game.modes.climb.temple import (
    FLOORS,
    GATES,
    INCENSE,
    LAMPS,
    RIVAL_LOOKS_FOR,
    Gate,
    floor_start,
    gate_puzzle,
    rival_on,
    storey_of,
)
from game.modes.contest import Contest, TurnContest
from game.modes.contest_mode import AFTER_A_WIN, COUNTDOWN
from game.modes.events import DiskRefused, NumbersMoved, Replaced
from game.modes.review import first_slip
from game.modes.rings_game import RingsGame
from game.rings.rules import Put, Turn, turn_between
from game.rings.solver import solve

# How long the news of a floor or a gate stays, in ticks.
AFTER_A_LOSS, AFTER_THE_INCENSE, AFTER_THE_TOP = 200, 400, 400
LONGEST_TRAIL = 200  # moves; no more of a lost floor is kept for its map


class Climb:
    def __init__(self, standing: Standing) -> None:
        self.standing = standing
        # The board in hand, or else the one that has just ended. There is never more than one.
        self.contest: Contest | None = None
        self.gate: RingsGame | None = None

    @property
    def stage(self) -> ClimbStage:
        return self.standing.stage

    @property
    def flavour(self) -> int:
        """As `Contest` describes it."""
        return sum(self.standing.id.encode()) + len(self.standing.starts)

    @property
    def next_start(self) -> Position:
        standing = self.standing
        if not standing.is_high:
            return floor_start(standing.code, standing.floor, standing.starts)
        tries = sum(fall.floor == standing.floor for fall in standing.falls)
        return high_temple.starts_on(standing.code, standing.floor)[tries % LAMPS]

    @property
    def coming_gate(self) -> Gate | None:
        """If the next board is one."""
        reached = self.standing.gates_reached
        return GATES[reached] if reached < storey_of(self.standing.floor) else None

    def start(self) -> None:
        self._wait(ClimbStage.COUNTDOWN, 1 if self.standing.own_pace else COUNTDOWN)

    def tick_board(self) -> list[Event]:
        if self.standing.own_pace:
            if self.gate:
                self.gate.ticks = 1  # it has been looked at
        elif self.contest:
            self.standing.score.floor_ticks += 1
            events = self.contest.tick()
            return self._lose_floor(self.contest) if self.contest.is_lost else events
        elif self.gate:
            self.gate.ticks += 1
            return self.walk_on(has_closed=True) if self.gate.ticks > INCENSE else []
        return []

    # Floors

    def set_floor(self, start: Position) -> Contest:
        floor, rules = self.standing.floor, self.standing.rules_on(self.standing.floor)
        rival, looks_for = rival_on(floor), RIVAL_LOOKS_FOR
        if self.standing.is_high:
            rival, looks_for = (
                high_temple.quicker_rival_on(floor),
                high_temple.rival_looks_for(floor),
            )
        if self.standing.own_pace:
            self.contest = TurnContest(start, rival, self.standing.head_start, self.flavour, rules)
        else:
            run = rival.run(start, looks_for, rules)
            self.contest = Contest(start, rival, run, self.flavour, rules)
        self.gate = None
        return self.contest

    def play(self, move: Move) -> list[Event]:
        contest, score = self.contest, self.standing.score
        if self.stage is not ClimbStage.FLOOR or not contest:
            return []
        before = contest.to_go
        nearest = min(distance(position, contest.rules) for position in contest.game.positions)
        events = [contest.play(move)]
        if isinstance(events[0], DiskRefused):
            return events
        score.moves += 1
        if contest.to_go < nearest:
            events += score.advance(move, gained=contest.game.fewest - contest.to_go)
        elif contest.to_go >= before:
            events += score.waste(move)
        if contest.is_won:
            return events + self._win_floor(contest)
        events += contest.tick(0)  # at the player's own pace, it is now the rival's turn
        return events + self._lose_floor(contest) if contest.is_lost else events

    def _win_floor(self, contest: Contest) -> list[Event]:
        standing = self.standing
        to_spare = contest.time_to_beat - contest.ticks if contest.is_timed else 0
        standing.wrong_numbers = 0
        won = standing.score.win_floor(standing.floor, to_spare, perfect=contest.is_perfect)
        if standing.floor == len(FLOORS):
            self._wait(ClimbStage.TOP, AFTER_THE_TOP)
            return [won, standing.score.reach_top(standing.lamps)]
        standing.floor += 1
        self._wait(ClimbStage.BETWEEN, AFTER_A_WIN)
        return [won]

    def _lose_floor(self, contest: Contest) -> list[Event]:
        standing = self.standing
        number, slip = None, ""
        if found := first_slip(contest):
            number, (before, move, *_) = found
            slip = f"{before} {move.source}{move.target}" if move else ""
        moves = " ".join(move.source + move.target for move in contest.game.moves[:LONGEST_TRAIL])
        standing.falls.append(
            Fall(standing.floor, contest.start, contest.to_go, number, slip, moves)
        )
        standing.lamps -= 1
        self._wait(ClimbStage.BETWEEN if standing.lamps > 0 else ClimbStage.OVER, AFTER_A_LOSS)
        return [*standing.score.break_streak(), LampLost(contest.to_go, contest.game.has_slipped)]

    # Gates

    def set_gate(self) -> RingsGame:
        self.gate = RingsGame(gate_puzzle(self.standing.code, self.standing.gates_reached))
        self.contest = None
        return self.gate

    def place(self, turn: Turn) -> list[Event]:
        gate, standing = self.gate, self.standing
        if self.stage is not ClimbStage.GATE or not gate:
            return []
        answer = gate.answer_to(turn)
        if not isinstance(answer, NumbersMoved):
            return [answer] if answer else []
        if standing.own_pace and _has_a_wrong_number(turn, gate):
            standing.wrong_numbers += 1
            if standing.tries_left == 0:
                return self.walk_on(has_closed=True)
            return [Refused(WRONG_AT_THE_GATE.about(left=standing.tries_left))]
        gate.play(turn)
        if not gate.solved:
            return [answer]
        relit = standing.lamps < LAMPS
        standing.lamps = min(standing.lamps + 1, LAMPS)
        self._wait(ClimbStage.BETWEEN, AFTER_A_LOSS if relit else AFTER_A_WIN)
        to_spare = 0 if standing.own_pace else INCENSE - gate.ticks
        return [answer, standing.score.open_gate(to_spare, relit=relit)]

    def walk_on(self, *, has_closed: bool = False) -> list[Event]:
        """A gate that has been looked at shows its answer."""
        gate = self.gate
        if self.stage is not ClimbStage.GATE or not gate:
            return []
        if gate.ticks == 0 and not has_closed:
            self._wait(ClimbStage.BETWEEN, AFTER_A_WIN)
            return [GatePassedBy(has_closed, shows_answer=False)]
        (answer,) = solve(gate.puzzle)
        turn = turn_between(gate.position, answer)
        gate.play(turn)
        self._wait(ClimbStage.BETWEEN, AFTER_THE_INCENSE if has_closed else AFTER_A_LOSS)
        return [GatePassedBy(has_closed, shows_answer=True), NumbersMoved(turn)]

    # Between them

    def _wait(self, stage: ClimbStage, ticks: int) -> None:
        self.standing.stage, self.standing.wait = stage, ticks

    def next_board(self) -> list[Event]:
        standing = self.standing
        if self.coming_gate:
            standing.stage = ClimbStage.GATE
            standing.gates_reached += 1
            self.set_gate()
            return [Replaced(), GateReached()]
        standing.stage = ClimbStage.FLOOR
        standing.starts.append(self.next_start)
        self.set_floor(standing.starts[-1])
        return [Replaced()]


def _has_a_wrong_number(turn: Turn, gate: RingsGame) -> bool:
    (answer,) = solve(gate.puzzle)
    puts = [move for move in turn if isinstance(move, Put) and move.number]
    return any(put.number != answer[put.area] for put in puts)
