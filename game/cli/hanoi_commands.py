"""`moves` and `doomsday`."""

import sys
from argparse import Namespace
from contextlib import suppress
from math import ceil

from game.base.errors import InputError, quoted
from game.base.numerals import parse_number, parse_whole
from game.base.ticks import DAY, YEAR
from game.cli.status import StatusLine
from game.hanoi.counting import moves_left
from game.hanoi.legend import after_years
from game.hanoi.listing import listing
from game.hanoi.rules import MOST_DISKS, Position, parse_tower
from game.words import figures
from game.words.figures import duration, exact_duration
from game.words.towers import speed_name

PIPE_BYTES = 1 << 20


def moves(options: Namespace) -> int:
    position = parse_tower(options.operand)
    last = total = moves_left(position)
    first = 1 if options.first is None else parse_whole(options.first, "--from", 1, max(total, 1))
    if options.limit is not None:
        last = min(total, first - 1 + parse_whole(options.limit, "--limit"))
    if options.count:
        print(total)
    else:
        _stream(position, first, last)
    return 0


def _stream(position: Position, first: int, last: int) -> None:
    _widen_pipe()
    done, wanted = 0, last - first + 1
    status = StatusLine(wanted=not sys.stdout.isatty())

    def outlook() -> str:
        pace = max(1, round(done / status.elapsed))
        rest = duration(ceil((wanted - done) / pace))
        return f"{speed_name(pace)}, {rest} to go"

    try:
        with status:
            for lines in listing(position, first, last):
                sys.stdout.buffer.write(lines.text)
                done += lines.moves
                status.update(lambda: f"{figures.moves(done)}, {outlook()}")  # noqa: B023
    except KeyboardInterrupt:
        pace = f": at {outlook()}" if done else ""
        print(f"\nStopped after {done:,} of {figures.moves(wanted)}{pace}.", file=sys.stderr)
        raise


def _widen_pipe() -> None:
    """A pipe usually holds so little that waking its reader takes most of the time."""
    if sys.platform == "linux":
        import fcntl

        with suppress(OSError):  # not a pipe
            fcntl.fcntl(sys.stdout, fcntl.F_SETPIPE_SZ, PIPE_BYTES)


def doomsday(options: Namespace) -> int:
    disks = parse_whole(options.disks, "--disks", 1, MOST_DISKS)
    years, rate = parse_number(options.years), parse_number(options.rate)
    if years < 0:
        raise InputError(f"--years must be 0 or more, not {quoted(options.years)}")
    if rate <= 0:
        raise InputError(f"--rate must be more than 0 moves a second, not {quoted(options.rate)}")
    monks = after_years(disks, years, rate)
    time_left = exact_duration(monks.seconds_left)
    if not monks.left:
        spent = exact_duration(monks.seconds_spent)
        time_left = f"none: the tower is finished already, after {spent}"
    elif monks.universe_ages_left > 1:
        time_left += f" ({monks.universe_ages_left:,} times the age of the universe)"
    print(f"Total moves:  {monks.total:,}")
    print(f"Moves made:   {monks.made:,}")
    print(f"Moves left:   {monks.left:,}")
    print(f"Time left:    {time_left}")
    print(f"A year is {YEAR / DAY} days.")
    return 0
