"""What is said of a climb that has ended."""

from game import NAME
from game.base.language import Phrase, plural, sentence
from game.base.ticks import seconds
from game.modes.climb.codes import is_high
from game.modes.climb.standing import Fall, Standing
from game.modes.climb.temple import FLOORS, FLOORS_A_STOREY
from game.modes.results import ClimbRecord
from game.words import figures
from game.words.climb import ONLY_TOO_SLOW, OWN_PACE, height, temple_name
from game.words.lessons import advice_after

ABOUT_INITIALS = Phrase("Use up to three letters from A to Z, or digits.")


def comparison(points: int, best_other: int) -> str:
    gain = points - best_other
    if best_other == 0:
        return (
            sentence("Your first score to beat!")
            if gain
            else sentence("Everyone starts somewhere.")
        )
    if gain == 0:
        return sentence("Level with the best!")
    return (
        Phrase("A new best, by {amount}") if gain > 0 else Phrase("{amount} short of the best")
    )(amount=abs(gain))


def climb_figures(standing: Standing) -> dict[str, str]:
    score, gates = standing.score, standing.gates_reached
    useful = pace = "–"
    if score.moves > 0:
        useful = sentence("{number}%", number=100 * (score.moves - score.wasted) // score.moves)
        pace = "–" if standing.own_pace else seconds(score.floor_ticks / score.moves)
    return {
        sentence("Best streak"): str(score.best_streak),
        sentence("Useful moves"): useful,
        sentence("Time per move"): pace,
        sentence("Gates"): figures.out_of(score.gates_opened, gates) if gates else "–",
    }


def what_to_try_next(standing: Standing) -> str:
    if standing.was_only_too_slow and standing.has_moved:
        return ONLY_TOO_SLOW()
    return advice_after(standing.lesson) if standing.falls else sentence("Not one lamp went out.")


def cause_of(fall: Fall) -> str:
    if fall.first_wasted is None:
        return plural("{number} move left", "{number} moves left", fall.to_go)
    return sentence("Move {number} wasted", number=fall.first_wasted)


def reached(floors_won: int) -> str:
    if floors_won == len(FLOORS):
        return sentence("The top!")
    return sentence("Out of lamps on floor {floor}", floor=floors_won + 1)


def result_line(climb: ClimbRecord) -> str:
    """For the clipboard."""
    temple = [temple_name(high=is_high(climb.code)), *([OWN_PACE()] if climb.own_pace else [])]
    whole = Phrase("{game}, {temple}, climb {code}: {points}, {height}, by {initials}")
    if climb.is_repeat:
        whole = Phrase("{game}, {temple}, climb {code}: {points}, {height}, by {initials} (repeat)")
    line = whole(
        game=NAME,
        temple=", ".join(temple),
        code=climb.code,
        points=figures.points(climb.points),
        height=height(climb.floors_won),
        initials=climb.initials,
    )
    return f"{line} [{at_a_glance(climb)}]"


def at_a_glance(climb: ClimbRecord) -> str:
    """A sign for each floor, in storeys, like "### #+# #x. ... ... ..."."""

    def sign(floor: int) -> str:
        if floor <= climb.floors_won:
            return "+" if floor in climb.falls else "#"
        return "x" if floor == climb.floors_won + 1 else "."

    signs = "".join(map(sign, range(1, len(FLOORS) + 1)))
    return " ".join(
        signs[at : at + FLOORS_A_STOREY] for at in range(0, len(signs), FLOORS_A_STOREY)
    )


def climb_summary(climb: ClimbRecord) -> str:
    return figures.captioned(
        climb.initials, f"{figures.points(climb.points)}, {height(climb.floors_won)}"
    )


def about_repeat(climb: ClimbRecord) -> str:
    return sentence(
        "The same floors, from the code {code}. A new score is marked as a repeat.", code=climb.code
    )
