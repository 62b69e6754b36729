"""The game as a site that installs and works offline. A part's name changes when its bytes do."""

import gzip
import json
from hashlib import sha256
from pathlib import Path
from shutil import copy2

import pygame

from game import NAME
from game.ui import theme
from tools.make_assets import icon
from tools.package.page import PAGE, page_html

ICON_SIZES = 192, 512
# Moodle gives a file only to a browser that is logged in.
HEAD = """<link rel="manifest" href="manifest.json" crossorigin="use-credentials">
<link rel="apple-touch-icon" href="icon-192.png">
<script id="release" type="application/json">{release}</script>"""


def build_site(folder: Path, parts: dict[str, bytes]) -> Path:
    """Returns the site, which is a folder in this one."""
    site = folder / "site"
    (site / "parts").mkdir(parents=True)
    write_release(site, page_html(folder, head="{{head}}"), parts)
    copy2(PAGE / "worker" / "offline.js", site)
    for size in ICON_SIZES:
        pygame.image.save(icon(size, fills_square=True), site / f"icon-{size}.png")
    (site / "manifest.json").write_text(json.dumps(_manifest(), indent=2), "utf-8")
    return site


def write_release(site: Path, html: str, parts: dict[str, bytes]) -> None:
    """The page names its parts, and a copy of itself that no later release will overwrite."""
    listed = {}
    for name, data in parts.items():
        file = f"parts/{name.replace('.', '-')}-{_digest(data)}.bin"
        (site / file).write_bytes(data)
        listed[name] = {"file": file, "size": len(data)}
    copy = f"parts/page-{_digest((html + json.dumps(listed)).encode())}.bin"
    release = json.dumps({"page": copy, "parts": listed})
    page = html.replace("{{head}}", HEAD.format(release=release)).encode()
    (site / "index.html").write_bytes(page)
    (site / copy).write_bytes(gzip.compress(page, mtime=0))


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:12]


def _manifest() -> dict[str, object]:
    icons = [
        {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": use}
        for size in ICON_SIZES
        for use in ("any", "maskable")
    ]
    return {
        "name": NAME,
        "description": "Two classic puzzles: the Towers of Hanoi and the Olympic rings.",
        "start_url": "index.html",
        "scope": ".",
        "display": "standalone",
        "background_color": theme.SKY_TOP,
        "theme_color": theme.SKY_TOP,
        "icons": icons,
    }
