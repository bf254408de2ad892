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
_MOVES_BEFORE = 300  # The whole log is written with each change, so a long one is the worst case.
_READY = ".fb-fight-decision[aria-busy=false] .fb-fight-moves, .fb-choice"
_WON = ':text("Winner:")'
_LATEST = ".fb-fight-latest, .fb-choice"
_KINDS = {"declare": "a declaration", "act": "a roll", "counter": "a roll", "answer": "an answer"}
_ENLIST = """async count => {
  const { foes } = await fightbook.loadData("game/conkle");
  const sides = ["party", "foes"];
  const fighter = (_, n) => {
    const foe = foes[n % foes.length];
    const stats = { ...foe.stats, armor: "8D" }; // So that the fight lasts.
    return { ...foe, stats, id: `f${n}-`, name: `Fighter ${n}`, side: sides[n % 2] };
  };
  fightbook.gameOf("conkle").add(Array.from({ length: count }, fighter));
}"""
_TAP = """async (control, watched) => {
  const seen = () => [...document.querySelectorAll(watched)].map((each) => each.textContent).join();
  const [text, start] = [seen(), stopwatch.now()];
  const screenX = (window.lastTap = (window.lastTap ?? 0) + 50); // No two taps make a double tap.
  control.dispatchEvent(new MouseEvent("click", { bubbles: true, screenX }));
  const stuck = new Promise((_, fail) => setTimeout(() => fail(new Error(`No change after a tap: ${text}`)), 10_000));
  await Promise.race([stopwatch.until(() => seen() !== text), stuck]);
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
        for _ in range(_MOVES_BEFORE):
            _decide(page, pause=0)
        times: dict[str, list[float]] = defaultdict(list)
        for number in range(40 * runs):
            page.wait_for_selector(f"{_READY}, {_WON}")
            if page.locator(_WON).count():
                break
            for kind, taken in _turn(page, number):
                times[kind].append(taken)
    for kind, taken_times in {"any tap": [each for some in times.values() for each in some], **times}.items():
        slow = quantiles(taken_times, n=20, method="inclusive")[-1]
        yield Row(f"{_FIGHTERS} fighters, {kind}, 95th percentile", "one 60 Hz frame", slow, FRAME, "ms", 3)


def _turn(page: Page, number: int) -> Iterator[tuple[str, float]]:
    page.wait_for_selector(_READY)
    targets = "[name=target]:enabled:not(:checked)"
    is_aiming = "against" in page.locator(".fb-fight-decision > header").inner_text()
    if number % 2 and is_aiming and page.locator(targets).count() and not page.locator(".fb-choice").count():
        yield "a target", _tap(page, f":nth-match({targets}, {number % 30 + 1})", ".fb-fight-decision > header")
    yield _decide(page)


def _decide(page: Page, pause: int = 300) -> tuple[str, float]:
    page.wait_for_selector(_READY)
    if page.locator(".fb-choice").count():
        return "an answer", _tap(page, ".fb-choice-answers button", _LATEST, pause)
    kind = _KINDS[page.locator(".fb-fight-decision").get_attribute("data-to") or ""]
    has_move = page.locator("[data-move]").count()
    return kind, _tap(page, "[data-move]" if has_move else ".fb-fight-decision > header button", _LATEST, pause)


def _tap(page: Page, control: str, watched: str, pause: int = 300) -> float:
    """`pause` is a quick GM's time between taps. Odds may still be under way after it."""
    page.wait_for_timeout(pause)
    return float(page.locator(control).first.evaluate(_TAP, watched))
