"""Remake the manual's pictures by playing the real game: python -m tools.pictures"""

from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from PIL import Image, ImageDraw

from game.hanoi.solver import distance, solve
from game.modes.duel import Side
from game.rings.rules import LETTERS, empty_areas
from game.ui.rect import Point
from game.ui.tween import ease, hop, mix
from tools.player import Player

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"
FILM_SIZE, FILM_FPS = (880, 500), 25
PHONE = 360, 640
ARROW = ((0, 0), (0, 17), (4, 13), (7, 19), (10, 18), (7, 12), (12, 12))


def _photograph(player: Player) -> Image.Image:
    surface = player.window.surface
    return Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))


class Actor(Player):
    """Moves the mouse at a person's pace, on film."""

    def __init__(self, home: Path) -> None:
        super().__init__(home, FILM_SIZE, FILM_FPS)
        self.film: list[Image.Image] = []
        self._at: Point = (600, 600)

    def roll(self, seconds: float) -> None:
        for _ in range(round(seconds * FILM_FPS)):
            self.wait(1 / FILM_FPS)
            frame, (x, y) = _photograph(self), self.in_window(self._at)
            ImageDraw.Draw(frame).polygon([(x + a, y + b) for a, b in ARROW], "white", "black")
            self.film.append(frame)

    def glide(self, target: Point | str | int, seconds: float, arch: float = 0) -> None:
        (x, y), (to_x, to_y), steps = self._at, self.where(target), round(seconds * FILM_FPS)
        for step in range(1, steps + 1):
            share = ease(step / steps)
            self._at = mix(x, to_x, share), mix(y, to_y, share) - arch * hop(share)
            self.point_at(self._at)
            self.roll(1 / FILM_FPS)

    def carry(self, source: str | int, target: str, arch: float = 0) -> None:
        self.glide(source, 0.2)
        self.press(source)
        self.glide(target, 0.4, arch)
        self.release(target)
        self.roll(0.12)


def film(home: Path) -> None:
    actor = Actor(home)
    mode = actor.profile.climb
    actor.open("climb", "7KQ2")
    actor.keys("Space")
    actor.climb_to(9, seconds_a_move=0.9)
    actor.finish_tower(1.4, moves=distance(mode.position) - 7)
    for move in solve(mode.position):
        actor.carry(move.source, move.target, arch=130)
    actor.roll(2)
    gaps = empty_areas(mode.climb.gate.position) if mode.climb.gate else []
    for number, area in zip(actor.gate_numbers(), gaps, strict=True):
        actor.carry(number, LETTERS[area])
    actor.roll(1.8)
    for move in islice(solve(mode.position), 3):
        actor.carry(move.source, move.target, arch=130)
    actor.leave()

    # One palette for the whole film, so that what stands still costs nothing.
    samples = actor.film[::20]
    sheet = Image.new("RGB", (FILM_SIZE[0], FILM_SIZE[1] * len(samples)))
    for index, frame in enumerate(samples):
        sheet.paste(frame, (0, index * FILM_SIZE[1]))
    palette = sheet.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
    first, *rest = (f.quantize(palette=palette, dither=Image.Dither.NONE) for f in actor.film)
    first.save(
        FOLDER / "climb.gif", save_all=True, append_images=rest, duration=1000 // FILM_FPS, loop=0
    )


def stills(home: Path) -> None:
    player = Player(home)

    def keep(name: str) -> None:
        player.wait(3.2)
        _photograph(player).save(FOLDER / f"{name}.png", optimize=True)

    keep("menu")
    player.open("hanoi", "6")
    player.finish_tower(0.9, moves=21)
    player.keys("H", "H", "B", "B")
    keep("towers")
    player.open("hanoi", "4")
    player.keys("P", *"ABACBCABCBCA")
    player.finish_tower(moves=4)
    keep("map")
    player.open("duel")
    player.keys("Space")
    player.wait(3)
    player.win_round(Side.LEFT)
    player.wait(2)
    player.win_round(Side.LEFT, but=7)
    player.win_round(Side.RIGHT, but=4)
    keep("duel")
    player.open("race", "4", "--rival", "novice")
    keep("race")
    player.open("rings", "83..6....")
    player.keys(*"HHVX")
    keep("rings")
    player.open("climb", "YEAR5", "--high")
    player.keys("Space")
    player.climb_to(11, seconds_a_move=0.6)
    player.finish_tower(0.2, moves=2)
    keep("high-temple")
    player.open("learn")
    keep("learn")
    player.open("learn", "9")
    player.keys("H")
    keep("lesson")
    player.open("watch", "3", "--at", "3", "--by-call")
    keep("watch")
    player.open("legend")
    player.keys("Space")
    keep("legend")
    player.resize(*PHONE)
    player.open("rings", "HW2G-BGVA")
    player.keys("H", "H")
    player.app.canvas.set_hand(by_touch=True)
    player.app.refresh()
    keep("phone")
    player.leave()


if __name__ == "__main__":
    FOLDER.mkdir(parents=True, exist_ok=True)
    for shoot in (stills, film):
        with TemporaryDirectory() as folder:
            shoot(Path(folder))
