"""The monks of Benares: 64 gold disks, and how long the world has left."""

from pygame import FRect

from game.hanoi.legend import LEGEND_DISKS, LEGEND_YEARS, Doomsday, today
from game.hanoi.playback import ONE_A_SECOND, Playback
from game.hanoi.solver import tower_moves
from game.request import Request
from game.scenes.shared.context import Context
from game.scenes.shared.timeline_screen import TimelineScreen
from game.scenes.shared.tower_art import draw_disk, draw_disks, draw_pegs
from game.scenes.shared.tower_layout import TowerLayout
from game.ticks import SECOND
from game.typeface import Weight
from game.ui import theme
from game.ui.actions import Action, Button
from game.ui.canvas import Align, Canvas, reusable, spanning
from game.ui.widgets import row
from game.words import count, exact_duration

PANEL_WIDTH, PAD = 416, 24
STORY = (
    f"In a temple in Benares, monks carry {LEGEND_DISKS} gold disks between three diamond towers, "
    "one move a second. When they finish, the world will end."
)
ENCORE = (
    "The last disk settles. The monks hold their breath… and a bird goes on singing.",
    f"Then the youngest finds a {LEGEND_DISKS + 1}th disk, under the rug by tower A. "
    f"To get it beneath the others will take {tower_moves(LEGEND_DISKS + 1):,} moves.",
)


class Legend(TimelineScreen):
    heading = "The legend"
    confetti = (*theme.GOLD, theme.WHITE)
    rules = (
        STORY,
        f"They began {LEGEND_YEARS:,} years ago. Drag the timeline to visit any of their moves, "
        "and press Today to come back.",
        "The years are counted at the monks' own pace, whatever speed you watch at. "
        "A year is 365¼ days.",
    )

    def __init__(self, context: Context) -> None:
        super().__init__(context, Playback(LEGEND_DISKS))

    def enter(self, request: Request) -> None:
        self._go_to_today()

    @property
    def status(self) -> str:
        return "Legend"

    def _go_to_today(self) -> None:
        self.seek(today(self.context.now // SECOND).made)
        self.playback.speed, self.playback.playing = ONE_A_SECOND, True

    def finished(self) -> None:
        self.celebrate()

    def timeline_ends(self) -> tuple[str, str]:
        return f"{LEGEND_YEARS:,} years ago", "The end of the world"

    def board_buttons(self) -> list[Button]:
        action = Action("Today", ("T",), self._go_to_today, "Come back to the monks of today")
        return row(
            self.canvas,
            [action],
            self._panel.inflate(-2 * PAD, 0).move(0, self._panel.height - 64),
            Align.LEFT,
        )

    @property
    def _panel(self) -> FRect:
        return spanning(self.stage.right - PANEL_WIDTH, self.stage.top, *self.stage.bottomright)

    def draw_board(self, blend: float) -> None:
        board = spanning(*self.stage.topleft, self._panel.left - 24, self.stage.bottom)
        layout = TowerLayout(board, LEGEND_DISKS)
        draw_pegs(self.canvas, layout, diamond=True)
        draw_disks(self.canvas, layout, self.disk_spots(layout, blend), theme.GOLD)
        if self.playback.at_end:
            draw_disk(self.canvas, layout, LEGEND_DISKS + 1, (0, 0.5), theme.WHITE)
        _draw_panel(self.canvas, self._panel, Doomsday(LEGEND_DISKS, self.playback.number))
        self.draw_timeline()


@reusable
def _draw_panel(canvas: Canvas, panel: FRect, monks: Doomsday) -> None:
    left, width, y = panel.left + PAD, panel.width - 2 * PAD, panel.top + 30
    canvas.panel(panel, theme.PANEL, theme.EDGE)
    ending = "THE WORLD ENDS IN", exact_duration(monks.seconds_left)
    if not monks.left:
        ending = "THE WORLD ENDS", "Not today!"
    spent = exact_duration(monks.seconds_spent).upper()
    for caption, value, size, colour in (
        (*ending, 34, theme.ACCENT),
        (f"MOVES MADE IN {spent}", f"{monks.made:,}", 25, theme.TEXT),
        ("MOVES LEFT", f"{monks.left:,}", 25, theme.TEXT),
    ):
        canvas.text(caption, (left, y), 14, theme.MUTED, Weight.SEMIBOLD)
        fitted = canvas.fitted(value, width, size, Weight.BOLD)
        canvas.text(value, (left, y + 14 + size / 2), fitted, colour, Weight.BOLD)
        y += size + 40
    space = spanning(left, y - 8, left + width, panel.bottom - 70)
    canvas.paragraphs([STORY, _progress(monks)] if monks.left else ENCORE, space, 18)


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


SCREEN = Legend
