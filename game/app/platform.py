"""What the game needs from the machine that it runs on. `desktop/` supplies it."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol

from msgspec import Struct

from game.base.ticks import SECOND
from game.base.typeface import Weight
from game.parts.host import Clipboard, Documents, Offers
from game.ui.stamps import Size, Stamp

if TYPE_CHECKING:  # a window has none, and starts sooner for not importing it
    from game.app.narrator import Narrator


class Display(Protocol):
    @property
    def pixels(self) -> Size: ...
    @property
    def size(self) -> Size:
        """In points, which is how the pointer's place comes."""

    @property
    def zoom(self) -> float:
        """How much a browser has been asked to enlarge the page."""

    @property
    def wants_less_motion(self) -> bool:
        """The system's own setting."""

    @property
    def prepare(self) -> Callable[[list[Stamp]], None] | None:
        """If it gains by knowing which stamps will be wanted soon."""

    def text_width(self, text: str, size: int, weight: Weight) -> float: ...
    def paint(self, stamps: list[Stamp]) -> None: ...
    def take_text(self, takes_text: bool) -> None:
        """Whether keys that type something come as text from now on."""

    def set_title(self, title: str) -> None: ...
    def set_fullscreen(self, fullscreen: bool) -> None:
        """Raises OutputError if the system refuses."""

    def show_hand(self, hand: bool) -> None: ...


class Speaker(Protocol):
    def wake(self) -> None: ...
    def rest(self) -> None: ...
    def forgive(self) -> None:
        """If the device would not open, the next `wake` tries it again."""

    def play(self, name: str) -> None: ...


class Background(Protocol):
    """Does one job at a time, beside the game."""

    @property
    def is_busy(self) -> bool: ...
    def start(self, job: Callable[[], object]) -> None: ...
    def wait(self) -> None: ...


class AtOnce:
    """A background for where there are no threads."""

    is_busy = False

    def start(self, job: Callable[[], object]) -> None:
        job()

    def wait(self) -> None: ...


class Platform(Struct, frozen=True):
    display: Display
    speaker: Speaker
    documents: Documents
    clipboard: Clipboard
    background: Background
    calendar: Callable[[], float]  # seconds since 1970
    offers: Offers = Offers()
    save_while_moving: int = SECOND // 2  # ticks between saves, while every frame counts
    narrator: "Narrator | None" = None
    languages: tuple[str, ...] = ()  # those that the system asks for, best first
