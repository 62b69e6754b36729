"""The monks of Benares: 64 gold disks, and how long the world has left."""

from game.base.events import Event
from game.base.language import Phrase, numeral, plural, sentence
from game.base.typeface import Weight
from game.hanoi.counting import tower_moves
from game.hanoi.legend import LEGEND_DISKS, LEGEND_YEARS, Doomsday, monks_today
from game.modes.events import PlaybackEnded
from game.modes.watch import Playback
from game.parts.effects import Confetti, Sounds
from game.parts.frame import Frame, gutter, table
from game.parts.host import Host, Screen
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
from game.ui.tree import Announced, Column, Live, Node, Pane, Row, Scroll, Stepper, Words
from game.words import spoken
from game.words.figures import exact_duration
from game.words.instructions import VISIT_A_MOVE

STORY = Phrase(
    "In a temple in Benares, monks carry 64 gold disks between three diamond towers, "
    "one move a second. When they finish, the world will end."
)
ENCORE = (
    Phrase("The last disk settles. The monks hold their breath… and a bird goes on singing."),
    Phrase(
        "Then the youngest finds a 65th disk, under the rug by tower A. "
        "To get it beneath the others will take {number} moves.",
        number=tower_moves(LEGEND_DISKS + 1),
    ),
)


class LegendScreen(Screen):
    guide = Guide(
        Phrase("The legend"),
        (
            STORY,
            Phrase("They began {number} years ago.", number=LEGEND_YEARS),
            VISIT_A_MOVE,
            Phrase(
                "The years are counted at the monks' own pace, whatever speed you watch at. "
                "A year is 365¼ days."
            ),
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
        return sentence("Legend")

    def _go_to_today(self) -> list[Event]:
        seconds = self._host.profile.seconds_since_first_visit(self._host.calendar())
        return self.playback.play_from(monks_today(seconds).made)

    def _actions(self) -> list[Action | Stepper]:
        today = Action(
            sentence("Today"),
            ("T",),
            self._go_to_today,
            sentence("Come back to the monks of today"),
        )
        return [*self.timeline.actions(), today]

    def tree(self) -> Node:
        canvas, message = self._host.canvas, self.frame.message
        ends = [
            Words(
                sentence("{number} years ago", number=LEGEND_YEARS),
                21,
                theme.MUTED,
                fits=True,
                grow=1,
            ),
            Words(
                sentence("The end of the world"),
                21,
                theme.MUTED,
                align=Align.RIGHT,
                fits=True,
                grow=1,
            ),
        ]
        caption = (
            Words(message.text, 21, message.colour, align=Align.CENTRE) if message else Row(ends)
        )
        tower, panel = (
            table(Live(self._draw_tower, (0, 130), self._described), grow=1.3),
            _panel(Doomsday(LEGEND_DISKS, self.playback.moves_made)),
        )
        if not self.playback.playing:
            panel = Announced(panel, grow=1)
        stage = (
            Column([tower, panel], gutter(canvas), grow=1)
            if canvas.is_upright
            else Row([tower, panel], gutter(canvas), grow=1)
        )
        return self.frame.around(
            sentence("The legend"), Column([stage, self.timeline.node(caption)], 6), self._actions()
        )

    def _described(self) -> str:
        return spoken.tower(self.playback.position)

    def _draw_tower(self, canvas: Canvas, rect: Rect, blend: float) -> None:
        layout = TowerLayout(rect, LEGEND_DISKS)
        draw_pegs(canvas, layout, diamond=True)
        draw_disks(
            canvas, layout, self._motion.spots(layout, self.playback.position, blend), theme.GOLD
        )
        if self.playback.at_end:
            draw_disk(canvas, layout, LEGEND_DISKS + 1, (0, 0.5), theme.WHITE)


def _panel(monks: Doomsday) -> Node:
    ending = sentence("The world ends in"), exact_duration(monks.seconds_left)
    if not monks.left:
        ending = sentence("The world ends"), sentence("Not today!")
    spent = exact_duration(monks.seconds_spent)
    readouts: list[Node] = [
        Column(
            [
                Words(caption.upper(), 20, theme.MUTED, Weight.SEMIBOLD, fits=True),
                Words(value, size, colour, Weight.BOLD, leading=1.15, fits=True),
            ],
            0,
        )
        for caption, value, size, colour in (
            (*ending, 36, theme.ACCENT),
            (sentence("Moves made in {time}", time=spent), numeral(monks.made), 28, theme.TEXT),
            (sentence("Moves left"), numeral(monks.left), 28, theme.TEXT),
        )
    ]
    story = [
        Words(str(text), 22, leading=1.25)
        for text in ([STORY(), _progress(monks)] if monks.left else ENCORE)
    ]
    return Pane(
        Scroll(Column([*readouts, *story], 10), "story", squeezes=True), pad=(18, 14), grow=1
    )


def _progress(monks: Doomsday) -> str:
    touched = monks.disks_touched
    if touched == LEGEND_DISKS:
        so_far = sentence("Even the largest disk has moved.")
    elif touched == 1:
        so_far = sentence("So far they have touched only the top disk.")
    elif touched:
        so_far = plural(
            "So far they have touched only the top {number} disk.",
            "So far they have touched only the top {number} disks.",
            touched,
        )
    else:
        so_far = sentence("They are about to lift the first disk.")
    ages = monks.universe_ages_left
    rest = plural(
        "The rest takes {number} time the age of the universe.",
        "The rest takes {number} times the age of the universe.",
        ages,
    )
    if ages == 1:
        rest = sentence("The rest takes longer than the universe has had so far.")
    elif ages == 0:
        rest = sentence("The rest takes less time than the universe has had so far.")
    return f"{so_far} {rest}"
