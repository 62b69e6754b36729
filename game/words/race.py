"""What is said about a race."""

from game.base.language import Phrase, in_context, plural, sentence
from game.base.ticks import margin, seconds, stopwatch
from game.modes.contest import Contest
from game.modes.race import Race, RaceMode
from game.modes.review import Cause, Review, lesson_after, review
from game.modes.rivals import GHOST
from game.words import figures
from game.words.lessons import advice_after
from game.words.rivals import HABITS

TYPED_START = Phrase("A start that was typed earns no stars.")


def lead(contest: Contest) -> str:
    if contest.lead == 0:
        return in_context("neither is ahead", "Even")
    whole = Phrase("{number} ahead") if contest.lead > 0 else Phrase("{number} behind")
    return whole(number=abs(contest.lead))


def aim(race: Race) -> str:
    if not race.opponent:
        return sentence(
            "You have no ghost yet. To get one, win at this size from the full stack, with no "
            "help, in Towers or a race."
        )
    task = sentence("Get the stack to C in {time} to win.", time=stopwatch(race.time_to_beat))
    return f"{HABITS[race.rival.name]} {task}"


def stars_on_offer(race: Race) -> str:
    if race.rival is GHOST:
        return sentence("A ghost race earns no stars. Beat it, and your ghost gets faster.")
    offer = Phrase("A win earns one star. Win in {moves} for two, or in {fewest} for three.")
    if race.is_typed:
        offer = TYPED_START
    elif race.two_star_moves == race.fewest:
        offer = Phrase("A win earns one star. Win in {moves} for three.")
    hidden = [sentence("The disks are hidden until the clock starts.")] if race.is_scrambled else []
    return " ".join([offer(moves=figures.moves(race.two_star_moves), fewest=race.fewest), *hidden])


def result_heading(race: Race) -> str:
    gap = race.ticks - race.time_to_beat
    if race.is_won:
        return (
            sentence("You win by {time}!", time=margin(-gap))
            if gap
            else sentence("A tie: you win!")
        )
    if race.game.solved:
        return sentence("You lost by {time}", time=margin(gap))
    return plural("You lost by {number} move", "You lost by {number} moves", review(race).to_go)


def standing(mode: RaceMode) -> str:
    race = mode.race
    best = mode.best_against(race.rival) if race.earns_stars else None
    if race.is_won and race.is_typed:
        return TYPED_START()
    if race.is_lost or not best:
        return sentence("The time to beat was {time}.", time=stopwatch(race.time_to_beat))
    stars = figures.stars(best.stars)
    if race.is_scrambled:
        return sentence("Your best from a scramble: {stars}.", stars=stars)
    return sentence("Your best: {time}, and {stars}.", time=stopwatch(best.ticks), stars=stars)


def verdict(race: Race) -> str:
    """What decided it, and the two paces."""
    found = review(race)
    if found.cause is Cause.NO_MOVE:
        return sentence(
            "You made no move in the {time} that your rival took.", time=seconds(found.ticks)
        )
    paces = sentence(
        "You took {time} a move, and your rival took {rival_time}.",
        time=seconds(found.ticks / found.made),
        rival_time=seconds(race.time_to_beat / len(race.opponent)),
    )
    return f"{_cause(found, len(race.opponent))} {paces}"


def _cause(found: Review, rivals_moves: int) -> str:
    won, made, wasted, needed = found.won, found.made, found.wasted, found.needed
    if won and made < rivals_moves:
        fewer = rivals_moves - made
        return plural(
            "You took {number} move fewer than your rival.",
            "You took {number} moves fewer than your rival.",
            fewer,
        )
    if won and wasted == 0:
        return sentence("Pace decided it, and you wasted no move.")
    if won:
        return plural(
            "Pace decided it, and made up for {number} extra move.",
            "Pace decided it, and made up for {number} extra moves.",
            made - needed,
        )
    time = plural(
        "You had time for {part} of the {number} move that a perfect game takes.",
        "You had time for {part} of the {number} moves that a perfect game takes.",
        needed,
        part=made,
    )
    if found.cause is Cause.PACE:
        return " ".join([sentence("Pace decided it."), time])
    set_back = plural(
        "{number} wasted move set you back by {amount}.",
        "{number} wasted moves set you back by {amount}.",
        wasted,
        amount=made - (needed - found.to_go),
    )
    if found.cause is Cause.MISTAKES:
        return " ".join([sentence("Mistakes decided it, for you were quick enough."), set_back])
    return " ".join([sentence("Mistakes and time both cost you."), set_back, time])


def what_to_try_next(race: Race) -> str:
    lesson = lesson_after(race)
    return advice_after(lesson) if lesson or race.is_lost else ""
