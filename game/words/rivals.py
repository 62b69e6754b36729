"""What the rivals say. A line is short and kind, and a race has few of them."""

from game.modes.contest import Mood
from game.modes.rivals import GHOST, Rival

WON = "won"

# A rival who is calm says hello. Then it speaks once when ahead, once when behind, and at the end.
_LINES: dict[str, dict[str, tuple[str, ...]]] = {
    "tortoise": {
        Mood.CALM: ("No hurry, little one.", "Lovely night for a stroll.", "After you. I insist."),
        Mood.AHEAD: ("Oh! Am I in front?", "Slow and steady…", "Take your time. I do."),
        Mood.BEHIND: ("What was that blur?", "Did I nod off?", "Goodness, such legs!"),
        Mood.BEATEN: ("Well done. Nap time.", "I'll catch you next year.", "You hare, you!"),
        WON: ("I won? How odd!", "Try again. I'll wait.", "Even I was surprised."),
    },
    "pilgrim": {
        Mood.CALM: ("I'm fresh as the dew!", "Race you up the hill!", "Boots on. Let's go!"),
        Mood.AHEAD: ("Keep up, friend!", "What a view from here!", "The road is kind today."),
        Mood.BEHIND: ("Puff… wait for me…", "Is it all uphill?", "A stone in my boot!"),
        Mood.BEATEN: ("Go on. I'll rest here.", "Safe journey, friend!", "Oh, my poor feet."),
        WON: ("I tire late. Hang on!", "Walk it with me again.", "One step more next time."),
    },
    "novice": {
        Mood.CALM: ("I've been practising!", "Small ones first, right?", "It's my first week!"),
        Mood.AHEAD: ("Look, I'm doing it!", "Is the Monk watching?", "Don't drop it, don't…"),
        Mood.BEHIND: ("Wait, which peg?", "The big ones scare me.", "How do you DO that?"),
        Mood.BEATEN: ("Will you teach me?", "Wow. Just wow.", "Back to sweeping, then."),
        WON: ("I did it! Sorry!", "Beginner's luck, I'm sure.", "You'll get me next time."),
    },
    "monk": {
        Mood.CALM: ("Breathe in. Begin.", "Three moves, one breath.", "Let the disks lead."),
        Mood.AHEAD: ("Calm hands are quick.", "Think of the largest disk.", "Breathe, my friend."),
        Mood.BEHIND: ("Slow down, I beg you!", "I am calm. I am calm!", "My beads are tangled!"),
        Mood.BEATEN: ("I bow to you.", "You have learnt well.", "Such a quiet mind!"),
        WON: ("Breathe out. Again.", "Each fall is a lesson.", "The tower will wait."),
    },
    "abbot": {
        Mood.CALM: ("You first. I can wait.", "Let me find my slippers.", "Tea first, then disks."),
        Mood.AHEAD: ("Ho ho! Here I come!", "Old, but not slow!", "Now I am warmed up."),
        Mood.BEHIND: ("By my beard!", "I waited too long!", "My tea has gone cold!"),
        Mood.BEATEN: ("The temple is proud.", "Best in sixty years!", "Climb on, young master."),
        WON: ("Never count me out!", "So close. Once more!", "I finish fast. Remember!"),
    },
    "machine": {
        Mood.CALM: ("Tick. Tock. Begin.", "Hello, human.", "All gears are oiled."),
        Mood.AHEAD: ("All as planned.", "Tick tick tick.", "I do not get tired."),
        Mood.BEHIND: ("That does not add up!", "Gears… getting… hot!", "Are you a machine too?"),
        Mood.BEATEN: ("Error: you are amazing.", "Ring the bell, human.", "I need a new spring."),
        WON: ("Good game, human.", "Play again? Yes or yes?", "You were nearly a robot."),
    },
    "ghost": {
        Mood.CALM: ("Boo! It's you.", "Remember me?", "I know all your moves."),
        Mood.AHEAD: ("You were quick that day!", "Follow me. You did once.", "Whoosh!"),
        Mood.BEHIND: ("We've got better!", "When did we learn that?", "Hey, wait for us!"),
        Mood.BEATEN: ("Now I'm you again.", "A new best for us!", "Thanks. I feel faster!"),
        WON: ("You did this. Do it again!", "Either way, we won.", "Our best still stands."),
    },
}

# In the High Temple, these take the place of the lines above.
_ABOUT_ITS_RULE: dict[str, dict[str, tuple[str, ...]]] = {
    "tortoise": {
        Mood.CALM: ("C is so far to walk.", "I moved the flag. Hee hee.", "Follow the flag, dear."),
        Mood.BEATEN: ("You saw the flag!", "I'll move it again.", "Any peg suits you!"),
        WON: ("Did you see the flag?", "Old habits, eh?", "It's not C up here."),
    },
    "pilgrim": {
        Mood.CALM: ("I drew this on the road.", "Each disk has its home.", "Copy my picture!"),
        Mood.BEATEN: ("Just as I drew it!", "Pretty as a picture.", "I'll draw another."),
        WON: ("Largest outline first.", "Look at the outlines.", "It's not a stack, friend."),
    },
    "novice": {
        Mood.CALM: ("I'm not allowed to jump.", "One peg at a time!", "Little steps, they said."),
        Mood.BEATEN: (
            "You never stepped back!",
            "Such quick little steps!",
            "No jumps, and so fast!",
        ),
        WON: ("Everything goes by B.", "Don't step back!", "Small steps add up!"),
    },
    "monk": {
        Mood.CALM: ("There is no way back.", "The wheel turns. Follow.", "A, B, C, and A again."),
        Mood.BEATEN: ("You turn with the wheel.", "Round, like my beads.", "The circle is closed."),
        WON: ("It will come round again.", "Go on to go back.", "Never fight the wheel."),
    },
    "abbot": {
        Mood.CALM: ("Look long. Slip never.", "One slip, and I win.", "Think while I sip my tea."),
        Mood.BEATEN: ("Not one slip! Splendid.", "Spotless, young master.", "Sure of foot!"),
        WON: ("Look a little longer.", "Even I slipped once.", "Eyes first, then hands."),
    },
    "machine": {
        Mood.CALM: ("Two rules loaded.", "One rule was too easy.", "Rule one. Rule two. Go."),
        Mood.BEATEN: ("Two rules, no errors?", "I need a third rule.", "Both rules obeyed. Wow."),
        WON: ("Check both rules, human.", "Two is one too many?", "Rules are my hobby."),
    },
}

HABITS = {
    "tortoise": "plods, and nods off now and then",
    "pilgrim": "sets out fast, and tires",
    "novice": "dithers before a large disk",
    "monk": "takes a breath every three moves",
    "abbot": "waits, and then surges",
    "machine": "never varies",
    "ghost": "plays your fastest win again",
}


def title(rival: Rival) -> str:
    return "your ghost" if rival is GHOST else f"the {rival.name.capitalize()}"


def line(rival: Rival, occasion: str, flavour: int, *, keeps_a_rule: bool = False) -> str:
    """The occasion is a mood, or WON."""
    lines = _LINES[rival.name][occasion]
    if keeps_a_rule:
        lines = _ABOUT_ITS_RULE[rival.name].get(occasion, lines)
    return lines[flavour % len(lines)]
