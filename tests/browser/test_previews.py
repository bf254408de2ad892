"""A link shows its target in place. The site has no `site_url`, and is served under a sub-path."""

from playwright.sync_api import expect

from browsing import LOADED, follow, violations


def preview(page):
    return page.get_by_role("dialog", name="Preview")


def jump(page):
    return page.locator(".fb-facts").get_by_role("link", name="Jump")


def test_hover(page, site_url):
    page.goto(f"{site_url}conkle/flying-kick.html")
    jump(page).hover()
    expect(preview(page)).to_contain_text("Climbing/Jumping 3D")
    assert violations(page, ".fb-preview") == []
    page.locator("h1").hover()
    expect(preview(page)).to_have_count(0)

    page.locator("svg").get_by_role("link", name="Jump").hover()
    preview(page).get_by_role("link", name="aerial").first.click()
    expect(page).to_have_url(f"{site_url}conkle/reference/glossary.html#aerial")
    expect(page.locator(".fb-term:target .fb-used")).to_contain_text("Flying Kick")


def test_keyboard(page, site_url):
    page.goto(f"{site_url}conkle/flying-kick.html")
    page.locator(".fb-facts").get_by_role("link", name="Karate").focus()
    page.keyboard.press("Shift+Tab")
    expect(preview(page)).to_contain_text("Climbing/Jumping 3D")
    page.keyboard.press("ArrowDown")
    expect(page.locator(".fb-preview-body")).to_be_focused()
    page.keyboard.press("Escape")
    expect(preview(page)).to_have_count(0)
    expect(jump(page)).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("Jump")


def test_the_first_tap_previews_and_the_second_goes_there(phone, site_url):
    phone.goto(f"{site_url}weg/elbow-smash.html")
    phone.locator(".fb-prose").get_by_role("link", name="wound level").tap()
    expect(preview(phone).get_by_role("table")).to_contain_text("Incapacitated")
    expect(preview(phone)).to_be_in_viewport(ratio=1)
    preview(phone).get_by_role("button", name="Close").tap()

    phone.goto(f"{site_url}conkle/flying-kick.html")
    jump(phone).tap()
    expect(preview(phone)).to_be_visible()
    expect(phone.locator("h1")).to_have_text("Flying Kick")
    jump(phone).tap()
    expect(phone.locator("h1")).to_have_text("Jump")
    expect(preview(phone)).to_have_count(0)


def test_a_newcomer_taps_words_that_nobody_linked(phone, site_url):
    meanings = {
        "conkle/chapters/the-turn.html": {"pips": "a plain bonus, called pips"},
        "conkle/axe-kick.html": {
            "−1D": "take away one 6-sided die",
            "4D": "roll 4 dice with 6 sides",
            "Brawl": "The skill that you roll to hit",
            "Attack": "Added to your Brawl roll",
            "exploding die": "rolled again when it shows its top face",
        },
        "adnd/pain-touch.html": {"2d4": "roll 2 dice with 4 sides", "AC": "Lower is better"},
    }
    for path, words in meanings.items():
        phone.goto(site_url + path)
        for word, meaning in words.items():
            marks = phone.locator(".fb-word:visible").filter(has=phone.locator(f"xpath=self::*[.='{word}']"))
            marks.last.tap()
            expect(preview(phone)).to_contain_text(meaning)
            preview(phone).get_by_role("button", name="Close").tap()
            assert marks.and_(phone.get_by_role("link")).count() <= 1
    expect(phone.locator(".fb-stats dt:not(:has(.fb-word))")).to_have_count(0)


def test_what_a_script_draws_has_its_meanings_too(phone, site_url):
    phone.goto(f"{site_url}conkle/axe-kick.html")
    phone.get_by_label("Brawl", exact=True).fill("9D")
    phone.locator(".fb-roller-headline .fb-word", has_text="8D").tap(**LOADED)
    expect(preview(phone)).to_contain_text("roll 8 dice with 6 sides")

    follow(phone, f"{site_url}character.html?game=conkle")
    phone.get_by_role("checkbox", name="Jump", exact=True).check(**LOADED)
    phone.get_by_role("button", name="Sheet").tap()
    phone.locator(".fb-sheet-stats").get_by_text("Brawl", exact=True).tap()
    expect(preview(phone)).to_contain_text("The skill that you roll to hit")
