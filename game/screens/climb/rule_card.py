"""The card before a house rule that the player has never met: a small tower that plays itself."""

from itertools import accumulate
from typing import NamedTuple

from game.base.events import Event
from game.hanoi.house import HouseRule, Rules
from game.hanoi.rules import Move, Position, Roads, apply, objection, top_move
from game.hanoi.solver import is_wasted
from game.modes.events import Replaced
from game.parts.host import Host
from game.parts.tower.art import draw_landing, draw_table
from game.parts.tower.house_art import (
    draw_roads,
    draw_tag,
    draw_under_rules,
    layout_under,
)
from game.parts.tower.layout import TowerLayout, landing_spot, resting_spots
from game.ui import theme
from game.ui.canvas import Align, Canvas
from game.ui.part import Part
from game.ui.rect import Rect, spanning
from game.ui.tween import hop
from game.words import house as words

WORDS_HEIGHT, WIDEST_TOWER = 150, 640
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

    def react(self, event: Event) -> None:
        if isinstance(event, Replaced):
            self._shown_at = self._host.now

    def draw(self, canvas: Canvas, card: Rect, rule: HouseRule, blend: float) -> None:
        draw_table(canvas, card)
        heading = card.centre_x, card.top + 38
        canvas.label(f"New rule: {words.RULES[rule].name}", heading, 32, theme.FLAME)
        space = spanning(card.left + 20, card.top + 66, card.right - 20, card.top + WORDS_HEIGHT)
        canvas.paragraphs(words.rule_card(rule), space, 22, align=Align.CENTRE, middle=True)
        table = spanning(card.left, space.bottom, card.right, card.bottom - 4)
        table = table.grown(min(-16, WIDEST_TOWER - table.width), 0)
        self._draw_example(canvas, table, EXAMPLES[rule], blend)

    def _draw_example(self, canvas: Canvas, table: Rect, example: Example, blend: float) -> None:
        start, rules, tries = example.start, example.rules, example.tries.split()
        layout = layout_under(rules, table, len(start))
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
        draw_tag(canvas, words.ROAD_REFUSED, landing.centre, theme.BAD)


def _draw_ending(
    canvas: Canvas, layout: TowerLayout, rules: Rules, positions: list[Position]
) -> None:
    *_, before, last = positions
    draw_under_rules(canvas, layout, rules, last, resting_spots(last))
    middle = layout.rect.centre_x, layout.floor - 0.7 * layout.peg_height
    if is_wasted(before, last, rules):
        draw_tag(canvas, words.SLIP_MADE, middle, theme.BAD)
    else:
        draw_tag(canvas, words.RULE_KEPT, middle, theme.GOOD)
