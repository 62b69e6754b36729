"""Arguments in, exit status out.

Each command is imported when it is wanted: the terminal does without pygame, and the menu without
the parser, so both start sooner.
"""

import errno
import os
import sys
from collections.abc import Sequence
from contextlib import ExitStack, redirect_stderr, redirect_stdout, suppress
from io import StringIO
from pathlib import Path

from game import COMMAND
from game.base.errors import InputError, OutputError
from game.desktop import windows

FAILED, BAD_INPUT, INTERRUPTED, PIPE_CLOSED = 1, 2, 130, 141


def main(arguments: Sequence[str] | None = None) -> int:
    can_print, unseen_errors = sys.stdout is not None, StringIO()
    with ExitStack() as stand_ins:
        # A stream that is closed, as after `>&-` or a double click, is None.
        if sys.stdout is None:
            nowhere = stand_ins.enter_context(Path(os.devnull).open("w"))
            stand_ins.enter_context(redirect_stdout(nowhere))
        if sys.stderr is None:
            stand_ins.enter_context(redirect_stderr(unseen_errors))
        status = _status_of(sys.argv[1:] if arguments is None else arguments, can_print)
    if status in (FAILED, BAD_INPUT) and unseen_errors.getvalue():
        windows.show_error(unseen_errors.getvalue())
    return status


def _status_of(arguments: Sequence[str], can_print: bool) -> int:
    try:
        status = _run(arguments, can_print)
        sys.stdout.flush()
    except InputError as error:
        _complain(str(error))
        return BAD_INPUT
    except OutputError as error:
        _complain(str(error))
        return FAILED
    except KeyboardInterrupt:
        _drop_output()
        return INTERRUPTED
    except OSError as error:
        _drop_output()
        if _is_closed_pipe(error):
            return PIPE_CLOSED
        _complain(error.strerror or str(error))
        return FAILED
    return status


def _run(arguments: Sequence[str], can_print: bool) -> int:
    if not arguments:
        from game.cli.opening import open_window

        return open_window()
    from game.commands.arguments import opens_a_window, parse_arguments

    options = parse_arguments(arguments)
    if opens_a_window(options):
        from game.cli.window_commands import window_command

        return window_command(options)
    if not can_print and options.command != "worksheet":
        raise OutputError("standard output is closed, so there is nowhere to print")
    if options.command in ("moves", "doomsday"):
        from game.cli.hanoi_commands import doomsday, moves

        return moves(options) if options.command == "moves" else doomsday(options)
    from game.cli.rings_commands import hint, solve, worksheet

    return {"solve": solve, "hint": hint, "worksheet": worksheet}[options.command](options)


def _is_closed_pipe(error: OSError) -> bool:
    """Windows calls it an invalid argument."""
    is_invalid_write = error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and is_invalid_write)


def _complain(cause: str) -> None:
    with suppress(OSError):  # the exit status still tells
        print(f"{COMMAND}: {cause}", file=sys.stderr)


def _drop_output() -> None:
    """Or else Python would try to write the rest again as it exits, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
