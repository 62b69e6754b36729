"""What each lesson is called and what it teaches, and how a player is sent to one."""

from msgspec import Struct

from game.base.language import Phrase, sentence
from game.modes.learn import LESSON_COUNT


class Teaching(Struct, frozen=True):
    name: Phrase
    idea: Phrase  # at most 25 words


TEACHINGS = {
    1: Teaching(
        Phrase("One at a time"),
        Phrase(
            "Get every disk onto C. Move only the top disk of a peg, and never put it on a smaller "
            "one."
        ),
    ),
    2: Teaching(
        Phrase("Largest first"),
        Phrase(
            "A disk is home when it is on C, with every larger disk under it. The largest goes "
            "home first, and stays there."
        ),
    ),
    3: Teaching(
        Phrase("Where to wait"),
        Phrase(
            "To move, the largest disk needs two clear pegs: its own and C. So the smaller disks "
            "must wait on the other peg."
        ),
    ),
    4: Teaching(
        Phrase("The whole plan"),
        Phrase(
            "A disk that goes to wait needs a clear way too. Work down from the largest, and ask "
            "where each next disk must wait."
        ),
    ),
    5: Teaching(
        Phrase("Odd or even"),
        Phrase(
            "Count the stack. If it is odd, disk 1 goes to the goal first. If it is even, it goes "
            "to the spare peg."
        ),
    ),
    6: Teaching(
        Phrase("First moves"),
        Phrase(
            "Look before you move. Work down from the largest disk in your head, and make only the "
            "first move. Get five right in a row."
        ),
    ),
    7: Teaching(
        Phrase("Overlaps"),
        Phrase(
            "Add up every number inside a ring. A number in an overlap is inside two rings, so it "
            "counts for both."
        ),
    ),
    8: Teaching(
        Phrase("One gap"),
        Phrase(
            "Every ring makes the same sum. A full ring shows that sum. Then a ring with one gap "
            "shows what is missing."
        ),
    ),
    9: Teaching(
        Phrase("Neighbours"),
        Phrase(
            "Two neighbouring rings have the same sum, and share their overlap. Cover the overlap "
            "up: what is left of each must match."
        ),
    ),
    10: Teaching(
        Phrase("What fits"),
        Phrase(
            "Neighbours with a gap on each side? Work out how far apart the two numbers must be. "
            "Often only one pair in the tray fits."
        ),
    ),
    11: Teaching(
        Phrase("Try it"),
        Phrase(
            "Do two or three ways fit? Try one, and work the next sum. If nothing fits there, that "
            "way is wrong."
        ),
    ),
    12: Teaching(
        Phrase("Find the sum"),
        Phrase(
            "Take the total of all the numbers, and add the overlaps again. Share that equally "
            "among the rings."
        ),
    ),
}
NO_CLOCKS = Phrase("No clocks here.")
HOW_LONG = Phrase("Each takes a few minutes.")
ABOUT_LEARN = (
    Phrase(
        "A lesson is one idea, and a few small boards that need it. The coach leads the first "
        "board, and you do the others by yourself."
    ),
    Phrase(
        "There is no clock and no score. A mistake or a hint only brings the coach, and more "
        "boards. After three of those, it is time for a rest."
    ),
    Phrase("You can take the lessons in any order. The boards are new each time."),
)


def advice_after(lesson: int | None) -> str:
    """After a race or a climb."""
    if lesson is None:
        return sentence("No wasted move lost this. Only speed was lacking.")
    return sentence(
        "Lesson {lesson}, {lesson_name}, would help.",
        lesson=lesson,
        lesson_name=TEACHINGS[lesson].name,
    )


def progress(done: int) -> str:
    if done == LESSON_COUNT:
        return sentence("All {whole} lessons are done!", whole=LESSON_COUNT)
    return sentence("{part} of {whole} lessons done.", part=done, whole=LESSON_COUNT)


def next_lesson_label(lesson: int) -> str:
    return sentence("Next: {lesson_name}", lesson_name=TEACHINGS[lesson].name)


def back_to(lesson: int) -> str:
    return sentence("Back to: {lesson_name}", lesson_name=TEACHINGS[lesson].name)
