"""The compiled libraries that a download may hold, and where the text of each licence is found."""

import re
from typing import NamedTuple

from tools.package.needs import PackagingError


class Library(NamedTuple):
    file_names: str  # a pattern for how they begin, after any "lib"
    name: str
    in_pygame_source: str = ""  # its text is docs/licenses/LICENSE.THIS.txt there
    in_pillow: str = ""  # or else under this heading in the licence of Pillow's wheel
    address: str = ""  # of its source: the LGPL asks for it, and it stands in for a missing text
    terms: str = ""


_LGPL = "the GNU LGPL, version 2.1"
LIBRARIES = (
    Library(r"SDL2[-.]", "SDL", "sdl2"),
    Library("SDL2_image", "SDL_image", "sdl2_image"),
    Library("SDL2_mixer", "SDL_mixer", "sdl2_mixer"),
    Library("SDL2_ttf", "SDL_ttf", "", "", "https://github.com/libsdl-org/SDL_ttf", "zlib's terms"),
    Library("freetype|SDL2_ttf.dll", "FreeType", "freetype"),
    Library("harfbuzz|SDL2_ttf.dll", "HarfBuzz", in_pillow="HARFBUZZ"),
    Library("brotli", "Brotli", in_pillow="BROTLI"),
    Library("jpeg", "libjpeg", "jpeg"),
    Library("png", "libpng", "png"),
    Library("tiff", "libtiff", "tiff"),
    Library("webp|sharpyuv", "WebP", "webp"),
    Library(r"z\.|zlib", "zlib", "zlib"),
    Library("ogg|vorbis", "Ogg and Vorbis", "ogg-vorbis"),
    Library(r"opus[-.]", "Opus", "opus"),
    Library("opusfile", "opusfile", "opusfile"),
    Library("FLAC", "FLAC", "FLAC"),
    Library("mpg123", "mpg123", "mpg123", "", "https://www.mpg123.de/download/", _LGPL),
    Library(
        "fluidsynth",
        "FluidSynth",
        "fluidsynth",
        "",
        "https://github.com/FluidSynth/fluidsynth",
        _LGPL,
    ),
    # The LGPL's text is the same for every library, so FluidSynth's copy serves.
    Library(
        "sndfile", "libsndfile", "fluidsynth", "", "https://github.com/libsndfile/libsndfile", _LGPL
    ),
    Library("wavpack", "WavPack", "", "", "https://github.com/dbry/WavPack", "a BSD licence"),
    Library("xmp", "libxmp", "", "", "https://github.com/libxmp/libxmp", "the MIT licence"),
    Library("ffi", "libffi", "", "", "https://github.com/libffi/libffi", "the MIT licence"),
    Library(
        "vcruntime|ucrtbase|api-ms-win",
        "Microsoft's C runtime",
        address="https://visualstudio.microsoft.com/license-terms/",
        terms="Microsoft's terms for redistribution",
    ),
)
_COVERED_BY_A_PACKAGE = r"(lib)?python3|.*\.(cpython-[^.]*\.so|abi3\.so|pyd)$"


def libraries_in(file_names: list[str]) -> list[Library]:
    """Raises PackagingError for a file that is not in the table, so that none goes out unnamed."""

    def fits(library: Library, file_name: str) -> bool:
        return re.match(f"(lib)?({library.file_names})", file_name, re.IGNORECASE) is not None

    others = [name for name in file_names if not re.match(_COVERED_BY_A_PACKAGE, name)]
    if unknown := [name for name in others if not any(fits(each, name) for each in LIBRARIES)]:
        raise PackagingError(f"no licence is known for {', '.join(sorted(set(unknown)))}")
    return [library for library in LIBRARIES if any(fits(library, name) for name in others)]
