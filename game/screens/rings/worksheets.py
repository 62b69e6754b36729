"""Making a worksheet, for a teacher who never opens a terminal."""

from functools import partial

from msgspec.structs import replace

from game.base.errors import OutputError
from game.base.language import Phrase, plural, sentence
from game.modes.sheets import COUNTS, SheetMaker
from game.parts.actions import document_kept, sizes
from game.parts.dialog import Dialog
from game.parts.host import Host
from game.rings.codes import Dealt
from game.rings.orders import Order
from game.rings.rules import RING_COUNTS, Grade
from game.ui import theme
from game.ui.actions import Action, unless
from game.ui.tree import Announced, Column, Gap, Node, Row, Scroll, Stepper, Words, Wrap, controls
from game.words import figures
from game.words.rings import GRADES, NEEDS, TOO_FEW_ANSWERS, numbers_name

CAPTIONS = (
    Phrase("Size"),
    Phrase("Grade"),
    Phrase("How many"),
    Phrase("Numbers"),
    Phrase("Answers"),
)


class WorksheetDialog(Dialog):
    gives_advice = True

    def __init__(self, host: Host) -> None:
        super().__init__(host, sentence("Make a worksheet"), 720)
        mode = host.profile.rings
        self.maker = SheetMaker(Order(mode.game.rings, mode.grade, mode.mixed), host.profile.rng)
        self._path: str | None = None
        self._news = ""

    def _reorder(self, order: Order) -> None:
        self.maker.reorder(order)
        self._forget_sheet()

    def _recount(self, wanted: int) -> None:
        self.maker.recount(wanted)
        self._forget_sheet()

    def _switch_key(self) -> None:
        self.maker.switch_key()
        self._forget_sheet()

    def _forget_sheet(self) -> None:
        self.maker.stop()
        self._path, self._news = None, ""

    def _settings(self) -> list[Action | Stepper]:
        maker, order = self.maker, self.maker.order
        grades = [grade for grade in Grade if replace(order, grade=grade).has_grade]
        next_grade = replace(order, grade=grades[(grades.index(order.grade) + 1) % len(grades)])
        other_numbers = replace(order, mixed=not order.mixed)
        return [
            sizes(
                order.rings,
                RING_COUNTS,
                figures.RINGS,
                lambda n: self._reorder(replace(order, rings=n)),
            ),
            Action(GRADES[order.grade](), ("G",), partial(self._reorder, next_grade)),
            Stepper(
                figures.puzzles(maker.count),
                self._count_step(-1),
                self._count_step(1),
                figures.puzzles(COUNTS[-1]),
            ),
            Action(
                numbers_name(order.rings, order.mixed),
                ("X",),
                partial(self._reorder, other_numbers),
                refusal=unless(other_numbers.has_numbers, TOO_FEW_ANSWERS()),
            ),
            Action(
                sentence("With a key") if maker.with_key else sentence("No key"),
                ("A",),
                self._switch_key,
            ),
        ]

    def _count_step(self, step: int) -> Action:
        index = COUNTS.index(self.maker.count) + step
        refusal = unless(
            index in range(len(COUNTS)),
            sentence("A sheet has 1 to {most} puzzles.", most=COUNTS[-1]),
        )
        label, key = (
            (sentence("More puzzles"), "↑") if step > 0 else (sentence("Fewer puzzles"), "↓")
        )
        change = partial(self._recount, COUNTS[index % len(COUNTS)])
        return Action(label, (key,), change, label, refusal, repeats=True)

    def body(self) -> Scroll:
        maker, width = self.maker, min(110, self.host.canvas.width / 4)
        rows: list[Node] = [
            Row([Words(caption(), 19, theme.MUTED, fits=True, width=width), setting])
            for caption, setting in zip(CAPTIONS, controls(self._settings()), strict=True)
        ]
        news, colour = self._news, theme.GOOD if self._path else theme.BAD
        if maker.is_dealing:
            news, colour = (
                sentence(
                    "Dealing puzzle {part} of {whole}…",
                    part=len(maker.dealt) + 1,
                    whole=maker.count,
                ),
                theme.TEXT,
            )
        said = Words(news, 18, colour, leading=1.2, grow=1)
        below = Row([Gap(height=44), said if maker.is_dealing else Announced(said, grow=1)], 0)
        foot = Column(
            [
                below if news and not self.refusal else self.advice(NEEDS[maker.order.grade]()),
                Wrap(controls(self._last_actions())),
            ]
        )
        return Scroll(Column(rows, 10), "worksheet", foot=foot)

    def _last_actions(self) -> list[Action]:
        make = Action(
            sentence("Make the PDF"),
            ("Space",),
            self._make,
            primary=not (self._path and self.host.offers.can_show_documents),
            deliberate=True,
        )
        actions = [
            make._replace(label=sentence("Stop"), run=self._forget_sheet)
            if self.maker.is_dealing
            else make
        ]
        if self._path and self.host.offers.can_show_documents:
            show = partial(self._show, self._path)
            actions.append(Action(sentence("Open it"), ("O",), show, primary=True, deliberate=True))
        return actions

    def _show(self, path: str) -> None:
        try:
            self.host.documents.show(path)
        except OutputError as error:
            self._path, self._news = None, str(error)

    def _make(self) -> None:
        self._forget_sheet()
        self.maker.start()

    def think(self) -> bool:
        if puzzles := self.maker.deal_on():
            self._write(puzzles)
        return self.maker.is_dealing

    @property
    def is_moving(self) -> bool:
        return self.maker.is_dealing

    def _write(self, puzzles: list[Dealt]) -> None:
        from game.export.worksheet import puzzle_sheet  # reportlab is slow to import

        sheet = puzzle_sheet(puzzles, answers=self.maker.with_key)
        try:
            self._path = self.host.documents.keep("rings-worksheet.pdf", sheet)
        except OutputError as error:
            self._news = str(error)
            return
        self._news = document_kept(self.host, self._path).text
        if len(puzzles) < self.maker.count:
            only = plural(
                "Only {number} different puzzle could be found.",
                "Only {number} different puzzles could be found.",
                len(puzzles),
            )
            self._news = f"{only} {self._news}"
