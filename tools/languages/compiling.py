"""From each .po file to the .mo that the game reads. The build runs this with Babel alone."""

from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

ROOT = Path(__file__).parent.parent.parent
SOURCES, COMPILED = ROOT / "languages", ROOT / "assets" / "languages"


def read_catalogue(file: Path) -> Catalog:
    with file.open("rb") as stream:
        return read_po(stream, abort_invalid=True)


def compile_languages() -> None:
    COMPILED.mkdir(exist_ok=True)
    for old in COMPILED.glob("*.mo"):
        old.unlink()
    for source in SOURCES.glob("*.po"):
        with (COMPILED / f"{source.stem}.mo").open("wb") as stream:
            write_mo(stream, read_catalogue(source))


if __name__ == "__main__":
    compile_languages()
