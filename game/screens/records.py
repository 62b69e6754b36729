"""All of the player's records, and clearing them for the next player."""

from functools import partial

from game.base.english import count
from game.base.errors import InputError
from game.base.events import Event, Refused
from game.base.ticks import stopwatch
from game.base.typeface import Weight
from game.modes.contest import Mood
from game.modes.race import RACE_DISKS
from game.modes.records import Records
from game.modes.rivals import GHOST, RIVALS
from game.modes.towers import PLAYED_DISKS
from game.parts.effects import Sounds
from game.parts.faces import draw_cameo, rival_colour
from game.parts.frame import Frame, UprightRows
from game.parts.host import Host
from game.parts.message import Message, draw_message
from game.parts.top_ten import draw_top_ten
from game.requests import OpenRecords
from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Align, Canvas
from game.ui.rect import Rect, grid, spanning
from game.ui.scene import Guide, Scene
from game.ui.widgets import draw_stars
from game.words.rings import rings_records
from game.words.saving import file_opened, file_refused
from game.words.tone import Tone

GAP, PAD, HEADING = 14, 20, 46


class RecordsScreen(Scene):
    guide = Guide(
        "Records",
        (
            "A race that is won earns its stars against every slower rival too. Scrambled races "
            "have stars of their own. Your ghost is your fastest win with no help.",
            "Start afresh clears every record and game, for the next player. "
            "The old save is kept beside the new one.",
        ),
    )

    def __init__(self, host: Host, kept_as: str | None) -> None:
        self._host = host
        self._shows_scrambled = False
        self.frame = Frame(host, self.guide.heading, self._actions, upright=UprightRows(header=1))
        super().__init__(self.frame, Sounds(host))
        if kept_as:
            text = f"The old save is kept beside the new one, as {kept_as}."
            self.announce([Message("Cleared", text, Tone.GOOD)])

    @property
    def status(self) -> str:
        return "Records"

    @property
    def message(self) -> str:
        return self.frame.said

    def _actions(self) -> list[Action]:
        other = "Classic stars" if self._shows_scrambled else "Scrambled stars"
        about = "Clear everything, for the next player"
        actions = [
            Action(other, ("S",), self._switch_stars, "Stars from classic or scrambled races"),
            Action("Start afresh", ("X",), self._start_afresh, about, deliberate=True),
        ]
        if self._host.saves.can_undo_afresh:
            about = "Bring back what was cleared"
            actions[-1] = Action(
                "Bring it all back", ("Z", "Ctrl+Z"), self._undo, about, deliberate=True
            )
        if choose_file := self._host.offers.choose_file:
            choose = partial(choose_file, self._open_file)
            actions[1:1] = [
                Action("Save to a file", ("F",), self._save_file, "Keep a copy of everything"),
                Action("Open a file", ("O",), choose, "Add what is in a saved file"),
            ]
        return actions

    def _save_file(self) -> list[Event]:
        path = self._host.documents.keep("save.json", self._host.saves.as_file())
        return [Message("Saved", f"It is in {path}", Tone.GOOD)]

    def _open_file(self, data: bytes) -> None:
        try:
            has_news = self._host.saves.add_file(data)
        except InputError as error:
            self.announce([Refused(file_refused(str(error)))])
        else:
            self._host.notify(file_opened(has_news=has_news))

    def _switch_stars(self) -> None:
        self._shows_scrambled = not self._shows_scrambled

    def _start_afresh(self) -> None:
        self._host.open(OpenRecords(kept_as=self._host.saves.start_afresh()))

    def _undo(self) -> None:
        self._host.saves.undo_afresh()

    def draw(self, canvas: Canvas, blend: float) -> None:
        body, records = self.frame.body, self._host.profile.records
        top_ten = body.with_width(max(310, 0.29 * body.width))
        rest = spanning(top_ten.right + GAP, body.top, *body.bottom_right)
        if canvas.is_upright:
            stars = spanning(body.left, body.bottom - 380, *body.bottom_right)
            top_ten, others = (
                part.with_height(body.height - 380 - GAP) for part in (top_ten, rest)
            )
            towers, rings = grid(others, 1, 2, GAP)
        else:
            stars = rest.with_height(0.55 * rest.height)
            others = spanning(rest.left, stars.bottom + GAP, *rest.bottom_right)
            towers = others.with_width(0.56 * others.width)
            rings = spanning(towers.right + GAP, others.top, *others.bottom_right)
        self.frame.draw(canvas, [])
        draw_top_ten(canvas, top_ten, records.top_ten)
        _draw_stars(canvas, stars, records, self._shows_scrambled)
        if message := self.frame.message:
            draw_message(canvas, message, others)
        else:
            _draw_towers(canvas, towers, records)
            _draw_rings(canvas, rings, records)
        super().draw(canvas, blend)


def _draw_panel(canvas: Canvas, panel: Rect, heading: str) -> Rect:
    """Returns the room under its heading."""
    canvas.panel(panel, theme.PANEL, theme.EDGE)
    canvas.text(heading, (panel.left + PAD, panel.top + 28), 21, weight=Weight.BOLD)
    return spanning(panel.left + PAD, panel.top + HEADING, panel.right - PAD, panel.bottom - 10)


def _draw_stars(canvas: Canvas, panel: Rect, records: Records, scrambled: bool) -> None:
    space = _draw_panel(canvas, panel, "Scrambled races" if scrambled else "Races")
    faces = Rect(space.left + 70, space.top, space.width - 70, 66)
    rows = grid(spanning(space.left, faces.bottom, *space.bottom_right), 1, len(RACE_DISKS), 0)
    for disks, row in zip(RACE_DISKS, rows, strict=True):
        canvas.text(count(disks, "disk"), row.mid_left, 18, theme.MUTED)
    for rival, column in zip(RIVALS, grid(faces, len(RIVALS), 1, 0), strict=True):
        x = column.centre_x
        draw_cameo(canvas, (x, column.top + 20), 42, rival, Mood.CALM, rival_colour(rival))
        canvas.text(rival.name.capitalize(), (x, column.top + 54), 16, align=Align.CENTRE)
        for disks, row in zip(RACE_DISKS, rows, strict=True):
            if rival is GHOST:
                ghost = None if scrambled else records.ghosts.get(disks)
                time = stopwatch(ghost.ticks) if ghost else "–"
                canvas.text(time, (x, row.centre_y), 17, align=Align.CENTRE)
            else:
                best = records.race(disks, rival, scrambled=scrambled)
                draw_stars(canvas, best.stars if best else 0, (x + 33, row.centre_y), 22)


def _draw_towers(canvas: Canvas, panel: Rect, records: Records) -> None:
    space = _draw_panel(canvas, panel, "Best towers: disks, moves and time")
    columns = grid(space, 2, 1, 24)
    cells = [cell for column in columns for cell in grid(column, 1, len(PLAYED_DISKS) // 2, 0)]
    for disks, cell in zip(PLAYED_DISKS, cells, strict=True):
        best, y = records.towers.get(disks), cell.centre_y
        canvas.text(str(disks), (cell.left + 18, y), 18, theme.MUTED, align=Align.RIGHT)
        text = f"{best.moves:,} in {stopwatch(best.ticks)}" if best else "–"
        canvas.text(text, (cell.left + 32, y), canvas.fitted(text, cell.width - 32, 18))


def _draw_rings(canvas: Canvas, panel: Rect, records: Records) -> None:
    space, lines = _draw_panel(canvas, panel, "Rings solved"), rings_records(records)
    for (name, figures), row in zip(lines.items(), grid(space, 1, 5, 0), strict=False):
        taken = canvas.text(name, row.mid_left, 18, theme.MUTED)
        size = canvas.fitted(figures, row.width - taken - 8, 18)
        canvas.text(figures, row.mid_right, size, align=Align.RIGHT)
