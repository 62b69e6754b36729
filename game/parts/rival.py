"""The rival at work: what it says, its face, and its own small tower."""

from collections.abc import Callable

from game.base.events import Event
from game.base.ticks import SECOND
from game.base.typeface import Weight
from game.hanoi.house import USUAL
from game.hanoi.rules import Move, apply
from game.modes.contest import Contest, Mood
from game.modes.events import Replaced, RivalMoved
from game.modes.rivals import Rival
from game.parts.faces import draw_face, is_blinking, rival_colour
from game.parts.host import Host
from game.parts.tower.house_art import draw_under_rules, layout_under
from game.parts.tower.layout import SETTLING, Spot, TowerLayout, resting_spots
from game.parts.tower.motion import FLIGHT
from game.ui import theme
from game.ui.canvas import Align, Canvas, reusable
from game.ui.part import Part
from game.ui.rect import Rect, around, spanning
from game.ui.tree import Live
from game.ui.tween import Timer, hop
from game.words.rivals import WON, line, title

BOB, SPEAKS_FOR = 24, 3 * SECOND  # ticks
BUBBLE_HEIGHT, PLATE_HEIGHT, ROOM_TO_SPEAK = 44, 34, 200


class RivalView(Part):
    def __init__(self, host: Host, contest: Callable[[], Contest | None]) -> None:
        self._host, self._contest = host, contest
        self._bobbing, self._flying, self._speaking = Timer(), Timer(), Timer()
        self._said: list[Mood] = []  # the occasions that it has spoken on, in this race

    def react(self, event: Event) -> None:
        match event:
            case RivalMoved():
                self._bobbing.start(self._host.motion(BOB))
                self._flying.start(self._host.motion(FLIGHT))
            case Replaced():
                self._said = []

    def tick(self) -> None:
        self._bobbing.tick()
        self._flying.tick()
        self._speaking.tick()
        contest = self._contest()
        if not contest or (self._said and self._speaking.running):
            return
        if not self._said or (contest.mood is not Mood.CALM and contest.mood not in self._said):
            self._said.append(contest.mood)
            self._speaking.start(SPEAKS_FOR)

    @property
    def is_moving(self) -> bool:
        return self._flying.running

    def node(self, *, hides_tower: bool = False) -> Live:
        return Live(self._draw_hidden if hides_tower else self._draw, describe=self._described)

    def _described(self) -> str:
        contest = self._contest()
        return title(contest.rival) if contest else ""

    def _draw_hidden(self, canvas: Canvas, panel: Rect, blend: float) -> None:
        self._draw(canvas, panel, blend, hides_tower=True)

    def _draw(
        self, canvas: Canvas, panel: Rect, blend: float, *, hides_tower: bool = False
    ) -> None:
        contest = self._contest()
        if not contest:
            return
        speech = self._speech(contest)
        bob = round(5 * hop(self._bobbing.progress(blend)))
        blinks = is_blinking(self._host.now)
        table = draw_rival(canvas, panel, contest.rival, contest.mood, speech, blinks, bob)
        layout = layout_under(contest.rules, table, contest.disks, labelled=False)
        spots = {} if hides_tower else self._spots(contest, layout, blend)
        draw_under_rules(canvas, layout, contest.rules, contest.opponent_position, spots)

    def _speech(self, contest: Contest) -> str:
        if contest.is_decided:
            return last_words(contest)
        if not self._said or not self._speaking.running:
            return ""
        occasion = self._said[-1]
        still_holds = Mood.CALM in (occasion, contest.mood) or occasion is contest.mood
        return _line(contest, occasion) if still_holds else ""

    def _spots(self, contest: Contest, layout: TowerLayout, blend: float) -> dict[int, Spot]:
        """Its disk sets off early, so as to land at the very tick that the move counts."""
        spots, due = resting_spots(contest.opponent_position), contest.opponent_next
        if not contest.is_timed:
            return self._after_its_turn(contest, layout, blend)
        if not due or contest.is_decided or contest.ticks == 0:
            return spots
        played = contest.opponent_played
        since_last = due.tick - (contest.opponent[played - 1].tick if played else 0)
        flight = self._host.motion(min(2 * FLIGHT, since_last))
        left = due.tick - contest.ticks - blend
        if left < flight:
            disk = due.move.disk
            end = resting_spots(apply(contest.opponent_position, due.move))[disk]
            spots[disk] = layout.along(spots.pop(disk), end, (1 - left / flight) * (1 - SETTLING))
        return spots

    def _after_its_turn(
        self, contest: Contest, layout: TowerLayout, blend: float
    ) -> dict[int, Spot]:
        """Nobody knows when it will be due, so there its disk flies afterwards."""
        position, spots = contest.opponent_position, resting_spots(contest.opponent_position)
        if self._flying.running and contest.opponent_played > 0:
            disk, source, target = contest.opponent[contest.opponent_played - 1].move
            start = resting_spots(apply(position, Move(disk, target, source)))[disk]
            spots[disk] = layout.along(start, spots.pop(disk), self._flying.progress(blend))
        return spots


def last_words(contest: Contest) -> str:
    return _line(contest, Mood.BEATEN if contest.is_won else WON)


def _line(contest: Contest, occasion: str) -> str:
    return line(contest.rival, occasion, contest.flavour, keeps_a_rule=contest.rules != USUAL)


def draw_rival(
    canvas: Canvas,
    panel: Rect,
    rival: Rival,
    mood: Mood,
    speech: str,
    blinks: bool = False,
    bob: float = 0,
) -> Rect:
    """Returns the room that is left for its tower. A small panel has only the face beside that."""
    is_wide = panel.width > 1.3 * panel.height
    if min(panel.size) < ROOM_TO_SPEAK or (is_wide and panel.width < 2.4 * ROOM_TO_SPEAK):
        face = Rect(panel.left + 4, panel.top + 4, 0.36 * panel.width, panel.height - 8)
        _draw_small_portrait(canvas, panel, face.moved(0, bob / 2), rival, mood, blinks)
        return spanning(face.right, panel.top + 6, panel.right - 6, panel.bottom - 8)
    if is_wide:  # the face stands beside the tower
        portrait = panel.with_width(max(0.42 * panel.width, 270))
        inside = portrait.grown(-36, -28)
        plate = Rect(inside.left, inside.bottom - PLATE_HEIGHT, inside.width, PLATE_HEIGHT)
        draw_portrait(canvas, panel, plate, rival, mood, speech, blinks, bob)
        return spanning(portrait.right, inside.top + 30, panel.right - 10, inside.bottom)
    inside = panel.grown(-36, -28)
    plate_top = inside.bottom - min(0.33 * inside.height, 190) - PLATE_HEIGHT
    plate = Rect(inside.left, plate_top, inside.width, PLATE_HEIGHT)
    draw_portrait(canvas, panel, plate, rival, mood, speech, blinks, bob)
    return spanning(panel.left + 10, plate.bottom + 4, panel.right - 10, inside.bottom)


def _draw_table(canvas: Canvas, panel: Rect) -> None:
    canvas.panel(panel, theme.PANEL, theme.BUTTON, 20, opacity=0.8)


@reusable
def _draw_small_portrait(
    canvas: Canvas, panel: Rect, face: Rect, rival: Rival, mood: Mood, blinks: bool
) -> None:
    _draw_table(canvas, panel)
    draw_face(canvas, face, rival, mood, blinks)


@reusable
def draw_portrait(
    canvas: Canvas,
    panel: Rect,
    plate: Rect,
    rival: Rival,
    mood: Mood,
    speech: str,
    blinks: bool,
    bob: float,
) -> None:
    size = min(plate.width, plate.top - panel.top - BUBBLE_HEIGHT - 26)
    face = Rect(plate.centre_x - size / 2, plate.top - size + 2, size, size)
    _draw_table(canvas, panel)
    canvas.glow(around(face.centre, min(1.2 * size, plate.width + 36)), theme.ACCENT, 0.3)
    draw_face(canvas, face.moved(0, bob), rival, mood, blinks)
    draw_name_plate(canvas, plate, rival)
    if speech and canvas.measure(speech, 13, Weight.SEMIBOLD) < plate.width - 16:
        bubble = Rect(plate.left, face.top - BUBBLE_HEIGHT - 12, plate.width, BUBBLE_HEIGHT)
        canvas.figure(around((bubble.centre_x, bubble.bottom + 4), 18, 12), _tail)
        canvas.panel(bubble, theme.PAPER, radius=14)
        text_size = canvas.fitted(speech, bubble.width - 16, 19, Weight.SEMIBOLD)
        canvas.text(speech, bubble.centre, text_size, theme.INK, Weight.SEMIBOLD, Align.CENTRE)


def draw_name_plate(canvas: Canvas, plate: Rect, rival: Rival) -> None:
    name = title(rival)
    canvas.panel(plate, rival_colour(rival), radius=10)
    size = canvas.fitted(name, plate.width - 10, 20, Weight.BOLD)
    canvas.label(name, plate.centre, size, theme.INK)


def _tail(width: float, height: float) -> str:
    return f'<path d="M0 0H{width}L{width / 2} {height}Z" fill="{theme.PAPER}"/>'
