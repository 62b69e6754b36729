"""What a floor, and whatever follows it, will need to draw. No race should wait for a picture."""

from game.hanoi.rules import classic
from game.modes.climb.temple import FLOORS, GATES, rival_on, storey_of
from game.modes.contest import Mood
from game.parts.rings.paper import Paper, draw_paper
from game.parts.rival import draw_rival
from game.parts.temple import draw_temple
from game.parts.tower.art import draw_held_disk, draw_table, draw_tower
from game.parts.tower.layout import TowerLayout
from game.parts.track import draw_rivals_token
from game.rings.reasons.presses import Sketch
from game.rings.rules import empty_board, usual
from game.screens.climb.places import Places
from game.ui import theme
from game.ui.canvas import Canvas


def rehearse_floor(at: Places, floor: int, canvas: Canvas) -> None:
    above = min(floor + 1, len(FLOORS))
    for number in (floor, above):
        rival, disks = rival_on(number), FLOORS[number - 1].disks
        layout = TowerLayout(at.tower, disks)
        draw_tower(canvas, layout, classic(disks))
        for disk in range(1, disks + 1):
            draw_held_disk(canvas, layout, disk, (0, 0))
        for mood in Mood:
            draw_rivals_token(canvas, (0, 0), rival, mood)
            for blinks in (False, True):
                table = draw_rival(canvas, at.rival, rival, mood, "", blinks)
        draw_tower(canvas, TowerLayout(table, disks, labelled=False), classic(disks))
    draw_table(canvas, at.board, theme.BAD)
    draw_temple(canvas, at.temple, floor, above)
    if storey_of(above) > storey_of(floor):
        blank, numbers = usual(empty_board(GATES[storey_of(floor)].rings))
        draw_paper(canvas, Paper(at.stage, numbers), blank, (), Sketch())
