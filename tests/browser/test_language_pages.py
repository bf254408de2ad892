"""A book in another language, in the browser."""

import pytest

import tiny_game
from command_line import fightbook

FROM_THE_LEFT = """(element) => {
  const letters = [];
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    for (const [at, letter] of [...walker.currentNode.data].entries()) {
      const range = new Range();
      range.setStart(walker.currentNode, at);
      range.setEnd(walker.currentNode, at + 1);
      if (letter.trim()) letters.push([range.getBoundingClientRect().x, letter]);
    }
  }
  return letters.sort((a, b) => a[0] - b[0]).map(([, letter]) => letter).join("");
}"""


def test_direction_order_and_a_maneuver_shown_in_place(page, serving, tmp_path):
    text = "אאא 2d6+1 **בבב** +3D גגג one **two** דדד <i>.\n\n  ![[axe-kick]]"
    files = {f"maneuvers/{name}.yaml": f"name: {name}\ntext: x" for name in ("Öga", "Zon", "Ära")}
    tiny_game.write(tmp_path, files | {"chapters/start.yaml": f"name: Start\ntext: |\n  {text}"})
    (tmp_path / "mkdocs.yml").write_text("extra: {fightbook: {language: sv}}")
    assert fightbook(tmp_path, "build", "--no-pdf").status == 0
    with serving(tmp_path / "site") as url:
        page.goto(f"{url}dojo/index.html")
        page.goto(page.get_by_role("link", name="Start").last.evaluate("(link) => link.href"))
        assert page.locator("html").get_attribute("lang") == "sv"
        assert page.locator(".fb-prose p").first.evaluate(FROM_THE_LEFT) == ".>i<דדדonetwoגגג+3Dבבב2d6+1אאא"
        assert {"Axe Kick", "+1D"} <= set(page.locator(".fb-embed").inner_text().splitlines())

        page.goto(f"{url}dojo/reference/compare.html")
        table = page.locator("table:has(th[data-column=name])").first
        table.locator("th[data-column=name] button").click()
        assert table.locator("tbody th a").all_inner_texts() == ["Axe Kick", "Jump", "Zon", "Ära", "Öga"]


@pytest.mark.parametrize(("language", "cuts"), [("en-GB", {"plain", "latin"}), ("fr", {"latin"})])
def test_accents_are_in_the_books_font_and_only_english_has_them_apart(page, serving, tmp_path, language, cuts):
    tiny_game.write(tmp_path, {}, ("maneuvers/jump.yaml", "You leave the ground.", "A fouetté."))
    (tmp_path / "mkdocs.yml").write_text(f"extra: {{fightbook: {{language: {language}}}}}")
    assert fightbook(tmp_path, "build", "--no-pdf").status == 0
    with serving(tmp_path / "site") as url:
        page.goto(f"{url}dojo/jump.html")
        page.evaluate("document.fonts.ready")
        fetched = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")

    assert {name.split("-")[-2] for name in fetched if "Serif-Regular" in name} == cuts
