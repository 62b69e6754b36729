"""What is said about a race."""

from game.base.english import capital, count
from game.base.ticks import margin, seconds, stopwatch
from game.modes.contest import Contest
from game.modes.race import Race, RaceMode
from game.modes.review import Cause, lesson_after, review
from game.modes.rivals import GHOST
from game.words.lessons import advice_after
from game.words.rivals import HABITS, title


def lead(contest: Contest) -> str:
    if contest.lead == 0:
        return "Even"
    return f"{abs(contest.lead)} {'ahead' if contest.lead > 0 else 'behind'}"


def how_to_get_a_ghost(disks: int) -> str:
    return f"Win with {disks} disks from the full stack, with no help, in Towers or a race."


def aim(race: Race) -> str:
    rival = title(race.rival)
    if not race.opponent:
        return f"You have no ghost yet. {how_to_get_a_ghost(race.disks)}"
    habit = f"{capital(rival)} {HABITS[race.rival.name]}."
    return f"{habit} Get the stack to C in {stopwatch(race.time_to_beat)} to win."


def stars_on_offer(race: Race) -> str:
    if race.rival is GHOST:
        return "A ghost race earns no stars. Beat it, and your ghost gets faster."
    hidden = " The disks are hidden until the clock starts." if race.is_scrambled else ""
    if race.is_typed:
        return f"A start that was typed earns no stars.{hidden}"
    fewest = race.game.fewest
    more = f"{race.two_star_moves} moves for two, or in {fewest} for three"
    if race.two_star_moves == fewest:
        more = f"{count(fewest, 'move')} for three"
    return f"A win earns one star. Win in {more}.{hidden}"


def result_heading(race: Race) -> str:
    gap = race.ticks - race.time_to_beat
    if race.is_won:
        return "A tie: you win!" if gap == 0 else f"You win by {margin(-gap)}!"
    return f"You lost by {margin(gap) if race.game.solved else count(review(race).to_go, 'move')}"


def standing(mode: RaceMode) -> str:
    race = mode.race
    best = mode.best_against(race.rival) if race.earns_stars else None
    if race.is_won and race.is_typed:
        return "A start that was typed earns no stars."
    if race.is_lost or not best:
        return f"{capital(title(race.rival))} took {stopwatch(race.time_to_beat)}."
    if race.is_scrambled:
        return f"Your best from a scramble: {count(best.stars, 'star')}."
    return f"Your best: {stopwatch(best.ticks)}, and {count(best.stars, 'star')}."


def verdict(race: Race) -> str:
    """One sentence on what decided it."""
    cause, won, ticks, made, wasted, needed, to_go = review(race)
    rival, their_pace = title(race.rival), seconds(race.time_to_beat / len(race.opponent))
    if cause is Cause.NO_MOVE:
        return f"You made no move in the {seconds(ticks)} that {rival} took."
    paces = f"{seconds(ticks / made)} a move against {rival}'s {their_pace}"
    if won and made < len(race.opponent):
        return (
            f"You took {count(len(race.opponent) - made, 'move')} fewer than {rival}, at {paces}."
        )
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


def what_to_try_next(race: Race) -> str:
    lesson = lesson_after(race)
    return advice_after(lesson) if lesson or race.is_lost else ""
