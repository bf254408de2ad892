"""What the browser tests do on a page."""

import csv
from pathlib import Path

from playwright.sync_api import expect

AXE = Path(__file__).parents[1] / "node_modules/axe-core/axe.min.js"
LOADED = {"timeout": 60_000}  # For whatever waits on the engine's start.

FOLLOW = """(href) => new Promise((arrived) => {
  const left = document.querySelector("#fb-page");
  fightbook.onPage(() => document.querySelector("#fb-page") !== left && arrived());
  const link = document.body.appendChild(fightbook.el("a", { href }));
  link.click();
  link.remove();
})"""
# Dates every later event a second later, which saves waiting.
A_SECOND_LATER = """(() => {
  const [{ get }, since] = [Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp"), new Event("now").timeStamp];
  Object.defineProperty(Event.prototype, "timeStamp", {
    get() { const time = get.call(this); return time < since ? time : time + 1000; },
  });
})()"""
# A word of everyday length that is split over two lines has been squeezed into too narrow a column.
SQUEEZED = """() => {
  const split = [];
  const shown = document.querySelector("dialog[open]") ?? document.querySelector("#fb-page");
  const texts = document.createTreeWalker(shown, NodeFilter.SHOW_TEXT);
  const range = new Range();
  while (texts.nextNode()) {
    if (texts.currentNode.parentElement.closest("svg, caption, .fb-hidden")) continue;
    for (const { 0: word, index } of texts.currentNode.data.matchAll(/\\b[a-z]{2,9}\\b/gi)) {
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      const [first, second] = range.getClientRects();
      if (second && second.top > first.top + 4) split.push(word);
    }
  }
  const { scrollWidth, clientWidth } = shown.matches("dialog") ? shown : document.documentElement;
  return scrollWidth > clientWidth ? ["it scrolls sideways"] : split.slice(0, 5);
}"""
FOCUS_SHOWS = """async () => {
  await new Promise(requestAnimationFrame);
  const focused = document.activeElement;
  const { left, right, top, bottom } = focused.getClientRects()[0];
  const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
  return focused.contains(onTop) && getComputedStyle(focused).outlineStyle !== "none";
}"""


def double_the_text(page):
    """By the browser's own setting, which media queries follow too."""
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})


def squeezed(page):
    return page.evaluate(SQUEEZED)


def focus_shows(page):
    return page.evaluate(FOCUS_SHOWS)


def follow(page, url):
    """Goes to another page as a link does, which keeps the engine running."""
    page.evaluate(FOLLOW, url)


def before_worker(page, script):
    """Runs a script in the engine's worker before the worker's own."""

    def prepend(route):
        response = route.fetch()
        route.fulfill(response=response, body=script + response.text())

    page.route("**/engine/worker.js", prepend)


def settle(page):
    """The next tap counts, even on the same spot, where it would have been taken for half of a double tap."""
    page.evaluate(A_SECOND_LATER)


def verdict(page):
    return page.locator("[role=status] [data-outcome]")


def roll(page):
    """Any question on the way gets its first answer."""
    page.locator("[data-roll]").first.click()
    while True:
        reached = page.wait_for_selector("[role=status] :is([data-outcome], .fb-choice-answers button)", **LOADED)
        if reached.get_attribute("data-outcome"):
            break
        settle(page)
        reached.click()
        reached.wait_for_element_state("hidden")
    expect(verdict(page)).to_be_visible()


def violations(page, within="html"):
    """What axe-core finds, whatever its impact."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text("utf-8"))
    audit = """async (within) => {
      await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
      const { violations } = await axe.run(within, { resultTypes: ["violations"], preload: false });
      return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 150)}`);
    }"""
    return page.evaluate(audit, within)


def downloaded(page, button):
    """The name and rows of the CSV file that a button saves."""
    with page.expect_download() as waiting:
        button.click()
    content = Path(waiting.value.path()).read_bytes()
    assert content.startswith(b"\xef\xbb\xbf")
    return waiting.value.suggested_filename, list(csv.reader(content.decode("utf-8-sig").splitlines()))
