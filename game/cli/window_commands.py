"""The commands that open a window, or take its picture."""

from argparse import Namespace

from game.cli.opening import open_window, photograph_window
from game.cli.outputs import PNG, check_destination, write_output
from game.commands.requests import request_for


def window_command(options: Namespace) -> int:
    request = request_for(options)
    if not options.screenshot:
        return open_window(request, options.size)
    check_destination(options.screenshot, PNG)
    write_output(options.screenshot, photograph_window(request, options.size))
    return 0
