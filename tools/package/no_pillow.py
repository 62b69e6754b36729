"""Run before the game. reportlab imports Pillow only for images, and we print none."""

import sys
from types import ModuleType

sys.modules["PIL"] = ModuleType("PIL")
sys.modules["PIL.Image"] = ModuleType("PIL.Image")
