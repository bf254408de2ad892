"""What iOS needs of the site, tried in a Chromium that stands in for it."""

import pytest
from playwright.sync_api import expect

from browsing import LOADED, before_worker, roll
from fightbook.engine.fighters.links import character_link

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) AppleWebKit/605.1.15 Version/18.3 Safari/604.1"
MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.3 Safari/605.1.15"
# Goes before the worker's script. Python's call trampoline is the part that uses WebAssembly GC.
WATCH_TRAMPOLINE = """
Object.defineProperty(navigator, "platform", { value: "PLATFORM" });
self.usedGC = false;
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct(Instance, given) {
    const instance = new Instance(...given);
    self.usedGC ||= "trampoline_call" in instance.exports;
    return instance;
  },
});
"""
COUNT_PERSIST = "asked = 0; if (navigator.storage) navigator.storage.persist = async () => { asked++; return false; }"


@pytest.mark.parametrize(
    ("platform", "agent", "has_touch", "may_use_gc"),
    [("iPhone", IPHONE, True, False), ("MacIntel", MAC, True, False), ("MacIntel", MAC, False, True)],
    ids=["iPhone", "iPad", "Mac"],
)
def test_webassembly_gc_is_kept_from_ios(new_page, site_url, platform, agent, has_touch, may_use_gc):
    """It crashes the tab on iOS 18 (pyodide issue 5428). Pyodide 314.0.8 lacks the guard."""
    page = new_page(user_agent=agent)
    page.add_init_script(f"Object.defineProperty(navigator, 'maxTouchPoints', {{ value: {5 * has_touch} }})")
    before_worker(page, WATCH_TRAMPOLINE.replace("PLATFORM", platform))
    page.goto(site_url + "conkle/flying-kick.html")
    roll(page)
    [worker] = page.workers
    assert worker.evaluate("usedGC") == may_use_gc


def test_saving_a_character_asks_the_browser_to_keep_it(phone, site_url):
    phone.add_init_script(f"{COUNT_PERSIST}; delete AbortSignal.any")  # Safari has that only from 17.4.
    phone.goto(site_url + "character.html")
    expect(phone.get_by_text("a week without a visit")).to_be_visible()
    name = phone.get_by_label("Name", exact=True)
    expect(name).to_be_visible(**LOADED)
    assert phone.evaluate("asked") == 0

    name.press_sequentially("Mei")
    phone.wait_for_function("asked === 1")

    phone.goto("about:blank")
    phone.goto(
        character_link(site_url, {"name": "Bo", "system": "weg", "style": "", "stats": {}, "maneuvers": {}, "has": []})
    )
    phone.get_by_role("button", name="Add to my roster").click(**LOADED)
    phone.wait_for_function("asked === 1")


def test_no_file_picker_limits_the_kinds_of_file(phone, site_url):
    """iOS can grey out files whose ending `accept` lists (browser-compat-data issue 26043)."""
    phone.goto(site_url + "character.html")
    expect(phone.locator("input[type=file]").first).to_be_attached()
    expect(phone.locator("input[type=file][accept]")).to_have_count(0)
