"""CI builds a real download. These are the ways in which that must fail."""

import sys

import pytest

from tools.package.libraries import LIBRARIES, libraries_in
from tools.package.licences import lacks_text
from tools.package.needs import PackagingError, check_needs, check_needs_of_page
from tools.package.trial import try_download

pytestmark = pytest.mark.skipif(
    sys.platform != "linux", reason="uses a shell script for a download"
)


def test_it_names_every_program_that_it_lacks(home, monkeypatch):
    monkeypatch.setenv("PATH", str(home))
    with pytest.raises(PackagingError, match=r"wine .* xvfb-run .* micromamba"):
        check_needs(under_wine=True)


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("exit 3", "failed in drawing the menu, with status 3"),
        ('"{python}" -c "{blank}"', "no gold button"),
    ],
)
def test_a_download_that_does_not_work_fails_its_trial(home, script, cause):
    blank = "import pygame; pygame.image.save(pygame.Surface((1280, 720)), 'menu.png')"
    download = home / "download"
    download.write_text(f"#!/bin/sh\n{script.format(python=sys.executable, blank=blank)}\n")
    download.chmod(0o755)
    with pytest.raises(PackagingError, match=cause):
        try_download(download, home)


def test_no_library_goes_out_without_its_licence():
    found = libraries_in(["libogg-15db22d2.so.0", "SDL2.dll", "libpython3.11.so", "a.pyd"])
    assert [library.name for library in found] == ["SDL", "Ogg and Vorbis"]
    with pytest.raises(PackagingError, match=r"no licence is known for libnew\.so"):
        libraries_in(["libz.so.1", "libnew.so"])


def test_every_lgpl_library_and_every_one_without_a_text_has_an_address():
    wanting = [each for each in LIBRARIES if "LGPL" in each.terms or lacks_text(each)]
    assert len(wanting) > 3 and all(each.address.startswith("https://") for each in wanting)


def test_the_page_names_every_program_that_it_lacks(home, monkeypatch):
    monkeypatch.setenv("PATH", str(home))
    monkeypatch.delenv("CHROMIUM", raising=False)
    with pytest.raises(PackagingError, match=r"node .* npm .* chromium"):
        check_needs_of_page()
