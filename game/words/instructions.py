"""Sentences that say how to do something, and so depend on what the player is playing with."""

from game.base.english import Instruction, sentence

# Towers, races and climbs
HOW_TO_MOVE = Instruction(
    "Drag a disk to another peg. Or click one peg and then another, "
    "or press their keys: A, B, C or 1, 2, 3.",
    "Drag a disk to another peg. Or tap one peg and then another.",
)
HINT_AND_SOLVER = Instruction(
    "Hint works out a plan with you, and flags the peg that each disk needs. Auto-solve takes "
    "the shortest way from where you are; press Space or the board to take over again.",
    "Hint works out a plan with you, and flags the peg that each disk needs. Auto-solve takes "
    "the shortest way from where you are; tap the board to take over again.",
)
TAKE_OVER = Instruction("Press Space or the board to take over.", "Tap the board to take over.")
PUT_IT_DOWN = Instruction(
    "Choose the peg to put it on. Esc puts it back.",
    "Choose the peg to put it on. Tap its own peg to put it back.",
)
FIRST_MOVE = Instruction(
    "Drag a disk, or press the letters of two pegs.", "Drag a disk, or tap two pegs."
)
START_FIRST = Instruction("Press Space to start.", "Tap Start the climb.")
GO_ON_FIRST = Instruction("Press Space to go on.", "Tap Go on first.")
ENTER_THE_GATE = Instruction(
    "Press Space when you are ready.", "Tap Try the gate when you are ready."
)
MEET_THE_RULE = Instruction("Press Space when you are ready.", "Tap I'm ready to begin.")
FILL_THE_GATE = Instruction("Drag or type the numbers.", "Drag the numbers in.")
SIGN_IT = Instruction("Type initials, then Enter", "Tap your initials to sign")
NOTHING_ENTERED = Instruction("Type something first.", "Tap some letters or digits first.")

# Rings
HOW_TO_PLACE = Instruction(
    "Drag a number to an area, or click both, or type.", "Drag a number to an area, or tap both."
)
PLACING_AND_SWAPPING = Instruction(
    "Drag a number to an area, or click one and then the other, or just type. "
    "Dropping one number on another swaps them.",
    "Drag a number to an area, or tap one and then the other. "
    "Dropping one number on another swaps them, and dragging it off the rings takes it back.",
)
HOW_TO_PENCIL = Instruction(
    "Click or type the numbers that might go in an area. Do it again to rub one out.",
    "Tap an area, and then the numbers that might go in it. Tap one again to rub it out.",
)
BACK_TO_PEN = Instruction("Press Pen to place numbers again.", "Tap Pen to place numbers again.")
SPOILER = Instruction(
    "This gives every solution away. Press Solutions again to see them.",
    "This gives every solution away. Tap Solutions again to see them.",
)


def where_to_put(number: int) -> Instruction:
    return Instruction(
        f"Click the area for the {number}. Esc puts it down.", f"Tap the area for the {number}."
    )


def where_to_move(number: int) -> Instruction:
    return Instruction(
        sentence("Click another area for the {number}, or its place in the tray.", number=number),
        sentence("Tap another area for the {number}, or its place in the tray.", number=number),
    )


# The other screens
NO_CALL_YET = Instruction(
    "No call has begun yet. Press Step or Play.", "No call has begun yet. Tap Step or Play."
)
GO_TO_A_CALL = Instruction(
    "Click a call or a move to go to it, or drag the timeline.",
    "Tap a call or a move to go to it, or drag the timeline.",
)
VISIT_A_MOVE = Instruction(
    "Drag the timeline to visit any of their moves, and press Today to come back.",
    "Drag the timeline to visit any of their moves, and tap Today to come back.",
)
MORE_HELP = Instruction(
    "Your games and records are saved as you play. Every screen has its own help on F1.",
    "Your games and records are saved as you play. Every screen has its own Help.",
)
