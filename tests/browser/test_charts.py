"""Curves of the odds, and the plot of worth against cost."""

from itertools import product

from playwright.sync_api import expect

from browsing import LOADED, downloaded, violations

DRAGON = """
    name: Dragon <b>Fist
    kind: punch
    stats: {xp: 1, attack: +2D, damage: +3D}
    text: Too good.
    steps: [use: strike]
    """


def meets(attack, block):
    """The chance that so many plain dice reach so many others."""
    pairs = [sum(faces[:attack]) >= sum(faces[attack:]) for faces in product(range(1, 7), repeat=attack + block)]
    return f"{sum(pairs) / len(pairs):.0%}"


def figures(page, column=1):
    return page.locator(f"[data-numbers] tbody td:nth-of-type({column})")


def test_a_player_draws_curves_slips_shares_them_and_comes_back(phone, page, site_url):
    phone.goto(site_url + "conkle/heavy-strike.html")
    assert not phone.evaluate("performance.getEntriesByType('resource').some(each => each.name.includes('charts'))")
    phone.get_by_role("link", name="Draw its odds as a curve").click()
    expect(figures(phone)).to_have_count(10, **LOADED)
    phone.get_by_label("Add a maneuver").select_option("heavy-kick")
    phone.get_by_text("More stats").click()
    phone.locator("[name=wild_die]").select_option("off")
    phone.locator("[name=foe_parry]").fill("2D")
    phone.get_by_label("From", exact=True).fill("2D")
    phone.get_by_label("To", exact=True).fill("90D")
    expect(phone.locator(".fb-odds-notice")).to_contain_text("89 values. The limit is 40.")
    expect(figures(phone)).to_have_count(0)
    phone.get_by_label("To", exact=True).fill("3D")
    strike, kick = [meets(2, 2), meets(3, 2)], [meets(3, 2), meets(4, 2)]  # The kick adds a die.
    expect(figures(phone)).to_have_text(strike)
    expect(figures(phone, 2)).to_have_text(kick)
    expect(phone.locator("[data-basis]")).to_contain_text("Foe's block 2D")
    expect(phone.locator("[data-basis]")).not_to_contain_text("Brawl")
    heights = phone.locator(".fb-curves-plot .fb-curve-2 > svg[y]").evaluate_all(
        "all => all.map(at => at.getAttribute('y'))"
    )
    assert [f"{100 - float(y[:-1]):.0f}%" for y in heights] == kick
    assert phone.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert "Foe's block 2D" in downloaded(phone, phone.get_by_role("button", name="Download CSV"))[1][1][-1]
    assert violations(phone) == []

    page.goto(phone.url)
    expect(figures(page, 2)).to_have_text(kick, **LOADED)
    expect(page.get_by_text("These stats came with the link")).to_be_visible()

    phone.locator(".fb-kicker a").click()
    expect(phone.locator("[data-curves]")).to_have_count(0)
    phone.go_back()
    expect(figures(phone, 2)).to_have_text(kick, **LOADED)
    expect(phone.get_by_text("These stats came with the link")).to_be_hidden()


def test_side_by_side_leads_to_curves_for_the_fighters_and_a_link_shows_the_same(phone, page, site_url):
    phone.goto(site_url + "conkle/reference/compare.html?pick=heavy-strike,heavy-kick&view=side-by-side")
    phone.evaluate("""() => {
      const game = fightbook.gameOf("conkle");
      const fighter = (name, stats) => ({ name, system: "conkle", stats, maneuvers: [], condition: {} });
      const [by, at] = game.add([fighter("Mei", { brawl: "3D" }), fighter("Thug", {})], {});
      game.choose({ by, at });
      game.type([{ name: "wild_die", whose: "table" }], { wild_die: "off" });
    }""")
    phone.get_by_role("link", name="Draw them as curves").click()
    expect(phone.locator("[data-curves] [data-basis]")).to_contain_text("Mei against Thug", **LOADED)
    phone.get_by_label("Across").select_option("foe_parry")
    expect(phone.locator("[data-curves] figcaption")).to_contain_text("Foe's block")
    expect(figures(phone).nth(2)).to_have_text(meets(3, 3))
    expect(figures(phone, 2).nth(2)).to_have_text(meets(4, 3))
    page.goto(phone.url)
    expect(figures(page)).to_have_text(figures(phone).all_text_contents(), **LOADED)


def test_a_projects_cheap_and_mighty_maneuver_is_plain_to_see(make_project, run, serving, phone, tmp_path):
    project = make_project({"rules-data/conkle/maneuvers/dragon.yaml": DRAGON}, builds_on=["conkle"])
    built = run("build", "--no-pdf", "--out", tmp_path / "site", cwd=project)
    assert built.returncode == 0, built.stderr
    with serving(tmp_path / "site") as url:
        phone.goto(url + "conkle/reference/compare.html")
        first = phone.locator("[data-beaten] li").first
        expect(first).to_contain_text("Dragon <b>Fist (1 XP) beats")
        for name in ("Roundhouse Kick", "Spinning Thrust Kick"):
            expect(first).to_contain_text(name)
        expect(first).not_to_contain_text("Heavy Strike")  # That one is free.
        wounds = phone.locator("figure", has_text="Wounds")
        expect(wounds.locator("p", has_text="1 XP")).to_contain_text("Highest: Dragon <b>Fist")
        marks = wounds.locator("svg[x]").evaluate_all(
            "all => all.map(mark => [mark.x.baseVal.value, mark.textContent, mark.lastChild.getAttribute('class')])"
        )
        _, name, shape = max(marks)
        assert (name.partition(":")[0], shape) == ("Dragon <b>Fist", "fb-dot-beats")
        assert phone.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_the_keyboard_adds_one_maneuver_however_many_keys_it_takes(page, site_url):
    page.goto(site_url + "conkle/reference/curves.html?pick=jump")
    picks = page.locator(".fb-curves-picks li")
    page.get_by_label("Add a maneuver").focus()
    page.keyboard.type("hay")
    page.keyboard.press("Enter")
    expect(picks).to_have_text(["Jump×", "Haymaker×"])
    for key in ("ArrowDown", "ArrowDown", "ArrowDown", "Tab"):
        page.keyboard.press(key)
    expect(picks).to_have_text(["Jump×", "Haymaker×", "Axe Kick×"])
    expect(page.get_by_label("Add a maneuver")).to_have_value("")
