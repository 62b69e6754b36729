"""What waits behind each of the menu's doors."""

from game.base.english import count
from game.modes.race import RaceMode, RaceStage
from game.modes.rings import RingsMode
from game.modes.towers import TowersMode
from game.rings.rules import CLASSIC_RINGS, empty_board, filled_areas
from game.rings.solver import different_solutions
from game.words.race import title


def towers_news(mode: TowersMode) -> str:
    game = mode.game
    disks = count(game.disks, "disk")
    if game.clock_runs:
        return f"Continue: {disks}, move {game.played:,}"
    if mode.records.towers:
        most = max(mode.records.towers)
        return f"Best: {count(most, 'disk')} in {count(mode.records.towers[most].moves, 'move')}"
    return f"Solved: {disks}" if game.solved else f"Start with {disks}"


def race_news(mode: RaceMode) -> str:
    state = "Paused" if mode.stage is RaceStage.PAUSED else "Next"
    return f"{state}: {title(mode.race.rival)}, {mode.race.disks} disks"


def rings_news(mode: RingsMode) -> str:
    game = mode.game
    if any(game.position) and not game.solved:
        return f"Continue: {len(filled_areas(game.position))} of {len(game.position)} placed"
    found = mode.records.found(len(empty_board(CLASSIC_RINGS)))
    return f"{len(found)} of {different_solutions(CLASSIC_RINGS)} solutions found"
