"""What the side panel says about a board when there is no hint on it."""

from game.rings.hints import agrees
from game.rings.play import RingsGame
from game.rings.rules import EMPTY, Board, mirror, ring_sums
from game.rings.sentences import ring_names
from game.rings.solver import common_sum, different_solutions
from game.scenes.rings.paper import verdicts
from game.scenes.rings.side import Note
from game.ticks import clock
from game.ui import theme
from game.words import capital, listed


def plan_in_force(game: RingsGame) -> int | None:
    return game.plan if agrees(game.position, game.plan) and not game.solved else None


def remark(game: RingsGame, found: dict[Board, bool], *, is_new: bool) -> Note:
    """`is_new` is whether the last move found a solution for the first time."""
    if game.solved:
        result = f"Every ring makes {common_sum(game.position)}. Your time is {clock(game.ticks)}."
        return Note("Solved!", [result, *_discovery(game, found, is_new)], theme.GOOD)
    if EMPTY not in game.position:
        odd = tuple(ring for ring, agreed in verdicts(game.position).items() if not agreed)
        sums = ring_sums(game.position)
        others = {total for ring, total in enumerate(sums) if ring not in odd}
        text = f"The rings make {listed(sums)}."
        if others:
            verb = "make" if odd[1:] else "makes"
            theirs = listed(sums[ring] for ring in odd)
            text = f"{capital(ring_names(odd))} {verb} {theirs}, but the others make {min(others)}."
        return Note("Not yet", [text, "Drag one number onto another to swap them."], theme.BAD)
    how = "Drag a number into an area, or click it, or type it."
    if plan := plan_in_force(game):
        return Note(f"Trying {plan}", [f"Make every ring add up to {plan}.", how])
    if game.grade:
        return Note(
            f"{game.grade.capitalize()} puzzle",
            ["The square clues stay put. There is just one solution.", how],
        )
    if game.has_clues:
        return Note("How to play", ["The square clues stay put.", how])
    return Note("How to play", [how, "A number in an overlap counts in both rings."])


def _discovery(game: RingsGame, found: dict[Board, bool], is_new: bool) -> list[str]:
    if game.has_clues:
        return []
    left = different_solutions(game.rings) - len(found)
    outlook = (
        f"There {'is' if left == 1 else 'are'} {left} more to find."
        if left
        else "You have found them all!"
    )
    if is_new:
        return [f"A new solution{', found with hints' if game.helped else ''}. {outlook}"]
    if mirror(game.position) in found:
        return [
            f"This is the mirror image of one that you have, so it counts as the same. {outlook}"
        ]
    return [f"This one is on your list. {outlook}"]
