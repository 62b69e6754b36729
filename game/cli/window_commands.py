"""The commands that open a window, or take its picture."""

from argparse import Namespace

from game.cli.opening import open_window, photograph_window
from game.cli.outputs import PNG, check_destination, write_output
from game.commands.arguments import flags_of
from game.commands.places import place_for
from game.profile.names import parse_name
from game.ui.languages import parse_language


def window_command(options: Namespace) -> int:
    place = place_for(options.command, options.operand, flags_of(options))
    name = None if options.player is None else parse_name(options.player)
    language = None if options.language is None else parse_language(options.language)
    if not options.screenshot:
        return open_window(place, options.size, name, language)
    check_destination(options.screenshot, PNG)
    write_output(options.screenshot, photograph_window(place, options.size, name, language))
    return 0
