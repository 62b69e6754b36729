"""What the rivals say. A line is short and kind, and a race has few of them."""

from game.base.language import Phrase
from game.modes.contest import Mood
from game.modes.rivals import Rival

WON = "won"

# A rival who is calm says hello. Then it speaks once when ahead, once when behind, and at the end.
_LINES: dict[str, dict[str, tuple[Phrase, ...]]] = {
    "tortoise": {
        Mood.CALM: (
            Phrase("No hurry, little one."),
            Phrase("Lovely night for a stroll."),
            Phrase("After you. I insist."),
        ),
        Mood.AHEAD: (
            Phrase("Oh! Am I in front?"),
            Phrase("Slow and steady…"),
            Phrase("Take your time. I do."),
        ),
        Mood.BEHIND: (
            Phrase("What was that blur?"),
            Phrase("Did I nod off?"),
            Phrase("Goodness, such legs!"),
        ),
        Mood.BEATEN: (
            Phrase("Well done. Nap time."),
            Phrase("I'll catch you next year."),
            Phrase("You hare, you!"),
        ),
        WON: (
            Phrase("I won? How odd!"),
            Phrase("Try again. I'll wait."),
            Phrase("Even I was surprised."),
        ),
    },
    "pilgrim": {
        Mood.CALM: (
            Phrase("I'm fresh as the dew!"),
            Phrase("Race you up the hill!"),
            Phrase("Boots on. Let's go!"),
        ),
        Mood.AHEAD: (
            Phrase("Keep up, friend!"),
            Phrase("What a view from here!"),
            Phrase("The road is kind today."),
        ),
        Mood.BEHIND: (
            Phrase("Puff… wait for me…"),
            Phrase("Is it all uphill?"),
            Phrase("A stone in my boot!"),
        ),
        Mood.BEATEN: (
            Phrase("Go on. I'll rest here."),
            Phrase("Safe journey, friend!"),
            Phrase("Oh, my poor feet."),
        ),
        WON: (
            Phrase("I tire late. Hang on!"),
            Phrase("Walk it with me again."),
            Phrase("One step more next time."),
        ),
    },
    "novice": {
        Mood.CALM: (
            Phrase("I've been practising!"),
            Phrase("Small ones first, right?"),
            Phrase("It's my first week!"),
        ),
        Mood.AHEAD: (
            Phrase("Look, I'm doing it!"),
            Phrase("Is the Monk watching?"),
            Phrase("Don't drop it, don't…"),
        ),
        Mood.BEHIND: (
            Phrase("Wait, which peg?"),
            Phrase("The big ones scare me."),
            Phrase("How do you DO that?"),
        ),
        Mood.BEATEN: (
            Phrase("Will you teach me?"),
            Phrase("Wow. Just wow."),
            Phrase("Back to sweeping, then."),
        ),
        WON: (
            Phrase("I did it! Sorry!"),
            Phrase("Beginner's luck, I'm sure."),
            Phrase("You'll get me next time."),
        ),
    },
    "monk": {
        Mood.CALM: (
            Phrase("Breathe in. Begin."),
            Phrase("Three moves, one breath."),
            Phrase("Let the disks lead."),
        ),
        Mood.AHEAD: (
            Phrase("Calm hands are quick."),
            Phrase("Think of the largest disk."),
            Phrase("Breathe, my friend."),
        ),
        Mood.BEHIND: (
            Phrase("Slow down, I beg you!"),
            Phrase("I am calm. I am calm!"),
            Phrase("My beads are tangled!"),
        ),
        Mood.BEATEN: (
            Phrase("I bow to you."),
            Phrase("You have learnt well."),
            Phrase("Such a quiet mind!"),
        ),
        WON: (
            Phrase("Breathe out. Again."),
            Phrase("Each fall is a lesson."),
            Phrase("The tower will wait."),
        ),
    },
    "abbot": {
        Mood.CALM: (
            Phrase("You first. I can wait."),
            Phrase("Let me find my slippers."),
            Phrase("Tea first, then disks."),
        ),
        Mood.AHEAD: (
            Phrase("Ho ho! Here I come!"),
            Phrase("Old, but not slow!"),
            Phrase("Now I am warmed up."),
        ),
        Mood.BEHIND: (
            Phrase("By my beard!"),
            Phrase("I waited too long!"),
            Phrase("My tea has gone cold!"),
        ),
        Mood.BEATEN: (
            Phrase("The temple is proud."),
            Phrase("Best in sixty years!"),
            Phrase("Climb on, young master."),
        ),
        WON: (
            Phrase("Never count me out!"),
            Phrase("So close. Once more!"),
            Phrase("I finish fast. Remember!"),
        ),
    },
    "machine": {
        Mood.CALM: (
            Phrase("Tick. Tock. Begin."),
            Phrase("Hello, human."),
            Phrase("All gears are oiled."),
        ),
        Mood.AHEAD: (
            Phrase("All as planned."),
            Phrase("Tick tick tick."),
            Phrase("I do not get tired."),
        ),
        Mood.BEHIND: (
            Phrase("That does not add up!"),
            Phrase("Gears… getting… hot!"),
            Phrase("Are you a machine too?"),
        ),
        Mood.BEATEN: (
            Phrase("Error: you are amazing."),
            Phrase("Ring the bell, human."),
            Phrase("I need a new spring."),
        ),
        WON: (
            Phrase("Good game, human."),
            Phrase("Play again? Yes or yes?"),
            Phrase("You were nearly a robot."),
        ),
    },
    "ghost": {
        Mood.CALM: (
            Phrase("Boo! It's you."),
            Phrase("Remember me?"),
            Phrase("I know all your moves."),
        ),
        Mood.AHEAD: (
            Phrase("You were quick that day!"),
            Phrase("Follow me. You did once."),
            Phrase("Whoosh!"),
        ),
        Mood.BEHIND: (
            Phrase("We've got better!"),
            Phrase("When did we learn that?"),
            Phrase("Hey, wait for us!"),
        ),
        Mood.BEATEN: (
            Phrase("Now I'm you again."),
            Phrase("A new best for us!"),
            Phrase("Thanks. I feel faster!"),
        ),
        WON: (
            Phrase("You did this. Do it again!"),
            Phrase("Either way, we won."),
            Phrase("Our best still stands."),
        ),
    },
}

# In the High Temple, these take the place of the lines above.
_ABOUT_ITS_RULE: dict[str, dict[str, tuple[Phrase, ...]]] = {
    "tortoise": {
        Mood.CALM: (
            Phrase("C is so far to walk."),
            Phrase("I moved the flag. Hee hee."),
            Phrase("Follow the flag, dear."),
        ),
        Mood.BEATEN: (
            Phrase("You saw the flag!"),
            Phrase("I'll move it again."),
            Phrase("Any peg suits you!"),
        ),
        WON: (
            Phrase("Did you see the flag?"),
            Phrase("Old habits, eh?"),
            Phrase("It's not C up here."),
        ),
    },
    "pilgrim": {
        Mood.CALM: (
            Phrase("I drew this on the road."),
            Phrase("Each disk has its home."),
            Phrase("Copy my picture!"),
        ),
        Mood.BEATEN: (
            Phrase("Just as I drew it!"),
            Phrase("Pretty as a picture."),
            Phrase("I'll draw another."),
        ),
        WON: (
            Phrase("Largest outline first."),
            Phrase("Look at the outlines."),
            Phrase("It's not a stack, friend."),
        ),
    },
    "novice": {
        Mood.CALM: (
            Phrase("I'm not allowed to jump."),
            Phrase("One peg at a time!"),
            Phrase("Little steps, they said."),
        ),
        Mood.BEATEN: (
            Phrase("You never stepped back!"),
            Phrase("Such quick little steps!"),
            Phrase("No jumps, and so fast!"),
        ),
        WON: (
            Phrase("Everything goes by B."),
            Phrase("Don't step back!"),
            Phrase("Small steps add up!"),
        ),
    },
    "monk": {
        Mood.CALM: (
            Phrase("There is no way back."),
            Phrase("The wheel turns. Follow."),
            Phrase("A, B, C, and A again."),
        ),
        Mood.BEATEN: (
            Phrase("You turn with the wheel."),
            Phrase("Round, like my beads."),
            Phrase("The circle is closed."),
        ),
        WON: (
            Phrase("It will come round again."),
            Phrase("Go on to go back."),
            Phrase("Never fight the wheel."),
        ),
    },
    "abbot": {
        Mood.CALM: (
            Phrase("Look long. Slip never."),
            Phrase("One slip, and I win."),
            Phrase("Think while I sip my tea."),
        ),
        Mood.BEATEN: (
            Phrase("Not one slip! Splendid."),
            Phrase("Spotless, young master."),
            Phrase("Sure of foot!"),
        ),
        WON: (
            Phrase("Look a little longer."),
            Phrase("Even I slipped once."),
            Phrase("Eyes first, then hands."),
        ),
    },
    "machine": {
        Mood.CALM: (
            Phrase("Two rules loaded."),
            Phrase("One rule was too easy."),
            Phrase("Rule one. Rule two. Go."),
        ),
        Mood.BEATEN: (
            Phrase("Two rules, no errors?"),
            Phrase("I need a third rule."),
            Phrase("Both rules obeyed. Wow."),
        ),
        WON: (
            Phrase("Check both rules, human."),
            Phrase("Two is one too many?"),
            Phrase("Rules are my hobby."),
        ),
    },
}

HABITS = {
    "tortoise": Phrase("The Tortoise plods, and nods off now and then."),
    "pilgrim": Phrase("The Pilgrim sets out fast, and tires."),
    "novice": Phrase("The Novice dithers before a large disk."),
    "monk": Phrase("The Monk takes a breath every three moves."),
    "abbot": Phrase("The Abbot waits, and then surges."),
    "machine": Phrase("The Machine never varies."),
    "ghost": Phrase("Your ghost plays your fastest win again."),
}
# A rival's `name` is its key. These stand alone, or as the subject of a sentence.
_TITLES = {
    "tortoise": Phrase("The Tortoise"),
    "pilgrim": Phrase("The Pilgrim"),
    "novice": Phrase("The Novice"),
    "monk": Phrase("The Monk"),
    "abbot": Phrase("The Abbot"),
    "machine": Phrase("The Machine"),
    "ghost": Phrase("Your ghost"),
}


def title(rival: Rival) -> str:
    return _TITLES[rival.name]()


def line(rival: Rival, occasion: str, flavour: int, *, keeps_a_rule: bool = False) -> str:
    """The occasion is a mood, or WON."""
    lines = _LINES[rival.name][occasion]
    if keeps_a_rule:
        lines = _ABOUT_ITS_RULE[rival.name].get(occasion, lines)
    return lines[flavour % len(lines)]()
