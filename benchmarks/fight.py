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
_PAUSE_MS = 300  # A quick GM's time between taps. Odds may still be under way after it.
_READY = ".fb-fight-decision[aria-busy=false] .fb-fight-moves, .fb-choice"
_LATEST = ".fb-fight-latest > *, .fb-choice"
_KINDS = {"declare": "a declaration", "act": "a roll", "counter": "a roll", "answer": "an answer"}
_BEGIN = """async ([count, moves]) => {
  const [game, { foes }] = [fightbook.gameOf("conkle"), await fightbook.loadData("game/conkle")];
  const sides = ["party", "foes"];
  const fighter = (_, n) => ({ ...foes[n % foes.length], id: `f${n}-`, name: `Fighter ${n}`, side: sides[n % 2] });
  await game.play({ do: "start", who: game.add(Array.from({ length: count }, fighter)), seed: 1 });
  // The defeated are made as good as new, so that the fight keeps its size and never ends.
  window.revive = async () => {
    const fallen = game.now.lines.at(-1).changes.filter(({ text }) => text.includes("Defeated"));
    if (fallen.length) await game.play({ do: "refresh", who: fallen.map((change) => change.fighter) });
  };
  for (let seed = 0; seed < moves; seed++) {
    const { choice } = await game.ask({ do: "fight_page" });
    let move = { defense: "unasked", ...(choice.moves.find(({ refusal }) => !refusal)?.move ?? choice.pass) };
    if (move.declares || !move.at) delete move.defense;
    for (let played; (played = await game.play(move, { seed })).waiting; )
      move = { ...move, chosen: { ...move.chosen, [played.leg]: played.waiting.options[0].choose } };
    await revive();
  }
}"""
_TAP = """async (control, watched) => {
  const seen = () => [...document.querySelectorAll(watched)].flatMap((each) => [each, each.textContent]);
  const [before, start] = [seen(), stopwatch.now()];
  const screenX = (window.lastTap = (window.lastTap ?? 0) + 50); // No two taps make a double tap.
  control.dispatchEvent(new MouseEvent("click", { bubbles: true, screenX }));
  const stuck = new Promise((_, fail) => setTimeout(() => fail(new Error(`No change after a tap: ${before}`)), 10_000));
  await Promise.race([stopwatch.until(() => seen().some((each) => !before.includes(each))), stuck]);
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
        page.evaluate(_BEGIN, [_FIGHTERS, _MOVES_BEFORE])
        times: dict[str, list[float]] = defaultdict(list)
        for number in range(_FIGHTERS * (2 + runs)):  # A round takes about two moves a fighter.
            for kind, taken in _turn(page, number):
                times[kind].append(taken)
    for kind, taken_times in {"any tap": [each for some in times.values() for each in some], **times}.items():
        slow = quantiles(taken_times, n=20, method="inclusive")[-1]
        yield Row(f"{_FIGHTERS} fighters, {kind}, 95th percentile", "one 60 Hz frame", slow, FRAME, "ms", 3)


def _turn(page: Page, number: int) -> Iterator[tuple[str, float]]:
    page.evaluate("revive()")
    page.wait_for_selector(_READY)
    if page.locator(".fb-choice").count():
        yield "an answer", _tap(page, ".fb-choice-answers button", _LATEST)
        return
    header, targets = ".fb-fight-decision > header", "[name=target]:enabled:not(:checked)"
    if number % 2 and "against" in page.locator(header).inner_text() and page.locator(targets).count():
        yield "a target", _tap(page, f":nth-match({targets}, {number % 30 + 1})", header)
        page.wait_for_selector(_READY)
    kind = _KINDS[page.locator(".fb-fight-decision").get_attribute("data-to") or ""]
    yield kind, _tap(page, "[data-move]" if page.locator("[data-move]").count() else f"{header} button", _LATEST)


def _tap(page: Page, control: str, watched: str) -> float:
    page.wait_for_timeout(_PAUSE_MS)
    return float(page.locator(control).first.evaluate(_TAP, watched))
