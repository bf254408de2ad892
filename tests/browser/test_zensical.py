"""`build --markdown` gives pages that MkDocs's successor builds into a working site."""

import subprocess
import sys

from playwright.sync_api import expect

import site_reading
from browsing import roll

ODD_TEXT = """
name: Bow
text: |
  Bow *low* {: onclick=alert(1) } to <b>them</b>.

  --8<-- "mkdocs.yml"

  ```
  {{ config.site_name }}
  ```
steps: [{use: technique}, {outcome: bowed}]
stats: {difficulty: Easy}
outcomes: {bowed: {label: Bowed, success: yes}}
"""


def test_zensical_builds_a_working_site(make_project, run, serving, page, tmp_path):
    files = {
        "rules-data/weg/maneuvers/bow.yaml": ODD_TEXT,
        "content/dojo.md": "# Our dojo\n\nLearn to [bow](weg/bow.md).",
    }
    written = run("build", "--no-pdf", "--markdown", tmp_path, cwd=make_project(files, builds_on=["weg"]))
    assert written.returncode == 0, written.stderr
    built = subprocess.run([sys.executable, "-m", "zensical", "build"], cwd=tmp_path, capture_output=True, text=True)
    assert built.returncode == 0, built.stdout + built.stderr
    # Zensical adds a skip link of its own, which the theme hides.
    assert [fault for fault in site_reading.faults(tmp_path / "site") if "#__skip" not in fault] == []

    with serving(tmp_path / "site") as url:
        page.goto(url)
        expect(page.locator("#fb-menu ul").last.get_by_role("link")).to_have_text(
            ["Our dojo", "Common words", "Printing", "Credits"]
        )
        page.get_by_role("link", name="Our dojo").click()
        page.locator("#fb-page").get_by_role("link", name="bow", exact=True).click()
        for words in ("{: onclick=alert(1) } to <b>them</b>.", '--8<-- "mkdocs.yml"', "{{ config.site_name }}"):
            expect(page.locator(".fb-entry-body")).to_contain_text(words)

        page.get_by_role("searchbox").fill("elbow smsh")
        page.keyboard.press("Enter")
        expect(page.locator("h1")).to_have_text("Elbow Smash")
        page.locator(".fb-prose").get_by_role("link", name="wound level").hover()
        expect(page.locator(".fb-preview")).to_contain_text("Incapacitated")
        roll(page)
