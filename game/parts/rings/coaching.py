"""A rings hint as the coach's panel shows it: the card, and the buttons that go with it."""

from functools import partial

from msgspec.structs import replace

from game.base.language import sentence
from game.modes.coaching import aid_of, only_turns_the_page
from game.modes.results import Aid
from game.modes.rings import RingsMode
from game.parts.coach.panel import CHOICE_KEYS, CoachView, back_action
from game.parts.rings.board import RingsBoard
from game.parts.rings.placing import TypedOne
from game.rings.coach.pages import Kind, Page
from game.rings.notation import may_follow_one
from game.rings.rules import Put
from game.ui.actions import Action, two_way
from game.words.cards import Box, Tokens, Tone
from game.words.coach import NOTHING_FITS, card_for
from game.words.rings import after_a_one, asking_why, back_press, cost_of, next_press
from game.words.sums import placings


def hint_action(mode: RingsMode) -> Action:
    """It is gold only where it turns a page, and gives nothing away."""
    page = mode.page
    is_under_way = page is not None and page.kind is not Kind.DONE
    return Action(
        next_press(page) if page else sentence("Hint"),
        ("H",),
        mode.press_hint,
        sentence("A hint, one step at a press"),
        cost=cost_of(aid_of(page.turned()) if page and is_under_way else Aid.NUDGE, mode),
        primary=page is not None and only_turns_the_page(page),
        deliberate=True,
    )


def pencil_action(board: RingsBoard) -> Action:
    def switch() -> None:
        board.is_pencilling = not board.is_pencilling

    labels = sentence("Pencil"), sentence("Pen")
    about = sentence("Pencil in what might go in an area")
    return two_way(labels, "E", switch, about, is_on=board.is_pencilling)


def coach_view(
    mode: RingsMode, board: RingsBoard, page: Page, news: Box | None, *, has_tokens: bool = True
) -> CoachView:
    """Any `news` is shown on the card, so that the question does not vanish."""
    card = card_for(page)
    if not has_tokens:  # the tray has the same numbers
        card = replace(
            card, blocks=tuple(each for each in card.blocks if not isinstance(each, Tokens))
        )
    back = back_action(mode.press_back, back_press(mode))
    rows = [*_other_rows(mode, page), [back, hint_action(mode)]]
    return CoachView(card.interrupted_by(news) if news else card, rows, _answers(mode, board, page))


def _other_rows(mode: RingsMode, page: Page) -> list[list[Action]]:
    if page.kind is Kind.WORK:
        action = Action(
            NOTHING_FITS(), ("X",), mode.say_nothing_fits, sentence("No number in the tray fits")
        )
    elif page.can_be_explained:
        action = Action(asking_why(page), ("V",), mode.explain, sentence("The reason"))
    elif page.can_be_proved:
        action = Action(sentence("Prove it"), ("V",), mode.prove, sentence("The whole argument"))
    elif page.kind is Kind.PROOF:
        action = Action(
            sentence("Leave the proof"), ("X",), mode.leave_proof, sentence("Back to the hint")
        )
    else:
        return []
    return [[action._replace(deliberate=True)]]


def _answers(mode: RingsMode, board: RingsBoard, page: Page) -> dict[str, Action]:
    actions, area = [], page.asked_area
    if page.ways_open and (equation := page.hint.equation):
        for way, key in zip(equation.ways, CHOICE_KEYS, strict=False):
            actions.append(Action(placings(way), (key,), partial(mode.pick, way)))
    elif page.kind in (Kind.ASK, Kind.WORK) and area is not None:
        for number in page.working.tray:
            actions.append(Action(str(number), (), partial(board.make, Put(area, number))))
    return {action.label: action._replace(deliberate=True) for action in actions}


def typing_news(board: RingsBoard, mode: RingsMode) -> Box | None:
    """While a typed 1 waits for a second digit."""
    if not isinstance(board.gesture, TypedOne):
        return None
    return Box(
        " ".join(after_a_one(may_follow_one(mode.game.puzzle), mode.game.puzzle)), tone=Tone.PLAIN
    )
