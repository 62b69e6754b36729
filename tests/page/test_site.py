"""The site, from a folder deep in a host."""

import gzip
import json
import os
import re
from shutil import copytree, rmtree

import pytest

from tools.package.site import write_release
from tools.visitor import SITE, serving

FOLDER = "year 5/maths/"


@pytest.fixture
def site(home):
    return copytree(SITE, home / FOLDER)


def publish_with_another_game(site):
    """It differs in the game's part alone, which then says something new on the menu."""
    html = (site / "index.html").read_text("utf-8")
    listed = json.loads(re.search('id="release"[^>]*>(.*?)</script>', html)[1])["parts"]
    parts = {name: (site / part["file"]).read_bytes() for name, part in listed.items()}
    game = gzip.decompress(parts["game"]).replace(b"Your best floor of", b"NEW best floors of")
    html = re.sub('<link rel="manifest".*?</script>', "{{head}}", html, count=1, flags=re.DOTALL)
    rmtree(site / "parts")
    (site / "parts").mkdir()
    write_release(site, html, parts | {"game": gzip.compress(game, 1)})
    later = (site / "index.html").stat().st_mtime + 2  # the host tells its age in whole seconds
    os.utime(site / "index.html", (later, later))


def parts_in(sent):
    return sorted(file.name.split("-")[0] for file in sent if file.suffix == ".bin")


def test_after_one_visit_it_plays_with_the_host_stopped(arrive, site, home):
    with serving(home) as host:
        visitor = arrive("hanoi/2", address=host + FOLDER)
        visitor.drag("A", "B")
        visitor.await_offline()
        assert visitor.tools.send("Page.getAppManifest")["errors"] == []
    visitor.reload()
    visitor.drag("A", "C")
    visitor.drag("B", "C")
    visitor.await_title("3 moves, solved")
    other = arrive("learn/7", beside=visitor, address=f"{host}{FOLDER}index.html?from=mail")
    other.await_title("lesson 7")


def test_a_later_visit_fetches_its_webassembly_so_that_the_compiled_code_is_kept(
    arrive, site, home
):
    with serving(home) as host:
        visitor, responses = arrive(address=host + FOLDER), []
        visitor.await_offline()
        visitor.page.on("response", lambda response: responses.append(response))
        visitor.reload()
    assert [each.from_service_worker for each in responses if "wasm" in each.url] == [True]


def test_a_new_release_is_taken_up_whole_and_only_its_changes_are_fetched(arrive, site, home):
    with serving(home, sent := []) as host:
        visitor = arrive(address=host + FOLDER)
        visitor.await_offline()
        sent.clear()
        visitor.reload()
        assert parts_in(sent) == []
        publish_with_another_game(site)
        visitor.reload()
        visitor.await_text("NEW best floors")
        visitor.await_offline()
        assert parts_in(sent) == ["game", "page"]
    visitor.reload()
    visitor.await_text("NEW best floors")
    kept = "caches.keys().then(([name]) => caches.open(name)).then((cache) => cache.keys())"
    assert len(visitor.page.evaluate(kept)) == len(list((site / "parts").iterdir())) + 1


def test_a_release_that_does_not_arrive_whole_leaves_the_old_one(arrive, site, home):
    with serving(home) as host:
        visitor = arrive(address=host + FOLDER)
        visitor.await_offline()
        publish_with_another_game(site)
        (part,) = site.glob("parts/game-*")
        part.write_bytes(part.read_bytes()[:100_000])
        with pytest.raises(RuntimeError, match="did not arrive whole"):
            visitor.reload()
    visitor.errors.clear()
    visitor.reload()
    visitor.await_text("Your best floor of")


def test_it_asks_the_browser_to_keep_its_storage(arrive, site, home):
    script = "navigator.storage.persist = async () => (window.hasAsked = true)"
    with serving(home) as host:
        visitor = arrive("hanoi/1", address=host + FOLDER, script=script)
        visitor.drag("A", "C")
        visitor.page.wait_for_function("window.hasAsked")
        visitor.press("← Menu")
        assert "may forget" not in visitor.text
        visitor.await_offline()
