"""What the screen says about a game: its figures, its standing message and the card of a win."""

from game.base.language import in_context, numeral, sentence
from game.base.ticks import clock
from game.hanoi.house import USUAL
from game.modes.towers import TowersMode
from game.parts.frame import Readout
from game.parts.message import Message
from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.tree import (
    Announced,
    Beside,
    Column,
    Control,
    Node,
    Pane,
    Scroll,
    Words,
    heading,
)
from game.words import house, instructions
from game.words import towers as words
from game.words.cards import Tone


def win_card(canvas: Canvas, mode: TowersMode, *, shows_clocks: bool) -> Node:
    label = words.next_tower(mode)
    details = words.finish_details(mode, with_times=shows_clocks)
    result = [heading(words.finish_heading(mode.game), 26, theme.ACCENT), Words(details, 18)]
    onwards = Control(Action(label, ("N",), mode.begin_next, label, primary=True))
    said = Announced(Column(result, 2, 0.5), grow=1)
    if canvas.is_small:
        return Pane(Scroll(said, "win", foot=onwards), edge=theme.ACCENT)
    return Pane(Beside([said, onwards], 520, 16), edge=theme.ACCENT, pad=(22, 10))


def readouts(mode: TowersMode, *, shows_clocks: bool) -> list[Readout]:
    game, best = mode.game, mode.best
    shown = [Readout(sentence("Moves"), numeral(game.played))]
    if mode.shows_fewest:
        shown.append(Readout(sentence("Fewest"), numeral(game.fewest)))
    if shows_clocks:
        shown.append(Readout(sentence("Time"), clock(game.ticks)))
    if best and game.is_classic and shows_clocks:
        shown.append(
            Readout(
                in_context("best moves and time", "Records"),
                f"{numeral(best.moves)} · {clock(best.ticks)}",
            )
        )
    elif best and game.is_classic:
        shown.append(Readout(sentence("Record"), numeral(best.moves)))
    return shown


def standing_message(canvas: Canvas, mode: TowersMode, *, holds_a_disk: bool) -> Message:
    game, worded = mode.game, canvas.worded
    if mode.is_solving:
        to_go = words.moves_to_go(game.to_go)
        return Message(sentence("Solving"), f"{to_go} {worded(instructions.TAKE_OVER)}")
    if game.solved:
        text = f"{house.goal_reached(game.rules)} {words.why_no_record(game)}"
        return Message(sentence("Solved"), text, Tone.GOOD)
    if game.has_slipped:
        return Message(sentence("A slip"), house.SLIPPED(), Tone.BAD)
    if holds_a_disk:
        return Message(sentence("Now"), worded(instructions.PUT_IT_DOWN))
    if game.is_stacked_on_the_spare:
        return Message(sentence("Nearly"), words.WRONG_PEG())
    if game.rules != USUAL:
        return Message(sentence("Goal"), house.task_under(game.rules))
    if game.played == 0:
        return Message(
            sentence("Goal"),
            " ".join([words.THE_RULE(), sentence("Drag a top disk to begin.")]),
        )
    return Message(sentence("Goal"), words.THE_RULE())
