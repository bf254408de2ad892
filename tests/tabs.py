"""A tab that is used in one way, whichever protocol drives its browser. Clicks and keys are real input events."""

import json
import time
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

from playwright.sync_api import Error as PlaywrightError

PATIENCE = 90  # Seconds. The engine starts slowly on a busy machine.
FIND = """(selector, text) => {
  const matches = (each) => each.getClientRects().length && each.textContent.includes(text);
  const found = [...document.querySelectorAll(selector)].find(matches);
  return found?.control ?? found ?? null;
}"""


class WebDriverError(Exception):
    pass


class Tab:
    """An element is named by a selector and some of its text. A label stands for its field."""

    def see(self, selector, text=""):
        self._retry(lambda element: None, selector, text)

    def click(self, selector, text=""):
        self._retry(self._click, selector, text)

    def type(self, selector, text="", *, keys):
        self._retry(lambda element: self._type(element, keys), selector, text)

    def _retry(self, action, selector, text):
        """The page may be loading, or may redraw the element between finding and using it."""
        deadline, last_error = time.monotonic() + PATIENCE, None
        while time.monotonic() < deadline:
            try:
                if element := self._element(f"({FIND})({json.dumps(selector)}, {json.dumps(text)})"):
                    return action(element)
            except (PlaywrightError, WebDriverError) as error:
                last_error = error
            time.sleep(0.15)
        shown = self.run("location.href + '\\n' + document.body.innerText.slice(0, 2000)")
        raise AssertionError(f"No usable {selector} with {text!r} on {shown}") from last_error


class PlaywrightTab(Tab):
    def __init__(self, page):
        self._page = page

    def open(self, url):
        self._page.goto(url, timeout=PATIENCE * 1000)

    def reload(self):
        self._page.reload(timeout=PATIENCE * 1000)

    def run(self, expression):
        return self._page.evaluate(expression)

    def _element(self, expression):
        return self._page.evaluate_handle(expression).as_element()

    def _click(self, element):
        element.click()

    def _type(self, element, keys):
        element.focus()
        self._page.keyboard.type(keys)


class WebDriverTab(Tab):
    """Playwright can't drive a stock WebKit, which speaks W3C WebDriver."""

    def __init__(self, server_url, capabilities):
        self._url = f"{server_url}/session"
        self._url += "/" + self._send("", capabilities={"alwaysMatch": capabilities})["sessionId"]

    def open(self, url):
        self._send("/url", url=url)

    def reload(self):
        self._send("/refresh")

    def run(self, expression):
        return self._send("/execute/sync", script=f"return {expression}", args=[])

    def close(self):
        self._send("", method="DELETE")

    def _element(self, expression):
        reference = self.run(expression)
        return reference and "/element/" + next(iter(reference.values()))

    def _click(self, element):
        self._send(f"{element}/click")

    def _type(self, element, keys):
        self._send(f"{element}/value", text=keys.replace("\n", "\ue007"))

    def _send(self, path, method="POST", **body):
        request = Request(
            self._url + path, json.dumps(body).encode(), {"Content-Type": "application/json"}, method=method
        )
        try:
            with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE) as response:
                return json.load(response)["value"]
        except HTTPError as error:
            raise WebDriverError(error.read().decode()) from None
