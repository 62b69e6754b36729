from threading import Event

import pygame

from game.app.platform import AtOnce
from game.desktop.speaker import Mixer
from game.desktop.worker import Worker
from game.ui.assets import ASSETS
from game.ui.sound import NOTES, RISING_NOTES, Sound, note, rising_note


def test_every_sound_has_a_file_and_plays():
    names = {*Sound, *map(note, range(1, 65)), *map(rising_note, range(1, 65))}
    assert (
        names == {file.stem for file in ASSETS.glob("*.wav")}
        and len(names) == len(Sound) + NOTES + RISING_NOTES
    )
    speaker = Mixer(AtOnce())
    speaker.wake()
    speaker.play(Sound.WIN)
    assert pygame.mixer.get_busy()
    speaker.rest()
    assert not pygame.mixer.get_init()


def test_without_a_device_the_game_is_silent_and_says_nothing(monkeypatch, capfd):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-at-all")
    pygame.mixer.quit()
    speaker = Mixer(AtOnce())
    speaker.wake()
    speaker.play(Sound.WIN)
    assert not pygame.mixer.get_init() and capfd.readouterr() == ("", "")


def test_nothing_waits_for_a_slow_device_and_the_last_sound_follows_when_it_is_open(monkeypatch):
    answered, really_open, worker = Event(), pygame.mixer.init, Worker()
    monkeypatch.setattr(pygame.mixer, "init", lambda **how: answered.wait() and really_open(**how))
    pygame.mixer.quit()
    speaker = Mixer(worker)
    for ask in (speaker.wake, speaker.rest, speaker.wake, lambda: speaker.play(Sound.WIN)):
        ask()
    assert not pygame.mixer.get_init()
    answered.set()
    worker.wait()
    speaker.wake()
    assert pygame.mixer.get_busy()
    pygame.mixer.quit()


def test_m_mutes(player):
    player.open("hanoi")
    player.keys("M", "A", "B")
    assert player.ears.heard == []
    player.keys("M", "A", "C")
    assert player.ears.heard == ["lift", "note-2"]


def test_sound_returns_when_a_device_is_plugged_in_late(monkeypatch, player):
    tries, really_open = [], pygame.mixer.init
    pygame.mixer.quit()
    monkeypatch.setattr(pygame.mixer, "init", lambda **how: tries.append(really_open(**how)))
    monkeypatch.setattr("game.desktop.windows.lacks_sound_device", lambda: not tries.append(None))
    player.use_speaker(Mixer(AtOnce()))
    player.start_climb()
    tries.clear()
    for _ in range(5):
        player.keys("A")
        player.wait(1)
    assert tries == []  # not in a race, where it might cost a frame
    monkeypatch.setattr("game.desktop.windows.lacks_sound_device", lambda: False)
    player.keys("Space")
    player.wait(3)
    assert pygame.mixer.get_init()
    pygame.mixer.quit()
