"""A fight of 40 on a phone-sized screen: from each kind of tap until what it changes is painted."""

import shutil
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import quantiles

from playwright.sync_api import Page, sync_playwright

from . import alternatives
from .browser import FRAME
from .pairs import CHECKOUT, Row, run
from .server import hosting

_FIGHTERS = 40
_TURNS_BEFORE = 300  # By then the stored history has reached its limit, so that each change writes as much as it can.
_NEXT = ".fb-fight-bar .fb-button-primary", ".fb-fight-bar > div"
_ROLLED = "[data-outcome], .fb-choice"
_ENLIST = """async count => {
  const { foes } = await fightbook.loadData("game/conkle");
  const sides = ["party", "foes"];
  const fighter = (_, n) => ({ ...foes[n % foes.length], id: `f${n}`, name: `Fighter ${n}`, side: sides[n % 2] });
  fightbook.gameOf("conkle").add(Array.from({ length: count }, fighter));
}"""
_TAP = """async (control, watched) => {
  const seen = () => document.querySelector(watched);
  const [element, text, start] = [seen(), seen()?.textContent, stopwatch.now()];
  control.click();
  await stopwatch.until(() => seen() && (seen() !== element || seen().textContent !== text));
  await stopwatch.painted();
  return stopwatch.now() - start;
}"""


def measure(scratch: Path, runs: int) -> Iterator[Row]:
    run("fightbook", "build", "--no-pdf", "--out", scratch / "served/site", cwd=CHECKOUT)
    with hosting(scratch / "served") as host, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 360, "height": 740}, service_workers="block")
        page.add_init_script(path=alternatives.PAGES / "stopwatch.js")
        page.set_default_timeout(120_000)
        page.goto(f"{host.url}site/fight.html?game=conkle")
        page.evaluate(_ENLIST, _FIGHTERS)
        page.get_by_role("button", name="Start the fight").click()
        page.locator("[data-maneuver]").first.wait_for()
        for _ in range(_TURNS_BEFORE):
            _tap(page, *_NEXT, pause=0)
        times: dict[str, list[float]] = defaultdict(list)
        for turn in range(20 * runs):
            for kind, taken in _turn(page, turn):
                times[kind].append(taken)
    for kind, taken_times in {"any tap": [each for some in times.values() for each in some], **times}.items():
        slow = quantiles(taken_times, n=20, method="inclusive")[-1]
        yield Row(f"{_FIGHTERS} fighters, {kind}, 95th percentile", "one 60 Hz frame", slow, FRAME, "ms", 3)


def _turn(page: Page, number: int) -> Iterator[tuple[str, float]]:
    yield "Next", _tap(page, *_NEXT)
    targets = "[name=target]:enabled:not(:checked)"
    yield "a target", _tap(page, f":nth-match({targets}, {number % 30 + 1})", ".fb-fight-acting h3")
    # The dying have no other roll to make.
    yield "a roll", _tap(page, "[data-maneuver=quick-strike], [data-maneuver=survival-roll]", _ROLLED)
    while page.locator(".fb-choice").count():
        _tap(page, ".fb-choice button", _ROLLED)
    if page.locator(".fb-roll-changes:not([hidden])").count():
        yield "Apply", _tap(page, ".fb-roll-changes button", ".fb-roll-changes")


def _tap(page: Page, control: str, watched: str, pause: int = 300) -> float:
    """`pause` is a quick GM's time between taps. Odds may still be under way after it."""
    page.wait_for_timeout(pause)
    return float(page.locator(control).first.evaluate(_TAP, watched))
