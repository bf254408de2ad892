"""What the search box looks through. The browser indexes it when a reader first searches."""

from fightbook.publish.runtime.assets import data_path, data_script
from fightbook.rules.model import Rulebook
from fightbook.views.search import Findable, findables, page

from .context import Page, SiteFiles

PATH = data_path("search")


def contents(book: Rulebook, made: SiteFiles) -> list[Findable]:
    """`made` is the rest of the site, whose pages can then be found by their titles."""
    found = list(findables(book))
    listed = {each["url"] for each in found}
    found += (
        page(content.title, path, book.systems.get(content.system), summary=content.description)
        for path, content in made.items()
        if isinstance(content, Page) and path not in listed
    )
    return found


def index(book: Rulebook, found: list[Findable]) -> dict[str, object]:
    return {"entries": found, "vocabulary": [[word.name, *word.also] for word in book.vocabulary]}


def script(book: Rulebook, found: list[Findable]) -> str:
    return data_script("search", index(book, found))[1]
