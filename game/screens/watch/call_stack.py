"""The calls that are under way, and the function that they are all running."""

from pygame import FRect

from game.base.english import count
from game.base.typeface import Weight
from game.hanoi.timeline import Call, Chore
from game.modes.watch import Playback
from game.parts.tower.art import disk_colour
from game.ui import theme
from game.ui.canvas import Align, Canvas, spanning
from game.ui.widgets import ButtonLook

PAD, HEADING, CODE_LINE = 18, 48, 23
ROOMY_ROW, LEAST_ROOMY_ROW, SLIM_ROW = 66, 50, 29
OUTER_CALLS = 2  # shown above the fold

FUNCTION = (
    ("move(n, start, goal, spare):", None),
    ("if n = 0, stop", None),
    ("move(n − 1, start, spare, goal)", Chore.CLEAR),
    ("carry disk n from start to goal", Chore.CARRY),
    ("move(n − 1, spare, goal, start)", Chore.BRING_BACK),
)


class CallStack:
    def __init__(self, rect: FRect, playback: Playback) -> None:
        self.rect, self._stack = rect, playback.moment.stack
        self._space = spanning(
            rect.left + PAD,
            rect.top + HEADING,
            rect.right - PAD,
            rect.bottom - 16 - len(FUNCTION) * CODE_LINE,
        )
        # By the deepest that it can get, so that rows keep their size as calls come and go.
        self._pitch = min(ROOMY_ROW, self._space.height / playback.disks)
        self._roomy = self._pitch >= LEAST_ROOMY_ROW
        self._pitch = max(self._pitch, SLIM_ROW) if self._roomy or self._pitch < 36 else 36
        room = int(self._space.height / self._pitch + 0.01)
        self.folded = len(self._stack) - room + 1 if len(self._stack) > room else 0
        shown = self._stack[:OUTER_CALLS] + self._stack[OUTER_CALLS + self.folded :]
        self._indent = min(14, 40 / min(room, playback.disks))
        self.rows = [
            (call, self._row(index + (self.folded > 0 and index >= OUTER_CALLS)))
            for index, call in enumerate(shown)
        ]

    def _row(self, index: int) -> FRect:
        space, top = self._space, self._space.top + index * self._pitch
        return spanning(
            space.left + index * self._indent,
            top,
            space.right,
            top + self._pitch - (6 if self._roomy else 3),
        )

    def draw(self, canvas: Canvas, looks: list[ButtonLook]) -> None:
        canvas.panel(self.rect, theme.PANEL, theme.EDGE)
        canvas.text(
            "Call stack", (self.rect.left + PAD, self.rect.top + 27), 19, weight=Weight.BOLD
        )
        if not self._stack:
            canvas.paragraphs(
                ["No call has begun yet. Press Play or Chore."], self._space, 18, theme.MUTED
            )
        if self.folded:
            fold = f"… {self.folded} more calls …"
            canvas.text(fold, self._row(OUTER_CALLS).center, 16, theme.MUTED, align=Align.CENTRE)
        running = Chore.CARRY if self._stack else None
        for (call, rect), look in zip(self.rows, looks, strict=True):
            edge = (
                theme.TEXT if look.focused else theme.ACCENT if call.chore is Chore.CARRY else None
            )
            canvas.panel(rect, look.fill(), edge, 9, line=2)
            self._draw_call(canvas, call, rect)
            if look.hovered or look.focused:
                running = call.chore
        self._draw_function(canvas, running)

    def _draw_call(self, canvas: Canvas, call: Call, rect: FRect) -> None:
        stripe = FRect(rect.left + 8, rect.top + 7, 5, rect.height - 14)
        canvas.panel(stripe, disk_colour(call.disks), radius=2.5)
        name, x = f"{count(call.disks, 'disk')} {call.start} → {call.goal}", rect.left + 22
        smaller = count(call.disks - 1, "disk")
        brief, detail = {
            Chore.CLEAR: ("clear", f"clear {smaller} to {call.spare}"),
            Chore.CARRY: ("carry", f"carry disk {call.disks}"),
            Chore.BRING_BACK: ("bring back", f"bring {smaller} back"),
        }[call.chore]
        if self._roomy:
            upper, lower = rect.top + rect.height * 0.3, rect.top + rect.height * 0.71
            canvas.text(name, (x, upper), 18, weight=Weight.SEMIBOLD)
            canvas.text(f"step {call.chore} of 3: {detail}", (x, lower), 16, theme.MUTED)
        else:
            right = rect.right - 8, rect.centery
            canvas.text(name, (x, rect.centery), 16, weight=Weight.SEMIBOLD)
            canvas.text(f"{call.chore}: {brief}", right, 15, theme.MUTED, align=Align.RIGHT)

    def _draw_function(self, canvas: Canvas, running: Chore | None) -> None:
        first = FRect(
            self._space.left - 6, self._space.bottom + 4, self._space.width + 12, CODE_LINE
        )
        for index, (line, chore) in enumerate(FUNCTION):
            rect = first.move(0, index * CODE_LINE)
            lit = chore is not None and chore is running
            if lit:
                canvas.panel(rect, theme.ACCENT, radius=6)
            colour = theme.INK if lit else theme.MUTED
            canvas.text(
                line, (rect.left + (28 if index else 8), rect.centery), 16, colour, Weight.SEMIBOLD
            )
            if chore:
                canvas.text(str(chore), (rect.left + 8, rect.centery), 14, colour)
