"""Back returns to the view as it was left."""

import re

import pytest
from playwright.sync_api import expect


def back(page):
    page.evaluate("history.back()")


def follow(link):
    """Without the scrolling that Playwright does before a click."""
    link.evaluate("link => link.click()")


@pytest.mark.parametrize("from_disk", [False, True], ids=["served", "from disk"])
def test_a_long_table_comes_back_filtered_opened_and_scrolled(page, site_url, site_folder, from_disk):
    root = f"{site_folder.as_uri()}/" if from_disk else site_url
    page.goto(f"{root}conkle/reference/compare.html")
    page.get_by_label("Style").select_option("kung-fu")
    count = page.locator("[data-count]").inner_text()
    section = page.locator("#fb-page details").first
    section.locator("summary").first.click()
    was_open = section.evaluate("section => section.open")
    grid = page.locator(".fb-grid").first
    grid.evaluate("grid => { grid.scrollTop = 500; scrollTo(0, 150); return new Promise(requestAnimationFrame) }")
    follow(grid.get_by_role("link", name="Throw", exact=True))
    expect(page.locator("h1")).to_have_text("Throw")

    for come_back in (page.go_back, page.reload):
        come_back()
        expect(page.locator("[data-count]")).to_have_text(count)
        expect(section).to_have_js_property("open", was_open)
        expect(grid).to_have_js_property("scrollTop", 500)
        expect(page.locator("html")).to_have_js_property("scrollTop", 150)


def test_back_closes_a_dialog_and_never_takes_an_empty_step(phone, site_url):
    phone.goto(f"{site_url}credits.html")
    menu, dialog, title = phone.locator("#fb-menu"), phone.locator("dialog[open]"), phone.locator("h1")

    def opened(cover):
        expect(cover).to_be_visible()
        phone.wait_for_function("() => history.state?.twinOf")

    phone.get_by_role("button", name="Menu", exact=True).tap()
    opened(menu)
    back(phone)
    expect(menu).to_be_hidden()
    expect(title).to_have_text("Credits")

    phone.get_by_role("button", name="Menu", exact=True).tap()
    menu.get_by_role("link", name="Conkle").tap()
    expect(phone).to_have_url(re.compile("conkle/index.html"))
    follow(phone.locator('#fb-menu a[href$="compare.html"]'))
    for name in ("Axe Kick", "Backflip"):
        phone.get_by_label(f"Compare {name}", exact=True).check()
    side_by_side = phone.get_by_role("button", name="Side by side")
    side_by_side.tap()
    opened(dialog)
    dialog.get_by_role("link", name="Axe Kick").tap()
    expect(title).to_have_text("Axe Kick")
    back(phone)
    opened(dialog)
    back(phone)
    expect(dialog).to_have_count(0)
    expect(phone).to_have_url(re.compile(r"compare.html\?(with=defaults&)?pick=axe-kick,backflip(&with=defaults)?$"))

    side_by_side.tap()
    dialog.get_by_role("button", name="Close").tap()
    back(phone)
    expect(phone).to_have_url(re.compile("conkle/index.html"))
    expect(title).to_contain_text("Conkle")
    back(phone)
    expect(title).to_have_text("Credits")


def test_forward_never_takes_an_empty_step_after_the_menu(phone, site_url):
    phone.goto(f"{site_url}credits.html")
    menu = phone.locator("#fb-menu")
    phone.get_by_role("button", name="Menu", exact=True).tap()
    phone.wait_for_function("() => history.state?.twinOf")
    back(phone)
    expect(menu).to_be_hidden()
    phone.evaluate("history.forward()")
    expect(menu).to_be_visible()

    menu.get_by_role("link", name="Printing").tap()
    expect(phone.locator("h1")).to_have_text("Printing")
    phone.evaluate("history.go(-2)")
    expect(phone.locator("h1")).to_have_text("Credits")
    phone.evaluate("history.forward()")
    expect(phone.locator("h1")).to_have_text("Printing")


def test_back_from_a_heading_returns_to_the_line_that_was_being_read(page, site_url):
    page.goto(f"{site_url}conkle/reference/glossary.html")
    page.evaluate("scrollTo(0, 120)")
    follow(page.locator(".fb-jump a").last)
    page.wait_for_function("() => scrollY > 1000")
    back(page)
    expect(page.locator("html")).to_have_js_property("scrollTop", 120)


def test_using_the_header_does_not_move_the_page(page, site_url):
    page.goto(f"{site_url}conkle/reference/glossary.html")
    page.evaluate("scrollTo(0, 1500)")
    page.keyboard.type("/prone")
    expect(page.get_by_role("search").get_by_role("link").first).to_be_visible()
    for key in ("ArrowDown", "ArrowUp", "Escape", "Tab"):
        page.keyboard.press(key)
    assert page.evaluate("scrollY") == 1500
