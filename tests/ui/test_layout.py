"""The layout alone, with a ruler by which every letter is half as wide as it is high."""

from game.ui.actions import Action
from game.ui.canvas import Canvas, Measures
from game.ui.layout import lay_out
from game.ui.rect import Rect
from game.ui.tree import Bar, Beside, Column, Control, Drawing, Row, Scroll, Words


def laid_out(tree, size=(1280, 720), **offsets):
    canvas = Canvas(lambda text, height, _: height * len(text) / 2, Measures(size))
    return lay_out(tree, canvas, offsets)


def rects(layout):
    return [placed.rect for placed in layout.placed]


def box(**more):
    return Drawing(print, **more)


def button(label, **more):
    return Control(Action(label, (), print, **more))


def test_what_grows_shares_the_room_that_is_left():
    row = Row([box(width=80), box(grow=1), None, box(grow=3)], gap=0)
    assert [rect.width for rect in rects(laid_out(row))] == [80, 300, 900]


def test_things_stand_beside_each_other_only_while_there_is_room():
    both = Beside([box(grow=1), box(grow=1)], room=600, gap=0)
    assert rects(laid_out(both))[1] == Rect(640, 0, 640, 720)
    assert rects(laid_out(both, (360, 640)))[1] == Rect(0, 320, 360, 320)


def test_a_bar_folds_its_last_buttons_but_keeps_the_next_thing_to_do():
    buttons = [
        button("First of the three"),
        button("Second of the three"),
        button("Third of the three", primary=True),
    ]
    bar = Column([Bar(buttons, button("More"))])
    assert laid_out(bar).folded == []
    assert laid_out(bar, (440, 640)).folded == [buttons[1]]


def test_a_scroll_scrolls_only_if_it_must_and_never_past_its_end():
    def scrolling(height):
        return Scroll(Column([box(height=height)]), "list")

    assert laid_out(scrolling(720)).viewports == []
    assert rects(laid_out(scrolling(1000), list=5000))[0].bottom == 720


def test_words_wrap_and_what_cannot_fit_is_reported():
    (words,) = laid_out(Words("word " * 100, 20), (360, 640)).placed
    assert len(words.lines) > 10 and all(len(line) * words.size / 2 <= 361 for line in words.lines)
    assert laid_out(Column([box(height=400), box(height=400)])).crowded
