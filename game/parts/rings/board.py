"""The rings that are played on, as they are drawn and as a screen reader meets them."""

from functools import partial

from game.base.typeface import Weight
from game.parts.rings.art import draw_pencilled_token, draw_token
from game.parts.rings.by_keys import ByKeys
from game.parts.rings.by_pointer import ByPointer
from game.parts.rings.paper import draw_paper, least_paper, place_of
from game.parts.rings.placing import Picked, TypedOne, area_id
from game.rings.coach.sketches import Sketch
from game.rings.rules import EMPTY, unused
from game.ui import shapes, theme
from game.ui.actions import Action, Button
from game.ui.canvas import Align, Canvas
from game.ui.rect import Point, Rect, around
from game.ui.tree import Live
from game.words import spoken
from game.words.rings import rule


class RingsBoard(ByPointer, ByKeys):
    def node(self) -> Live:
        canvas = self._host.canvas
        width = canvas.width * (1 if canvas.is_upright else 0.59) - 18
        return Live(self.draw, least_paper(width, self._numbers), self._described, self, grow=1)

    def _described(self) -> str:
        return f"{rule(self._game().puzzle)} {spoken.rings(self._board)}"

    def targets(self) -> list[Button]:
        paper, game, board, targets = self.paper, self._game(), self._board, []
        for area, number in enumerate(board):
            in_pencil = number != game.position[area]
            name = spoken.area(area, board, game.start, game.marks[area], in_pencil=in_pencil)
            rect = around(paper.chain.area(area), paper.chain.target)
            tap = partial(self._tap, rect.centre)
            targets.append(Button(Action(name, (), tap, id=area_id(area)), rect, is_round=True))
        return targets + [self._slot(number) for number in unused(game.start, self._numbers)]

    def _slot(self, number: int) -> Button:
        """It stays when its number has been placed, to keep the focus and to take it back."""
        rect = around(self.paper.slot(number), self.paper.pitch)
        name, run = spoken.in_the_tray(number), partial(self._tap, rect.centre)
        if number in self._board:
            area = self._board.index(number)
            name, run = spoken.taking_back(number, area), partial(self._put, area, EMPTY)
        return Button(Action(name, (), run, id=f"number {number}"), rect, is_round=True)

    def _tap(self, point: Point) -> None:
        """As by a hand, but with a word on what is wanted next."""
        area, was_empty_handed = self.paper.chain.area_at(point), self.gesture is None
        self._tray_click = EMPTY, 0
        self.press(point)
        self.release(point)
        if isinstance(self.gesture, Picked):
            self._host.say(spoken.picked(self.gesture.number))
        elif was_empty_handed and self._is_area_chosen and self.selected == area:
            self._host.say(spoken.chosen(self.selected))

    # Drawing

    def draw(self, canvas: Canvas, rect: Rect, blend: float) -> None:
        paper, board, clues, game = self.paper, self._board, self._clues, self._game()
        hint = self._sketch()
        sketch, shows_cursor = hint or Sketch(), hint is None and self._focused_area is None
        draw_paper(canvas, paper, game.position, clues, game.marks, sketch)
        points = self._token_points(blend)
        if self._dragged:
            number, pointer = self._dragged
            del points[number]
            target = paper.chain.area_at(pointer)
            if target is not None:
                halo = around(paper.chain.area(target), 1.5 * paper.chain.token)
                canvas.figure(halo, shapes.spot, theme.BAD if clues[target] else theme.GOOD, 0.6)
        elif isinstance(self.gesture, Picked):
            size = paper.token_size(board, self.gesture.number)
            halo = around(points[self.gesture.number], size + min(18, 0.4 * size))
            canvas.figure(halo, shapes.box, size, theme.ACCENT, theme.INK_ACCENT, 3)
        elif not game.solved and (shows_cursor or self._is_area_chosen or self.gesture):
            self._draw_selection(canvas)
        if isinstance(self.gesture, TypedOne):
            points.pop(board[self.selected], None)
        for number, point in points.items():
            size = paper.token_size(board, number)
            if number in board and number not in game.position:
                draw_pencilled_token(canvas, point, size, str(number), theme.INK_TRIED)
            else:
                fill = theme.PENCIL if self.is_pencilling and number not in board else theme.INK
                draw_token(canvas, point, size, number, fill, clue=number in clues)
        for area in sketch.wrong:
            if board[area] in points:
                halo = around(points[board[area]], paper.chain.token + 12)
                canvas.figure(halo, shapes.outline, theme.INK_BAD, 5)

    def _draw_selection(self, canvas: Canvas) -> None:
        chain = self.paper.chain
        marked = self._game().marks[self.selected]
        place = place_of(chain, self.selected, marked)
        centre, bend = place.centre, chain.token * 0.36 + 5 if marked else chain.token
        look = bend, None, theme.INK_ACCENT, 3.5, 1, self.is_pencilling
        canvas.figure(place.grown(10, 10), shapes.box, *look)
        if isinstance(self.gesture, TypedOne):
            canvas.figure(around(centre, chain.token), shapes.spot, theme.WHITE)
            canvas.text("1_", centre, chain.token * 0.54, theme.INK, Weight.BOLD, Align.CENTRE)

    def draw_in_front(self, canvas: Canvas, blend: float) -> None:
        if self._dragged:
            number, pointer = self._dragged
            across, centre = self.paper.chain.token * 1.1, self._held_at(pointer)
            canvas.figure(around(centre, across + 12).moved(0, 7), shapes.shadow, 7)
            draw_token(canvas, centre, across, number)
