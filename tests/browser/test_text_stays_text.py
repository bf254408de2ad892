"""A book in which every name, label and sentence tries to be markup, a template or a formula."""

import json

from playwright.sync_api import expect

import site_reading
from browsing import FOLLOW, LOADED, downloaded, follow, roll, verdict

ODD = "='\"></script><x-odd onodd=1>&lt;"
TEMPLATE = "{{ 7*191 }}"  # Braces hold formulas in a roll's own words, so those go without.
ANY_MARKUP = "document.querySelectorAll('x-odd, [onodd]').length"
WALK = f"""async (urls) => {{
  const spoiled = [];
  for (const url of urls) {{
    await ({FOLLOW})(url);
    if ({ANY_MARKUP} || document.documentElement.scrollWidth > 360) spoiled.push(url);
  }}
  return spoiled;
}}"""


def odd(word):
    return f"{ODD} {word}"


def entry(word, **keys):
    ruling = {key: odd(key) for key in ("source", "ruling", "why")}
    return {"name": f"{odd(word)} {TEMPLATE}", "text": f"{odd('text')} {TEMPLATE}", "rulings": [ruling], **keys}


def system(word):
    return {
        **{key: odd(word + key) for key in ("name", "short_name", "summary", "credit", "noun", "quick_reference")},
        "kinds": {"blow": odd("kind")},
        "stats": {
            "xp": {"label": odd("price"), "type": "number", "help": odd("help")},
            "effect": {"label": odd("effect"), "type": "text"},
        },
        "learning": {"cost": "stats.xp", "unit": odd("unit")},
        "aspects": {"attack": odd("aspect")},
        "odds_columns": [{"label": odd("lands")}],
        "condition": {"grit": {"label": odd("grit"), "default_from": "you.skill"}},
        "inputs": {
            "skill": {"label": odd("skill"), "help": odd("help"), "whose": "you", "main": True, "default": 3},
            "grip": {"label": odd("grip"), "options": {"low": odd("low"), "high": odd("high")}, "whose": "you"},
        },
        "outcomes": {
            "miss": {"label": odd("miss"), "success": False},
            "hit": {"label": odd("hit"), "success": True, "text": odd("hurts")},
        },
        "steps": [
            {
                "roll": "attack",
                "label": odd("attack"),
                "dice": "1d6",
                "worked": odd("worked"),
                "modifiers": [{"add": "skill", "for": odd("bonus")}, {"add": 1, "if": odd("box")}],
            },
            {"outcome": "miss", "when": "grip == 'high'"},
            {"outcome": "hit"},
        ],
    }


def maneuver(word, **keys):
    stats = {"xp": 1, "effect": odd("stat")}
    return entry(word, summary=odd("summary"), aliases=[odd(f"{word} alias")], kind="blow", stats=stats, **keys)


FILES = {
    "dojo/system": system("dojo"),
    "dojo/maneuvers/jab": maneuver("jab", tags=["move/jab", "guard"]),
    "dojo/maneuvers/hook": maneuver("hook", requires=[{"any": ["jab", {"other": odd("teacher")}]}]),
    "dojo/chapters/basics": entry("basics", text=f"## {ODD}\n\n[[jab]] [[guard|{ODD}]]\n\n![[limb]]"),
    "dojo/glossary": {"guard": entry("guard")},
    "dojo/styles": {"boxing": entry("boxing", maneuvers=["jab", "hook"])},
    "dojo/tables": {"limb": entry("limb", dice="1d2", heading=odd("limb"), rows=[{"range": "1-2", "label": ODD}])},
    "yard/system": system("yard"),
    "yard/maneuvers/jab": maneuver("poke", tags=["move/jab"]),
    "house-rules": {"house_rules": [{"change": "dojo/hook", "set": {"summary": odd("new")}, "reason": odd("reason")}]},
}


def test_in_pages_trees_search_previews_rolls_the_log_and_spreadsheets(make_project, run, serving, page):
    files = {f"rules-data/{name}.yaml": json.dumps(value) for name, value in FILES.items()}
    project = make_project({**files, "mkdocs.yml": json.dumps({"site_name": odd("book"), "plugins": ["fightbook"]})})
    built = run("build", "--no-pdf", cwd=project)
    assert built.returncode == 0, built.stderr
    pages = site_reading.documents(project / "site")
    assert [name for name, page in pages.items() if page.values("onodd") or "1337" in page.text] == []
    assert [name for name, page in pages.items() if ODD not in page.text] == []
    assert site_reading.faults(project / "site") == []

    page.set_viewport_size({"width": 360, "height": 740})
    jab = f"{odd('jab')} {TEMPLATE}"

    def shows(locator, text):
        expect(locator).to_contain_text(text, **LOADED)
        assert page.evaluate(ANY_MARKUP) == 0

    with serving(project / "site") as url:
        page.goto(f"{url}character.html")
        page.get_by_role("checkbox", name=jab).check()
        shows(page.locator(".fb-sheet-moves"), odd("worked"))
        assert page.evaluate(WALK, [url + name for name in pages if name != "404.html"]) == []

        page.get_by_role("searchbox").fill("hook")
        shows(page.get_by_role("search").get_by_role("link").first, odd("hook"))
        page.keyboard.press("Enter")
        shows(page.locator("h1"), odd("hook"))
        assert page.title().startswith(odd("hook"))
        page.locator("svg").get_by_role("link", name=jab).hover()
        shows(page.locator(".fb-preview-title"), jab)

        roll(page)
        for word in ("hit", "attack", "bonus"):
            shows(verdict(page), odd(word))
        page.get_by_role("button", name="I rolled my own dice").click()
        shows(page.locator(".fb-own-question"), odd("attack"))
        page.get_by_role("button", name="Roll log").click()
        shows(page.locator(".fb-log-name"), odd("hook"))
        page.keyboard.press("Escape")

        follow(page, f"{url}dojo/reference/compare.html?pick=jab,hook")
        name, rows = downloaded(page, page.get_by_role("button", name="Download CSV"))
        assert name.removesuffix(".csv").replace("-", "").isalnum()
        assert f"'{jab}" in [row[0] for row in rows]
        assert [cell for row in rows for cell in row if cell.startswith("=")] == []
        page.get_by_role("button", name="Side by side").click()
        shows(page.get_by_role("dialog").locator("thead"), jab)
