"""The search box. The order of results is tested in tests/search."""

import re

import pytest
from playwright.sync_api import expect

from browsing import violations


def box(page):
    return page.get_by_role("search").get_by_role("searchbox")


def results(page):
    return page.get_by_role("search").get_by_role("link")


@pytest.mark.parametrize("from_disk", [False, True], ids=["served", "from disk"])
def test_a_question_lands_on_its_answer_and_back_keeps_the_results(phone, site_url, site_folder, from_disk):
    root = f"{site_folder.as_uri()}/" if from_disk else site_url
    question = "can an action interrupt an earlier pass"
    phone.goto(f"{root}conkle/index.html")
    box(phone).fill(question)
    expect(results(phone).first).to_contain_text(re.compile("Multiple actions.*earlier pass"))
    results(phone).first.tap()
    expect(phone).to_have_url(f"{root}conkle/chapters/the-turn.html#multiple-actions")
    answer = phone.locator("mark.fb-answer")
    expect(answer.last).to_contain_text("earlier pass")
    expect(answer.last).to_be_in_viewport()
    expect(box(phone)).to_have_value("")

    box(phone).fill("turn order")  # Both a roll's name and a heading of this page.
    results(phone).filter(has_text="› Turn order").tap()
    expect(phone.locator("h2#turn-order")).to_be_in_viewport()
    expect(answer).to_have_count(0)
    phone.evaluate("history.back()")
    expect(box(phone)).to_have_value("turn order")
    phone.evaluate("history.back()")
    expect(phone).to_have_url(f"{root}conkle/index.html")
    expect(box(phone)).to_have_value(question)
    expect(results(phone).first).to_contain_text("earlier pass")


def test_a_result_on_the_open_page_marks_its_sentence_and_closes_the_results(page, site_url):
    page.goto(f"{site_url}conkle/choke-hold.html")
    box(page).fill("can you breathe in a choke hold")
    expect(results(page).first).to_contain_text("Choke Hold")
    page.keyboard.press("Enter")
    expect(page.locator("mark.fb-answer").last).to_contain_text("neither breathe nor call out")
    expect(results(page)).to_have_count(0)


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
            "rules-data/dojo/maneuvers/eye.yaml": "name: Œil\naliases: [Großer Stoß]\ntext: Watch.",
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
        ("oeil", "Œil"),
        ("grosser stoss", "Œil"),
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
