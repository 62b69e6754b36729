"""What is said about players, and about their files."""

from game.base.language import Phrase, in_context, plural, sentence
from game.profile.files import Opening

NO_NAME = Phrase("No name yet")
WHO_IS_PLAYING = Phrase("Who is playing?")
NOBODY_HERE = Phrase("There are no players. Add one to begin.")
NAME_ADVICE = Phrase("A nickname is best, such as an animal. It stays on this device.")
NAME_FOR_FILE = Phrase("The file is named after you. A nickname is best, such as an animal.")
MAY_FORGET = Phrase(
    "This browser may forget your progress. To keep it safe, open Records and press Save to a file."
)
WHOSE_FILE = Phrase("This file does not say whose it is. Choose who gets its games and records.")
FILE_UNDONE = Phrase("Undone. Everything is as it was before that file was opened.")
ABOUT_PLAYERS = (
    Phrase(
        "Each player has their own games, records and settings. There are no passwords, and "
        "nothing leaves this device."
    ),
    Phrase("A player who was removed can be brought back, with everything that they had."),
    Phrase("Open a file brings a player here from another device."),
)
NICKNAMES = (
    *(
        Phrase("Badger"),
        Phrase("Bear"),
        Phrase("Dolphin"),
        Phrase("Eagle"),
        Phrase("Fox"),
        Phrase("Hare"),
    ),
    *(
        Phrase("Hedgehog"),
        Phrase("Lion"),
        Phrase("Lynx"),
        Phrase("Otter"),
        Phrase("Owl"),
        Phrase("Panda"),
    ),
    *(
        Phrase("Penguin"),
        Phrase("Seal"),
        Phrase("Squirrel"),
        Phrase("Tiger"),
        Phrase("Whale"),
        Phrase("Wolf"),
    ),
)


def alphabet() -> str:
    return (
        in_context("the capital letters for typing a name", "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
        + "1234567890"
    )


def shown(name: str) -> str:
    return name or NO_NAME()


def who_is_playing(name: str) -> str:
    """For the menu's button."""
    return sentence("Player: {name}", name=name) if name else sentence("Players")


def use_nickname(name: str) -> str:
    return sentence("Use the name {name}", name=name)


def change(name: str) -> str:
    return sentence("Rename or remove {name}", name=shown(name))


def play_as(name: str) -> str:
    return sentence("Play as {name}", name=shown(name))


def removed(name: str) -> str:
    return sentence("Removed: {name}. You can undo that with Bring back.", name=shown(name))


def is_back(name: str) -> str:
    return sentence("Back again: {name}.", name=shown(name))


def name_is_taken(name: str) -> str:
    return sentence("Another player here is called {name}. Choose a different name.", name=name)


def file_refused(file: str, cause: str) -> str:
    return sentence("{file} was not opened: {cause}.", file=file, cause=cause)


def what_the_file_did(opening: Opening) -> str:
    name = shown(opening.name)
    if opening.added_a_player:
        return sentence("The file has added a player: {name}. Nobody else was changed.", name=name)
    if not opening.has_news:
        return sentence("Everything in this file is here already, under {name}.", name=name)
    if not opening.scores_pushed_out:
        return sentence("The file's games and records were added to {name}.", name=name)
    return plural(
        "The file's games and records were added to {name}. {number} score left the top ten.",
        "The file's games and records were added to {name}. {number} scores left the top ten.",
        opening.scores_pushed_out,
        name=name,
    )
