from random import Random

import pygame

from game.desktop.sprites import sprite_of
from game.ui import shapes
from game.ui.stamps import Figure


def test_a_dashed_outline_is_broken_all_round_and_has_nothing_inside():
    rng = Random(1)
    for _ in range(1000):
        height, scale = rng.randint(24, 70), rng.choice((0.75, 1, 2))
        size = rng.choice((height, rng.randint(height, 330))), height
        dashed, solid = (
            pygame.mask.from_surface(
                sprite_of(Figure(size, scale, shapes.outline, ("#fff", 2.5, is_dashed))), threshold
            )
            for is_dashed, threshold in ((True, 127), (False, 0))
        )
        assert dashed.overlap_area(solid, (0, 0)) == dashed.count()
        assert 0.2 < dashed.count() / solid.count() < 0.6
        assert len(dashed.connected_components()) >= 2
