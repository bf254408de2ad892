"""With the browser's data saver on, nothing large is downloaded until the reader asks."""

import shutil

import pytest
from playwright.sync_api import expect

from browsing import LOADED, follow, roll, verdict, violations

SAVER = "Object.defineProperty(navigator.connection, 'saveData', { value: true })"
IDLE = "new Promise(done => fightbook.whenIdle(() => fightbook.whenIdle(done)))"
STORED = "caches.keys().then(all => all.filter(name => name.startsWith('fightbook-site')).length)"


@pytest.fixture
def saver(new_page):
    """A page whose `large` lists what it has asked for of the roller and the offline copy."""
    page = new_page(service_workers="allow", idle=True)
    page.add_init_script(SAVER)
    page.large = []
    page.context.on("request", lambda asked: note_if_large(page, asked.url))
    return page


def note_if_large(page, url):
    if "/engine/" in url or url.endswith("/sw.js"):
        page.large.append(url)


def test_the_roller_waits_for_a_roll_and_is_asked_about_once(saver, site_url):
    saver.goto(f"{site_url}conkle/reference/compare.html")
    expect(saver.locator("[data-inputs] input").first).to_be_attached()
    for path in ("fight.html", "conkle/flying-kick.html"):
        saver.evaluate(IDLE)
        follow(saver, site_url + path)
    saver.evaluate(IDLE)
    note = saver.get_by_text("Your first roll downloads the roller, about 3 MB.")
    expect(note).to_be_visible()
    assert saver.evaluate("fightbook.engine.state") == "held"
    assert violations(saver) == []
    assert saver.large == []

    roll(saver)
    expect(note).to_have_count(0)
    saver.reload()
    saver.wait_for_function("fightbook.engine.state === 'ready'", **LOADED)
    assert [url for url in saver.large if url.endswith("/sw.js")] == []


def test_odds_for_other_numbers_ask_first(saver, site_url):
    saver.goto(f"{site_url}conkle/flying-kick.html")
    saver.locator(".fb-roller [name=brawl]").fill("9D")
    question = saver.locator(".fb-toast", has_text="Data saver is on. This needs the roller")
    question.get_by_role("button", name="Later").click()
    assert saver.large == []

    saver.locator(".fb-roller [name=brawl]").fill("8D")
    question.get_by_role("button", name="Download").click()
    expect(question).to_have_count(0)
    expect(saver.locator(".fb-roller-headline")).to_contain_text("9D", **LOADED)  # A Flying Kick adds 1D.
    expect(verdict(saver)).to_have_count(0)


def test_the_offline_copy_and_its_update_wait_to_be_asked_for(saver, editions, serving, tmp_path):
    first, second = editions
    site = shutil.copytree(first, tmp_path / "site")
    status = saver.locator("[data-offline-status]")
    with serving(site) as url:
        saver.goto(f"{url}yard/jab.html")
        saver.evaluate(IDLE)
        assert (saver.large, saver.evaluate(STORED)) == ([], 0)
        status.get_by_role("button", name="Save for offline use").click()
        expect(status).to_have_text("Ready offline", **LOADED)

        shutil.copytree(second, site, dirs_exist_ok=True, copy_function=shutil.copy)
        saver.reload()
        expect(status).to_contain_text("Data saver is holding back a new version")
        assert saver.evaluate(STORED) == 1
        status.get_by_role("button", name="Download it").click()
        expect(saver.get_by_role("button", name="Update")).to_be_visible(**LOADED)

    saver.get_by_role("button", name="Update").click()
    expect(saver.get_by_role("list", name="Odds")).to_contain_text("Second edition", **LOADED)
    roll(saver)
    expect(verdict(saver)).to_contain_text("Second edition")
    saver.problems[:] = [problem for problem in saver.problems if not problem.startswith("console")]
