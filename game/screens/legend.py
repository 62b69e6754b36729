"""The monks of Benares: 64 gold disks, and how long the world has left."""

from game.base.english import count, exact_duration
from game.base.events import Event
from game.base.typeface import Weight
from game.hanoi.counting import tower_moves
from game.hanoi.legend import LEGEND_DISKS, LEGEND_YEARS, Doomsday
from game.modes.events import PlaybackEnded
from game.modes.watch import Playback
from game.parts.effects import Confetti, Sounds
from game.parts.frame import Frame, UprightRows
from game.parts.host import Host
from game.parts.screen import Screen
from game.parts.timeline import Timeline
from game.parts.tower.art import draw_disk, draw_disks, draw_pegs, draw_table
from game.parts.tower.layout import TowerLayout
from game.parts.tower.motion import TowerMotion
from game.places import AtLegend
from game.ui import theme
from game.ui.actions import Action, Stepper
from game.ui.canvas import Align, Canvas, reusable
from game.ui.rect import Rect, spanning
from game.ui.scene import Guide
from game.words.instructions import VISIT_A_MOVE

PANEL_SHARE, PANEL_HEIGHT, PAD = 0.43, 380, 22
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
        self.timeline: Timeline = Timeline(
            host, self.playback, lambda: self.frame.body, self.announce
        )
        self.frame: Frame = Frame(
            host, self.guide.heading, self._actions, upright=UprightRows(1, 2)
        )
        self._motion = TowerMotion(host)
        confetti = Confetti(host, PlaybackEnded, (*theme.GOLD, theme.WHITE))
        super().__init__(self._motion, self.timeline, self.frame, Sounds(host), confetti)

    @property
    def place(self) -> AtLegend:
        return AtLegend()

    @property
    def status(self) -> str:
        return "Legend"

    @property
    def message(self) -> str:
        return self.frame.said or " ".join(ENCORE if self.playback.at_end else [STORY])

    def _go_to_today(self) -> list[Event]:
        return self.playback.play_from(self._host.profile.monks_at(self._host.calendar()).made)

    def _actions(self) -> list[Action | Stepper]:
        today = Action("Today", ("T",), self._go_to_today, "Come back to the monks of today")
        return [*self.timeline.actions(), today]

    @property
    def _panel(self) -> Rect:
        stage = self.timeline.above
        if self._host.canvas.is_upright:
            return spanning(stage.left, stage.bottom - PANEL_HEIGHT, *stage.bottom_right)
        return spanning(stage.right - PANEL_SHARE * stage.width, stage.top, *stage.bottom_right)

    def draw(self, canvas: Canvas, blend: float) -> None:
        stage, panel, playback = self.timeline.above, self._panel, self.playback
        table = stage.with_width(stage.width - panel.width - 14)
        if canvas.is_upright:
            table = stage.with_height(stage.height - panel.height - 14)
        layout = TowerLayout(table, LEGEND_DISKS)
        self.frame.draw(canvas, [])
        draw_table(canvas, layout.rect)
        draw_pegs(canvas, layout, diamond=True)
        spots = self._motion.spots(layout, playback.position, blend)
        draw_disks(canvas, layout, spots, theme.GOLD)
        if playback.at_end:
            draw_disk(canvas, layout, LEGEND_DISKS + 1, (0, 0.5), theme.WHITE)
        _draw_panel(canvas, panel, Doomsday(LEGEND_DISKS, playback.moves_made))
        self.timeline.draw(canvas, self.pointer)
        if message := self.frame.message:
            self.timeline.write(canvas, message.text, message.colour)
        else:
            self.timeline.write(canvas, f"{LEGEND_YEARS:,} years ago", theme.MUTED, Align.LEFT)
            self.timeline.write(canvas, "The end of the world", theme.MUTED, Align.RIGHT)
        super().draw(canvas, blend)


@reusable
def _draw_panel(canvas: Canvas, panel: Rect, monks: Doomsday) -> None:
    left, width, y = panel.left + PAD, panel.width - 2 * PAD, panel.top + 30
    canvas.panel(panel, theme.PANEL, theme.EDGE)
    ending = "THE WORLD ENDS IN", exact_duration(monks.seconds_left)
    if not monks.left:
        ending = "THE WORLD ENDS", "Not today!"
    spent = exact_duration(monks.seconds_spent).upper()
    for caption, value, size, colour in (
        (*ending, 36, theme.ACCENT),
        (f"MOVES MADE IN {spent}", f"{monks.made:,}", 28, theme.TEXT),
        ("MOVES LEFT", f"{monks.left:,}", 28, theme.TEXT),
    ):
        canvas.text(caption, (left, y), 20, theme.MUTED, Weight.SEMIBOLD)
        fitted = canvas.fitted(value, width, size, Weight.BOLD)
        canvas.text(value, (left, y + 16 + size / 2), fitted, colour, Weight.BOLD)
        y += size + 44
    space = spanning(left, y - 10, left + width, panel.bottom - 12)
    canvas.paragraphs([STORY, _progress(monks)] if monks.left else ENCORE, space, 26)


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
