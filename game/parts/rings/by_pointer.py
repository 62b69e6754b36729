"""Placing a number by dragging it, or by clicking it and an area in either order."""

from math import dist

from game.parts.message import PieceTouched
from game.parts.rings.placing import Grab, Picked, Placing
from game.rings.rules import EMPTY
from game.ui.controls import DOUBLE_CLICK
from game.ui.rect import Point

DRAG_STARTS = 8


class ByPointer(Placing):
    _tray_click = EMPTY, 0  # the last one's number and time

    def _number_at(self, point: Point) -> int:
        area = self.paper.chain.area_at(point)
        if area is None:
            return self.paper.slot_at(point) or EMPTY
        return self._board[area]

    def can_take(self, point: Point) -> bool:
        if number := self._number_at(point):
            return number not in self._clues
        return self.paper.chain.area_at(point) is not None

    def press(self, point: Point) -> None:
        self._finish_typing()
        area, number = self.paper.chain.area_at(point), self._number_at(point)
        if isinstance(self.gesture, Picked) and self._put_picked(self.gesture.number, point):
            return
        if number and number in self._clues:
            self._put(self._clues.index(number), EMPTY)  # refused, with the reason
            return
        if area is not None:
            self.selected, self._is_area_chosen = area, True
        self.gesture = Grab(number, point) if number else None
        if number or area is not None:
            self._announce([PieceTouched(is_lifted=number != EMPTY)])

    def _put_picked(self, number: int, point: Point) -> bool:
        """Returns whether the press was on a place for it."""
        area, slot = self.paper.chain.area_at(point), self.paper.slot_at(point)
        if area is not None and self._board[area] == number:
            self.let_go()
        elif area is not None:
            self._put(area, number)
        elif number in self._board and slot in self._board:
            self._put(self._board.index(number), EMPTY)
        else:
            return False
        return True

    def move(self, point: Point) -> None:
        grab = self.gesture
        if isinstance(grab, Grab) and (
            grab.dragged_to or dist(point, grab.pressed_at) > DRAG_STARTS
        ):
            self.gesture = grab._replace(dragged_to=point)

    def release(self, point: Point) -> None:
        self.move(point)
        grab, paper = self.gesture, self.paper
        if not isinstance(grab, Grab):
            return
        area, slot = paper.chain.area_at(point), paper.slot_at(grab.pressed_at)
        if area is not None and grab.dragged_to:
            self._is_area_chosen = False
            self._put(area, grab.number)
        elif area is not None and not self.is_pencilling:
            self.gesture = Picked(grab.number)
        elif slot and paper.slot_at(point) == slot:
            self._clicked_in_tray(grab.number)
        elif area is None and grab.number in self._board and paper.rect.holds(point):
            self._put(self._board.index(grab.number), EMPTY)
        else:
            self.let_go()

    def _clicked_in_tray(self, number: int) -> None:
        last_number, last_time = self._tray_click
        self._tray_click = number, self._host.now
        is_double = last_number == number and self._host.now - last_time < DOUBLE_CLICK
        if is_double and (self._is_area_chosen or number in self._board):
            self.gesture = None  # its first half has placed it
        elif self._is_area_chosen:
            self._put(self.selected, number)
        else:
            self.gesture = Picked(number)

    def right_press(self, point: Point) -> None:
        area = self.paper.chain.area_at(point)
        if isinstance(self.gesture, Picked):
            self.let_go()
        elif area is not None and not self.is_dragging:
            self._put(area, EMPTY)
