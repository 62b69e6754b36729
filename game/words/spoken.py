"""What a screen reader says about boards and moves, which other players simply see."""

from game.base.events import Event, Refused
from game.base.language import Phrase, listed, sentence
from game.hanoi.house import Rules
from game.hanoi.plan import Need
from game.hanoi.rules import PEGS, Peg, Position
from game.modes.events import Answered, CountedDown, DiskMoved
from game.modes.rivals import Rival
from game.rings.rules import (
    LETTERS,
    Area,
    Board,
    Marked,
    Marks,
    Ring,
    differences,
    full_sums,
    ring_areas,
    ring_count,
    ring_sums,
)
from game.words import figures
from game.words.ring_names import ring_name
from game.words.rivals import title
from game.words.sums import terms

NO_STARS = Phrase("No stars yet")


def stars(earned: int) -> str:
    return sentence("{earned} of 3 stars", earned=earned)


def race_stars(disks: int, rival: Rival, earned: int) -> str:
    whole = Phrase("{disks}, {rival}: {earned} of 3 stars.")
    return whole(disks=figures.disks(disks), rival=title(rival), earned=earned)


def peg(name: Peg, position: Position) -> str:
    """From the bottom up."""
    disks = [str(disk) for disk in range(len(position), 0, -1) if position[disk - 1] == name]
    whole = {0: Phrase("Peg {peg}: empty"), 1: Phrase("Peg {peg}: disk {disk_list}")}.get(
        len(disks), Phrase("Peg {peg}: disks {disk_list}")
    )
    return whole(peg=name, disk_list=", ".join(disks))


def tower(position: Position) -> str:
    return ". ".join(peg(name, position) for name in PEGS)


def floor(number: int, position: Position) -> str:
    return sentence("Floor {floor}. {tower}.", floor=number, tower=tower(position))


def goal(rules: Rules, disks: int) -> str:
    if rules.is_picture:
        return sentence("The goal is this tower. {tower}", tower=tower(rules.goal_for(disks)))
    return sentence("A tower. The goal is peg {peg}.", peg=rules.goal)


def flag(need: Need) -> str:
    if need.is_met:
        return sentence(
            "Disk {disk} has a green flag: it stays on {peg}.", disk=need.disk, peg=need.peg
        )
    return sentence("Disk {disk} has a gold flag to {peg}.", disk=need.disk, peg=need.next_peg)


def lifted(disk: int) -> str:
    return sentence("Disk {disk} is lifted. Choose the peg to put it on.", disk=disk)


def put_back(disk: int) -> str:
    return sentence("Disk {disk} is put back.", disk=disk)


def area(
    index: Area, board: Board, clues: Board, marked: Marked, *, in_pencil: bool = False
) -> str:
    rings = [
        ring_name(ring)
        for ring, areas in enumerate(ring_areas(ring_count(board)))
        if index in areas
    ]
    whole = Phrase("Area {area}, in the {ring} ring: {holds}")
    if len(rings) > 1:
        whole = Phrase("Area {area}, in the {ring_list} rings: {holds}")
    holds = Phrase("{number}")
    if not board[index]:
        holds = Phrase("empty, with pencil marks {marks}") if marked else Phrase("empty")
    elif clues[index]:
        holds = Phrase("{number}, a clue")
    elif in_pencil:
        holds = Phrase("{number}, in pencil")
    held = holds(number=board[index], marks=", ".join(map(str, sorted(marked))))
    return whole(area=LETTERS[index], ring=rings[0], ring_list=listed(rings), holds=held)


def in_the_tray(number: int) -> str:
    return sentence("Number {number}, in the tray", number=number)


def taking_back(number: int, index: Area) -> str:
    return sentence("Take the {number} back from area {area}", number=number, area=LETTERS[index])


def changed_areas(before: Board, board: Board) -> list[str]:
    """With the sum of each ring that they have filled."""
    filled, emptied = Phrase("{number} in area {area}."), Phrase("Area {area} is empty.")
    areas = [
        (filled if board[index] else emptied)(number=board[index], area=LETTERS[index])
        for index in differences(before, board)
    ]
    old_sums = full_sums(before)
    new_sums = [ring for ring, total in full_sums(board).items() if total != old_sums.get(ring)]
    return areas + [_ring(ring, board, with_sum=True) for ring in new_sums]


def changed_marks(before: Marks, marks: Marks) -> list[str]:
    added = Phrase("Pencil mark {number} is added to area {area}.")
    rubbed_out = Phrase("Pencil mark {number} is rubbed out of area {area}.")
    return [
        (added if number in now else rubbed_out)(number=number, area=LETTERS[index])
        for index, (was, now) in enumerate(zip(before, marks, strict=True))
        for number in sorted(was ^ now)
    ]


def picked(number: int) -> str:
    return sentence("The {number} is picked. Choose its area.", number=number)


def put_down(number: int) -> str:
    return sentence("The {number} is put down.", number=number)


def initials(letters: str) -> str:
    return sentence("Your initials: {initials}", initials=letters)


def chosen(index: Area) -> str:
    return sentence("Area {area} is chosen. Choose its number.", area=LETTERS[index])


def rings(board: Board, *, with_sums: bool = True) -> str:
    return " ".join(_ring(each, board, with_sum=with_sums) for each in range(ring_count(board)))


def _ring(ring: Ring, board: Board, *, with_sum: bool) -> str:
    areas = ring_areas(ring_count(board))[ring]
    whole = Phrase("The {ring} ring has {terms}.")
    if with_sum and all(board[index] for index in areas):
        whole = Phrase("The {ring} ring has {terms} = {total}.")
    return whole(ring=ring_name(ring), terms=terms(areas, board), total=ring_sums(board)[ring])


def lamps(lit: int) -> str:
    return sentence("Lamps lit: {lit}", lit=lit)


def score(points: int) -> str:
    return sentence("Score: {points}", points=points)


def streak(length: int, multiplier: int) -> str:
    return sentence(
        "Streak {length}, so points count times {multiplier}", length=length, multiplier=multiplier
    )


def incense(seconds_left: int) -> str:
    return sentence("Seconds left: {seconds}", seconds=seconds_left)


def tries(left: int) -> str:
    return sentence("Tries left: {left}", left=left)


def track(to_go: int, rival_to_go: int) -> str:
    return sentence(
        "Moves to go: {yours} for you, and {theirs} for your rival", yours=to_go, theirs=rival_to_go
    )


def what_happened(event: Event) -> str:
    """The auto-solver's moves and the rival's are left out, for they would never let up."""
    match event:
        case Refused(reason):
            return str(reason)
        case DiskMoved(move):
            return sentence("Disk {disk} from {source} to {target}.", **move._asdict())
        case Answered(is_right=False):  # its reason may be on the card already
            return sentence("Not that one.")
        case CountedDown(seconds_left):
            return str(seconds_left) if seconds_left else sentence("Go!")
    return ""
