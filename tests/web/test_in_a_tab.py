"""Time, touch, saving and downloads, as the page has them."""

from pathlib import Path

import pytest

from tests.web.tabs import Tab
from tools import targets

SAVE = "towers-and-rings/save.json"


def test_a_freeze_counts_while_a_towers_clock_runs():
    tab = Tab({}, "hanoi/2")
    tab.keys("A", "B")
    for _ in range(3):
        tab.give(after=4000)
    tab.wait(0.3)
    tab.finish_tower()
    assert tab.app.profile.records.towers[2].ticks > 1230


@pytest.mark.parametrize("link", ["climb/TEST", "race/3?rival=monk"])
def test_a_freeze_pauses_a_contest_only_once_its_clock_runs(link):
    tab = Tab({}, link)
    tab.keys("Space")
    tab.give(after=900)
    tab.wait(3.1)
    assert not tab.status.endswith("paused")
    tab.give(after=900)
    assert tab.status.endswith("paused")


def test_a_climb_is_saved_every_five_seconds_and_at_once_in_a_pause():
    tab = Tab({}, "climb/TEST")
    tab.keys("Space")
    tab.draw()
    tab.wait(20)
    assert 3 <= tab.saves <= 5
    tab.finish_tower(moves=1)
    tab.keys("Space")
    tab.draw()
    tab.wait(0.6)
    assert Tab(dict(tab.storage), "climb").status == tab.status


@pytest.mark.parametrize(("lands", "spreads", "position"), [(129, 260, "CAA"), (200, 20, "AAA")])
def test_a_palm_is_judged_only_as_it_lands(lands, spreads, position):
    tab = Tab({}, "hanoi/3")
    a, c = (targets.in_window(tab.app, peg) for peg in "AC")
    tab.give(["down", *a, 1, lands], ["move", *c, 1, spreads], ["up", *c, 1, spreads])
    assert tab.screen.mode.position == position


def test_a_download_is_not_claimed_to_have_been_kept():
    tab = Tab({}, "records")
    tab.click("Save to a file")
    tab.keys(*"Fox", "Enter")
    assert tab.downloads == ["towers-and-rings-Fox.json"] and "was asked to download" in tab.text


def test_an_upgrade_downloads_nothing_and_damage_opens_the_last_good_save():
    old = (Path(__file__).parent.parent / "saving/files/version-3.json").read_text("utf-8")
    tab = Tab({SAVE: old})
    assert tab.downloads == [] and tab.storage["towers-and-rings/save-version-3.json"] == old
    damaged = Tab(tab.storage | {SAVE: old.replace(",", "", 1)})
    assert damaged.app.profile.records == tab.app.profile.records
    assert damaged.downloads == ["save-unreadable.json"]
