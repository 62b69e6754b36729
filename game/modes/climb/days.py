"""The days on which a player has climbed. No day is judged by the clock, so none is ever lost."""

from collections.abc import Container
from datetime import date, timedelta

A_DAY = timedelta(days=1)


def last_week(today: date) -> list[date]:
    return [today - ago * A_DAY for ago in range(6, -1, -1)]


def run_of_days(climbed: Container[date], today: date) -> int:
    """A run that reached yesterday is not broken until today is over."""
    last = today if today in climbed else today - A_DAY
    run = 0
    while last - run * A_DAY in climbed:
        run += 1
    return run
