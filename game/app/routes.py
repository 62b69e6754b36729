"""From a place to its game and its screen.

Each screen is imported when it is wanted, so that the window opens sooner.
"""

from collections.abc import Sequence

from game.modes.climb.codes import code_of_the_day, in_temple
from game.modes.practice import Practice
from game.parts.host import Host, Screen
from game.places import (
    AtClimb,
    AtDuel,
    AtLegend,
    AtLesson,
    AtMenu,
    AtRace,
    AtRecords,
    AtResult,
    AtRings,
    AtTowers,
    AtWatch,
    Place,
    RecordsPage,
)
from game.profile.profile import Profile
from game.ui.inputs import GivenFile


def screen_for(host: Host, place: Place, last_place: Place | None) -> Screen:
    """Its game is taken in hand first, so that the screen opens settled."""
    profile = host.profile
    match place:
        case _ if host.players.must_ask:
            from game.screens.players.screen import PlayersScreen

            return PlayersScreen(host, place)
        case AtMenu():
            from game.screens.menu.screen import MenuScreen

            return MenuScreen(host, last_place)
        case AtClimb() | AtResult():
            return _climb_or_its_result(host, place)
        case AtRecords(RecordsPage.TOP_TEN):
            from game.screens.records.top_ten import TopTenScreen

            return TopTenScreen(host)
        case AtRecords(RecordsPage.CLASS):
            from game.screens.records.class_table import ClassScreen

            return ClassScreen(host)
        case AtRecords():
            from game.screens.records.screen import RecordsScreen

            return RecordsScreen(host)
        case AtTowers():
            from game.screens.towers.screen import TowersScreen

            _enter_towers(profile, place)
            return TowersScreen(host, place.came_from)
        case AtLesson(lesson):
            from game.screens.learn.paths import PathsScreen
            from game.screens.learn.screen import LessonScreen

            if lesson is None and place.range:
                lesson = profile.course.first_to_do(*place.range)
            if lesson is None:
                return PathsScreen(host)
            mode = profile.course.enter(lesson, is_coming_back=bool(place.mark))
            return LessonScreen(host, mode, place)
        case AtRace(start, rival, scrambled):
            from game.screens.race.screen import RaceScreen

            profile.race.enter(start, rival, scrambled=scrambled, mark=place.mark)
            return RaceScreen(host)
        case AtDuel(disks):
            from game.screens.duel.screen import DuelScreen

            profile.duel.enter(disks, place.mark)
            return DuelScreen(host)
        case AtRings(puzzle):
            from game.screens.rings.screen import RingsScreen

            if puzzle:
                profile.rings.enter(puzzle, place.mark)
            return RingsScreen(host)
        case AtWatch():
            from game.screens.watch.screen import WatchScreen

            _enter_watch(profile, place)
            return WatchScreen(host)
        case AtLegend():
            from game.screens.legend import LegendScreen

            return LegendScreen(host)


def _climb_or_its_result(host: Host, place: AtClimb | AtResult) -> Screen:
    """A result that this save does not have, such as a friend's, opens its temple."""
    from game.screens.climb.result import ClimbResultScreen
    from game.screens.climb.screen import ClimbScreen

    mode = host.profile.climb
    climb = mode.begun.get(place.climb_id if isinstance(place, AtResult) else place.mark)
    if climb and climb.standing.has_ended:
        came_from = place.came_from if isinstance(place, AtResult) else None
        return ClimbResultScreen(host, climb.standing, came_from)
    if climb:
        mode.take_in_hand(climb)
    elif isinstance(place, AtResult):
        mode.enter(place.code, own_pace=False)
    elif place.today:
        code = in_temple(code_of_the_day(host.today()), high=place.high is True)
        mode.enter(code, own_pace=place.own_pace)
    elif place.code:
        mode.enter(place.code, own_pace=place.own_pace)
    else:
        mode.enter(high=place.high, own_pace=place.own_pace or None)
    return ClimbScreen(host)


def _enter_towers(profile: Profile, place: AtTowers) -> None:
    if place.start:
        tries = _tries(profile, place, place.start) if place.is_practice else ()
        profile.towers.enter(place.start, place.rules, place.mark, tries)
    if place.auto:
        profile.towers.show_solving()


def _tries(profile: Profile, place: AtTowers, start: str) -> tuple[Practice, ...]:
    """The one that the place names, and those that follow it on a climb's result."""
    origin = place.came_from
    climb = profile.climb.begun.get(origin.climb_id) if isinstance(origin, AtResult) else None
    falls = climb.standing.practices if climb else ()
    for index, fall in enumerate(falls):
        if (fall.start, fall.slip, fall.rules) == (start, place.slip, place.rules):
            return falls[index:]
    return (Practice(start, place.slip, rules=place.rules),)


def _enter_watch(profile: Profile, place: AtWatch) -> None:
    if place.disks:
        watch = profile.watch
        watch.resize(place.disks)
        watch.by_call, watch.hides_next = place.by_call, place.hides_next
        watch.wants_map = place.wants_map
        watch.take_up_mark(place.mark)
        if place.step is None:
            watch.stop_at_move(place.move)
        else:
            watch.stop_at_step(place.step)


def take_files(host: Host, files: Sequence[GivenFile]) -> None:
    """Several at once can only be meant for the class table."""
    from game.screens.players.opening import open_file, try_language
    from game.screens.records.class_table import hand_in

    host.dismiss_all()
    if len(files) > 1 or host.screen.place == AtRecords(RecordsPage.CLASS):
        hand_in(host, files)
        return
    if files[0].name.lower().endswith((".mo", ".po")):
        try_language(host, files[0])
        return
    if host.screen.is_a_game:  # which the file may be about to change
        host.open(AtRecords())
    open_file(host, files[0])


def begin_anew(profile: Profile, place: Place) -> Place:
    """In the terminal, a TOWER or a PUZZLE begins a new game. Returns the place to open."""
    match place:
        case AtTowers(start, rules, auto) if start:
            profile.towers.begin(start, rules)
            return AtTowers(auto=auto and not profile.towers.game.solved)
        case AtRings(puzzle) if puzzle:
            profile.rings.begin(puzzle)
            return AtRings()
    return place
