from random import Random

import pygame

from game.ui import shapes, sprites


def test_a_dashed_outline_is_broken_all_round_and_has_nothing_inside():
    rng = Random(1)
    for _ in range(1000):
        height, scale = rng.randint(24, 70), rng.choice((0.75, 1, 2))
        size = rng.choice((height, rng.randint(height, 330))), height
        dashed, solid = (
            pygame.mask.from_surface(
                sprites.figure(shapes.outline, size, scale, ("#fff", 2.5, is_dashed)), threshold
            )
            for is_dashed, threshold in ((True, 127), (False, 0))
        )
        assert dashed.overlap_area(solid, (0, 0)) == dashed.count()
        assert 0.2 < dashed.count() / solid.count() < 0.6
        assert len(dashed.connected_components()) >= 2
