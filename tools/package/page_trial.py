"""Trying the site from a host, and the page from a disk: a tower, a reload, and a worksheet."""

from pathlib import Path

from playwright.sync_api import Error

from game import USUAL_WINDOW
from tools.package.needs import PackagingError, say
from tools.visitor import Visitor, chromium, device, serving


def try_page(page: Path, site: Path) -> None:
    try:
        with chromium() as browser, serving(site) as host:
            say("Trying the site")
            guest = Visitor(device(browser, USUAL_WINDOW, touch=False), f"{host}#hanoi/1")
            guest.await_title("Towers, ")
            guest.page.close()
            say("Trying a tower, and its save")
            visitor = Visitor(
                device(browser, USUAL_WINDOW, touch=False), f"{page.as_uri()}#hanoi/1"
            )
            visitor.drag("A", "C")
            visitor.reload()
            visitor.await_title("1 move, solved")
            say("Trying a worksheet")
            visitor.follow("rings/HW2G-BGVA")
            with visitor.page.expect_download() as download:
                visitor.press("Print", "Worksheet", "Make the PDF")
            is_a_pdf = download.value.path().read_bytes().startswith(b"%PDF")
    except (Error, RuntimeError) as error:
        raise PackagingError(f"the page failed its trial ({error})") from error
    if (errors := visitor.errors + guest.errors) or not is_a_pdf:
        raise PackagingError(f"the page gave errors, or no PDF: {errors}")
