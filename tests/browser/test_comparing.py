"""Comparison tables in the browser. Expected odds are the published ones, or are worked out from the rules."""

import re
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from browsing import LOADED, downloaded, violations

CONKLE = "conkle/reference/compare.html"
SHOWN = "tr[data-maneuver]:not([hidden])"


def column(page, key):
    """The shown rows' text in one column, by maneuver id and in the page's order."""
    position = page.locator(f"[data-column={key}]").evaluate("heading => heading.cellIndex")
    script = "(rows, at) => rows.map(row => [row.dataset.maneuver.split('/')[1], row.cells[at].textContent])"
    return dict(page.locator(SHOWN).evaluate_all(script, position))


def row(page, address):
    return page.locator(f"tr[data-maneuver='{address}']")


def chances(page, address):
    return row(page, address).locator(".fb-cell-odds")


def sort_by(page, label):
    page.get_by_role("button", name=label, exact=True).click()


def settle(page):
    expect(page.locator("table[aria-busy]")).to_have_count(0, **LOADED)


def test_tables_read_without_javascript(new_page, site_url):
    page = new_page(java_script_enabled=False)
    page.goto(site_url + CONKLE)
    expect(page.locator(SHOWN)).to_have_count(68)
    expect(row(page, "conkle/axe-kick")).to_contain_text(re.compile(r"\d+%.*3.*−1D.*−1D.*\+2D.*−4 m", re.DOTALL))
    expect(page.locator(".fb-compare")).to_contain_text(re.compile(r"the default stats:.*Brawl \dD", re.DOTALL))
    expect(page.locator("#fb-page").get_by_role("button")).to_have_count(0)
    page.goto(f"{site_url}conkle/reference/styles.html")
    expect(page.locator("tfoot tr").last).to_contain_text("56")  # Karate


def test_sorting_and_filters_live_in_the_address(page, site_url):
    page.goto(site_url + CONKLE)
    for expected in (sorted, lambda dice: sorted(dice, reverse=True)):
        sort_by(page, "Initiative")
        shown = list(column(page, "stat-initiative").values())
        dice = [int(found[0].replace("−", "-")) for text in shown if (found := re.match(r"[+−]\d+", text))]
        assert dice == expected(dice)
        assert shown[-1] == "see text"

    page.get_by_label("Kind", exact=False).first.select_option("kick")
    page.locator("select[name=style]").select_option("karate")
    page.locator("select[name=cost]").select_option("to-3")
    kept = column(page, "stat-xp")
    assert "roundhouse-kick" in kept
    assert not {"flying-kick", "axe-kick", "jump"} & kept.keys()  # Too dear; not Karate; no kick.
    expect(page.locator("[data-count]")).to_have_text(f"{len(kept)} of 68 shown.")

    page.reload()
    assert list(column(page, "stat-xp")) == list(kept)
    row(page, "conkle/roundhouse-kick").get_by_role("link").click()
    expect(page.locator("h1")).to_have_text("Roundhouse Kick")
    page.go_back()
    expect(page.locator("[data-column=stat-initiative]")).to_have_attribute("aria-sort", "descending")
    assert list(column(page, "stat-xp")) == list(kept)

    page.get_by_role("button", name="Clear the filters").click()
    assert parse_qs(urlsplit(page.url).query)["sort"] == ["-stat-initiative"]
    page.locator("input[name=name]").fill("HEADBUTT")
    assert list(column(page, "name")) == ["head-butt"]


def test_a_stale_address_shows_the_whole_table(page, site_url):
    page.goto(f"{site_url}{CONKLE}?sort=gone&kind=constructor&pick=gone,jump,jump&view=side-by-side")
    expect(page.locator(SHOWN)).to_have_count(68)
    expect(page.locator(".fb-pick :checked")).to_have_count(1)
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_rank_filter_and_the_ranks_side_by_side(page, site_url):
    page.goto(f"{site_url}adnd/reference/compare.html?stat-rank=to-expertise&sort=-stat-rank")
    assert list(dict.fromkeys(column(page, "stat-rank").values())) == ["Expertise", "Proficiency"]
    expect(page.get_by_role("region", name="side by side").locator("thead")).to_contain_text("Grand Mastery")


def test_odds_follow_the_stats_and_rows_roll_in_place(page, site_url):
    page.goto(f"{site_url}{CONKLE}?sort=-odds-2")
    built = column(page, "odds-1")
    page.get_by_text("More stats").click()
    page.locator("[name=wild_die]").select_option("off")
    page.locator("[name=brawl]").fill("4D")
    page.locator("[name=foe_parry]").fill("4d")
    expect(chances(page, "conkle/heavy-kick").first).to_have_text("78%", **LOADED)  # 5D meets 4D
    expect(chances(page, "conkle/heavy-strike").first).to_have_text("54%")  # 4D meets 4D
    page.locator("[name=foe_parry]").fill("none")
    expect(chances(page, "conkle/axe-kick").first).to_have_text("98%")  # 3D reach 5 in 212 ways of 216
    settle(page)
    wounds = [text.strip("<>%") for text in column(page, "odds-2").values()]
    figures = [int(text) for text in wounds if text != "–"]
    assert figures == sorted(figures, reverse=True)
    assert wounds[-1] == "–"

    row(page, "conkle/axe-kick").get_by_role("button").click()
    result = page.locator("tr[data-maneuver='conkle/axe-kick'] + tr [data-outcome]")
    expect(result).to_be_visible()
    sort_by(page, "XP")
    expect(result).to_be_visible()
    page.locator("select[name=kind]").select_option("punch")
    expect(result).to_be_hidden()
    assert len(downloaded(page, page.get_by_role("button", name="Download CSV"))[1]) == 1 + len(column(page, "name"))
    page.get_by_role("button", name="Clear the filters").click()

    page.locator("#fb-menu").get_by_role("link", name="Styles").click()
    page.get_by_role("link", name="Kung Fu", exact=True).click()
    expect(chances(page, "conkle/axe-kick").first).to_have_text("98%")
    page.go_back()
    page.locator("#fb-menu").get_by_role("link", name="Compare").click()
    page.get_by_text("More stats").click()
    page.locator("[name=wild_die]").select_option("add")
    for name in ("brawl", "foe_parry"):
        page.locator(f"[name={name}]").fill("")
    expect(chances(page, "conkle/axe-kick").first).to_have_text(built["axe-kick"])


def test_odds_that_cannot_be_had_are_never_shown_as_if_they_were(page, site_url):
    page.context.route("**/worker.js", lambda route: route.abort())
    page.goto(f"{site_url}geomancy/reference/compare.html")
    page.locator("[name=attack_bonus]").fill("lots")
    expect(chances(page, "geomancy/striking")).to_have_text("?")
    expect(page.locator(".fb-odds-notice")).to_contain_text("could not load")
    page.context.unroute("**/worker.js")
    page.problems.clear()
    page.locator(".fb-odds-notice").get_by_role("button", name="Try again").click()
    expect(page.locator(".fb-odds-notice")).to_contain_text("No odds for", **LOADED)
    page.locator("[name=attack_bonus]").fill("4")
    expect(chances(page, "geomancy/striking")).to_have_text("61%")
    expect(page.locator(".fb-odds-notice")).to_be_empty()


def test_side_by_side_marks_the_differences(page, site_url):
    page.goto(site_url + CONKLE)
    opener = page.get_by_role("button", name="Side by side")
    page.get_by_label("Compare Axe Kick").check()
    expect(opener).to_be_disabled()
    for name in ("Haymaker", "Jump", "Pin"):
        page.get_by_label(f"Compare {name}", exact=True).check()
    page.get_by_label("Compare Sprint").click()
    expect(page.locator(".fb-pick :checked")).to_have_count(4)
    expect(page.locator(".fb-picks")).to_contain_text("Four is the most")
    for name in ("Jump", "Pin"):
        page.get_by_label(f"Compare {name}", exact=True).uncheck()
    opener.click()
    dialog = page.get_by_role("dialog")
    expect(dialog).to_be_visible()

    page.reload()
    expect(dialog.locator("thead th")).to_have_text(["Axe Kick", "Haymaker"])
    differing = [text.rstrip("≠") for text in dialog.locator(".fb-differs th").all_text_contents()]
    assert {"XP", "Initiative", "Kind", "Needs"} <= set(differing)
    assert {"Attack", "Damage"} <= set(dialog.locator(".fb-same th").all_text_contents())
    assert ["XP", "3", "2"] in downloaded(page, dialog.get_by_role("button", name="Download CSV"))[1]
    page.keyboard.press("Escape")
    expect(page).to_have_url(re.compile(r"compare.html\?(with=defaults&)?pick=axe-kick,haymaker(&with=defaults)?$"))


def test_csv_holds_the_table_as_shown(page, site_url):
    page.goto(f"{site_url}{CONKLE}?name=axe")
    name, rows = downloaded(page, page.get_by_role("button", name="Download CSV"))
    assert name == "conkle-maneuvers.csv"
    [axe_kick] = (dict(zip(rows[0], cells, strict=True)) for cells in rows[1:])
    assert {"Maneuver": "Axe Kick", "XP": "3", "Damage": "'+2D", "Move": "'−4 m"}.items() <= axe_kick.items()
    assert "Roll" not in axe_kick


def test_every_rules_table_downloads_and_text_stays_text(page, site_url):
    page.goto(f"{site_url}adnd/reference/tables.html")
    buttons = page.get_by_role("button", name="Download CSV")
    expect(buttons).to_have_count(page.locator("table").count())
    guarded = ["=1+1", "+1D", "-2", "@home", "4-8", "1/2", "007", "1e3", "(5)", "3 May", "10:30", "TRUE", "#N/A"]
    plain = ["2D", "1d4", "12", "55%", "2 m", 'Say "ha", then; go', "Ōkami", "Marked 3", ""]
    fill = "(table, all) => { table.innerHTML = ''; for (const t of all) table.insertRow().insertCell().append(t) }"
    page.locator("table").first.evaluate(fill, guarded + plain)
    assert downloaded(page, buttons.first)[1] == [[f"'{text}"] for text in guarded] + [[text] for text in plain]


def test_names_stay_in_view_on_a_phone(phone, site_url):
    phone.goto(site_url + CONKLE)
    name = row(phone, "conkle/axe-kick").get_by_role("link")
    before = name.bounding_box()["x"]
    assert phone.locator(".fb-grid").evaluate("grid => { grid.scrollLeft = 9999; return grid.scrollLeft }") > 200
    assert name.bounding_box()["x"] == pytest.approx(before, abs=1)
    assert phone.evaluate("document.documentElement.scrollWidth") <= 360


def test_one_move_across_systems(page, site_url):
    page.goto(f"{site_url}weg/flying-kick.html")
    page.get_by_role("link", name="Flying Kick in each system").click()
    expect(page.locator(".fb-version .fb-system-label")).to_have_text(["AD&D", "WEG", "Conkle"])
    page.get_by_role("link", name="All the moves").click()
    expect(page.locator("#fb-page h2")).to_contain_text(["Attack", "Defense", "Grappling", "Damage"])


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_open_states_are_accessible(page, site_url, scheme):
    page.set_viewport_size({"width": 360, "height": 740})
    page.emulate_media(color_scheme=scheme)
    page.goto(f"{site_url}{CONKLE}?name=pin&sort=name&pick=pin,improved-pin&view=side-by-side")
    expect(page.get_by_role("dialog")).to_be_visible()
    assert violations(page) == []
    page.get_by_role("button", name="Close", exact=True).click()
    assert violations(page) == []
