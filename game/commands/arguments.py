"""The grammar of the command line."""

import re
from argparse import SUPPRESS, Action, ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from game import COMMAND, LARGEST_WINDOW, NAME, SHORTEST_LONG_SIDE, SMALLEST_WINDOW
from game.base.errors import InputError, escaped, quoted
from game.base.numerals import parse_whole
from game.commands import WATCH_DISKS, WINDOW_COMMANDS
from game.hanoi.legend import LEGEND_DISKS, LEGEND_YEARS
from game.hanoi.rules import MOST_DISKS
from game.modes.learn import LESSON_COUNT
from game.modes.rivals import RIVALS

_OPERANDS = {
    "CODE": "4 to 6 letters or digits; the same code is the same temple",
    "TOWER": "a number of disks, or a position like CAA: each disk's peg, smallest first",
    "PUZZLE": "a number of rings, 3 to 7, a board like 837...... with . for a gap, or a code",
    "LESSON": f"1 to {LESSON_COUNT}, or a range like 1-4, which ends on your progress",
    "DISKS": f"to watch, 1 to {MOST_DISKS} (default {WATCH_DISKS}); for a duel, 3 to 6 (default 4)",
}

# Name, operand, what it does, example.
_COMMANDS = (
    ("climb", "CODE", "climb the temple: eighteen floors, six rivals", "climb 7KQ2"),
    ("learn", "LESSON", "take a short lesson in the towers or the rings", "learn 4"),
    ("hanoi", "TOWER", "play the Towers of Hanoi, with 1 to 10 disks", "hanoi CAA --auto"),
    ("race", "TOWER", "race a rival, with 3 to 7 disks", "race 4 --rival monk"),
    ("duel", "DISKS", "race a friend, with 3 to 6 disks", "duel 4"),
    ("rings", "PUZZLE", "play the rings; a board's numbers are fixed clues", "rings 8.7......"),
    ("watch", "DISKS", "watch the recursion at work", "watch 64 --at 2**63"),
    ("legend", "", "visit the monks and their 64 gold disks", "legend --size 1920x1080"),
    ("records", "", "see your progress, the top ten and the class table", "records"),
    ("moves", "TOWER", "print the shortest solution, to 64 disks", "moves 64 --from 1e6 --limit 3"),
    ("doomsday", "", "work out when the monks will finish", "doomsday --rate 1000"),
    ("solve", "PUZZLE", "print every solution of a rings puzzle", "solve 837......"),
    ("hint", "PUZZLE", "explain the next step of a rings puzzle", "hint 837......"),
    ("worksheet", "PUZZLE", "write rings puzzles to a PDF", "worksheet class.pdf --grade easy"),
)


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{escaped(message)} (see --help)")


class _Version(Action):
    def __call__(self, parser: ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version  # slow to import, and needed only here

        print(COMMAND, version(COMMAND))
        parser.exit()


def parse_arguments(arguments: Sequence[str]) -> Namespace:
    """The operand may be several words, as in `solve 8 3 7 . . . . . .`; `operand` joins them."""
    words = list(arguments)
    if words and not words[0].startswith("-"):
        words[0] = words[0].lower()
    parser = _parser()
    options, others = parser.parse_known_args(words)
    # argparse gives up on an operand that is split by an option.
    if unknown := [word for word in others if word.startswith("-") or "words" not in options]:
        parser.error(f"unrecognized arguments: {' '.join(unknown)}")
    for name, value in vars(options).items():
        if name != "words" and value == []:  # what argparse makes of --rule=--
            parser.error("an option is followed by --, where its value should be")
    operand = [*getattr(options, "words", []), *others]
    options.operand = " ".join(operand) if operand else None
    if operand and (getattr(options, "numbers", None) or "").isdigit():
        parser.error("--numbers needs commas between its numbers, as in 1,2,3,4,5")
    if not opens_a_window(options) and (options.size or options.screenshot):
        parser.error(f"{options.command} opens no window, so it takes no --size or --screenshot")
    if not opens_a_window(options) and options.player is not None:
        parser.error(f"{options.command} opens no window, so it takes no --player")
    if options.language is not None and not opens_a_window(options) and "file" not in options:
        parser.error(f"{options.command} prints only English, so it takes no --language")
    options.size = None if options.size is None else _parse_size(options.size)
    return options


def opens_a_window(options: Namespace) -> bool:
    return options.command is None or options.command in WINDOW_COMMANDS


def flags_of(options: Namespace) -> dict[str, str]:
    """As a link would have them."""
    return {
        name.replace("_", "-"): "" if value is True else value
        for name, value in vars(options).items()
        if value is True or isinstance(value, str)
    }


def _parse_size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*(\d+)\s*[xX×*,]\s*(\d+)\s*", text)
    if not match:
        raise InputError(f"--size is a width and a height, like 1280x720, not {quoted(text)}")
    size = (
        parse_whole(match[1], "the width", SMALLEST_WINDOW[0], LARGEST_WINDOW[0]),
        parse_whole(match[2], "the height", SMALLEST_WINDOW[1], LARGEST_WINDOW[1]),
    )
    if max(size) < SHORTEST_LONG_SIDE:
        raise InputError(f"the width or the height must be {SHORTEST_LONG_SIDE} or more")
    return size


def _parser() -> ArgumentParser:
    parser = _Parser(
        prog=COMMAND,
        description=f"{NAME}: two classic puzzles. With no command, the menu opens.",
        epilog=_examples(*(example for *_, example in _COMMANDS)),
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    _add_window_options(parser, default=None)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", prog=COMMAND)
    for name, operand, purpose, example in _COMMANDS:
        command = commands.add_parser(
            name,
            help=purpose,
            description=purpose,
            epilog=_examples(example),
            formatter_class=RawDescriptionHelpFormatter,
        )
        _add_own_options(name, command)
        if operand:
            count = "+" if name in ("moves", "hint") else "*"
            command.add_argument(
                "words", metavar=operand, nargs=count, default=[], help=_OPERANDS[operand]
            )
        if name in WINDOW_COMMANDS:
            _add_window_options(command, default=SUPPRESS)
    return parser


def _examples(*examples: str) -> str:
    return "\n".join(["examples:", *(f"  {COMMAND} {example}" for example in examples)])


def _add_window_options(parser: ArgumentParser, default: str | None) -> None:
    add = parser.add_argument
    add("--size", metavar="WxH", default=default, help="the window's size, from 320x568 up")
    add("--player", metavar="NAME", default=default, help="who is playing; a new name adds one")
    add("--language", metavar="CODE", default=default, help="such as en, es, fr or uk")
    add("--screenshot", metavar="FILE", type=Path, default=default, help="save a PNG and exit")


def _add_own_options(name: str, command: ArgumentParser) -> None:
    add = command.add_argument
    if name in ("rings", "solve", "hint", "worksheet"):
        add("--numbers", metavar="LIST", help="the board's own set, like 1,2,3,4,5,7,8,9,12")
    match name:
        case "hint":
            add("--proof", action="store_true", help="print the full argument instead")
        case "climb":
            add("--today", action="store_true", help="take the code from today's date")
            add("--high", action="store_true", help="the High Temple, where rivals have rules")
            add("--own-pace", action="store_true", help="no clock: a rival moves when you do")
        case "hanoi":
            add("--auto", action="store_true", help="start the auto-solver")
            add("--rule", metavar="RULE", help="steps (only to the next peg) or wheel (one way)")
            add("--goal", metavar="TOWER", help="the position to reach, with as many disks")
        case "race":
            add("--rival", metavar="NAME", help=", ".join(rival.name for rival in RIVALS))
        case "watch":
            add("--at", metavar="MOVE", help="stop after this move")
            add("--by-call", action="store_true", help="step through every call and return")
        case "moves":
            add("--from", dest="first", metavar="K", help="start with the K-th move")
            add("--limit", metavar="M", help="print at most M moves")
            add("--count", action="store_true", help="print only how many moves there are")
        case "doomsday":
            add("--disks", default=str(LEGEND_DISKS), help="default %(default)s")
            add("--years", default=str(LEGEND_YEARS), help="since they began (default %(default)s)")
            add("--rate", default="1", help="moves a second (default %(default)s)")
        case "worksheet":
            add("file", metavar="FILE", type=Path, help="the PDF to write")
            add("--count", metavar="K", help="deal K different puzzles, at most 120 (default 6)")
            add("--grade", help="easy, medium (the default) or hard")
            add("--seed", metavar="S", help="the same seed gives the same sheet")
            add("--mixed", action="store_true", help="deal from mixed sets of numbers up to 15")
            add("--language", metavar="CODE", default=SUPPRESS, help="en (the default), es, fr...")
            add("--answers", action="store_true", help="add a key on pages of its own")
