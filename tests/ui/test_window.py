from game.ui.window import fitting


def test_the_window_opens_no_larger_than_the_screen():
    assert fitting((1280, 720), (1920, 1080)) == (1280, 720)
    assert fitting((1280, 720), (1024, 600)) == (1008, 520)
    assert fitting((1280, 720), (800, 500)) == (800, 500)
