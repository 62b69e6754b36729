"""Where the art and the sounds are: inside an installed package, or beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"
LICENCES = ASSETS / "licences.txt"  # only a download has it, for only that holds others' work
