"""The game for a browser, in parts: Pyodide, the game and its sounds. One page holds them all."""

import gzip
import json
import subprocess
import sys
from base64 import b64encode
from html import escape
from importlib.util import find_spec
from pathlib import Path
from shutil import copy2, copytree, ignore_patterns, which

from game import COMMAND
from game.base.language import speaking
from game.base.typeface import Weight, font_file
from game.ui.languages import CATALOGUES, language_codes, language_for
from game.words.loading import NO_SCRIPT, ON_THE_COVER
from tools.package.licences import page_licences
from tools.package.needs import ROOT, say

# Pyodide 314.0.8 lacks the guard against a fault in the iPad's WebAssembly. Check any later one.
PYODIDE, ITS_PYTHON, ITS_PLATFORM = "314.0.7", "3.14", "pyemscripten_2026_0_wasm32"
MSGSPEC, ESBUILD = "0.23.0", "0.25.12"
PAGE, HERE = ROOT / "game" / "web" / "page", Path(__file__).parent
PIECE = 384 * 1024  # bytes; the progress bar moves after each
UNUSED_IN_REPORTLAB = (
    *("fonts", "graphics", "platypus", "codecharts.py", "corp.py", "pdfencrypt.py", "testutils.py"),
    *("fontfinder.py", "randomtext.py", "cidfonts.py", "_cidfontdata.py", "_can_cmap_data.py"),
)
UNDER_NODE = """
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";
const python = await loadPyodide();
python.mountNodeFS("/staging", ".");
python.runPython(readFileSync(process.argv[1], "utf8"));
"""


def build_parts(folder: Path) -> dict[str, bytes]:
    """Each is gzipped. They are in the order in which they are needed."""
    say(f"Fetching Pyodide {PYODIDE}")
    pyodide = fetch_pyodide(folder)
    say("Gathering the game and what it needs")
    _gather(folder / "game")
    say("Compiling it with Pyodide's own Python")
    _run(folder, "node", "--input-type=module", "--eval", UNDER_NODE, str(HERE / "precompile.py"))
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    parts = {
        "pyodide.mjs": (pyodide / "pyodide.mjs").read_bytes(),
        "pyodide-lock.json": json.dumps(lock).encode(),
        "pyodide.asm.mjs": (pyodide / "pyodide.asm.mjs").read_bytes(),
        "pyodide.asm.wasm": (pyodide / "pyodide.asm.wasm").read_bytes(),
        "python_stdlib.zip": (folder / "python_stdlib.zip").read_bytes(),
        "game": _packed(folder / "game", "**/*"),
        "painter.js": _bundled(folder, "easel_worker.js").encode(),
        "sounds": _packed(ROOT / "assets", "*.wav"),
    }
    return {name: gzip.compress(data, mtime=0) for name, data in parts.items()}


def page_html(folder: Path, *, head: str = "", parts: str = "") -> str:
    icon = b64encode((ROOT / "assets" / "icon.png").read_bytes()).decode()
    fillings = {
        "icon": f"data:image/png;base64,{icon}",
        "head": head,
        **_words_of_the_cover(),
        "cover": (PAGE / "cover.js").read_text("utf-8"),
        "script": _bundled(folder, "start.js"),
        "parts": parts,
    }
    html = (PAGE / "page.html").read_text("utf-8")
    for name, filling in fillings.items():
        html = html.replace(f"{{{{{name}}}}}", filling)
    return html


def _words_of_the_cover() -> dict[str, str]:
    """With no script to choose a language, the page must say so in all of them."""
    words, no_script = {}, []
    for code in language_codes():
        with speaking(language_for(code)):
            words[code.lower()] = {name: phrase() for name, phrase in ON_THE_COVER.items()}
            no_script.append(f'<span lang="{code}">{escape(NO_SCRIPT())}</span>')
    return {"words": json.dumps(words).replace("<", "\\u003c"), "no_script": "<br>".join(no_script)}


def build_page(folder: Path, parts: dict[str, bytes]) -> Path:
    page = folder / f"{COMMAND}.html"
    page.write_text(page_html(folder, parts=_in_pieces(parts)), "utf-8", newline="\n")
    return page


def fetch_pyodide(folder: Path) -> Path:
    wanted = f"pyodide@{PYODIDE}", f"esbuild@{ESBUILD}"
    _run(folder, "npm", "install", "--prefix", ".", "--loglevel=error", *wanted)
    return folder / "node_modules" / "pyodide"


def _bundled(folder: Path, script: str) -> str:
    return _run(folder, "npx", "esbuild", "--bundle", "--minify-whitespace", str(PAGE / script))


def _run(folder: Path, program: str, *arguments: str) -> str:
    command = [which(program) or program, *arguments]
    done = subprocess.run(command, cwd=folder, check=True, stdout=subprocess.PIPE, encoding="utf-8")
    return done.stdout


def _gather(target: Path) -> None:
    wasm = "--platform", ITS_PLATFORM, "--python-version", ITS_PYTHON, "--only-binary", ":all:"
    install = "-m", "pip", "install", "-qq", "--no-compile", "--target", str(target)
    _run(ROOT, sys.executable, *install, *wasm, f"msgspec=={MSGSPEC}")
    litter = "__pycache__", "*.pyi"
    copytree(
        ROOT / "game", target / "game", ignore=ignore_patterns(*litter, "cli", "desktop", "page")
    )
    copytree(ROOT / "assets" / "art", target / "game" / "assets" / "art")
    copytree(CATALOGUES, target / "game" / "assets" / "languages")
    (target / "game" / "assets" / "licences.txt").write_text(page_licences(PYODIDE), "utf-8")
    copy2(HERE / "no_pillow.py", target)
    unused = {"reportlab": UNUSED_IN_REPORTLAB, "font_source_sans_pro": ("*.?tf", "*.woff*")}
    for package, left_out in unused.items():
        copytree(_folder_of(package), target / package, ignore=ignore_patterns(*litter, *left_out))
    for weight in Weight:
        copy2(font_file(weight), target / "font_source_sans_pro" / "files")


def _folder_of(package: str) -> Path:
    found = find_spec(package)
    assert found and found.origin
    return Path(found.origin).parent


def _packed(folder: Path, pattern: str) -> bytes:
    """As `filesIn` in parts.js reads it."""
    files = sorted(file for file in folder.glob(pattern) if file.is_file())
    files = [file for file in files if ".dist-info" not in str(file) and file.suffix != ".pyi"]
    sizes = {file.relative_to(folder).as_posix(): file.stat().st_size for file in files}
    return b"".join([json.dumps(sizes).encode(), b"\n", *(file.read_bytes() for file in files)])


def _in_pieces(zipped: dict[str, bytes]) -> str:
    tags, sent, whole = [], 0, sum(map(len, zipped.values()))
    for name, data in zipped.items():
        for start in range(0, len(data), PIECE):
            piece = data[start : start + PIECE]
            sent += len(piece)
            details = json.dumps([name, start + PIECE >= len(data), round(sent / whole, 3)])[1:-1]
            tags.append(f'<script type="text/plain">{b64encode(piece).decode()}</script>')
            tags.append(f"<script>cover.canRun && arrived({details})</script>")
    return "\n".join(tags)
