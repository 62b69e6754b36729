"""Who is playing is the tab's own."""

from base64 import b64encode

from tests.web.tabs import Tab


def add(tab, name):
    tab.keys("P", "N", *name, "Enter")


def test_each_tab_keeps_its_player_across_a_reload_and_a_new_tab_asks():
    first = Tab(storage := {})
    add(first, "Fox")
    second = Tab(storage)
    add(second, "Owl")
    for tab, name in ((first, "Fox"), (second, "Owl")):
        tab.reload()
        assert f"Player: {name}" in tab.text and tab.link == ""
    third = Tab(storage, "learn/7")
    assert third.status == "Players" and third.link == "learn/7"
    third.keys("1")
    assert "lesson 7" in third.status and third.app.profile.player.name == "Fox"


def test_back_closes_the_list_and_a_link_never_holds_a_player():
    tab = Tab({}, "hanoi/3?player=Fox")
    assert "ignored" in tab.text and not tab.app.profile.player.name
    tab.keys("Esc", "P")
    tab.back()
    assert tab.app.scene is tab.screen and tab.link == ""


def test_a_name_is_typed_in_the_keyboard_s_own_alphabet():
    tab = Tab({})
    tab.keys("P", "N")
    for letter, code in (("Ї", "BracketRight"), ("ж", "Semicolon"), ("и", "KeyB"), ("é", "Digit2")):
        tab.give(["key", letter, code, False, False, False])
    tab.keys("Enter")
    assert tab.app.profile.player.name == "Їжиé"


def test_a_downloaded_file_opens_in_another_browser():
    home, school = Tab({}), Tab({})
    add(home, "Fox")
    home.follow("hanoi/1")
    home.keys("A", "C", "Esc", "R", "F")
    school.give(["files", [[home.downloads[0], b64encode(home.downloaded).decode()]]])
    assert school.app.profile.player.id == home.app.profile.player.id != ""
    assert list(school.app.profile.records.towers) == [1]


def test_a_browser_that_may_forget_says_so_once_after_some_progress():
    tab = Tab({})
    tab.is_forgetful = True
    tab.keys("R", "Esc")
    assert "may forget" not in tab.text
    tab.follow("hanoi/1")
    tab.keys("A", "C", "Esc")
    assert "may forget" in tab.text
    tab.reload()
    assert "may forget" not in tab.text
