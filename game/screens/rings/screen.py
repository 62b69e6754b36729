"""The Rings screen: its board, its hints and its buttons."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from game.base.events import Event
from game.base.language import Phrase, sentence
from game.base.ticks import SECOND, clock
from game.modes.results import Aid
from game.modes.rings import WARM_UP, Onward
from game.parts.actions import copy_link, sizes, undo_and_redo
from game.parts.coach.panel import CoachView, coach_panel
from game.parts.effects import Confetti, Sounds
from game.parts.frame import Frame, Readout, beside, veil
from game.parts.host import Host, Screen
from game.parts.message import Message, as_box
from game.parts.rings.board import RingsBoard
from game.parts.rings.by_keys import RINGS_KEYS
from game.parts.rings.coaching import coach_view, hint_action, pencil_action, typing_news
from game.parts.rings.placing import Picked, TypedOne
from game.places import AtRings
from game.rings.coach.sketches import Sketch, sketch_of
from game.rings.notation import may_follow_one
from game.rings.rules import CLASSIC_RINGS, RING_COUNTS, filled_areas
from game.rings.solver import different_solutions
from game.screens.rings.chooser import Chooser
from game.screens.rings.gallery import GalleryScreen
from game.screens.rings.print_dialog import PrintDialog
from game.screens.rings.side import side_panel
from game.ui.actions import Action, unless
from game.ui.canvas import Canvas
from game.ui.scene import Guide
from game.ui.tree import Node, Stepper
from game.words import figures, instructions
from game.words.cards import Tone
from game.words.rings import ANOTHER, Remark, after_a_one, cost_of, remark, rule

NO_HINT_IS_LEFT = Phrase("Every ring agrees, so no hint is left.")


def _share_under(canvas: Canvas) -> float:
    """The smallest phones need the room for the sums, unless large text needs it more."""
    return 0.52 if canvas.height < 600 and canvas.text_scale == 1 else 0.62


class _Spoiler(Message):
    """While this warning shows, Solutions shows them."""


class RingsScreen(Screen):
    guide = Guide(
        Phrase("Rings"),
        (
            Phrase(
                "Place each number once, so that the numbers inside every ring add up to the same "
                "sum. A number in an overlap counts in both of its rings. Square clues stay where "
                "they are."
            ),
            instructions.PLACING_AND_SWAPPING,
            Phrase(
                "A hint ends in a question. A dealt puzzle earns three stars with no help, two if "
                "you answer the questions yourself, and one if you are shown a number."
            ),
            Phrase(
                "Five empty rings have four solutions, not counting mirror images. "
                "Can you find them all?"
            ),
        ),
        RINGS_KEYS,
    )

    def __init__(self, host: Host) -> None:
        self._host = host
        self.mode = host.profile.rings
        self.frame = Frame(host)
        self.board = RingsBoard(
            host, lambda: self.mode.game, self.mode.play, self.announce, self._sketch
        )
        super().__init__(self.board, self.frame, Sounds(host), Confetti(host))

    @property
    def place(self) -> AtRings:
        return AtRings(self.mode.game.as_given, mark=self.mode.game.mark)

    @property
    def status(self) -> str:
        game = self.mode.game
        whole = Phrase("Rings, {part} of {whole} placed")
        if game.solved:
            whole = Phrase("Rings, {part} of {whole} placed, solved")
        return whole(part=len(filled_areas(game.position)), whole=len(game.position))

    def _coach_view(self) -> CoachView | None:
        mode = self.mode
        if not mode.page:
            return None
        news = as_box(self.frame.message) or typing_news(self.board, mode)
        is_small = self._host.canvas.is_small
        view = coach_view(mode, self.board, mode.page, news, has_tokens=not is_small)
        if mode.coaching.is_at_the_start and mode.offers_warm_up and not is_small:
            return view._replace(rows=[self._warm_up(), *view.rows])
        return view

    # Actions

    def _size(self) -> Stepper:
        return sizes(self.mode.game.rings, RING_COUNTS, figures.RINGS, self.mode.resize)

    def _actions(self) -> Sequence[Action]:
        mode, game = self.mode, self.mode.game
        has_own = game.position != game.start or any(game.marks)
        nothing_placed = unless(has_own, sentence("There is nothing of yours to clear."))
        solutions = self._show_solutions if isinstance(self.frame.message, _Spoiler) else self._warn
        cost = cost_of(Aid.FULL, mode) if game.dealt else ""
        return [
            *undo_and_redo(mode),
            pencil_action(self.board),
            Action(
                sentence("Clear"),
                ("R",),
                mode.clear,
                sentence("Take back all of your numbers"),
                nothing_placed,
            ),
            Action(
                sentence("New puzzle"), ("N",), self._choose, sentence("Deal or enter a puzzle")
            ),
            Action(
                sentence("Solutions"),
                ("S",),
                solutions,
                sentence("Show them all"),
                cost=cost,
                deliberate=True,
            ),
            Action(
                sentence("Print"),
                ("P", "Ctrl+P"),
                self._print,
                sentence("This puzzle, a worksheet or a picture"),
            ),
            self._sum_action(),
        ]

    def _side_actions(self) -> list[Action]:
        mode = self.mode
        link = [] if self._host.canvas.is_small else self._link()
        if mode.game.solved:
            label, run = self._onward()
            return [*link, Action(label, ("Space",), run, label, primary=True, deliberate=True)]
        return [*link, *self._warm_up(), hint_action(mode)]

    def _warm_up(self) -> list[Action]:
        if not self.mode.offers_warm_up:
            return []
        label, deal = sentence("Try an easy puzzle first"), partial(self.mode.deal, WARM_UP)
        return [Action(label, ("U",), deal, sentence("Start small"), primary=not self.mode.page)]

    def _link(self) -> list[Action]:
        dealt = self.mode.game.dealt
        return copy_link(self._host, AtRings(dealt)) if dealt else []

    def _sum_action(self) -> Action:
        cost = cost_of(Aid.NUDGE, self.mode)
        return Action(
            sentence("Tell me the sum"),
            ("T",),
            self.mode.tell_sum,
            sentence("What every ring makes"),
            unless(not self.mode.game.solved, NO_HINT_IS_LEFT()),
            cost,
        )

    def _onward(self) -> tuple[str, Callable[[], list[Event] | None]]:
        mode, game = self.mode, self.mode.game
        match mode.onward:
            case Onward.ANOTHER_DEAL if game.grade:
                return ANOTHER[game.grade](), partial(mode.resize, game.rings)
            case Onward.THE_CLASSIC:
                return sentence("On to the classic"), partial(mode.begin_empty, CLASSIC_RINGS)
            case Onward.ANOTHER_SOLUTION:
                return sentence("Find another"), mode.clear
        return sentence("New puzzle"), self._choose

    def shortcuts(self) -> list[Action]:
        """A solved puzzle has no button for a hint."""
        if not self.mode.game.solved:
            return []
        none_left = Message(sentence("Solved!"), NO_HINT_IS_LEFT(), Tone.GOOD)
        return [Action(sentence("Hint"), ("H",), lambda: [none_left])]

    def _print(self) -> None:
        self._host.show(PrintDialog(self._host))

    def _choose(self) -> None:
        self._host.show(Chooser(self._host))

    def _warn(self) -> list[Event]:
        return [_Spoiler(sentence("Careful"), self._host.canvas.worded(instructions.SPOILER))]

    def _show_solutions(self) -> None:
        self._host.show(GalleryScreen(self._host, self.mode.show_solutions()))

    # Time

    def tick(self) -> None:
        super().tick()
        self.mode.tick()

    def think(self) -> bool:
        self.announce(self.mode.deal_on())
        return self.mode.dealing is not None

    @property
    def is_moving(self) -> bool:
        return self.mode.dealing is not None or super().is_moving

    @property
    def pulse(self) -> Hashable:
        return self._shows_clocks and self.mode.game.ticks // SECOND

    @property
    def _shows_clocks(self) -> bool:
        return not self._host.profile.settings.hides_clocks

    def stall(self, ticks: int) -> None:
        self.mode.stall(ticks)

    def suspend(self) -> None:
        super().suspend()
        self.mode.step_away()

    def resume(self) -> None:
        self.mode.come_back()

    # The tree

    def tree(self) -> Node:
        mode, canvas, view = self.mode, self._host.canvas, self._coach_view()
        paper = veil() if mode.hides_board else self.board.node()
        is_aside = bool(self.frame.message) or isinstance(self.board.gesture, Picked | TypedOne)
        side = (
            coach_panel(self._host, view)
            if view
            else side_panel(canvas, self._remark(), mode, self._side_actions(), is_aside=is_aside)
        )
        actions = list(self._actions())
        if canvas.is_small:  # the side has no room for it
            actions += self._link()
        return self.frame.around(
            sentence("Rings"),
            beside(canvas, paper, side, under=0.8 if view else _share_under(canvas)),
            actions,
            figures=self._readouts(),
            extras=[self._size()],
            is_crowded=view is not None,
        )

    def _remark(self) -> Remark:
        mode, gesture = self.mode, self.board.gesture
        if message := self.frame.message:
            return Remark(message.tag, [message.text], message.tone)
        if isinstance(gesture, TypedOne):
            puzzle = mode.game.puzzle
            return Remark(sentence("1, or more?"), after_a_one(may_follow_one(puzzle), puzzle))
        if isinstance(gesture, Picked) and gesture.number in mode.game.position:
            return Remark(
                sentence("Where?"), [instructions.WHERE_TO_MOVE.about(number=gesture.number)]
            )
        if isinstance(gesture, Picked):
            return Remark(
                sentence("Where?"), [instructions.WHERE_TO_PUT.about(number=gesture.number)]
            )
        if self.board.is_pencilling and not mode.dealing and not mode.game.solved:
            return Remark(
                sentence("Pencil"), [instructions.HOW_TO_PENCIL, instructions.BACK_TO_PEN]
            )
        usual = remark(mode, with_times=self._shows_clocks)
        if self._host.canvas.is_small and mode.game.played == 0:  # the paper has no room for it
            return usual._replace(paragraphs=[rule(mode.game.puzzle), *usual.paragraphs])
        return usual

    def _readouts(self) -> list[Readout]:
        mode, game = self.mode, self.mode.game
        readouts = []
        if plan := mode.plan:
            readouts.append(Readout(sentence("Sum"), str(plan)))
        if self._shows_clocks:
            readouts.append(Readout(sentence("Time"), clock(game.ticks)))
        if game.dealt:
            readouts.append(Readout(sentence("Code"), game.dealt.code))
        if game.is_open:
            found = figures.out_of(len(mode.found), different_solutions(game.rings))
            readouts.append(Readout(sentence("Found"), found))
        return readouts

    def _sketch(self) -> Sketch | None:
        """Whatever the words name is lit."""
        mode, game = self.mode, self.mode.game
        if page := mode.coaching.page:
            return sketch_of(page)
        are_named = all(game.position) and 0 < len(game.odd_rings) < game.rings
        return Sketch(game.odd_rings) if are_named else None
