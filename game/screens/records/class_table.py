"""A row of progress for each player on the device, and for each file that was handed in."""

from collections.abc import Sequence

from game.base.errors import InputError
from game.base.events import Event
from game.base.language import Phrase, sentence
from game.base.typeface import Weight
from game.modes.learn import LESSONS_A_PATH
from game.parts.actions import choose_files, to_records
from game.parts.dialog import ListDialog
from game.parts.effects import Sounds
from game.parts.frame import Frame
from game.parts.host import Host, Screen
from game.parts.message import Message
from game.places import AtRecords, RecordsPage
from game.profile.progress import Progress
from game.screens.records.marks import draw_marks, legend
from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Align, Canvas
from game.ui.inputs import GivenFile
from game.ui.lettering import drawable
from game.ui.rect import Rect, grid
from game.ui.scene import Guide
from game.ui.tree import Column, Drawing, Gap, Node, Pane, Row, Scroll, Words, Wrap
from game.words import progress as words
from game.words.cards import Tone
from game.words.figures import captioned
from game.words.players import file_refused, shown

ROOM_FOR_COLUMNS = 1000
NAME_WIDTH, FIGURE_WIDTH, GAP = 210, 112, 14
HEADINGS = Phrase("Best floor"), Phrase("Ring stars"), Phrase("Last played")


def hand_in(host: Host, files: Sequence[GivenFile]) -> None:
    """A bad file is named, and does not stop the rest."""
    refusals = []
    for file in files:
        try:
            host.files.hand_in(drawable(file.name), file.data)
        except InputError as error:
            refusals.append(file_refused(file.name, str(error)))
    if host.screen.place != AtRecords(RecordsPage.CLASS):
        host.open(AtRecords(RecordsPage.CLASS))
    news = words.handed_in(len(host.files.handed_in), refusals)
    if refusals:
        close = Action(sentence("OK"), ("Enter",), host.dismiss, primary=True)
        host.show(ListDialog(host, sentence("Some files were left out"), [close], news))
    else:
        host.screen.announce([Message(sentence("Opened"), news, Tone.GOOD)])


class ClassScreen(Screen):
    guide = Guide(Phrase("Class table"), words.ABOUT_CLASS)
    is_a_game = False

    def __init__(self, host: Host) -> None:
        self._host = host
        self.frame = Frame(host, to_records(host))
        super().__init__(self.frame, Sounds(host))

    @property
    def place(self) -> AtRecords:
        return AtRecords(RecordsPage.CLASS)

    @property
    def status(self) -> str:
        return sentence("Class table")

    def _copy(self) -> list[Event]:
        self._host.clipboard.copy(words.spreadsheet(self._host.files.class_table()))
        return [Message(sentence("Copied"), words.TABLE_COPIED(), Tone.GOOD)]

    def tree(self) -> Node:
        host, canvas = self._host, self._host.canvas
        has_columns = canvas.width >= ROOM_FOR_COLUMNS * canvas.text_scale
        rows = [self._row(*row, has_columns=has_columns) for row in host.files.class_table()]
        head = _headings() if has_columns else Pane(Row(_paths(), GAP), None, None, (8, 0))
        table = Pane(Scroll(Column(rows, 6), "class", head, legend()), pad=(8, 10), grow=1)
        actions = [
            choose_files(
                host, sentence("Open files"), sentence("Add a row for each save that was handed in")
            ),
            Action(
                sentence("Copy for a spreadsheet"),
                ("C",),
                self._copy,
                sentence("With tabs between its cells"),
            ),
        ]
        body = self.frame.with_message(table)
        return self.frame.around(sentence("Class table"), body, actions)

    def _row(self, file_name: str, progress: Progress, *, has_columns: bool) -> Node:
        name = Words(shown(progress.name), 21, weight=Weight.BOLD, leading=1.1, fits=True)
        source = Words(file_name, 14, theme.MUTED, leading=1.1) if file_name else None
        towers, rings = progress.lessons[:LESSONS_A_PATH], progress.lessons[LESSONS_A_PATH:]
        marks = [
            Drawing(draw_marks, (towers,), (0, 30), words.lesson_results(progress), grow=1),
            Drawing(draw_marks, (rings,), (0, 30), grow=1),
        ]
        values = (
            words.best_floor(progress.floors_won),
            str(progress.ring_stars),
            words.last_played(progress.last_played, self._host.today()),
        )
        figures = {captioned(*pair): pair[1] for pair in zip(HEADINGS, values, strict=True)}
        content: Node
        if has_columns:
            cells = [_cell(value, theme.TEXT, said) for said, value in figures.items()]
            content = Row([Column([name, source], 0, 0.5, width=NAME_WIDTH), *marks, *cells], GAP)
        else:
            captions = Wrap([Words(said, 16, theme.MUTED, leading=1) for said in figures], GAP)
            content = Column([name, source, Row(marks, GAP), captions], 4)
        return Pane(content, theme.PRESSED, None, (8, 8), 12)


def _cell(text: str, colour: theme.Colour, spoken: str) -> Node:
    return Words(
        text,
        18,
        colour,
        Weight.SEMIBOLD,
        Align.CENTRE,
        fits=True,
        spoken=spoken,
        width=FIGURE_WIDTH,
    )


def _paths() -> list[Node]:
    return [
        Column(
            [
                Words(name, 16, theme.MUTED, Weight.SEMIBOLD, Align.CENTRE, fits=True, spoken=""),
                Drawing(_draw_numbers, (first,), (0, 22)),
            ],
            0,
            grow=1,
        )
        for name, first in (
            (sentence("Towers lessons"), 1),
            (sentence("Rings lessons"), LESSONS_A_PATH + 1),
        )
    ]


def _headings() -> Node:
    cells = [Column([_cell(heading(), theme.MUTED, "")], align=1) for heading in HEADINGS]
    return Pane(Row([Gap(width=NAME_WIDTH), *_paths(), *cells], GAP), None, None, (8, 0))


def _draw_numbers(canvas: Canvas, rect: Rect, first: int) -> None:
    for number, cell in enumerate(grid(rect, LESSONS_A_PATH, 1, 2), first):
        canvas.label(str(number), cell.centre, 15, theme.MUTED)
