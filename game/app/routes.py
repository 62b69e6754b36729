"""From a request to a new screen. Each is imported when wanted, so the window opens sooner."""

from game.modes.climb.codes import code_of_the_day, in_temple
from game.parts.host import Host
from game.requests import (
    Destination,
    OpenClimb,
    OpenClimbResult,
    OpenLearn,
    OpenLegend,
    OpenMenu,
    OpenPractice,
    OpenRace,
    OpenRecords,
    OpenRings,
    OpenTowers,
    OpenWatch,
)
from game.ui.scene import Scene


def prepare(host: Host, request: Destination) -> None:
    """Before the screen is built, so that it opens settled."""
    profile = host.profile
    match request:
        case OpenClimb(code, today, high):
            if today:
                profile.climb.enter(in_temple(code_of_the_day(host.today()), high=high is True))
            elif high is None:
                profile.climb.enter(code)
            else:
                profile.climb.enter_temple(high=high)
        case OpenTowers(start, auto, helped, rules):
            profile.towers.enter(start, rules, auto=auto, helped=helped)
        case OpenPractice(tries):
            profile.towers.practise(tries)
        case OpenRace(start, rival):
            profile.race.enter()
            if start:
                profile.race.choose_start(start)
            if rival:
                profile.race.choose_rival(rival)
        case OpenRings(puzzle, with_hint) if puzzle:
            profile.rings.begin(puzzle)
            if with_hint:
                profile.rings.come_back()
                profile.rings.press_hint()
        case OpenWatch(disks, move, by_call) if disks:
            profile.watch.resize(disks)
            profile.watch.by_call = by_call
            profile.watch.stop_at_move(move)


def screen_for(host: Host, request: Destination, came_from: Destination | None) -> Scene:
    match request:
        case OpenMenu():
            from game.screens.menu.screen import MenuScreen

            return MenuScreen(host, came_from)
        case OpenClimb(starts=starts):
            from game.screens.climb.screen import ClimbScreen

            return ClimbScreen(host, starts=starts)
        case OpenClimbResult(has_just_ended):
            from game.screens.climb.result import ClimbResultScreen

            if standing := host.profile.climb.last_ended:
                return ClimbResultScreen(host, standing, has_just_ended=has_just_ended)
            return screen_for(host, OpenMenu(), came_from)  # another window has started afresh
        case OpenRecords(kept_as):
            from game.screens.records.screen import RecordsScreen

            return RecordsScreen(host, kept_as)
        case OpenTowers() | OpenPractice():
            from game.screens.towers.screen import TowersScreen

            return TowersScreen(host, from_climb=isinstance(came_from, OpenClimbResult))
        case OpenLearn(lesson, is_warm_up):
            from game.screens.learn.paths import PathsScreen
            from game.screens.learn.screen import LessonScreen

            return (
                LessonScreen(host, lesson, is_warm_up=is_warm_up) if lesson else PathsScreen(host)
            )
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
