"""Dice that no shipped game throws, in the browser's engine and on a phone."""

from playwright.sync_api import expect

from browsing import LOADED, verdict, violations
from tiny_game import write

ROLL = """
name: Odd dice
steps:
  - {roll: effort, dice: 4dF + 1}
  - {roll: check, dice: 1d20 - 1d4, reroll_up_to: 1}
  - {roll: injury, dice: d66}
  - {outcome: hit, when: effort > 1}
  - {outcome: miss}
"""


def test_own_fate_subtracted_and_d66_dice(tmp_path, run, serving, phone):
    done = run("build", "--no-pdf", cwd=write(tmp_path, {"rolls/odd-dice.yaml": ROLL}))
    assert done.returncode == 0, done.stdout + done.stderr
    with serving(tmp_path / "site") as url:
        phone.goto(f"{url}dojo/odd-dice.html")
        phone.get_by_role("button", name="I rolled my own dice").click()
        expect(phone.locator(".fb-own-question")).to_contain_text("4dF+1", **LOADED)
        for face in "+−0+":
            phone.get_by_role("group", name="Add a face").get_by_role("button", name=face, exact=True).click()
        phone.get_by_role("button", name="Next").click()
        for question, faces in (("1d20−1d4", "1 17 3"), ("1d66", "35")):
            expect(phone.locator(".fb-own-question")).to_contain_text(question)
            phone.get_by_label("Faces").fill(faces)
            phone.get_by_role("button", name="Next").click()

        expect(verdict(phone)).to_have_attribute("data-outcome", "hit")
        expect(verdict(phone).locator(".fb-throw-value")).to_have_text(["2", "14", "35"])
        expect(verdict(phone).locator(".fb-dice")).to_have_text(["+ − 0 + +1", "1 (dropped)→ 17 −3", "3×10 5"])
        assert violations(phone) == []
