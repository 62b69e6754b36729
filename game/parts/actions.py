"""Actions, and one warning, that several screens offer."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from game.base.events import Event
from game.base.language import sentence
from game.hanoi.map import MAPPED_DISKS
from game.modes.records import TOLD_TO_KEEP
from game.parts.host import Host
from game.parts.message import Message
from game.places import AtClimb, AtLesson, AtMenu, AtRace, AtRecords, Origin, Place
from game.ui.actions import Action, two_way, unless
from game.ui.tree import Stepper
from game.words.cards import Tone
from game.words.figures import SizeWords
from game.words.machine import DROP_IT_HERE, LINK_COPIED, where_it_is
from game.words.map import too_many_disks
from game.words.players import FILE_UNDONE, MAY_FORGET

MOST_SIZES_STEPPED = 10  # with more to choose from, a held key runs through them


class Undoable(Protocol):
    @property
    def can_undo(self) -> bool: ...
    @property
    def can_redo(self) -> bool: ...
    def undo(self) -> list[Event]: ...
    def redo(self) -> list[Event]: ...


def to_menu(host: Host) -> Action:
    about = (
        sentence("Go to the menu")
        if host.canvas.by_touch
        else sentence("Drop what you hold, or go to the menu")
    )
    return Action(sentence("Menu"), ("Esc",), partial(host.open, AtMenu()), about)


def to_records(host: Host) -> Action:
    return Action(
        sentence("Records"), ("Esc",), partial(host.open, AtRecords()), sentence("Your own records")
    )


def way_back(host: Host, origin: Origin) -> Action:
    """From a detour."""
    label, about = sentence("Result"), sentence("Back to your result")
    if isinstance(origin, AtClimb):
        label, about = sentence("Climb"), sentence("Back to the climb")
    elif isinstance(origin, AtRace):
        label, about = sentence("Race"), sentence("Back to the race")
    return Action(label, ("Esc",), partial(host.open, origin), about)


def to_lesson(host: Host, lesson: int, origin: Origin) -> Action:
    take = partial(host.open, AtLesson(lesson, origin))
    return Action(
        sentence("Lesson {lesson}", lesson=lesson),
        ("L",),
        take,
        sentence("The lesson that fits what went wrong"),
    )


def to_help(host: Host) -> Action:
    return Action(sentence("Help"), ("F1",), host.show_help)


def to_settings(host: Host) -> Action:
    return Action(
        sentence("Settings"),
        ("F2",),
        host.show_settings,
        sentence("Text size, sound, motion and clocks"),
    )


def sound_switch(host: Host) -> Action:
    settings = host.profile.settings

    def switch() -> None:
        settings.muted = not settings.muted

    return Action(
        sentence("Sound off") if settings.muted else sentence("Sound on"),
        ("M",),
        switch,
        sentence("Sound on or off"),
    )


def fullscreen_switch(host: Host) -> Action:
    return Action(
        sentence("Full screen"), ("F11",), host.toggle_fullscreen, sentence("For a projector")
    )


def copy_link(host: Host, place: Place) -> list[Action]:
    """No action at all, unless the game has an address on the web."""
    link_to = host.offers.link_to
    if not link_to:
        return []

    def copy() -> list[Event]:
        host.clipboard.copy(link_to(place))
        return [Message(sentence("Copied"), LINK_COPIED(), Tone.GOOD)]

    return [
        Action(sentence("Copy link"), ("J",), copy, sentence("A link that opens this for anyone"))
    ]


def document_kept(host: Host, path: str) -> Message:
    is_download = not host.offers.can_show_documents
    tag = sentence("Download") if is_download else sentence("Saved")
    return Message(tag, where_it_is(path, is_download=is_download), Tone.GOOD)


def choose_files(host: Host, label: str, about: str) -> Action:
    """A window has no chooser of its own, so there the button says what to do."""

    def choose() -> list[Event]:
        if not host.offers.choose_files:
            return [Message(sentence("Drop it"), DROP_IT_HERE())]
        host.offers.choose_files()
        return []

    return Action(label, ("O",), choose, about)


def undo_file(host: Host) -> Action:
    def undo() -> None:
        host.dismiss_all()
        host.files.undo()
        match host.players.here:
            case [only] if only.is_vacant:  # the device is as new again, with nobody to ask for
                host.play_as(only.slot)
        host.notify(FILE_UNDONE())

    about = sentence("Take back the file that was opened last")
    return Action(sentence("Undo the file"), ("Z", "Ctrl+Z"), undo, about, deliberate=True)


def map_switch(disks: int, switch: Callable[[], None], *, is_showing: bool) -> Action:
    labels = sentence("Map"), sentence("No map")
    action = two_way(labels, "P", switch, sentence("Every position, as a map"), is_on=is_showing)
    return action._replace(refusal=unless(disks in MAPPED_DISKS, too_many_disks()))


def sizes(
    value: int, allowed: range, words: SizeWords, change: Callable[[int], list[Event] | None]
) -> Stepper:
    limits = words.limits(least=allowed[0], most=allowed[-1])
    repeats = len(allowed) > MOST_SIZES_STEPPED

    def step(label: str, key: str, size: int) -> Action:
        refusal = unless(size in allowed, limits)
        return Action(label, (key,), partial(change, size), label, refusal, repeats=repeats)

    fewer, more = step(words.fewer(), "PgDn", value - 1), step(words.more(), "PgUp", value + 1)
    return Stepper(words.counted(value), fewer, more, words.counted(allowed[-1]))


def speeds(
    label: str, value: int, choices: int, change: Callable[[int], None], longest: str
) -> Stepper:
    def step(name: str, key: str, speed: int, limit: str) -> Action:
        refusal = unless(speed in range(choices), limit)
        return Action(name, (key,), partial(change, speed), name, refusal, repeats=True)

    slower = step(sentence("Slower"), "↓", value - 1, sentence("This is the slowest speed."))
    faster = step(sentence("Faster"), "↑", value + 1, sentence("This is the fastest speed."))
    return Stepper(label, slower, faster, longest)


def undo_and_redo(mode: Undoable) -> list[Action]:
    return [
        Action(
            sentence("Undo"),
            ("Z", "Ctrl+Z"),
            mode.undo,
            sentence("Undo a move, or go back to the game before"),
            unless(mode.can_undo, sentence("There is nothing to undo.")),
            repeats=True,
        ),
        Action(
            sentence("Redo"),
            ("Y", "Ctrl+Y", "Ctrl+Shift+Z"),
            mode.redo,
            sentence("Redo what was undone"),
            unless(mode.can_redo, sentence("There is nothing to redo.")),
            repeats=True,
        ),
    ]


def tell_how_to_keep(host: Host) -> None:
    """Once there is progress to lose."""
    records = host.profile.records
    has_progress = (
        records.lessons_done or records.has_finished_a_tower or records.puzzles or records.solutions
    )
    if has_progress and TOLD_TO_KEEP not in records.firsts and host.offers.may_forget():
        records.add_first(TOLD_TO_KEEP)
        host.notify(MAY_FORGET())
