"""Reads a built site as a crawler would."""

import re
from html.parser import HTMLParser
from urllib.parse import unquote, urljoin, urlsplit

# No real host: it only gives relative links something to be relative to, under a sub-path.
BASE = "https://book.invalid/some/book/"


class Document(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.elements = []
        self._text = []
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attrs):
        self.elements.append((tag, dict(attrs)))

    def handle_data(self, data):
        self._text.append(data)

    @property
    def text(self):
        return " ".join("".join(self._text).split())

    def values(self, *names):
        return [attributes[name] for _, attributes in self.elements for name in names if attributes.get(name)]


def documents(folder):
    return {path.relative_to(folder).as_posix(): Document(path) for path in sorted(folder.rglob("*.html"))}


def faults(folder):
    """Every broken link or anchor, repeated id, link from the host's root and file loaded from another host."""
    pages = documents(folder)
    ids = {name: page.values("id") for name, page in pages.items()}
    found = [f"{name} repeats an id" for name in pages if len(ids[name]) != len(set(ids[name]))]
    for name, tag, address in _addresses(folder, pages):
        url = urlsplit(urljoin(BASE + name, address))
        if url.scheme == "data" or (tag == "a" and urlsplit(address).scheme):
            continue
        target = unquote(url._replace(query="", fragment="").geturl()).removeprefix(BASE)
        if (folder / target).is_dir():
            target += "index.html"
        if not (folder / target).is_file() or target.startswith(("/", "http")):
            found.append(f"{name}: {address} is not in the site")
        elif url.fragment and unquote(url.fragment) not in ids.get(target, ()):
            found.append(f"{name}: {address} has no such anchor")
    return found


def _addresses(folder, pages):
    for name, page in pages.items():
        for tag, attributes in page.elements:
            yield from ((name, tag, attributes[key]) for key in ("href", "src") if key in attributes)
    for sheet in (folder / "assets/fightbook").glob("*.css"):
        for address in re.findall(r"""url\(["']?([^"')]+)""", sheet.read_text("utf-8")):
            yield sheet.relative_to(folder).as_posix(), "style", address
