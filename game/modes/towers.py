"""Towers: by hand, with hints, or solved for you."""

from collections.abc import Callable, Iterator, Sequence
from random import Random

from game.base.events import Event
from game.hanoi.house import MOST_HOUSE_DISKS, USUAL, HouseRule, Rules
from game.hanoi.map import MAPPED_DISKS
from game.hanoi.rules import Move, Peg, Position, classic, is_position, objection
from game.hanoi.solver import solve
from game.modes.events import (
    DiskCarried,
    DiskMoved,
    DiskRefused,
    HintGiven,
    Replaced,
    Solved,
    UndoWouldChangeRules,
)
from game.modes.history import History
from game.modes.planning import Planning, PlanStage, TowerArgument
from game.modes.practice import Practice
from game.modes.records import A_TOWER, Records, fewest_name
from game.modes.results import TowerRecord
from game.modes.scrambles import FEWEST_PICTURE_DISKS, picture, rules_with, scramble
from game.modes.solo import SoloMode
from game.modes.towers_game import Finish, TowersGame

FIRST_DISKS = 3
PLAYED_DISKS = range(1, 11)
AUTO_TICKS = (200, 100, 50, 25, 10, 4, 1)  # between the auto-solver's moves, at each speed
USUAL_AUTO_SPEED = 2


def sizes_under(rules: Rules) -> range:
    if rules == USUAL:
        return PLAYED_DISKS
    return range(FEWEST_PICTURE_DISKS if rules.is_picture else 1, MOST_HOUSE_DISKS + 1)


class TowersMode(SoloMode[TowersGame]):
    def __init__(self, records: Records, rng: Random) -> None:
        super().__init__(History([TowersGame(classic(FIRST_DISKS))]), records)
        self._rng = rng
        self.speed = USUAL_AUTO_SPEED
        self.planning: Planning | None = None
        self.argument = TowerArgument.THE_PLAN
        self._mapped: TowersGame | None = None  # the game whose map is open
        self._came_by_link: TowersGame | None = None
        self.broke_record = False  # with the move that was just made
        self._solver: Iterator[Move] | None = None
        self._solver_waited = 0

    @property
    def position(self) -> Position:
        return self.game.position

    @property
    def rules(self) -> Rules:
        return self.game.rules

    @property
    def is_solving(self) -> bool:
        return self._solver is not None

    @property
    def takes_moves(self) -> bool:
        return not self.game.solved and not self.is_solving and not self.hides_board

    @property
    def hides_board(self) -> bool:
        """The solver plays on, and on the clock, for a class to watch."""
        return super().hides_board and not self.is_solving

    @property
    def best(self) -> TowerRecord | None:
        return self.records.towers.get(self.game.disks) if self.rules == USUAL else None

    @property
    def shows_fewest(self) -> bool:
        """Until then it would spoil the search for the formula."""
        return self.records.knows_fewest(self.game.disks, self.rules)

    @property
    def shows_map(self) -> bool:
        return self._mapped is self.game

    @property
    def next_practice(self) -> Practice | None:
        return next(iter(self.game.tries[1:]), None)

    @property
    def offers_scramble(self) -> bool:
        """After a win."""
        return not self.game.is_from_full_stack and self.game.finish is not Finish.FROM_THE_START

    @property
    def next_disks(self) -> int:
        """The size to offer after a win."""
        game = self.game
        has_earned_more = game.finish not in (Finish.FROM_THE_START, Finish.HELPED)
        return min(game.disks + 1, sizes_under(self.rules)[-1]) if has_earned_more else game.disks

    @property
    def can_restart(self) -> bool:
        game = self.game
        return not game.is_untouched_stack or game.ticks > 0 or game.helped

    @property
    def restart_position(self) -> Position:
        """A scramble that has not been touched gives way to the full stack."""
        game = self.game
        return game.start if game.moves else self.rules.full_stack(game.disks)

    def begin(self, start: Position, rules: Rules = USUAL, *, helped: bool = False) -> list[Event]:
        if not is_position(start, PLAYED_DISKS) or not rules.allow(len(start)):
            return []
        self.settle()
        self.history.begin(TowersGame(start, rules, helped=helped))
        return [Replaced()]

    def enter(self, start: Position, rules: Rules, mark: str, tries: Sequence[Practice]) -> None:
        """Go on with that game if it is under way, or else begin it. A practice has `tries`."""

        def is_wanted(game: TowersGame) -> bool:
            is_of_its_kind = bool(game.is_practice or game.tries) == bool(tries)
            has_its_start = (game.start, game.rules) == (start, rules)
            return has_its_start and (is_of_its_kind or game.mark == mark)

        if not is_position(start, PLAYED_DISKS) or not rules.allow(len(start)):
            return
        game = self.history.to_go_on_with(is_wanted, mark)
        if game is not self.game:
            self.settle()
        if game is None:
            game = TowersGame(start, rules, helped=bool(tries))
            game.is_practice = bool(tries)
        if self.history.games == [self.game] and self.game.is_untouched_stack:
            self.history = History([game])  # a newcomer has no earlier game
        self.history.turn_to(game)
        self._came_by_link, game.tries = game, tries
        self._point_out_slip()

    def show_solving(self) -> None:
        if self.game.solved:
            self.begin_stack(self.game.disks)
        self.start_solver()

    def practise(self, tries: Sequence[Practice]) -> list[Event]:
        """The first of them now, and the others in turn. None can set a record."""
        if not tries:
            return []
        self.enter(tries[0].start, tries[0].rules, "", tries)
        return [Replaced()]

    def _point_out_slip(self) -> None:
        game = self.game
        slip = game.tries[0].slip if game.tries else None
        if slip and game.is_practice and game.played == 0 and not game.solved:
            self.planning = Planning(self.position, self.argument, slip, self.rules)
            self.planning.show_move()
            self.planning.keeps_flags = False

    def begin_stack(self, disks: int) -> list[Event]:
        """Under the same rules. A picture of another size must be a new one."""
        rules = self.rules
        if disks not in sizes_under(rules):
            return []
        if rules.is_picture and disks != self.game.disks:
            rules = rules._replace(goal=picture(disks, self._rng))
        return self._begin_with_any_map(rules.full_stack(disks), rules)

    def choose_rule(self, rule: HouseRule | None) -> list[Event]:
        """A new game, as near in size as the rule allows."""
        disks = self.game.disks if rule is None else min(self.game.disks, MOST_HOUSE_DISKS)
        if rule is HouseRule.PICTURE:
            disks = max(disks, FEWEST_PICTURE_DISKS)
        return self._begin_with_any_map(classic(disks), rules_with(rule, disks, self._rng))

    def _begin_with_any_map(self, start: Position, rules: Rules) -> list[Event]:
        """Someone who is exploring with the map will want it for the next size or rule too."""
        is_exploring = self.shows_map and not self.game.solved
        events = self.begin(start, rules)
        if is_exploring and not self.shows_map:
            self.switch_map()
        return events

    def restart(self) -> list[Event]:
        old = self.game
        events = self.begin(self.restart_position, self.rules)
        if self.game.start == old.start:
            self.game.tries = old.tries
        return events

    def begin_next(self) -> list[Event]:
        if not self.game.solved:
            return []
        if self.next_practice:
            return self.practise(self.game.tries[1:])
        return self.scramble() if self.offers_scramble else self.begin_stack(self.next_disks)

    def scramble(self) -> list[Event]:
        return self.begin(scramble(self.game.disks, self._rng, self.rules), self.rules)

    def play(self, move: Move) -> list[Event]:
        if not self.takes_moves:
            return []
        if reason := objection(self.position, move, self.rules.roads):
            return [DiskRefused(reason)]
        return [DiskMoved(move), *self._make(move)]

    def undo(self) -> list[Event]:
        """A player who came by a link may not know of an earlier game, so is told first."""
        history, game = self.history, self.game
        if game is self._came_by_link and game.played == 0 and history.can_undo:
            self._came_by_link = None
            if game.rules not in (USUAL, history.games[history.current - 1].rules):
                return [UndoWouldChangeRules()]
        return self._travel(history.undo)

    def redo(self) -> list[Event]:
        return self._travel(self.history.redo)

    def press_hint(self) -> list[Event]:
        """Look, why, do. After that it begins again."""
        if self.game.solved:
            return []
        self._mark_help()
        if self.planning and self.planning.stage in (PlanStage.LOOK, PlanStage.WHY):
            self.planning.go_on()
            return []
        self.settle()
        self.planning = Planning(self.position, self.argument, rules=self.rules)
        return [HintGiven()]

    def switch_map(self) -> None:
        is_wanted = not self.shows_map and self.game.disks in MAPPED_DISKS
        self._mapped, self.planning = self.game if is_wanted else None, None
        self._count_map_as_help()

    def _count_map_as_help(self) -> None:
        if self.shows_map and not self.game.solved:
            self._mark_help()

    def show_move(self) -> None:
        if self.planning and self.planning.stage is PlanStage.LOOK:
            self.planning.show_move()

    def answer(self, peg: Peg) -> list[Event]:
        return self.planning.answer(peg) if self.planning else []

    def press_back(self) -> list[Event]:
        if self.planning and not self.planning.go_back():
            self.planning = None
        return []

    def hide_plan(self) -> None:
        self.planning = None

    def turn_to_board(self) -> None:
        if self.planning:
            self.planning.turn_to_board()

    def _mark_help(self) -> None:
        self.game.helped, self.game.is_practice = True, False
        self.records.add_first(fewest_name(self.game.disks, self.rules))

    def set_speed(self, speed: int) -> None:
        if speed in range(len(AUTO_TICKS)):
            self.speed = speed

    def start_solver(self) -> None:
        if self.game.solved:
            return
        self.settle()
        self._solver = solve(self.position, self.rules)
        self._solver_waited = max(AUTO_TICKS)  # so that its first move comes at once
        self._mark_help()

    def stop_solver(self) -> None:
        self._solver = None

    def settle(self) -> None:
        """Stop the solver, and throw away all that was about the position before."""
        self.stop_solver()
        self.planning = None
        self.broke_record = False

    def tick(self) -> list[Event]:
        self._spend(1)
        if self._solver is None:
            return []
        interval = AUTO_TICKS[self.speed]
        self._solver_waited += 1
        if self._solver_waited < interval:
            return []
        self._solver_waited = 0
        move = next(self._solver)
        return [DiskCarried(move.disk, self.position, interval), *self._make(move)]

    def _make(self, move: Move) -> list[Event]:
        self.history.play(move)
        game = self.game
        if not game.solved:
            if self.planning:
                self.planning.follow(game.position)
            return []
        self.settle()
        self.records.add_first(A_TOWER, fewest_name(game.disks, game.rules))
        if game.sets_records:
            result = TowerRecord(game.played, game.ticks)
            self.broke_record = self.records.add_tower(game.disks, result)
            game.leave_ghost(self.records)
        return [Solved()]

    def _travel(self, step: Callable[[], None]) -> list[Event]:
        game, played, before = self.game, self.game.played, self.position
        planning = self.planning
        self.settle()
        step()
        self._count_map_as_help()
        if self.game is not game:
            return [Replaced()]
        if planning and not game.solved:
            self.planning = planning
            planning.follow(game.position)
        if game.played == played:
            return []
        move = game.moves[min(played, game.played)]
        return [Replaced(), DiskCarried(move.disk, before)]
