"""What follows the # of a link is a command: climb/YEAR5, watch/4?at=3 or climb?today."""

from urllib.parse import parse_qsl, unquote

from game.base.english import listed
from game.base.errors import InputError, quoted
from game.commands.arguments import WINDOW_COMMANDS, parse_flags
from game.commands.requests import request_for
from game.requests import Destination

LONGEST_LINK = 200


def request_from_link(link: str) -> Destination:
    """Raises InputError if it makes no sense."""
    if len(link) > LONGEST_LINK:
        raise InputError(f"it has more than {LONGEST_LINK} characters after the #")
    path, _, query = link.partition("?")
    command, _, operand = unquote(path).strip().strip("/").partition("/")
    command = command.strip().lower()
    if command not in WINDOW_COMMANDS:
        commands = listed(filter(None, WINDOW_COMMANDS), "or")
        raise InputError(f"it should begin with {commands}, not {quoted(command)}")
    flags = [
        f"--{name.strip().lower()}={value}" if value else f"--{name.strip().lower()}"
        for name, value in parse_qsl(query, keep_blank_values=True)
    ]
    return request_for(parse_flags(command, operand or None, flags))
