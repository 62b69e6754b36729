"""The card before a house rule that the player has never met: a small tower that plays itself."""

from itertools import accumulate
from typing import NamedTuple

from game.base.events import Event
from game.base.language import sentence
from game.hanoi.house import HouseRule, Rules
from game.hanoi.rules import Move, Position, Roads, apply, objection, top_move
from game.hanoi.solver import is_wasted
from game.modes.events import Replaced
from game.parts.frame import table
from game.parts.host import Host
from game.parts.tower.art import draw_landing
from game.parts.tower.house_art import draw_roads, draw_tag, draw_under_rules, layout_under
from game.parts.tower.layout import TowerLayout, landing_spot, resting_spots
from game.ui import theme
from game.ui.canvas import Align, Canvas
from game.ui.part import Part
from game.ui.rect import Rect
from game.ui.tree import Announced, Column, Live, Node, Pane, Scroll, Words, heading
from game.ui.tween import hop
from game.words import house as words

WIDEST_TOWER = 640
BEAT, FLIGHT, BEATS_AT_THE_END = 120, 70, 2  # in ticks, and then in beats


class Example(NamedTuple):
    start: Position
    rules: Rules
    tries: str  # each is two pegs; one that the rule forbids is shown being refused


EXAMPLES = {
    HouseRule.ANOTHER_PEG: Example("AA", Rules("B"), "AC AB CB"),
    HouseRule.PICTURE: Example("AAA", Rules("BBC"), "AC AB CB AC"),
    HouseRule.STEPS: Example("AC", Rules(roads=Roads.STEPS), "AC AB BC"),
    HouseRule.WHEEL: Example("CB", Rules(roads=Roads.WHEEL), "CB CA BC AB BC"),
    HouseRule.NO_SLIPS: Example("AA", Rules(no_slips=True), "AB AC BA"),
}


class RuleCard(Part):
    def __init__(self, host: Host) -> None:
        self._host, self._shown_at = host, host.now
        self._example = EXAMPLES[HouseRule.ANOTHER_PEG]

    def react(self, event: Event) -> None:
        if isinstance(event, Replaced):
            self._shown_at = self._host.now

    def node(self, rule: HouseRule, advice: list[Node]) -> Node:
        self._example = EXAMPLES[rule]
        title = heading(
            sentence("New rule: {rule}", rule=words.RULES[rule].name), 32, theme.FLAME, Align.CENTRE
        )
        said = Announced(
            Column(
                [title, *(Words(text, 22, align=Align.CENTRE) for text in words.rule_card(rule))], 4
            )
        )
        content = Column([*advice, said, Live(self._draw_example, (0, 150), grow=1)])
        return table(Pane(Scroll(content, rule, squeezes=True), None, None, (8, 8)))

    def _draw_example(self, canvas: Canvas, rect: Rect, blend: float) -> None:
        example = self._example
        start, rules, tries = example.start, example.rules, example.tries.split()
        layout = layout_under(rules, rect.grown(min(0, WIDEST_TOWER - rect.width), 0), len(start))
        positions = list(accumulate(tries, lambda at, pegs: _after(at, pegs, rules), initial=start))
        beat, into_it = divmod(self._host.now - self._shown_at + blend, BEAT)
        index = int(beat) % (len(tries) + BEATS_AT_THE_END)
        draw_roads(canvas, layout, rules.roads)
        if index >= len(tries):
            _draw_ending(canvas, layout, rules, positions)
        else:
            flown = (into_it - (BEAT - FLIGHT)) / FLIGHT if self._host.motion(FLIGHT) else 0
            move = top_move(positions[index], *tries[index])
            _draw_try(canvas, layout, rules, positions[index], move, max(0, flown))


def _after(position: Position, pegs: str, rules: Rules) -> Position:
    move = top_move(position, *pegs)
    return position if objection(position, move, rules.roads) else apply(position, move)


def _draw_try(
    canvas: Canvas, layout: TowerLayout, rules: Rules, position: Position, move: Move, flown: float
) -> None:
    is_refused = objection(position, move, rules.roads) is not None
    spots = resting_spots(position)
    share = 0.5 * hop(flown) if is_refused else flown
    spots[move.disk] = layout.along(
        spots.pop(move.disk), landing_spot(position, move.target), share
    )
    draw_under_rules(canvas, layout, rules, position, spots)
    landing = draw_landing(canvas, layout, position, move, theme.BAD if is_refused else theme.GOOD)
    if is_refused:
        draw_tag(canvas, layout.rect, words.ROAD_REFUSED(), landing.centre, theme.BAD)


def _draw_ending(
    canvas: Canvas, layout: TowerLayout, rules: Rules, positions: list[Position]
) -> None:
    *_, before, last = positions
    draw_under_rules(canvas, layout, rules, last, resting_spots(last))
    middle = layout.rect.centre_x, layout.floor - 0.7 * layout.peg_height
    if is_wasted(before, last, rules):
        draw_tag(canvas, layout.rect, words.SLIP_MADE(), middle, theme.BAD)
    else:
        draw_tag(canvas, layout.rect, words.RULE_KEPT(), middle, theme.GOOD)
