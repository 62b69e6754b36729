"""What waits behind each of the menu's doors."""

from game.base.language import Phrase, in_context, plural, sentence
from game.profile.profile import Profile
from game.rings.rules import CLASSIC_RINGS, empty_board, filled_areas
from game.rings.solver import different_solutions
from game.words import figures
from game.words.lessons import next_lesson_label, progress
from game.words.rivals import title

WATCH_NEWS = Phrase("The recursion, and the legend")
WEEKDAYS = (
    Phrase("Mo"),
    Phrase("Tu"),
    Phrase("We"),
    Phrase("Th"),
    Phrase("Fr"),
    Phrase("Sa"),
    Phrase("Su"),
)


def run_news(days: int, *, has_climbed_today: bool) -> str:
    if days == 0:
        return sentence("Your best floor of each day")
    if not has_climbed_today:
        return plural(
            "Climb today for {number} day in a row",
            "Climb today for {number} days in a row",
            days + 1,
        )
    if days == 1:
        return sentence("Come back tomorrow for 2 in a row")
    return plural("{number} day in a row!", "{number} days in a row!", days)


def climb_label(profile: Profile) -> str:
    standing = profile.climb.to_go_on_with
    return (
        sentence("Go on: floor {floor}", floor=standing.floor)
        if standing
        else in_context("begin to climb", "Climb")
    )


def todays_label(profile: Profile, code: str) -> str:
    best = profile.records.climbed.get(code)
    return sentence("Today: best {score}", score=best) if best else sentence("Today's climb")


def towers_news(profile: Profile) -> str:
    mode, game = profile.towers, profile.towers.game
    disks = figures.disks(game.disks)
    if game.clock_runs:
        return sentence("Continue: {disks}, move {number}", disks=disks, number=game.played)
    if mode.records.towers:
        most = max(mode.records.towers)
        return sentence(
            "Best: {disks} in {moves}",
            disks=figures.disks(most),
            moves=figures.moves(mode.records.towers[most].moves),
        )
    return (
        sentence("Solved: {disks}", disks=disks)
        if game.solved
        else sentence("Start with {disks}", disks=disks)
    )


def race_news(profile: Profile) -> str:
    mode = profile.race
    news = Phrase("Next: {rival}, {disks}")
    if mode.is_paused:
        news = Phrase("Paused: {rival}, {disks}")
    elif mode.has_beaten_rival:
        news = Phrase("Again: {rival}, {disks}")
    return news(rival=title(mode.race.rival), disks=figures.disks(mode.race.disks))


def rings_news(profile: Profile) -> str:
    mode, game = profile.rings, profile.rings.game
    if any(game.position) and not game.solved:
        return sentence(
            "Continue: {part} of {whole} placed",
            part=len(filled_areas(game.position)),
            whole=len(game.position),
        )
    found = mode.records.found(len(empty_board(CLASSIC_RINGS)))
    return sentence(
        "{part} of {whole} solutions found",
        part=len(found),
        whole=different_solutions(CLASSIC_RINGS),
    )


def learn_news(profile: Profile) -> str:
    lesson, done = profile.records.next_lesson, len(profile.records.lessons_done)
    if lesson is None:
        return progress(done)
    return next_lesson_label(lesson) if done else sentence("Twelve short lessons, no clock")
