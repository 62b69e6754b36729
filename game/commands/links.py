"""A place as what follows the # of a link, and back: climb/YEAR5, or watch/4?at=3&by-call."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import quote, unquote, unquote_plus

from msgspec.structs import replace

from game.base.errors import InputError, quoted
from game.base.language import either, sentence
from game.base.pasted import CLOSING_MARKS, as_typed
from game.commands import WINDOW_COMMANDS
from game.commands.places import place_for
from game.hanoi.rules import GOAL, Position, Roads, is_classic
from game.modes.climb.codes import in_temple, is_high
from game.places import (
    AtClimb,
    AtDuel,
    AtLegend,
    AtLesson,
    AtMenu,
    AtRace,
    AtRecords,
    AtResult,
    AtRings,
    AtTowers,
    AtWatch,
    Origin,
    Place,
    RecordsPage,
)
from game.rings.codes import Dealt
from game.rings.notation import format_board, format_numbers
from game.rings.rules import Puzzle, ring_count

LONGEST_LINK = 200

_SWITCHES = {
    "climb": ("today", "high", "own-pace"),
    "hanoi": ("auto", "no-slips", "practise"),
    "race": ("scrambled",),
    "records": (RecordsPage.TOP_TEN, RecordsPage.CLASS),
    "watch": ("by-call", "hide-next", "map"),
}
_FLAGS_WITH_VALUES = {
    "climb": ("result",),
    "hanoi": ("rule", "goal", "slip"),
    "learn": ("at",),
    "race": ("rival",),
    "rings": ("numbers",),
    "watch": ("at", "step"),
}
_TRACKING_FLAG = re.compile(
    r"[?&](?:utm_\w+|mc_[ce]id|(?:fb|g|d|ms|tw|tt|y)?clk?id|[gw]braid|igsh(?:id)?"
    r"|_hs(?:enc|mi)|_gl?|_ga|mkt_tok|si|usp|authuser)=[^?&]*",
    re.IGNORECASE,
)

_LANGUAGE_FLAG = re.compile(
    r"(?:[?&](?:amp;)?|%3F|%26)language(?:=|%3D)((?:(?!%26)[^?&])*)", re.IGNORECASE
)

_Written = Mapping[str, str | int | bool | None]  # flags; one that is off or empty is left out


class LinkReading(NamedTuple):
    place: Place
    ignored: tuple[str, ...] = ()  # the names of flags that mean nothing there


# Writing


def link_to(place: Place) -> str:
    """The link to where a detour began comes last, so it can be written out as it is."""
    command, operand, flags = _as_command(place)
    words = [
        name if value is True else f"{name}={quote(str(value), safe=',')}"
        for name, value in flags.items()
        if value
    ]
    if isinstance(place, AtResult | AtTowers | AtLesson) and place.came_from:
        words.append(f"from={link_to(place.came_from)}")
    path = f"{command}/{operand}" if operand else command
    return f"{path}?{'&'.join(words)}" if words else path


def with_language(link: str, code: str) -> str:
    return f"{link}{'&' if '?' in link else '?'}language={code}"


def _as_command(place: Place) -> tuple[str, str | int | None, _Written]:
    match place:
        case AtMenu():
            return "", None, {}
        case AtRecords(page):
            return "records", None, {page: page is not RecordsPage.OWN}
        case AtLegend():
            return "legend", None, {}
        case AtLesson(lesson, range=(first, last)):
            return "learn", f"{first}-{last}", {"at": lesson}
        case AtLesson(lesson):
            return "learn", lesson, {}
        case AtClimb(code, today, high, own_pace):
            if code:
                return (
                    "climb",
                    in_temple(code, high=False),
                    {"high": is_high(code), "own-pace": own_pace},
                )
            return "climb", None, {"today": today, "high": high, "own-pace": own_pace}
        case AtResult(code, climb_id):
            return "climb", in_temple(code, high=False), {"high": is_high(code), "result": climb_id}
        case AtRace(start, rival, scrambled):
            name = rival.name if rival else None
            return "race", _tower(start), {"rival": name, "scrambled": scrambled}
        case AtDuel(disks):
            return "duel", disks, {}
        case AtTowers(start):
            return "hanoi", _tower(start), _towers_flags(place)
        case AtRings(puzzle):
            return "rings", *_puzzle(puzzle)
        case AtWatch(disks, move, by_call, step, hides_next, wants_map):
            flags = {"at": move, "by-call": by_call, "step": step, "hide-next": hides_next}
            return "watch", disks, flags | {"map": wants_map}


def _tower(start: Position | None) -> Position | int | None:
    return len(start) if start and is_classic(start) else start


def _towers_flags(place: AtTowers) -> _Written:
    rules, slip = place.rules, place.slip
    return {
        "rule": None if rules.roads is Roads.ALL else rules.roads,
        "goal": None if rules.goal == GOAL else rules.goal_for(len(place.start or "")),
        "no-slips": rules.no_slips,
        "auto": place.auto,
        "practise": place.is_practice,
        "slip": slip.source + slip.target if slip else None,
    }


def _puzzle(puzzle: Puzzle | Dealt | None) -> tuple[str | int | None, _Written]:
    """An empty area is a 0, for mail would take a dot at the end for a full stop."""
    if not isinstance(puzzle, Puzzle):
        return puzzle.code if puzzle else None, {}
    flags = {"numbers": format_numbers(puzzle.numbers) if puzzle.is_mixed else None}
    if any(puzzle.board):
        return format_board(puzzle.board).replace(".", "0"), flags
    return ring_count(puzzle.board), flags


# Reading


def without_language(link: str) -> tuple[str, str | None]:
    """And the language that it named, which is no part of a place."""
    found = _LANGUAGE_FLAG.search(link)
    return _LANGUAGE_FLAG.sub("", link), unquote(found[1]) if found else None


def read_link(link: str) -> LinkReading:
    """The first way of reading it that ignores the least. Raises InputError if there is none."""
    link = _TRACKING_FLAG.sub("", link.replace("&amp;", "&"))
    if len(link) > LONGEST_LINK:
        raise InputError(
            sentence("it has more than {most} characters after the #", most=LONGEST_LINK)
        )
    readings, errors = [], []
    for text in _ways_to_read(link):
        try:
            readings.append(_read(text))
        except InputError as error:
            errors.append(error)
    if not readings:
        raise errors[0]
    return min(readings, key=lambda reading: len(reading.ignored))


def _ways_to_read(link: str) -> Iterator[str]:
    """As it stands, and then with more and more undone of what mail may have done to it."""
    yield link
    text = _TRACKING_FLAG.sub("", as_typed(unquote(unquote(link)))).strip()
    yield text
    while text.endswith((*CLOSING_MARKS, "/")):
        text, mark = text[:-1], text[-1]
        yield text
        if mark == "." and text.endswith(".") and "rings" in text.lower():
            return  # a board with two dots fewer is another puzzle


def _read(link: str) -> LinkReading:
    link, *origin = re.split("[?&]from=", link, maxsplit=1)
    path, *words = re.split("[?&]", link)
    command, _, operand = as_typed(unquote(path)).strip().strip("/").partition("/")
    command = command.strip().lower()
    if command and command not in WINDOW_COMMANDS:
        commands = either(WINDOW_COMMANDS)
        raise InputError(
            sentence(
                "it should begin with {commands}, not {typed}",
                commands=commands,
                typed=quoted(command),
            )
        )
    flags, ignored = _flags(command, words)
    place = place_for(command, operand or None, flags)
    if not origin:
        return LinkReading(place, ignored)
    with suppress(InputError):  # some apps add a flag of that name
        came_from, ignored_there = _read(*origin)
        if _can_lead_back(place, came_from):
            return LinkReading(replace(place, came_from=came_from), ignored + ignored_there)
    own_flags = "&".join(re.split("[?&]", origin[0])[1:])
    place, ignored = _read(f"{link}&{own_flags}")
    return LinkReading(place, (*ignored, "from"))


def _can_lead_back(place: Place, origin: Place) -> bool:
    if isinstance(place, AtResult):
        return isinstance(origin, AtClimb)
    return isinstance(place, AtTowers | AtLesson) and isinstance(origin, Origin)


def _flags(command: str, words: list[str]) -> tuple[dict[str, str], tuple[str, ...]]:
    """Those that the command has, and the names of the others."""
    flags, ignored = {}, []
    for word in words:
        name, _, value = (as_typed(unquote_plus(part)).strip() for part in word.partition("="))
        name = name.lower()
        if name in _FLAGS_WITH_VALUES.get(command, ()):
            if not value:
                raise InputError(sentence("something is missing after {typed}", typed=quoted(name)))
            flags[name] = value
        elif name in _SWITCHES.get(command, ()):
            if value.lower() not in ("", "1", "true", "yes"):
                raise InputError(
                    sentence(
                        "{command} takes nothing after it, but here is {typed}",
                        command=name,
                        typed=quoted(value),
                    )
                )
            flags[name] = ""
        elif name:
            ignored.append(name)
    return flags, tuple(ignored)
