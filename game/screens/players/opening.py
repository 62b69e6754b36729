"""Opening a file: whose it is, what it did, and the way to undo it."""

from functools import partial

from game.base.errors import InputError
from game.base.language import sentence
from game.parts.actions import undo_file
from game.parts.dialog import ListDialog
from game.parts.host import Host
from game.parts.naming import NamePad
from game.profile.files import Opening
from game.profile.reading import read_whole
from game.profile.snapshot import Snapshot
from game.ui.actions import Action
from game.ui.inputs import GivenFile
from game.ui.languages import read_language
from game.ui.sound import Sound
from game.words import players as words


def open_file(host: Host, given: GivenFile) -> None:
    try:
        file = read_whole(given.data)
        owner = host.files.owner_of(file)
        if owner and not owner.is_removed:
            _tell(host, host.files.merge(file, owner.slot))
        elif file.player.id:
            _add_player(host, file)
        else:
            _ask_whose(host, file)
    except InputError as error:
        host.play(Sound.REFUSE)
        host.notify(words.file_refused(given.name, str(error)))


def try_language(host: Host, given: GivenFile) -> None:
    try:
        host.visit_in(read_language(given.data))
    except InputError as error:
        cause = (
            sentence("open the .mo file that Poedit has saved beside it")
            if given.name.lower().endswith(".po")
            else str(error)
        )
        host.notify(words.file_refused(given.name, cause))


def _ask_whose(host: Host, file: Snapshot) -> None:
    def merge(slot: str) -> None:
        host.dismiss()
        _tell(host, host.files.merge(file, slot))

    def add() -> None:
        host.dismiss()
        _ask_name(host, file, words.NAME_ADVICE())

    actions = [Action(sentence("A new player"), ("N",), add, primary=True)]
    for player in host.players.here:
        name = words.shown(player.name)
        actions.append(Action(name, (), partial(merge, player.slot), id=player.slot))
    host.show(ListDialog(host, sentence("Whose file is this?"), actions, words.WHOSE_FILE()))


def _add_player(host: Host, file: Snapshot) -> None:
    host.players.check_room()
    if not (name := file.player.name):
        _ask_name(host, file, words.NAME_ADVICE())
    elif host.players.named(name):
        _ask_name(host, file, words.name_is_taken(name))
    else:
        _tell(host, host.files.add_player(file, name))


def _ask_name(host: Host, file: Snapshot, advice: str) -> None:
    add = partial(host.files.add_player, file)
    host.show(NamePad(host, sentence("A name for this player"), add, partial(_tell, host), advice))


def _tell(host: Host, opening: Opening) -> None:
    """On a device where nobody has played, the file's player takes over at once."""
    players = host.players
    if players.current.is_vacant and not players.must_ask:
        host.play_as(opening.slot)
    actions = [Action(sentence("OK"), ("Enter",), host.dismiss, primary=True)]
    if opening.slot != players.slot or players.must_ask:
        play = partial(host.play_as, opening.slot)
        actions.append(Action(words.play_as(opening.name), ("P",), play))
    if opening.has_news:
        actions.append(undo_file(host)._replace(about=""))
    host.show(ListDialog(host, sentence("File opened"), actions, words.what_the_file_did(opening)))
