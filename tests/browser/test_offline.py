"""The site with its server stopped, across a new version, and opened from disk."""

import shutil

import pytest
from playwright.sync_api import expect

from browsing import LOADED

SYSTEM = """
name: Yard Scraps
outcomes:
  miss: {label: Miss, success: no}
  hit: {label: VERDICT, success: yes}
steps:
  - {roll: attack, dice: 1d6}
  - {outcome: miss, when: attack > 6}
  - {outcome: hit}
"""


@pytest.fixture
def build(make_project, run):
    """Builds a two-maneuver book whose every roll ends in `verdict`."""
    project = make_project(
        {
            "rules-data/yard/system.yaml": SYSTEM,
            "rules-data/yard/maneuvers/jab.yaml": "name: Jab\ntext: A quick straight punch.",
            "rules-data/yard/maneuvers/ōsoto.yaml": "name: Big Reap\nrequires: [jab]\ntext: It follows a [[jab]].",
        }
    )

    def build_with(out, verdict, *flags):
        (project / "rules-data/yard/system.yaml").write_text(SYSTEM.replace("VERDICT", verdict))
        done = run("build", "--no-pdf", "--project", project, "--out", out, *flags)
        assert done.returncode == 0, done.stderr

    return build_with


def search_and_roll(page, verdict):
    page.locator("input[type=search]").fill("reap")
    page.get_by_role("search").get_by_role("link", name="Big Reap").first.click()
    expect(page.locator("h1")).to_have_text("Big Reap")
    page.locator("[data-roll]").first.click()
    expect(page.locator(".fb-verdict")).to_have_text(verdict, **LOADED)


def test_one_visit_is_enough_and_a_new_version_arrives_whole(build, new_page, serving, tmp_path):
    site, second = tmp_path / "site", tmp_path / "second"
    build(site, "First edition")
    build(second, "Second edition")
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


def test_portable_folder_works_from_disk(build, page, tmp_path):
    folder = tmp_path / "USB stick" / "Régles #1"
    build(folder, "It lands", "--portable")
    page.goto((folder / "index.html").as_uri())
    search_and_roll(page, "It lands")

    page.locator("p a[data-ref]", has_text="Jab").first.hover()
    expect(page.locator(".fb-preview")).to_contain_text("A quick straight punch")

    page.goto((folder / "yard/reference/tree.html").as_uri())
    page.locator("svg a", has_text="Jab").first.click()
    expect(page.locator("h1")).to_have_text("Jab")
