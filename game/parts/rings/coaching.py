"""A rings hint as the coach's panel shows it: the card, and the buttons that go with it."""

from functools import partial

from game.modes.coaching import Coaching
from game.modes.results import Aid
from game.modes.rings import RingsMode
from game.parts.coach.panel import CHOICE_KEYS, CoachView, back_action
from game.parts.rings.board import RingsBoard, TypedOne
from game.parts.rings.digits import may_follow_one
from game.ui.actions import Action
from game.words.cards import Box
from game.words.coach import card_for
from game.words.proofs import proof_card
from game.words.rings import after_a_one, cost_of, next_press
from game.words.tone import Tone


def hint_action(mode: RingsMode) -> Action:
    coaching = mode.coaching
    return Action(
        next_press(coaching) if coaching else "Hint",
        ("H",),
        mode.press_hint,
        "A hint, one step at a press",
        cost=cost_of(coaching.aid_of(coaching.coming) if coaching else Aid.NUDGE, mode),
        primary=True,
        deliberate=True,
    )


def coach_view(
    mode: RingsMode, board: RingsBoard, coaching: Coaching, news: Box | None
) -> CoachView:
    """Any `news` is shown on the card, so that the question does not vanish."""
    if coaching.proof:
        card = proof_card(coaching.advice, coaching.proof, coaching.proof_index)
    else:
        card = card_for(coaching.advice, coaching.page, coaching.answer)
    rows = [[back_action(mode.press_back), hint_action(mode)]]
    if coaching.can_be_proved:
        rows.insert(0, [Action("Prove it", ("V",), mode.prove, "The whole argument")])
    if sums := coaching.sums_offered:
        choices = zip(sums, CHOICE_KEYS, strict=False)
        rows.insert(
            0,
            [
                Action(str(total), (key,), partial(mode.choose_sum, total), "Answer with this sum")
                for total, key in choices
            ],
        )

    def answer_with(candidate: str) -> None:
        board.make(coaching.trying(candidate))

    card = card.interrupted_by(news) if news else card
    return CoachView(card, rows, answer_with if coaching.offers_candidates else None)


def typing_news(board: RingsBoard, mode: RingsMode) -> Box | None:
    """While a typed 1 waits for a second digit."""
    if not isinstance(board.gesture, TypedOne):
        return None
    return Box(
        " ".join(after_a_one(may_follow_one(mode.game.puzzle), mode.game.puzzle)), tone=Tone.PLAIN
    )
