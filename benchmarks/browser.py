"""The site in Chromium, on a phone-sized screen."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import cycle
from pathlib import Path
from statistics import median, quantiles
from typing import Literal

from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright

from fightbook.engine.dice.codes import Dice
from fightbook.rules.load import load
from fightbook.rules.model import System

from . import alternatives
from .pairs import CHECKOUT, Row, in_turns, medians, run
from .server import Host, hosting

_GAME, _FIRST, _SECOND = "conkle", "flying-kick", "axe-kick"
_OURS = f"site/{_GAME}/{_FIRST}.html"
_STOCK = "stock/engine.html"
FRAME = 1000 / 60
_FIRST_ROLL = "stopwatch.firstRoll.then(painted => painted - performance.timeOrigin)"
_MOVE_AND_ROLL = """async href => {
  const [start, old] = [stopwatch.now(), document.querySelector("h1")];
  document.body.appendChild(Object.assign(document.createElement("a"), { href })).click();
  await stopwatch.until(() => document.querySelector("h1") !== old);
  return (await stopwatch.tap()) - start;
}"""
_TAP = "async () => { const start = stopwatch.now(); return (await stopwatch.tap()) - start }"
_RECOMPUTE = """async ([game, stats]) => {
  let [longest, last, busy] = [0, performance.now(), true];
  const beat = () => {
    [longest, last] = [Math.max(longest, performance.now() - last), performance.now()];
    if (busy) setTimeout(beat);
  };
  beat();
  const start = performance.now();
  const table = document.querySelector("table[data-rules]");
  const done = new Promise(resolve => table.addEventListener("recomputed", resolve, { once: true }));
  fightbook.gameOf(game).type(Object.keys(stats).map(name => ({ name, whose: "you" })), stats);
  await done;
  const taken = performance.now() - start;
  busy = false;
  await new Promise(resolve => setTimeout(resolve, 20));
  if (document.querySelector(".fb-odds-notice").textContent) throw new Error("Some odds were not worked out.");
  return [taken, longest];
}"""
_TIMED_PYTHON = (
    "async code => { const start = performance.now(); await python(code); return performance.now() - start }"
)


def measure(scratch: Path, runs: int) -> Iterator[Row]:
    system, served = load(CHECKOUT).systems[_GAME], scratch / "served"
    run("fightbook", "build", "--no-pdf", "--out", served / "site", cwd=CHECKOUT)
    run("fightbook", "build", "--no-pdf", "--markdown", scratch / "pages", cwd=CHECKOUT)
    alternatives.stock_pyodide(served / "stock", system.maneuvers[_FIRST].program)
    alternatives.dice_roller(served / "stock")
    alternatives.stock_material(served / "material", scratch / f"pages/docs/{_GAME}/{_FIRST}.md", scratch / "material")
    with hosting(served) as host, sync_playwright() as playwright:
        trial = _Trial(playwright.chromium.launch(executable_path=shutil.which("chromium")), host, scratch, runs)
        yield from trial.returning_visitor()
        yield from trial.first_visit()
        yield trial.bytes_to_read()
        yield from trial.whole_table(system)


class _Trial:
    def __init__(self, browser: Browser, host: Host, scratch: Path, runs: int) -> None:
        self._browser, self._host, self._scratch, self._runs = browser, host, scratch, runs
        self._profiles = 0

    @contextmanager
    def _visitor(self, service_workers: Literal["allow", "block"] = "allow") -> Iterator[BrowserContext]:
        """With a new profile on disk. A private window would cache neither large files nor compiled code."""
        self._profiles += 1
        with self._browser.browser_type.launch_persistent_context(
            self._scratch / f"profile-{self._profiles}",
            executable_path=shutil.which("chromium"),
            base_url=self._host.url,
            viewport={"width": 360, "height": 740},
            service_workers=service_workers,
        ) as context:
            context.add_init_script(path=alternatives.PAGES / "stopwatch.js")
            context.set_default_timeout(120_000)
            yield context

    def returning_visitor(self) -> Iterator[Row]:
        with self._visitor() as visitor:
            page = visitor.new_page()
            page.goto(f"{_OURS}?roll")
            page.get_by_text("Ready offline").wait_for(state="attached")
            page.close()
            loads = partial(_load_and_roll, visitor, _OURS), partial(_load_and_roll, visitor, _STOCK)
            in_turns(*loads, 2)  # Chromium keeps compiled code from the second visit on.
            yield Row("Page load to first roll, cached", "stock Pyodide", *in_turns(*loads, 2 * self._runs), "ms", 0.4)

            ours, theirs = visitor.new_page(), visitor.new_page()
            for page, path in ((ours, _OURS), (theirs, "stock/one.html")):
                page.goto(f"{path}?roll")
                page.evaluate(_FIRST_ROLL)
            targets = cycle([f"{_SECOND}.html", f"{_FIRST}.html"])
            moves = partial(_swap_and_roll, ours, targets), partial(_follow_and_roll, theirs)
            in_turns(*moves, 2)
            yield Row("To another page, and roll", "rpg-dice-roller", *in_turns(*moves, 4 * self._runs), "ms", 1)

            theirs.close()
            taps = [ours.evaluate(_TAP) for _ in range(40 * self._runs)]
            slow = quantiles(taps, n=20)[-1]
            yield Row("Tap to painted verdict, 95th percentile", "one 60 Hz frame", slow, FRAME, "ms", 3)

    def first_visit(self) -> Iterator[Row]:
        sent: dict[str, list[float]] = {_OURS: [], _STOCK: []}

        def visit(path: str) -> float:
            with self._visitor() as visitor:
                self._host.sent.clear()
                page = visitor.new_page()
                page.wait_for_timeout(500)  # For the browser itself to finish starting.
                page.goto(f"{path}?roll")
                taken: float = page.evaluate(_FIRST_ROLL)
                sent[path].append(sum(size for _, size in self._host.sent) / 1e6)
                return taken / 1000

        self._host.bits_a_second = 10_000_000
        times = in_turns(partial(visit, _OURS), partial(visit, _STOCK), self._runs)
        self._host.compresses = False
        visit(_OURS)
        uncompressed = sent[_OURS].pop()
        self._host.bits_a_second, self._host.compresses = 0, True
        yield Row("First visit to first roll, 10 Mbit/s", "stock Pyodide", *times, "s", 0.45)
        yield Row("Sent by then, by a host that compresses", "the limit", max(sent[_OURS]), 3.3, "MB", 1)
        yield Row("Sent by then, by a host that doesn't", "the limit", uncompressed, 3.8, "MB", 1)

    def bytes_to_read(self) -> Row:
        def kilobytes(path: str, left_out: tuple[str, ...]) -> float:
            with self._visitor(service_workers="block") as visitor:
                self._host.sent.clear()
                page = visitor.new_page()
                page.goto(path)
                page.evaluate("document.fonts.ready")
                return sum(size for name, size in self._host.sent if not any(each in name for each in left_out)) / 1000

        ours = kilobytes(_OURS, ("/engine/", "/rollers/"))
        theirs = kilobytes("material/index.html", ("search",))
        return Row("Bytes to read a maneuver's page", "stock Material", ours, theirs, "kB", 1)

    def whole_table(self, system: System) -> Iterator[Row]:
        """icepool gets the easier job: one plain blow for each maneuver that has attack and damage dice."""
        one_die = Dice.of([(system.die, 1, 1)]).weight
        blows = [
            (attack.order[0] // one_die, damage.order[0] // one_die)
            for each in system.maneuvers.values()
            if (attack := each.stats.get("attack")) and attack.order
            if (damage := each.stats.get("damage")) and damage.order
        ]
        rules = (Path(__file__).parent / "with_icepool.py").read_text("utf-8")
        firsts: list[tuple[float, float]] = []
        laters: list[tuple[float, float]] = []
        pauses: list[float] = []
        for _ in range(self._runs):
            with self._visitor(service_workers="block") as visitor:
                ours, theirs = visitor.new_page(), visitor.new_page()
                theirs.goto("stock/icepool.html")
                theirs.evaluate(_TIMED_PYTHON, f"{rules}\ntable = Table()")
                ours.bring_to_front()
                ours.goto(f"site/{_GAME}/reference/compare.html")
                ours.wait_for_function("fightbook.engine.state === 'ready'")
                ours.wait_for_timeout(2000)  # As long as it takes to type a stat.
                for strength in (5, 6, 7):
                    ours.bring_to_front()
                    taken, pause = ours.evaluate(_RECOMPUTE, [_GAME, {"brawl": "5D", "strength": f"{strength}D"}])
                    theirs.bring_to_front()
                    code = f"for attack, damage in {blows}: table.blow(5 + attack, 3, {strength} + damage, 3)"
                    (laters if strength > 5 else firsts).append((taken, theirs.evaluate(_TIMED_PYTHON, code)))
                    pauses.append(pause)
        work = f"Odds of {len(system.maneuvers)} maneuvers"
        yield Row(f"{work}, at the first change of a stat", "icepool in Pyodide", *medians(firsts), "ms", 1 / 3)
        yield Row(f"{work}, at later changes", "icepool in Pyodide", *medians(laters), "ms", 1 / 3)
        yield Row("The page's longest pause in a change", "a long task", median(pauses), 50, "ms", 1)


def _load_and_roll(visitor: BrowserContext, path: str) -> float:
    with visitor.new_page() as page:
        page.wait_for_timeout(300)
        page.goto(f"{path}?roll")
        return float(page.evaluate(_FIRST_ROLL))


def _swap_and_roll(page: Page, targets: Iterator[str]) -> float:
    page.bring_to_front()
    page.wait_for_timeout(200)
    return float(page.evaluate(_MOVE_AND_ROLL, next(targets)))


def _follow_and_roll(page: Page) -> float:
    page.bring_to_front()
    page.wait_for_timeout(200)
    with page.expect_navigation():
        start = page.evaluate("() => { document.querySelector('a').click(); return stopwatch.now() }")
    return float(page.evaluate("stopwatch.firstRoll") - start)
