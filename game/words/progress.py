"""A player's progress: on their own page, in a line to hand in, and in a spreadsheet."""

import csv
from collections.abc import Iterable, Sequence
from datetime import date
from io import StringIO

from game import NAME
from game.base.english import plural, sentence
from game.modes.climb.temple import FLOORS
from game.modes.learn import LESSON_COUNT
from game.modes.results import LessonResult
from game.profile.progress import Progress
from game.words.climb import short_date
from game.words.players import shown

RESULTS = {
    LessonResult.DONE: "done",
    LessonResult.DONE_WITH_MISTAKES: "done, with several mistakes",
    LessonResult.TRIED: "tried, and not done",
    LessonResult.NOT_TRIED: "not tried",
}
_CELLS = {  # with no comma, at which a spreadsheet may split a cell
    LessonResult.DONE: "done",
    LessonResult.DONE_WITH_MISTAKES: "done with mistakes",
    LessonResult.TRIED: "tried",
    LessonResult.NOT_TRIED: "",
}
PROGRESS_COPIED = "Your progress is copied. Paste it where you hand your work in."
TABLE_COPIED = "The table is copied. Paste it into a spreadsheet."
THIS_DEVICE = "this device"
NOTHING = "–"
ABOUT_RECORDS = (
    "A lesson shows your best go at it. Several mistakes means mistakes on two boards or more, so "
    "do it again for a full tick.",
    "A race that is won earns its stars against every slower rival too. Scrambled races have "
    "stars of their own. Your ghost is your fastest win with no help.",
    "Save to a file keeps everything, to hand in or to take to another device.",
)
ABOUT_TOP_TEN = ("These are the best climbs of all the players on this device.",)
ABOUT_CLASS = (
    "There is a row for each player on this device.",
    "Open files adds a row for each save that was handed in. Those are only shown: nothing is "
    "stored or changed, and they are gone when the game is closed.",
)


def best_floor(floors_won: int | None, otherwise: str = NOTHING) -> str:
    """The one that was reached, as in the top ten."""
    if floors_won is None:
        return otherwise
    return "top" if floors_won == len(FLOORS) else str(floors_won + 1)


def figures(progress: Progress) -> dict[str, str]:
    return {
        "Best floor": best_floor(progress.floors_won),
        "High Temple floor": best_floor(progress.high_floors_won),
        "Ring stars": str(progress.ring_stars),
        "Race stars": str(progress.race_stars),
    }


def captioned(caption: str, figure: str) -> str:
    return sentence("{caption}: {figure}", caption=caption, figure=figure)


def last_played(day: date | None, today: date) -> str:
    if day is None:
        return NOTHING
    return {0: "today", 1: "yesterday"}.get((today - day).days) or short_date(day)


def lessons_done(progress: Progress) -> str:
    done = sum(result > LessonResult.TRIED for result in progress.lessons)
    return plural("{number} lesson done", "{number} lessons done", done)


def lesson_result(number: int, result: LessonResult) -> str:
    return sentence("Lesson {number}: {result}.", number=number, result=RESULTS[result])


def _lessons_with(result: LessonResult, progress: Progress) -> str:
    numbers = [str(number) for number, each in enumerate(progress.lessons, 1) if each is result]
    return ", ".join(numbers) or "none"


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
        plural("{number} disk in {moves}", "{number} disks in {moves}", disks, moves=best.moves)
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
        floor=best_floor(progress.floors_won, "none"),
        high_floor=best_floor(progress.high_floors_won, "none"),
        ring_stars=progress.ring_stars,
        race_stars=progress.race_stars,
        towers=_best_towers(progress) or "none",
    )


def spreadsheet(rows: Iterable[tuple[str, Progress]]) -> str:
    """Each row comes with the name of its file, if it has one."""
    lessons = [sentence("Lesson {number}", number=number + 1) for number in range(LESSON_COUNT)]
    headings = "Best floor", "High Temple floor", "Ring stars", "Race stars", "Last played", "From"
    text = StringIO()
    writer = csv.writer(text, csv.excel_tab, lineterminator="\n")
    writer.writerow(["Name", *lessons, *headings])
    for file_name, progress in rows:
        writer.writerow(
            [
                _as_text(shown(progress.name)),
                *(_CELLS[result] for result in progress.lessons),
                best_floor(progress.floors_won, ""),
                best_floor(progress.high_floors_won, ""),
                progress.ring_stars,
                progress.race_stars,
                progress.last_played,
                _as_text(file_name or THIS_DEVICE),
            ]
        )
    return text.getvalue()


def _as_text(name: str) -> str:
    """An apostrophe stops a spreadsheet from reading a formula or a number."""
    return name if name[0].isalpha() else f"'{name}"


def handed_in(added: int, refusals: Sequence[str]) -> str:
    rows = plural("{number} file is in the table.", "{number} files are in the table.", added)
    return " ".join([rows, *refusals])
