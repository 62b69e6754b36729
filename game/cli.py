"""Arguments in, exit status out."""

import os
import sys
from argparse import Namespace
from collections.abc import Sequence

from game import COMMAND
from game.arguments import WINDOW_COMMANDS, parse_arguments, request_for
from game.errors import InputError

BAD_INPUT = 2
INTERRUPTED = 130
PIPE_CLOSED = 141


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        status = _run(parse_arguments(sys.argv[1:] if arguments is None else arguments))
        sys.stdout.flush()
    except InputError as error:
        print(f"{COMMAND}: {error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        _drop_output()
        return INTERRUPTED
    except BrokenPipeError:
        _drop_output()
        return PIPE_CLOSED
    except OSError as error:
        _drop_output()
        print(f"{COMMAND}: {error.strerror or error}", file=sys.stderr)
        return 1
    return status


def _run(options: Namespace) -> int:
    # Imported late: the terminal does without pygame, and the window starts sooner.
    if options.command in WINDOW_COMMANDS:
        request = request_for(options)
        os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
        from game.launch import launch

        return launch(request, options.size, options.screenshot)
    from game.commands import COMMANDS

    return COMMANDS[options.command](options)


def _drop_output() -> None:
    """Or else Python would try to write the rest again as it exits, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
