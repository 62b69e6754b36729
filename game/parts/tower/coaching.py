"""A towers hint as the coach's panel shows it, and a board that gives way to its questions."""

from collections.abc import Callable, Iterable
from functools import partial

from game.base.events import Event
from game.base.language import Phrase, sentence
from game.hanoi.rules import PEGS, top_disk
from game.modes.events import Answered
from game.modes.planning import Planning, PlanStage
from game.modes.towers import TowersMode
from game.parts.coach.panel import CoachView, back_action
from game.parts.host import Host
from game.parts.message import PieceTouched
from game.parts.tower.board import Grip, HasTower, Hold, TowerBoard
from game.parts.tower.flags import draw_plan
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.rect import Point, Rect
from game.words import spoken
from game.words.cards import Box
from game.words.house import SLIPPED
from game.words.plan import next_plan_press, plan_card, praise

HEADROOM = 110  # for the arrows of a plan, or the card of a win
ABOUT_HINT = Phrase("Work out a plan, one step at a press")


def plan_view(mode: TowersMode, planning: Planning, news: Box | None) -> CoachView:
    stage = planning.stage
    onward = Action(
        next_plan_press(planning),
        ("H",),
        mode.press_hint,
        ABOUT_HINT(),
        primary=stage is PlanStage.LOOK and planning.has_questions,
        deliberate=True,
    )
    rows = [[back_action(mode.press_back), onward]]
    if stage is PlanStage.LOOK and planning.has_questions:
        rows.insert(
            0,
            [
                Action(
                    sentence("Just show the move"),
                    ("V",),
                    mode.show_move,
                    sentence("Skip the questions"),
                )
            ],
        )
    elif stage is PlanStage.WHY:
        rows.insert(0, [Action(peg, (peg,), partial(mode.answer, peg)) for peg in PEGS])
    elif stage is not PlanStage.LOOK:
        hide = Action(
            sentence("Hide flags") if planning.flagged else sentence("Close"),
            ("X",),
            mode.hide_plan,
            sentence("Put the plan away"),
        )
        rows = [[hide, onward]]
        if stage is PlanStage.DO and planning.keeps_flags and planning.has_questions:
            rows = [[hide], [back_action(mode.press_back), onward]]
    card = plan_card(planning)
    if stage is PlanStage.PLAY and mode.game.has_slipped:
        news = news or Box(SLIPPED())
    return CoachView(card.interrupted_by(news) if news else card, rows)


class CoachedTowerBoard(TowerBoard):
    """It shows the plan. While the coach asks for a peg, a press on one, or its key, answers."""

    def __init__(
        self,
        host: Host,
        tower: HasTower,
        mode: TowersMode,
        announce: Callable[[Iterable[Event]], None],
        on_touch: Callable[[], list[Event]],
    ) -> None:
        super().__init__(host, tower, announce, on_touch, HEADROOM)
        self._coach = mode

    def react(self, event: Event) -> None:
        super().react(event)
        match event:
            case PieceTouched():
                self._coach.turn_to_board()
            case Answered(is_right=True) if self._coach.planning:
                for each in praise(self._coach.planning):  # it may be the same as the last
                    self._host.say(each.text)

    def _described(self) -> str:
        flagged = self._coach.planning.flagged if self._coach.planning else ()
        return " ".join([super()._described(), *map(spoken.flag, flagged)])

    @property
    def _is_asked(self) -> bool:
        return self._coach.planning is not None and self._coach.planning.question is not None

    def can_take(self, point: Point) -> bool:
        return super().can_take(point) or (self._is_asked and self.layout().rect.holds(point))

    def _choose(self, hold: Hold) -> None:
        """A disk can still be dragged, so a press on one answers only if it ends as a click."""
        can_be_dragged = hold.grip is Grip.DRAGGED and hold.source in self.position
        if self._is_asked and not self.hold and not can_be_dragged:
            self._answer(hold)
        else:
            super()._choose(hold)

    def _lift(self, hold: Hold) -> None:
        if self._is_asked:
            self.let_go()
            self._answer(hold)
        else:
            super()._lift(hold)

    def _answer(self, hold: Hold) -> None:
        if hold.grip is Grip.KEYED or self.layout().rect.holds(hold.pressed_at):
            self._announce([PieceTouched(is_lifted=False), *self._coach.answer(hold.source)])

    @property
    def _road_opacity(self) -> float:
        """The roads give way to the plan's arrows, and to the card of a win."""
        if self._coach.game.solved:
            return 0
        planning = self._coach.planning
        has_arrows = planning and (planning.slip or planning.stage in (PlanStage.WHY, PlanStage.DO))
        return 0.22 if has_arrows else 1

    def draw(self, canvas: Canvas, rect: Rect, blend: float) -> None:
        super().draw(canvas, rect, blend)
        if planning := self._coach.planning:
            spots = self.spots(self.layout(), blend)
            if self.hold:
                del spots[top_disk(planning.position, self.hold.source)]
            draw_plan(canvas, self.layout(), planning, spots)
