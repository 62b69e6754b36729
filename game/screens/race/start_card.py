"""Before a race: the rivals to choose from, and what it takes to beat the chosen one."""

from functools import partial

from msgspec.structs import replace

from game.base.language import plural, sentence
from game.base.ticks import seconds, stopwatch
from game.base.typeface import Weight
from game.modes.contest import Mood
from game.modes.duel import DUEL_DISKS
from game.modes.race import RaceMode
from game.modes.rivals import GHOST, RIVALS, Rival
from game.parts.faces import draw_face, draw_friends, rival_colour
from game.parts.frame import gutter
from game.parts.host import Host
from game.parts.message import Message, message_bar
from game.parts.stars import stars
from game.places import AtDuel
from game.ui import theme
from game.ui.actions import Action, Style, unless
from game.ui.canvas import Align, Canvas
from game.ui.theme import Colour
from game.ui.tree import (
    Announced,
    Children,
    Column,
    Control,
    Drawing,
    Gap,
    Grid,
    Node,
    Pane,
    Row,
    Scroll,
    Words,
    heading,
)
from game.ui.widgets import key_words
from game.words import figures
from game.words.duel import too_many_disks
from game.words.race import aim, stars_on_offer
from game.words.rivals import line, title


def start_card(host: Host, message: Message | None, *, blinks: bool) -> Node:
    canvas, mode, race = host.canvas, host.profile.race, host.profile.race.race
    question = (
        sentence("Who will you race, from a scramble?")
        if race.is_scrambled
        else sentence("Who will you race?")
    )
    cards = [_card(canvas, mode, rival, blinks=blinks and rival is race.rival) for rival in RIVALS]
    hello = figures.in_quotes(line(race.rival, Mood.CALM, race.flavour + 1))
    brief = [
        Words(hello, 23, theme.ACCENT, Weight.BOLD, Align.CENTRE),
        Words(stars_on_offer(race), 18, theme.MUTED, align=Align.CENTRE),
    ]
    parts: Children = [
        heading(question, 32, align=Align.CENTRE),
        Grid([*cards, _friend(host)], 97 if canvas.is_small else 130, 6 if canvas.is_small else 10),
        Pane(Announced(Column(brief, 2))),
    ]
    bar = message_bar(canvas, message or Message(sentence("Goal"), aim(race)))
    choice = Scroll(Column(parts, gutter(canvas), 0.5), "rivals", grow=1)
    return Column([choice, Announced(bar, is_aside=message is not None)], gutter(canvas))


def _card(canvas: Canvas, mode: RaceMode, rival: Rival, *, blinks: bool) -> Node:
    action = Action(
        title(rival), (str(RIVALS.index(rival) + 1),), partial(mode.choose_rival, rival)
    )
    best = None if rival is GHOST else mode.best_against(rival)
    mood = Mood.BEATEN if best and rival is not mode.race.rival else Mood.CALM
    face = Drawing(draw_face, (rival, mood, blinks))
    content = _content(canvas, action, face, title(rival), rival_colour(rival), _facts(mode, rival))
    return Control(
        action, Style.CHOSEN if rival is mode.race.rival else Style.CARD, content=content
    )


def _friend(host: Host) -> Node:
    disks = host.profile.race.race.disks
    refusal = unless(disks in DUEL_DISKS, too_many_disks())
    duel = partial(host.open, AtDuel(disks))
    action = Action(sentence("A friend"), (str(len(RIVALS) + 1),), duel, refusal=refusal)
    facts = [_fact(refusal or sentence("A duel, on one screen"))]
    content = _content(
        host.canvas, action, Drawing(draw_friends), sentence("A friend"), theme.DISKS[8], facts
    )
    return Control(action, Style.CARD, content=content)


def _content(
    canvas: Canvas, action: Action, face: Drawing, name: str, colour: Colour, facts: Children
) -> Node:
    face = replace(
        face, least=(0, 56 if canvas.is_cramped else min(150, 0.2 * canvas.height)), grow=1
    )
    plate = Pane(
        Words(name, 20, theme.INK, Weight.BOLD, Align.CENTRE, fits=True), colour, None, (2, 3), 10
    )
    below = Row([Gap(height=48 if canvas.is_cramped else 92), Column(facts, 4, 0.5, grow=1)], 0)
    key = Row([Gap(grow=1), key_words(canvas, action)])
    return Pane(Column([key, face, plate, below], 0), None, None, (6, 6))


def _fact(text: str) -> Words:
    return Words(text, 17, theme.MUTED, align=Align.CENTRE, leading=1.15)


def _facts(mode: RaceMode, rival: Rival) -> list[Node]:
    if rival is GHOST:
        disks, ghost = mode.race.disks, mode.records.ghosts.get(mode.race.disks)
        if not ghost:
            return [
                _fact(
                    plural(
                        "Win with {number} disk and no help to get it.",
                        "Win with {number} disks and no help to get it.",
                        disks,
                    )
                )
            ]
        return [
            _fact(sentence("Best {time}", time=stopwatch(ghost.ticks))),
            _fact(figures.moves(ghost.length)),
        ]
    best = mode.best_against(rival)
    facts: list[Node] = [
        _fact(sentence("{time} a move", time=seconds(rival.pace))),
        stars(best.stars if best else 0, 26),
    ]
    if best and not mode.shows_scrambled_stars:
        facts.append(_fact(sentence("Best {time}", time=stopwatch(best.ticks))))
    return facts
