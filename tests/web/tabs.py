"""The page's Python, in a stand-in for a browser's tab, on a clock that is stepped by hand."""

import json
from random import Random
from unittest.mock import patch

from game.hanoi.solver import solve
from game.ui.stamps import Text
from game.web.launch import GameInPage
from tools import targets

_KEYS = {"Esc": "Escape", "Space": " ", "→": "ArrowRight", "PgUp": "PageUp", "PgDn": "PageDown"}


class Tab:
    """It is the game's `Browser`. Tabs that are given one `storage` are of one browser."""

    address = "https://school.example/game.html"
    is_mostly_touched = is_forgetful = False
    _player, languages = None, "en-GB,en"

    def __init__(self, storage, link="", mark="", seed=0):
        self.storage, self._rng = storage, Random(seed)
        self.steps, self.at = [(link, mark)], 0  # the history, as links with their marks
        self.milliseconds, self._reports = 0, []
        self.address_changes = self.saves = 0
        self.downloads, self.copied = [], None
        self.items, self.announced, self.read_aloud = [], [], []
        self._load()

    # What the game asks of it

    def wants_less_motion(self):
        return True

    def text_width(self, text, size, family):
        return 0.48 * size * len(text)

    def set_address(self, link, mark, is_step):
        self.address_changes += 1
        if is_step:
            self.at += 1
            self.steps[self.at :] = [None]
        self.steps[self.at] = link, mark
        return True

    def go_back(self):
        self._travel(-1)

    def stored_names(self):
        return json.dumps(list(self.storage))

    def may_forget(self):
        return self.is_forgetful

    def tab_player(self):
        return self._player

    def keep_tab_player(self, slot):
        self._player = slot

    def read(self, name):
        return self.storage.get(name)

    def write(self, name, text):
        self.saves += name.endswith("/save.json")
        self.storage[name] = text

    def download(self, name, data):
        self.downloads.append(name)
        self.downloaded = data

    def copy(self, text):
        self.copied = text
        return True

    def describe(self, description):
        described = json.loads(description)
        self.items, self.focused = described["items"], described["focused"]

    def announce(self, text):
        self.announced.append(text)

    def speak(self, text):
        self.read_aloud.append(text)

    def _ignore(self, *_): ...

    paint = set_language = set_title = show_hand = play = set_speaker = _ignore
    download_picture = ask_for_files = ask_for_clipboard = set_fullscreen = _ignore

    # The browser's own buttons

    def _load(self):
        with patch("game.web.launch.Random", lambda: Random(self._rng.random())):
            self.game = GameInPage(self, *self.steps[self.at], "[1280, 720, 1280, 720, 1]")
        self._reports = []
        self.give()

    def _travel(self, by):
        assert 0 <= self.at + by < len(self.steps), "that would leave the site"
        self.at += by
        self._reports.append(["address", *self.steps[self.at]])

    def reload(self):
        self.game.close()
        self._load()

    def back(self):
        self._travel(-1)
        self.give()

    def forward(self):
        self._travel(1)
        self.give()

    def follow(self, link):
        self.set_address(link, "", is_step=link != self.link)
        self.give(["address", link, ""])

    def leave(self):
        """For another tab."""
        self.give(["focus", False])
        self.game.close()

    def come_back(self):
        self.give(["focus", True])
        self.wait(0.1)

    # Playing

    def give(self, *reports, after=10):
        """And then whatever the browser has to answer."""
        self.milliseconds += after
        waiting, self._reports = [*self._reports, *reports], []
        self.game.take_input(self.milliseconds, json.dumps(waiting))
        if self._reports:
            self.give()

    def draw(self):
        self.game.frame(self.milliseconds, "[]")

    def wait(self, seconds):
        for _ in range(round(10 * seconds)):
            self.give(after=100)

    def keys(self, *names):
        for name in names:
            code = f"Digit{name}" if name.isdigit() else ""
            self.give(["key", _KEYS.get(name, name), code, False, False, False])

    def click(self, *labels):
        for label in labels:
            x, y = targets.in_window(self.app, label)
            self.give(["down", x, y, None, 1], ["up", x, y, None, 1], after=400)

    def finish_tower(self, moves=None):
        tower = targets.tower_in(self.app)
        for move in list(solve(tower.position, tower.rules))[:moves]:
            self.keys(move.source, move.target)

    # What there is to see

    @property
    def app(self):
        return self.game.app

    @property
    def screen(self):
        return self.app.screen

    @property
    def link(self):
        return self.steps[self.at][0]

    @property
    def status(self):
        return self.screen.status

    @property
    def text(self):
        self.draw()
        return " ".join(s.image.text for s in self.app.stamps if isinstance(s.image, Text))
