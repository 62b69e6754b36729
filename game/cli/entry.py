"""Arguments in, exit status out."""

import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import ExitStack, redirect_stderr, redirect_stdout, suppress
from pathlib import Path

from game import COMMAND
from game.base.errors import InputError, OutputError
from game.cli.arguments import WINDOW_COMMANDS, parse_arguments

FAILED, BAD_INPUT, INTERRUPTED, PIPE_CLOSED = 1, 2, 130, 141


def main(arguments: Sequence[str] | None = None) -> int:
    can_print = sys.stdout is not None
    with ExitStack() as stand_ins:
        # A stream that is closed, as after `>&-` or a double click, is None.
        for stream, redirect in ((sys.stdout, redirect_stdout), (sys.stderr, redirect_stderr)):
            if stream is None:
                nowhere = stand_ins.enter_context(Path(os.devnull).open("w"))
                stand_ins.enter_context(redirect(nowhere))
        return _status_of(sys.argv[1:] if arguments is None else arguments, can_print)


def _status_of(arguments: Sequence[str], can_print: bool) -> int:
    try:
        status = _run(parse_arguments(arguments), can_print)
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
    except BrokenPipeError:
        _drop_output()
        return PIPE_CLOSED
    except OSError as error:
        _drop_output()
        _complain(error.strerror or str(error))
        return FAILED
    return status


def _run(options: Namespace, can_print: bool) -> int:
    # Imported late: the terminal does without pygame, and the window starts sooner.
    if options.command in WINDOW_COMMANDS:
        from game.cli.window_commands import open_window

        return open_window(options)
    if not can_print and options.command != "worksheet":
        raise OutputError("standard output is closed, so there is nowhere to print")
    if options.command in ("moves", "doomsday"):
        from game.cli.hanoi_commands import doomsday, moves

        return moves(options) if options.command == "moves" else doomsday(options)
    from game.cli.rings_commands import hint, solve, worksheet

    return {"solve": solve, "hint": hint, "worksheet": worksheet}[options.command](options)


def _complain(cause: str) -> None:
    with suppress(OSError):  # the exit status still tells
        print(f"{COMMAND}: {cause}", file=sys.stderr)


def _drop_output() -> None:
    """Or else Python would try to write the rest again as it exits, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
