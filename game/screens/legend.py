"""The monks of Benares: 64 gold disks, and how long the world has left."""

from functools import lru_cache

from game.base.english import count, exact_duration
from game.base.events import Event
from game.base.typeface import Weight
from game.hanoi.counting import tower_moves
from game.hanoi.legend import LEGEND_DISKS, LEGEND_YEARS, Doomsday
from game.modes.events import PlaybackEnded
from game.modes.watch import Playback
from game.parts.effects import Confetti, Sounds
from game.parts.frame import Frame, gutter, table
from game.parts.host import Host
from game.parts.screen import Screen
from game.parts.timeline import Timeline
from game.parts.tower.art import draw_disk, draw_disks, draw_pegs
from game.parts.tower.layout import TowerLayout
from game.parts.tower.motion import TowerMotion
from game.places import AtLegend
from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Align, Canvas
from game.ui.rect import Rect
from game.ui.scene import Guide
from game.ui.tree import Column, Live, Node, Pane, Row, Scroll, Stepper, Words
from game.words.instructions import VISIT_A_MOVE

STORY = (
    f"In a temple in Benares, monks carry {LEGEND_DISKS} gold disks between three diamond towers, "
    "one move a second. When they finish, the world will end."
)
ENCORE = (
    "The last disk settles. The monks hold their breath… and a bird goes on singing.",
    f"Then the youngest finds a {LEGEND_DISKS + 1}th disk, under the rug by tower A. "
    f"To get it beneath the others will take {tower_moves(LEGEND_DISKS + 1):,} moves.",
)


class LegendScreen(Screen):
    guide = Guide(
        "The legend",
        (
            STORY,
            f"They began {LEGEND_YEARS:,} years ago.",
            VISIT_A_MOVE,
            "The years are counted at the monks' own pace, whatever speed you watch at. "
            "A year is 365¼ days.",
        ),
    )

    def __init__(self, host: Host) -> None:
        self._host = host
        self.playback = Playback(LEGEND_DISKS)
        self._go_to_today()
        self.timeline = Timeline(host, self.playback, self.announce)
        self.frame = Frame(host)
        self._motion = TowerMotion(host)
        confetti = Confetti(host, PlaybackEnded, (*theme.GOLD, theme.WHITE))
        super().__init__(self._motion, self.timeline, self.frame, Sounds(host), confetti)

    @property
    def place(self) -> AtLegend:
        return AtLegend()

    @property
    def status(self) -> str:
        return "Legend"

    def _go_to_today(self) -> list[Event]:
        return self.playback.play_from(self._host.profile.monks_at(self._host.calendar()).made)

    def _actions(self) -> list[Action | Stepper]:
        today = Action("Today", ("T",), self._go_to_today, "Come back to the monks of today")
        return [*self.timeline.actions(), today]

    def tree(self) -> Node:
        canvas, message = self._host.canvas, self.frame.message
        ends = [
            Words(f"{LEGEND_YEARS:,} years ago", 21, theme.MUTED, fits=True, grow=1),
            Words("The end of the world", 21, theme.MUTED, align=Align.RIGHT, fits=True, grow=1),
        ]
        caption = (
            Words(message.text, 21, message.colour, align=Align.CENTRE) if message else Row(ends)
        )
        tower, panel = (
            table(Live(self._draw_tower, (0, 130)), grow=1.3),
            _panel(Doomsday(LEGEND_DISKS, self.playback.moves_made)),
        )
        stage = (
            Column([tower, panel], gutter(canvas), grow=1)
            if canvas.is_upright
            else Row([tower, panel], gutter(canvas), grow=1)
        )
        return self.frame.around(
            "The legend", Column([stage, self.timeline.node(caption)], 6), self._actions()
        )

    def _draw_tower(self, canvas: Canvas, rect: Rect, blend: float) -> None:
        layout = TowerLayout(rect, LEGEND_DISKS)
        draw_pegs(canvas, layout, diamond=True)
        draw_disks(
            canvas, layout, self._motion.spots(layout, self.playback.position, blend), theme.GOLD
        )
        if self.playback.at_end:
            draw_disk(canvas, layout, LEGEND_DISKS + 1, (0, 0.5), theme.WHITE)


@lru_cache(maxsize=1)
def _panel(monks: Doomsday) -> Node:
    ending = "THE WORLD ENDS IN", exact_duration(monks.seconds_left)
    if not monks.left:
        ending = "THE WORLD ENDS", "Not today!"
    spent = exact_duration(monks.seconds_spent).upper()
    figures: list[Node] = [
        Column(
            [
                Words(caption, 20, theme.MUTED, Weight.SEMIBOLD, fits=True),
                Words(value, size, colour, Weight.BOLD, leading=1.15, fits=True),
            ],
            0,
        )
        for caption, value, size, colour in (
            (*ending, 36, theme.ACCENT),
            (f"MOVES MADE IN {spent}", f"{monks.made:,}", 28, theme.TEXT),
            ("MOVES LEFT", f"{monks.left:,}", 28, theme.TEXT),
        )
    ]
    story = [
        Words(text, 22, leading=1.25)
        for text in ([STORY, _progress(monks)] if monks.left else ENCORE)
    ]
    return Pane(
        Scroll(Column([*figures, *story], 10), "story", squeezes=True), pad=(18, 14), grow=1
    )


def _progress(monks: Doomsday) -> str:
    touched = monks.disks_touched
    if touched == LEGEND_DISKS:
        so_far = "Even the largest disk has moved."
    elif touched:
        top = count(touched, "disk") if touched > 1 else "disk"
        so_far = f"So far they have touched only the top {top}."
    else:
        so_far = "They are about to lift the first disk."
    if monks.universe_ages_left > 1:
        return f"{so_far} The rest takes {monks.universe_ages_left} times the age of the universe."
    longer = "longer" if monks.universe_ages_left else "less time"
    return f"{so_far} The rest takes {longer} than the universe has had so far."
