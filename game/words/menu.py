"""What waits behind each of the menu's doors."""

from game.base.english import count, sentence
from game.profile.profile import Profile
from game.rings.rules import CLASSIC_RINGS, empty_board, filled_areas
from game.rings.solver import different_solutions
from game.words.lessons import next_lesson_label, progress
from game.words.rivals import title

WATCH_NEWS = "The recursion, and the legend"
WEEKDAYS = ("Mo", "Tu", "We", "Th", "Fr", "Sa", "Su")


def run_news(days: int, *, has_climbed_today: bool) -> str:
    if days == 0:
        return "Your best floor of each day"
    if not has_climbed_today:
        return f"Climb today for {days + 1} days in a row"
    return f"{days} days in a row!" if days > 1 else "Come back tomorrow for 2 in a row"


def climb_label(profile: Profile) -> str:
    standing = profile.climb.to_go_on_with
    return f"Go on: floor {standing.floor}" if standing else "Climb"


def todays_label(profile: Profile, code: str) -> str:
    best = profile.records.climbed.get(code)
    return f"Today: best {best:,}" if best else "Today's climb"


def towers_news(profile: Profile) -> str:
    mode, game = profile.towers, profile.towers.game
    disks = count(game.disks, "disk")
    if game.clock_runs:
        return f"Continue: {disks}, move {game.played:,}"
    if mode.records.towers:
        most = max(mode.records.towers)
        return f"Best: {count(most, 'disk')} in {count(mode.records.towers[most].moves, 'move')}"
    return f"Solved: {disks}" if game.solved else f"Start with {disks}"


def race_news(profile: Profile) -> str:
    mode = profile.race
    news = "Next: {rival}, {disks} disks"
    if mode.is_paused:
        news = "Paused: {rival}, {disks} disks"
    elif mode.has_beaten_rival:
        news = "Again: {rival}, {disks} disks"
    return sentence(news, rival=title(mode.race.rival), disks=mode.race.disks)


def rings_news(profile: Profile) -> str:
    mode, game = profile.rings, profile.rings.game
    if any(game.position) and not game.solved:
        return f"Continue: {len(filled_areas(game.position))} of {len(game.position)} placed"
    found = mode.records.found(len(empty_board(CLASSIC_RINGS)))
    return f"{len(found)} of {different_solutions(CLASSIC_RINGS)} solutions found"


def learn_news(profile: Profile) -> str:
    lesson, done = profile.records.next_lesson, len(profile.records.lessons_done)
    if lesson is None:
        return progress(done)
    return next_lesson_label(lesson) if done else "Twelve short lessons, no clock"
