"""What is said about a race."""

from game.base.english import capital, count
from game.base.ticks import seconds, stopwatch
from game.hanoi.rules import is_classic
from game.modes.race import Race, RaceMode
from game.modes.review import Cause, review
from game.modes.rivals import Rival


def title(rival: Rival) -> str:
    return f"the {rival.name.capitalize()}"


def result_heading(race: Race) -> str:
    if race.is_lost:
        return f"{capital(title(race.rival))} wins"
    return "A tie: you win!" if race.ticks == race.time_to_beat else "You win!"


def standing(mode: RaceMode) -> str:
    race, best = mode.race, mode.best
    if not is_classic(race.start):
        return "A scrambled start sets no record."
    if not best:
        return f"{capital(title(race.rival))} took {stopwatch(race.time_to_beat)}."
    return f"Your best: {stopwatch(best.ticks)}, and {count(best.stars, 'star')}."


def stars_on_offer(race: Race) -> str:
    fewest = race.game.fewest
    more = f"{race.two_star_moves} moves for two, or in {fewest} for three"
    if race.two_star_moves == fewest:
        more = f"{count(fewest, 'move')} for three"
    kept = "" if is_classic(race.start) else " Records are kept only from the classic start."
    return f"A win earns one star. Win in {more}.{kept}"


def verdict(race: Race) -> str:
    """One sentence on what decided it."""
    cause, won, ticks, made, wasted, needed, to_go = review(race)
    rival = title(race.rival)
    if cause is Cause.NO_MOVE:
        return f"You made no move in the {seconds(ticks)} that {rival} took."
    paces = f"{seconds(ticks / made)} a move against {rival}'s {seconds(race.rival.pace)}"
    if won and wasted == 0:
        return f"Pace decided it: you took {paces}, and wasted none."
    if won:
        extra = count(made - needed, "extra move")
        return f"Pace decided it: you took {paces}, enough to make up for {extra}."
    if cause is Cause.PACE:
        return (
            f"Pace decided it: at {paces}, you had time for {made} "
            f"of the {needed} moves that even a perfect game takes."
        )
    set_back = f"{count(wasted, 'wasted move')} set you back by {made - (needed - to_go)}"
    if cause is Cause.MISTAKES:
        return f"Mistakes decided it: you were quick enough, at {paces}, but {set_back}."
    return (
        f"Mistakes and time both cost you: {set_back}, "
        f"and you had time for only {made} of the {needed} moves needed."
    )
