"""The built page, in Chromium: python -m tools.package --web && pytest tests/page -n0"""

import pytest

from tools.visitor import PAGE, Visitor, chromium, device, serving

DESKTOP, TABLET = (1280, 720), (820, 1100)


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture(scope="module")
def host():
    with serving(PAGE.parent) as address:
        yield address + PAGE.name


@pytest.fixture
def arrive(browser, host):
    visitors = []

    def open_tab(link="", *, touch=False, size=None, beside=None, address=host, script="", **more):
        size = size or (TABLET if touch else DESKTOP)
        context = beside.page.context if beside else device(browser, size, touch=touch, **more)
        context.add_init_script(script)
        visitors.append(Visitor(context, f"{address}#{link}"))
        return visitors[-1]

    yield open_tab
    for visitor in visitors:
        visitor.page.context.close()
        assert visitor.errors == []
