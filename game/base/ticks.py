"""Game time is a count of ticks, so a game is the same however often it is drawn."""

from game.base.language import decimal, decimal_mark, sentence

SECOND = 100
TICK_NS = 1_000_000_000 // SECOND

MINUTE, HOUR, DAY = 60, 3600, 24 * 3600  # these are in seconds, and not in ticks
YEAR = 365 * DAY + 6 * HOUR


def clock(ticks: int) -> str:
    """Like 1:07, or 2:01:07 after an hour."""
    minutes, seconds = divmod(ticks // SECOND, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def stopwatch(ticks: int) -> str:
    """Like 1:07.4."""
    return f"{clock(ticks)}{decimal_mark()}{ticks % SECOND * 10 // SECOND}"


def seconds(ticks: float) -> str:
    """Like 1.25 s."""
    return sentence("{seconds} s", seconds=decimal(round(ticks / SECOND, 2)))


def margin(ticks: int) -> str:
    """Like 0.3 s, never rounded up, and never down to nothing."""
    tenth = SECOND // 10
    return seconds(ticks if ticks < tenth else ticks - ticks % tenth)
