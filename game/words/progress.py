"""A player's progress: on their own page, in a line to hand in, and in a spreadsheet."""

import csv
from collections.abc import Iterable, Sequence
from datetime import date
from io import StringIO

from game import NAME
from game.base.language import Phrase, in_context, plural, sentence
from game.modes.climb.temple import FLOORS
from game.modes.learn import LESSON_COUNT
from game.modes.results import LessonResult
from game.profile.progress import Progress
from game.words.figures import NOTHING, short_date
from game.words.players import shown

RESULTS = {
    LessonResult.DONE: Phrase("done"),
    LessonResult.DONE_WITH_MISTAKES: Phrase("done, with several mistakes"),
    LessonResult.TRIED: Phrase("tried, and not done"),
    LessonResult.NOT_TRIED: Phrase("not tried"),
}
_CELLS = {  # with no comma, at which a spreadsheet may split a cell
    LessonResult.DONE: Phrase("done"),
    LessonResult.DONE_WITH_MISTAKES: Phrase("done with mistakes"),
    LessonResult.TRIED: Phrase("tried"),
}
PROGRESS_COPIED = Phrase("Your progress is copied. Paste it where you hand your work in.")
TABLE_COPIED = Phrase("The table is copied. Paste it into a spreadsheet.")
THIS_DEVICE = Phrase("this device")
ABOUT_RECORDS = (
    Phrase(
        "A lesson shows your best go at it. Several mistakes means mistakes on two boards or more, "
        "so do it again for a full tick."
    ),
    Phrase(
        "A race that is won earns its stars against every slower rival too. Scrambled races have "
        "stars of their own. Your ghost is your fastest win with no help."
    ),
    Phrase("Save to a file keeps everything, to hand in or to take to another device."),
)
ABOUT_TOP_TEN = (Phrase("These are the best climbs of all the players on this device."),)
ABOUT_CLASS = (
    Phrase("There is a row for each player on this device."),
    Phrase(
        "Open files adds a row for each save that was handed in. Those are only shown: nothing is "
        "stored or changed, and they are gone when the game is closed."
    ),
)


def best_floor(floors_won: int | None, otherwise: str = NOTHING) -> str:
    """The one that was reached, as in the top ten."""
    if floors_won is None:
        return otherwise
    return in_context("in the title", "top") if floors_won == len(FLOORS) else str(floors_won + 1)


def summary(progress: Progress) -> dict[str, str]:
    return {
        sentence("Best floor"): best_floor(progress.floors_won),
        sentence("High Temple floor"): best_floor(progress.high_floors_won),
        sentence("Ring stars"): str(progress.ring_stars),
        sentence("Race stars"): str(progress.race_stars),
    }


def last_played(day: date | None, today: date) -> str:
    if day is None:
        return NOTHING
    return {0: sentence("today"), 1: sentence("yesterday")}.get((today - day).days) or short_date(
        day
    )


def lessons_done(progress: Progress) -> str:
    done = sum(result > LessonResult.TRIED for result in progress.lessons)
    return plural("{number} lesson done", "{number} lessons done", done)


def lesson_result(number: int, result: LessonResult) -> str:
    return sentence("Lesson {lesson}: {result}.", lesson=number, result=RESULTS[result])


def _lessons_with(result: LessonResult, progress: Progress) -> str:
    numbers = [str(number) for number, each in enumerate(progress.lessons, 1) if each is result]
    return ", ".join(numbers) or sentence("none")


def lesson_results(progress: Progress) -> str:
    return sentence(
        "Lessons done: {done}. Done with several mistakes: {with_mistakes}. "
        "Tried and not done: {tried}.",
        done=_lessons_with(LessonResult.DONE, progress),
        with_mistakes=_lessons_with(LessonResult.DONE_WITH_MISTAKES, progress),
        tried=_lessons_with(LessonResult.TRIED, progress),
    )


def _best_towers(progress: Progress) -> str:
    towers = (
        plural("{number} disk in {fewest}", "{number} disks in {fewest}", disks, fewest=best.moves)
        for disks, best in progress.towers.items()
    )
    return ", ".join(towers)


def progress_line(progress: Progress, today: date) -> str:
    """It begins with the game's name, so that no spreadsheet takes it for a formula."""
    return sentence(
        "{game}, {name}, {date}. {lessons} Best floor: {floor}. High Temple floor: {high_floor}. "
        "Ring stars: {ring_stars}. Race stars: {race_stars}. Fewest moves: {towers}.",
        game=NAME,
        name=shown(progress.name),
        date=short_date(today),
        lessons=lesson_results(progress),
        floor=best_floor(progress.floors_won, sentence("none")),
        high_floor=best_floor(progress.high_floors_won, sentence("none")),
        ring_stars=progress.ring_stars,
        race_stars=progress.race_stars,
        towers=_best_towers(progress) or sentence("none"),
    )


def spreadsheet(rows: Iterable[tuple[str, Progress]]) -> str:
    """Each row comes with the name of its file, if it has one."""
    lessons = [sentence("Lesson {lesson}", lesson=number + 1) for number in range(LESSON_COUNT)]
    headings = (
        sentence("Best floor"),
        sentence("High Temple floor"),
        sentence("Ring stars"),
        sentence("Race stars"),
        sentence("Last played"),
        sentence("From"),
    )
    text = StringIO()
    writer = csv.writer(text, csv.excel_tab, lineterminator="\n")
    writer.writerow([sentence("Name"), *lessons, *headings])
    for file_name, progress in rows:
        writer.writerow(
            [
                _as_text(shown(progress.name)),
                *(_CELLS.get(result, "") for result in progress.lessons),
                best_floor(progress.floors_won, ""),
                best_floor(progress.high_floors_won, ""),
                progress.ring_stars,
                progress.race_stars,
                progress.last_played,
                _as_text(file_name or THIS_DEVICE()),
            ]
        )
    return text.getvalue()


def _as_text(name: str) -> str:
    """An apostrophe stops a spreadsheet from reading a formula or a number."""
    return name if name[0].isalpha() else f"'{name}"


def handed_in(added: int, refusals: Sequence[str]) -> str:
    rows = plural("{number} file is in the table.", "{number} files are in the table.", added)
    return " ".join([rows, *refusals])
