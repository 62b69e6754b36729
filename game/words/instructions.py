"""Sentences that say how to do something, and so depend on what the player is playing with."""

from game.base.language import Instruction, Phrase

# Towers, races and climbs
BOARD_IS_HIDDEN = Phrase("The board is hidden while the clock stands still.")
BOARDS_ARE_HIDDEN = Phrase("The boards are hidden while the clock stands still.")
HOW_TO_MOVE = Instruction(
    Phrase(
        "Drag a disk to another peg. Or click one peg and then another, "
        "or press their keys: A, B, C or 1, 2, 3."
    ),
    Phrase("Drag a disk to another peg. Or tap one peg and then another."),
)
HINT_AND_SOLVER = Instruction(
    Phrase(
        "Hint works out a plan with you, and flags the peg that each disk needs. Auto-solve takes "
        "the shortest way from where you are; press Space or the board to take over again."
    ),
    Phrase(
        "Hint works out a plan with you, and flags the peg that each disk needs. Auto-solve takes "
        "the shortest way from where you are; tap the board to take over again."
    ),
)
TAKE_OVER = Instruction(
    Phrase("Press Space or the board to take over."), Phrase("Tap the board to take over.")
)
TAB_TO_THE_SOLVER = Phrase("Use Tab to go to Auto-solve, and then press Space.")
PUT_IT_DOWN = Instruction(
    Phrase("Choose the peg to put it on. Esc puts it back."),
    Phrase("Choose the peg to put it on. Tap its own peg to put it back."),
)
FIRST_MOVE = Instruction(
    Phrase("Drag a disk, or press the letters of two pegs."),
    Phrase("Drag a disk, or tap two pegs."),
)
START_FIRST = Instruction(Phrase("Press Space to start."), Phrase("Tap Start the climb."))
GO_ON_FIRST = Instruction(Phrase("Press Space to go on."), Phrase("Tap Go on first."))
ENTER_THE_GATE = Instruction(
    Phrase("Press Space when you are ready."), Phrase("Tap Try the gate when you are ready.")
)
MEET_THE_RULE = Instruction(
    Phrase("Press Space when you are ready."), Phrase("Tap I'm ready to begin.")
)
FILL_THE_GATE = Instruction(Phrase("Drag or type the numbers."), Phrase("Drag the numbers in."))
SIGN_IT = Instruction(Phrase("Type initials, then Enter"), Phrase("Tap your initials to sign"))
NOTHING_ENTERED = Instruction(
    Phrase("Type something first."), Phrase("Tap some letters or digits first.")
)

# Rings
HOW_TO_PLACE = Instruction(
    Phrase("Drag a number to an area, or click both, or type."),
    Phrase("Drag a number to an area, or tap both."),
)
PLACING_AND_SWAPPING = Instruction(
    Phrase(
        "Drag a number to an area, or click one and then the other, or just type. "
        "Dropping one number on another swaps them."
    ),
    Phrase(
        "Drag a number to an area, or tap one and then the other. "
        "Dropping one number on another swaps them, and dragging it off the rings takes it back."
    ),
)
HOW_TO_PENCIL = Instruction(
    Phrase("Click or type the numbers that might go in an area. Do it again to rub one out."),
    Phrase("Tap an area, and then the numbers that might go in it. Tap one again to rub it out."),
)
BACK_TO_PEN = Instruction(
    Phrase("Press Pen to place numbers again."), Phrase("Tap Pen to place numbers again.")
)
SPOILER = Instruction(
    Phrase("This gives every solution away. Press Solutions again to see them."),
    Phrase("This gives every solution away. Tap Solutions again to see them."),
)


WHERE_TO_PUT = Instruction(
    Phrase("Click the area for the {number}. Esc puts it down."),
    Phrase("Tap the area for the {number}."),
)
WHERE_TO_MOVE = Instruction(
    Phrase("Click another area for the {number}, or its place in the tray."),
    Phrase("Tap another area for the {number}, or its place in the tray."),
)


# The other screens
NO_CALL_YET = Instruction(
    Phrase("No call has begun yet. Press Step or Play."),
    Phrase("No call has begun yet. Tap Step or Play."),
)
GO_TO_A_CALL = Instruction(
    Phrase("Click a call or a move to go to it, or drag the timeline."),
    Phrase("Tap a call or a move to go to it, or drag the timeline."),
)
VISIT_A_MOVE = Instruction(
    Phrase("Drag the timeline to visit any of their moves, and press Today to come back."),
    Phrase("Drag the timeline to visit any of their moves, and tap Today to come back."),
)
MORE_HELP = Instruction(
    Phrase("Your games and records are saved as you play. Every screen has its own help on F1."),
    Phrase("Your games and records are saved as you play. Every screen has its own Help."),
)
