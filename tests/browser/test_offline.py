"""The site with its server stopped, across a new version, and opened from disk."""

import shutil

import pytest
from playwright.sync_api import expect

from browsing import LOADED, before_worker, roll


def search_and_roll(page, verdict):
    page.locator("input[type=search]").fill("reap")
    page.get_by_role("search").get_by_role("link", name="Big Reap").first.click()
    expect(page.locator("h1")).to_have_text("Big Reap")
    page.locator("[data-roll]").first.click()
    expect(page.locator(".fb-verdict")).to_have_text(verdict, **LOADED)


def test_one_visit_is_enough_and_a_new_version_arrives_whole(editions, new_page, serving, tmp_path):
    first, second = editions
    site = shutil.copytree(first, tmp_path / "site")
    page = new_page(service_workers="allow", idle=True)
    look_for_update = """async () => {
        const registration = await navigator.serviceWorker.ready;
        const { installing: worker } = await registration.update();
        while (worker?.state === 'installing') await new Promise(done => worker.addEventListener('statechange', done));
    }"""

    with serving(site) as url:
        page.goto(url)
        expect(page.locator("[data-offline-status]")).to_have_text("Ready offline", **LOADED)
        manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
        assert manifest["errors"] == []
        assert manifest["manifest"]["scope"] == url

        # Half uploaded: the new service worker is there, but not yet the rules that it lists.
        shutil.copy(second / "sw.js", site)
        shutil.copytree(second / "yard", site / "yard", dirs_exist_ok=True)
        page.evaluate(look_for_update)
        expect(page.get_by_role("button", name="Update")).to_have_count(0)

        shutil.copytree(second, site, dirs_exist_ok=True, copy_function=shutil.copy)
        page.evaluate(look_for_update)
        expect(page.get_by_role("button", name="Update")).to_be_visible()

    search_and_roll(page, "First edition")
    expect(page.get_by_role("list", name="Odds")).to_contain_text("First edition")

    page.get_by_role("button", name="Update").click()
    expect(page.get_by_role("list", name="Odds")).to_contain_text("Second edition", **LOADED)
    page.goto(f"{url}?from=home-screen")
    search_and_roll(page, "Second edition")
    assert page.evaluate("caches.keys().then(all => all.filter(name => name.startsWith('fightbook-site')).length)") == 1

    page.goto(f"{url}print/rulebook.pdf")
    expect(page.locator("body")).to_contain_text("PDFs need a connection")
    page.problems[:] = [problem for problem in page.problems if not problem.startswith("console")]


@pytest.mark.parametrize("harm", ["alters a page", "lacks a file"])
def test_a_version_that_cannot_be_stored_is_read_online_and_said_to_be_unsaved(
    editions, new_page, serving, tmp_path, harm
):
    first, second = editions
    site = shutil.copytree(first, tmp_path / "site")
    page = new_page(service_workers="allow", idle=True)
    footer, odds = page.locator("[data-offline-status]"), page.get_by_role("list", name="Odds")

    with serving(site) as url:
        page.goto(f"{url}yard/jab.html")
        expect(footer).to_have_text("Ready offline", **LOADED)
        shutil.copytree(second, site, dirs_exist_ok=True, copy_function=shutil.copy)
        if harm == "alters a page":
            (site / "yard/jab.html").write_bytes((second / "yard/jab.html").read_bytes() + b"<!-- host -->")
        else:
            (site / "yard/ōsoto.html").unlink()
        page.reload()
        expect(footer).to_contain_text("not saved", ignore_case=True)
        page.reload()
        expect(odds).to_contain_text("Second edition", **LOADED)
        expect(footer).to_contain_text("Not saved for offline use")

        if harm == "lacks a file":
            shutil.copy(second / "yard/ōsoto.html", site / "yard")
            page.reload()
            expect(footer).to_have_text("Ready offline", **LOADED)

    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(url)
    search_and_roll(page, "First edition" if harm == "alters a page" else "Second edition")
    page.problems[:] = [problem for problem in page.problems if not problem.startswith("console")]


def test_a_reload_brings_the_new_version_though_requests_hold_up_its_takeover(editions, new_page, serving, tmp_path):
    """Chromium puts off a takeover that meets a request. That is a race, so here there is a burst of them."""
    first, second = editions
    site = shutil.copytree(first, tmp_path / "site")
    page = new_page(service_workers="allow", idle=True)
    page.add_init_script("""(() => {
      const post = ServiceWorker.prototype.postMessage;
      ServiceWorker.prototype.postMessage = async function (message, ...rest) {
        post.call(this, message, ...rest);
        const end = Date.now() + 500;
        while (message === "take over" && Date.now() < end) await fetch(location.href).catch(() => {});
      };
    })()""")

    with serving(site) as url:
        page.goto(f"{url}yard/jab.html")
        expect(page.locator("[data-offline-status]")).to_have_text("Ready offline", **LOADED)
        shutil.copytree(second, site, dirs_exist_ok=True, copy_function=shutil.copy)
        page.reload()
        expect(page.get_by_role("button", name="Update")).to_be_visible()
        page.reload()
        expect(page.get_by_role("list", name="Odds")).to_contain_text("Second edition")


def test_the_roller_starts_without_streaming_compilation(new_page, site_url):
    """In Firefox it can hang after an update. That is a race, so here it always hangs."""
    page = new_page()
    before_worker(
        page, "WebAssembly.compileStreaming = WebAssembly.instantiateStreaming = () => new Promise(() => {});"
    )
    page.goto(site_url + "conkle/flying-kick.html")
    roll(page)


def test_portable_folder_works_from_disk(page, portable_folder):
    page.goto((portable_folder / "index.html").as_uri())
    search_and_roll(page, "It lands")

    page.locator("p a[data-ref]", has_text="Jab").first.hover()
    expect(page.locator(".fb-preview")).to_contain_text("A quick straight punch")

    page.goto((portable_folder / "yard/reference/tree.html").as_uri())
    page.locator("svg a", has_text="Jab").first.click()
    expect(page.locator("h1")).to_have_text("Jab")


def test_a_roll_tapped_before_the_script_is_lost_gives_a_message_and_can_be_tried_again(page, site_url):
    waiting = []
    page.route("**/main.js", lambda route: waiting.append(route), times=1)
    page.goto(site_url + "conkle/heavy-kick.html", wait_until="commit")
    button = page.locator("[data-roll]").first
    button.click()
    waiting[0].abort()
    expect(page.get_by_role("alert")).to_contain_text("Check your connection")
    expect(button).not_to_have_attribute("aria-busy", "true")

    page.get_by_role("button", name="Try again").click()
    expect(page.locator("[role=status] :is([data-outcome], .fb-choice-answers)")).to_be_visible(**LOADED)
    expect(page.get_by_role("alert")).to_have_count(0)
    page.problems[:] = [problem for problem in page.problems if "main.js" not in problem]
