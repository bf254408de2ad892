"""One change of the stats: until a curve of ten values is drawn again, beside the comparison table."""

import shutil
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from .pairs import CHECKOUT, Row, medians, run
from .server import hosting

_CURVE = "conkle/reference/curves.html?pick=flying-kick&chance=odds-2&across=brawl&from=1D&to=10D"
_TABLE = "conkle/reference/compare.html"
_CHANGE = """async dice => {
  const start = performance.now();
  const shown = document.querySelector("table[data-rules], [data-curves] figure");
  const done = new Promise(resolve => shown.addEventListener("recomputed", resolve, { once: true }));
  const specs = [{ name: "strength", whose: "you" }, { name: "foe_parry", whose: "foe" }];
  fightbook.gameOf("conkle").type(specs, { strength: dice, foe_parry: dice });
  await done;
  const taken = performance.now() - start;
  const basis = document.querySelector("[data-basis]").textContent;
  if (document.querySelector(".fb-odds-notice").textContent || basis.split(dice).length < 3) throw new Error(basis);
  return taken;
}"""


def measure(scratch: Path, runs: int) -> Iterator[Row]:
    """Both the attack and the damage change, so that no point of the curve has been worked out before."""
    run("fightbook", "build", "--no-pdf", "--out", scratch / "site", cwd=CHECKOUT)
    times: list[tuple[float, float]] = []
    with hosting(scratch) as host, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for _ in range(runs):
            curve, table = (_opened(browser, f"{host.url.rstrip('/')}/site/{path}") for path in (_CURVE, _TABLE))
            times += [(curve.evaluate(_CHANGE, dice), table.evaluate(_CHANGE, dice)) for dice in ("5D", "6D", "7D")]
            for page in (curve, table):
                page.close()
    yield Row("A sweep of ten values, at a change of stats", "the comparison table", *medians(times), "ms", 1)


def _opened(browser: Browser, url: str) -> Page:
    """In a profile of its own, or each page would follow the other's stats."""
    page = browser.new_page(viewport={"width": 360, "height": 740}, service_workers="block")
    page.goto(url)
    page.wait_for_function("fightbook.engine.state === 'ready'", timeout=120_000)
    page.wait_for_timeout(2000)  # As long as it takes to type a stat.
    return page
