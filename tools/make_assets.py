"""Synthesise the sounds and draw the icon: python -m tools.make_assets"""

import wave
from array import array
from io import BytesIO
from math import exp, sin, tau
from pathlib import Path

import pygame

from game.ui import theme
from game.ui.sound import NOTES, RISING_NOTES, Sound, note, rising_note

ASSETS = Path(__file__).parent.parent / "assets"
RATE = 22_050
MIDDLE_C = 261.63
PENTATONIC = (0, 2, 4, 7, 9)  # semitones

Tone = tuple[float, float, float, float]  # start and length in seconds, pitch in hertz, loudness


def pitch(degree: int) -> float:
    """Up the pentatonic scale from middle C, so that any two notes sound well together."""
    octave, step = divmod(degree, len(PENTATONIC))
    return float(MIDDLE_C * 2 ** (octave + PENTATONIC[step] / 12))


def run(degrees: tuple[int, ...], gap: float, length: float, loudness: float) -> list[Tone]:
    return [(index * gap, length, pitch(degree), loudness) for index, degree in enumerate(degrees)]


def struck(hertz: float, length: float, loudness: float) -> list[Tone]:
    """Metal: its overtones are not in tune with it, and the higher die sooner."""
    partials = ((0.5, 0.7), (1, 1), (1.19, 0.5), (1.5, 0.3), (2.01, 0.45), (2.74, 0.2))
    return [
        (0, length / max(1, ratio), hertz * ratio, loudness * share) for ratio, share in partials
    ]


SOUNDS: dict[str, list[Tone]] = {
    **{note(size): run((NOTES - size,), 0, 0.3, 0.3) for size in range(1, NOTES + 1)},
    **{rising_note(n): run((n + 1,), 0, 0.28, 0.2) for n in range(1, RISING_NOTES + 1)},
    Sound.LIFT: run((7,), 0, 0.05, 0.09),
    Sound.REFUSE: run((-2, -3), 0.09, 0.16, 0.3),
    Sound.HINT: run((8, 10), 0.07, 0.25, 0.13),
    Sound.COUNT: run((3,), 0, 0.2, 0.28),
    Sound.GO: run((8,), 0, 0.45, 0.3),
    Sound.WIN: run((5, 7, 8, 10, 12), 0.09, 0.8, 0.17),
    Sound.LOSE: run((4, 2, -1), 0.16, 0.5, 0.2),
    Sound.PLACE: run((-2,), 0, 0.08, 0.14),
    Sound.FLARE: run((10, 12, 13, 15), 0.04, 0.3, 0.08),
    Sound.DRAIN: run((7, 5, 3, 1, -1, -3), 0.045, 0.14, 0.13),
    Sound.DRUM: [(0, 0.22, 82, 0.26), (0, 0.09, 131, 0.14), (0, 0.03, 247, 0.06)],
    Sound.FLOOR: run((8, 10, 13), 0.07, 0.45, 0.14),
    Sound.LAMP: [*run((3, 1, -2), 0.2, 0.7, 0.16), (0.4, 1.1, pitch(-5), 0.18)],
    Sound.GATE: struck(pitch(-2), 1.6, 0.09),
    Sound.BELL: [
        *struck(pitch(3), 3, 0.1),
        *((1.2, *tone[1:]) for tone in struck(pitch(3), 3, 0.08)),
    ],
}


def samples(tones: list[Tone]) -> list[float]:
    """Like a wooden bar: a soft strike, and an overtone that dies sooner than the note."""
    mixed = [0.0] * (1 + round(RATE * max(start + length for start, length, *_ in tones)))
    for start, length, hertz, loudness in tones:
        for index in range(int(length * RATE)):
            time = index / RATE
            age = time / length
            envelope = min(1, time / 0.004) * exp(-4 * age) * (1 - age)
            voice = sin(tau * hertz * time) + 0.25 * exp(-10 * age) * sin(4 * tau * hertz * time)
            mixed[int(start * RATE) + index] += loudness * envelope * voice
    return mixed


def write_sound(name: str, tones: list[Tone]) -> None:
    with wave.open(str(ASSETS / f"{name}.wav"), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(array("h", (round(32_767 * value) for value in samples(tones))).tobytes())


def icon(size: int, *, fills_square: bool = False) -> pygame.Surface:
    """One that fills its square is for a system that cuts out its own shape, so it has a margin."""
    disks = "".join(
        f'<rect x="{64 - half}" y="{38 + 19 * row}" width="{2 * half}" height="18" '
        f'rx="9" fill="{colour}"/>'
        for row, (half, colour) in enumerate(
            zip((18, 29, 40, 51), theme.DISKS[:2] + theme.DISKS[4:6], strict=True)
        )
    )
    margin, radius = (22, 0) if fills_square else (0, 26)
    side = 128 + 2 * margin
    svg = (
        f'<svg width="{side}" height="{side}">'
        f'<rect width="{side}" height="{side}" rx="{radius}" fill="{theme.SKY_BOTTOM}"/>'
        f'<g transform="translate({margin} {margin})">'
        f'<rect x="59" y="14" width="10" height="90" rx="5" fill="{theme.DISKS[-1]}"/>{disks}'
        "</g></svg>"
    )
    return pygame.image.load_sized_svg(BytesIO(svg.encode()), (size, size))


if __name__ == "__main__":
    for name, tones in SOUNDS.items():
        write_sound(name, tones)
    pygame.image.save(icon(128), ASSETS / "icon.png")
