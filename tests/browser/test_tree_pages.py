import pytest
from playwright.sync_api import expect

MISFITS = """() => [...document.querySelectorAll(".fb-tree-panel text")].filter((text) => {
    const box = text.parentNode.firstElementChild.getBoundingClientRect();
    const own = text.getBoundingClientRect();
    const size = parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a;
    return size < 11 || own.left < box.left || own.right > box.right || box.left < 0 || box.right > innerWidth;
}).map((text) => text.textContent)"""


@pytest.mark.parametrize("system", ["adnd", "weg", "geomancy", "conkle"])
def test_on_a_phone_every_word_is_legible_in_its_box_and_on_screen(phone, site_url, system):
    phone.goto(f"{site_url}{system}/reference/tree.html")
    phone.evaluate("document.fonts.ready")
    assert phone.locator(".fb-tree-panel text").count() > 15
    assert phone.evaluate(MISFITS) == []


def test_a_node_is_a_link(page, site_url):
    page.goto(site_url + "adnd/reference/tree.html")
    page.locator("svg").get_by_role("link", name="Basic Lock").click()
    expect(page.locator("h1")).to_have_text("Basic Lock")
    expect(page.locator("svg [aria-current=page]")).to_contain_text("Basic Lock")
