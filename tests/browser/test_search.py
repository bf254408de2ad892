"""Search, through the real search box."""

import random
import re
from collections import defaultdict

import pytest
from playwright.sync_api import expect

from browsing import violations

# Types each query and reads the results, in one call: there are thousands.
SEARCH_ALL = """async (queries) => {
  const box = document.querySelector("[role=search]");
  const field = box.querySelector("input[type=search]");
  const found = [];
  for (const query of queries) {
    const done = new Promise((resolve) => {
      const watcher = new MutationObserver(() => box.ariaBusy || resolve(watcher.disconnect()));
      watcher.observe(box, { attributeFilter: ["aria-busy"] });
    });
    field.value = query;
    field.dispatchEvent(new Event("input"));
    await done;
    found.push([...box.querySelectorAll("a")].slice(0, 10).map((link) => link.href));
  }
  return found;
}"""


@pytest.fixture
def search(page, site_url):
    page.goto(f"{site_url}credits.html")

    def search(queries):
        found = page.evaluate(SEARCH_ALL, list(queries))
        return {query: [url.removeprefix(site_url) for url in urls] for query, urls in zip(queries, found, strict=True)}

    return search


def box(page):
    return page.get_by_role("search").get_by_role("searchbox")


def results(page):
    return page.get_by_role("search").get_by_role("link")


def letters(name):
    return re.sub(r"[\W_]", "", name.casefold())


def named(entries):
    """The addresses of the entries that go by each name or alias."""
    urls = defaultdict(set)
    for entry in entries:
        for name in (entry.name, *entry.aliases):
            urls[letters(name)].add(entry.url)
    return urls


def maneuvers(book):
    return [maneuver for system in book.systems.values() for maneuver in system.maneuvers.values()]


def test_every_name_and_alias_ranks_first_with_its_namesakes(book, search):
    entries = [entry for system in book.systems.values() for entry in system.entries()]
    owners = named(entries)
    found = search({name for entry in entries for name in (entry.name, *entry.aliases)})
    wrong = {
        name: urls for name, urls in found.items() if set(urls[: len(owners[letters(name)])]) != owners[letters(name)]
    }
    assert wrong == {}


def test_a_maneuver_leads_the_terms_and_aliases_that_share_its_name(book, search):
    names = {maneuver.url: maneuver.name for maneuver in maneuvers(book)}
    found = search(set(names.values()))
    assert {name: urls for name, urls in found.items() if names.get(urls[0]) != name} == {}


def test_one_slip_leaves_each_maneuver_in_the_top_three(book, search):
    chance = random.Random(1)
    taken = named(entry for system in book.systems.values() for entry in system.entries())
    meant = defaultdict(set)
    for maneuver in maneuvers(book):
        name = maneuver.name.lower()
        at = chance.randrange(1, len(name) - 1)
        typos = [
            name[:at] + name[at + 1 :],
            name[:at] + "q" + name[at + 1 :],
            name[:at] + "z" + name[at:],
            name[:at] + name[at + 1] + name[at] + name[at + 2 :],
            name[:-1],
        ]
        spacings = [letters(name), re.sub(r"\W+", "-", name), f"{name[:at]} {name[at:]}"]
        for query in spacings + [typo for typo in typos if letters(typo) not in taken]:
            meant[query].add(maneuver.url)
    found = search(meant)
    assert {query: found[query][:3] for query in meant if not meant[query] <= set(found[query][:3])} == {}


def test_prefixes_british_spelling_and_rules_text(search):
    expected = {
        "neckb": "conkle/neckbreaker.html",
        "roundh": "conkle/roundhouse-kick.html",
        "flyng kick": "weg/flying-kick.html",
        "kick axe": "conkle/axe-kick.html",
        "paralysing touch": "adnd/paralyzing-touch.html",
        "grappling defence": "conkle/grappling-defense.html",
        "kick defnce": "conkle/kick-defense.html",
        "conkle disarm": "conkle/disarm.html",
        "thac0": "adnd/reference/glossary.html#thac0",
        "my character": "character.html",
        "drop your heel": "conkle/axe-kick.html",
    }
    found = search(expected)
    assert {query: found[query][:3] for query, url in expected.items() if url not in found[query][:3]} == {}


def test_keyboard_alone(page, site_url):
    loaded = []
    page.on("request", lambda request: loaded.append(request.url))
    page.goto(f"{site_url}conkle/index.html")
    assert not [url for url in loaded if url.endswith("/search.js")]
    page.keyboard.press("/")
    expect(box(page)).to_be_focused()
    page.keyboard.type("disarm")
    labels = page.locator(".fb-search-from")
    expect(labels).to_contain_text(["Conkle", "WEG", "Geomancy"])  # The system being read comes first.
    expect(page.locator(".fb-search-count")).to_have_text(re.compile(r"\d+ results"))
    for key in ("ArrowDown", "ArrowDown", "ArrowDown", "ArrowUp"):
        page.keyboard.press(key)
    expect(results(page).nth(1)).to_be_focused()
    assert violations(page, "[role=search]") == []
    page.keyboard.press("Enter")
    expect(page).to_have_url(f"{site_url}weg/disarm.html")
    expect(results(page)).to_have_count(0)

    page.keyboard.type("/qqqq")
    expect(page.get_by_role("search")).to_contain_text("Nothing matches “qqqq”")
    page.keyboard.press("Escape")
    expect(page.locator(".fb-search-panel")).to_be_hidden()
    page.keyboard.press("Escape")
    expect(box(page)).to_have_value("")
    page.keyboard.type("/hold/grapple\n")
    expect(page).to_have_url(f"{site_url}weg/hold-grapple.html")


def test_a_failed_load_says_so_and_can_be_retried(phone, site_url):
    phone.context.route("**/data/search.js", lambda route: route.abort())
    phone.goto(f"{site_url}credits.html")
    box(phone).fill("kippup")
    expect(phone.get_by_role("search")).to_contain_text("could not load")
    phone.context.unroute("**/data/search.js")
    phone.problems.clear()
    phone.get_by_role("button", name="Try again").tap()
    results(phone).first.tap()
    expect(phone.locator("h1")).to_have_text("Kippup")


def test_other_scripts_and_spellings(make_project, run, page):
    name = "<img src=x onerror=alert(1)> Ōuchi"
    project = make_project(
        {
            "rules-data/dojo/system.yaml": """
                name: Dojo
                outcomes: {done: {label: Done, success: yes}}
                steps: [{outcome: done}]
            """,
            "rules-data/dojo/maneuvers/reap.yaml": f"name: {name}\naliases: [大内刈, Подсечка]\ntext: Hook a leg.",
            "rules-data/dojo/maneuvers/centre.yaml": "name: Centre Manoeuvre\ntext: Keep your <b>armour</b> on.",
        }
    )
    built = run("build", "--no-pdf", cwd=project)
    assert built.returncode == 0, built.stderr
    page.goto((project / "site/credits.html").as_uri())
    for query, shown in [
        ("ouchi", name),
        ("center maneuver", "Centre Manoeuvre"),
        ("内刈", name),
        ("armor", "<b>armour</b>"),
        ("подсечка", name),
    ]:
        box(page).fill(query)
        expect(results(page).first).to_contain_text(shown)


def test_the_projects_own_pages_are_found_unless_it_hides_them(make_project, run, page):
    project = make_project(
        {
            "mkdocs.yml": "site_name: Dojo\nplugins: [fightbook]\nexclude_docs: plot.md",
            "content/table #1.md": "# Tea & *manners*\n\nBring **biscuits** on Tuesdays.",
            "content/plot.md": "# The plot\n\nThe biscuits are poisoned.",
        }
    )
    built = run("build", "--no-pdf", cwd=project)
    assert built.returncode == 0, built.stderr
    page.goto((project / "site/credits.html").as_uri())
    box(page).fill("biscuits")
    expect(results(page)).to_contain_text(["Tea & manners"])
    expect(results(page)).to_have_count(1)
    expect(results(page)).to_contain_text("Bring biscuits on Tuesdays.")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("Tea & manners")
