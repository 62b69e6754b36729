"""The page in other languages: its cover, its tree, its links and a worksheet."""

import pytest
from pypdf import PdfReader

PHONE = (360, 640)


def test_it_starts_in_the_browsers_language_and_keeps_the_players_choice(arrive):
    visitor = arrive(touch=True, size=PHONE, locale="es-MX")
    assert "Aprender" in visitor.text and visitor.page.get_attribute("html", "lang") == "es"
    visitor.press("Español", "Français")
    visitor.await_text("Apprendre")
    visitor.reload()
    assert visitor.page.get_attribute("html", "lang") == "fr"
    visitor.follow("hanoi/3")
    visitor.page.get_by_role("button", name="Tige A").wait_for(state="attached")


def test_a_links_language_prints_a_worksheet_and_is_not_kept(arrive):
    visitor = arrive("rings?language=uk")
    with visitor.page.expect_download() as download:
        visitor.press("Друк", "Аркуш завдань", "Створити PDF")
    assert "Впиши кожне число" in PdfReader(download.value.path()).pages[0].extract_text()
    assert "Twelve short lessons" in arrive(beside=visitor).text


@pytest.mark.parametrize(
    ("locale", "link", "words"),
    [("fr-CA", "", "trop ancien"), ("fr", "#?language=uk", "застарий"), ("de", "", "too old")],
)
def test_the_covers_errors_are_translated(browser, host, locale, link, words):
    page = browser.new_page(locale=locale)
    page.add_init_script("delete window.DecompressionStream")
    page.goto(host + link)
    assert words in page.inner_text("#sentence")
    page.close()
