"""From a request to a new screen. Each is imported when wanted, so the window opens sooner."""

from game.parts.host import Host
from game.profile.profile import Profile
from game.requests import (
    Destination,
    OpenLegend,
    OpenMenu,
    OpenPractice,
    OpenRace,
    OpenRings,
    OpenTowers,
    OpenWatch,
)
from game.ui.scene import Scene


def prepare(profile: Profile, request: Destination) -> None:
    """Before the screen is built, so that it opens settled."""
    match request:
        case OpenTowers(start, auto):
            profile.towers.enter(start, auto=auto)
        case OpenPractice(start, hint):
            profile.towers.practise(start, hint=hint)
        case OpenRace(start, rival):
            if start:
                profile.race.choose_start(start)
            if rival:
                profile.race.choose_rival(rival)
        case OpenRings(clues) if clues:
            profile.rings.begin(clues)
        case OpenWatch(disks, move) if disks:
            profile.watch.resize(disks)
            profile.watch.stop_at(move)


def screen_for(host: Host, request: Destination, came_from: Destination | None) -> Scene:
    match request:
        case OpenMenu():
            from game.screens.menu import MenuScreen

            return MenuScreen(host, came_from)
        case OpenTowers() | OpenPractice():
            from game.screens.towers.screen import TowersScreen

            return TowersScreen(host)
        case OpenRace():
            from game.screens.race.screen import RaceScreen

            return RaceScreen(host)
        case OpenRings():
            from game.screens.rings.screen import RingsScreen

            return RingsScreen(host)
        case OpenWatch():
            from game.screens.watch.screen import WatchScreen

            return WatchScreen(host)
        case OpenLegend():
            from game.screens.legend import LegendScreen

            return LegendScreen(host)
