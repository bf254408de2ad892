"""The stats behind a table's odds: named beside it, carried by its address, and written into its CSV."""

import re

from playwright.sync_api import expect

from browsing import LOADED, downloaded, follow

COMPARE = "conkle/reference/compare.html"


def settled_odds(page):
    expect(page.locator("table[aria-busy]")).to_have_count(0, **LOADED)
    return page.locator("td.fb-cell-odds:not([data-worth])").all_text_contents()


def test_an_address_shows_its_reader_the_same_odds_and_leaves_their_stats_alone(page, phone, site_url):
    page.goto(site_url + COMPARE)
    page.get_by_text("More stats").click()
    page.locator("[name=wild_die]").select_option("off")
    page.locator("[name=foe_parry]").fill("4D")
    page.locator("[name=brawl]").fill("4D")
    # The odds are still being worked out, so this waits for them.
    heads, *rows = downloaded(page, page.get_by_role("button", name="Download CSV"))[1]
    kick = next(row for row in rows if row[0] == "Heavy Kick")
    assert (kick[1], heads[-1]) == ("78%", "Odds for")  # 5D meets 4D
    assert "Brawl 4D" in kick[-1]

    phone.goto(site_url + "conkle/styles/karate.html")
    expect(phone.locator("[data-basis]")).to_contain_text(re.compile(r"the default stats: .*Brawl \dD"))
    follow(phone, site_url + COMPARE)
    phone.locator("[name=brawl]").fill("9D")
    follow(phone, page.url)
    expect(phone.locator("[data-basis]")).to_contain_text("Brawl 4D", **LOADED)
    assert settled_odds(phone) == settled_odds(page)
    phone.locator("[name=brawl]").fill("lots")
    expect(phone.locator("[data-maneuver='conkle/heavy-kick'] .fb-cell-odds").first).to_have_text("?")
    phone.get_by_role("button", name="Use my own").click()
    expect(phone.locator("[data-basis]")).to_contain_text("Brawl 9D")
    expect(phone.locator("[name=brawl]")).to_have_value("9D")
    follow(phone, site_url + "conkle/styles/karate.html")
    expect(phone.locator("[data-basis]")).to_contain_text("Brawl 9D")
    phone.go_back()
    expect(phone.locator("[data-basis]")).to_contain_text("Brawl 9D")
    expect(phone.get_by_role("button", name="Use my own")).to_be_hidden()

    # Fighters travel as the inputs that they fill.
    page.evaluate("""() => {
        const game = fightbook.gameOf("conkle");
        const mei = { name: "Mei", stats: { brawl: "6D", strength: "4D" }, maneuvers: { "improved-pin": 1 } };
        const [by, at] = game.add([mei, { name: "Thug", stats: { dexterity: "2D" } }]);
        game.choose({ by, at });
        game.play({ do: "set", who: [by], name: "wound", value: "wounded" });
        return game.play({ do: "set", who: [at], name: "wound", value: "wounded-twice" });
    }""")
    expect(page.locator("[data-basis]")).to_contain_text(re.compile("^Mei against Thug: .*Brawl 6D"))
    follow(phone, page.url)
    expect(phone.locator("[data-basis]")).to_contain_text("Brawl 6D")
    assert settled_odds(phone) == settled_odds(page)


def test_an_address_sent_with_nothing_typed_shows_the_same_odds_too(page, phone, site_url):
    page.goto(site_url + COMPARE)
    sent = settled_odds(page)
    phone.goto(site_url + COMPARE)
    phone.locator("[name=brawl]").fill("9D")
    expect(phone.locator("[data-basis]")).to_contain_text("Brawl 9D", **LOADED)
    own = settled_odds(phone)

    follow(phone, page.url)
    expect(phone.get_by_role("button", name="Use my own")).to_be_visible()
    assert settled_odds(phone) == sent != own
    phone.get_by_role("button", name="Use my own").click()
    expect(phone.locator("[data-basis]")).to_contain_text("Brawl 9D")
    assert settled_odds(phone) == own


def test_a_default_that_differs_from_row_to_row_is_not_shown_as_one_value(page, site_url):
    page.goto(site_url + "adnd/reference/compare.html")
    expect(page.locator("[name=rank] :checked")).to_have_text("As suits each skill")
    page.locator("[name=rank]").select_option("proficiency")
    expect(page.locator("[data-basis]")).to_contain_text("Your rank Proficiency", **LOADED)
    assert "with.rank=proficiency" in page.url


def test_wounds_typed_with_no_fighters_reach_the_tables(page, site_url):
    page.goto(site_url + "conkle/heavy-kick.html")
    page.locator("[name=brawl]").fill("5D")
    page.get_by_role("button", name="Adjust").click()
    page.locator("[name=wild_die]").select_option("off")
    page.locator("[name=foe_parry]").fill("4D")
    page.locator("[name=dice_lost]").fill("1")
    kick = page.locator("[data-maneuver='conkle/heavy-kick'] .fb-cell-odds").first
    expect(page.locator(".fb-roller-chance b")).to_have_text("78%", **LOADED)

    follow(page, site_url + COMPARE)

    expect(kick).to_have_text("78%")  # The wound takes a die from 6D, and 5D meets 4D.
    expect(page.locator("[data-basis]")).to_contain_text("Dice lost to wounds and stuns 1")
