"""What the search box looks through. The browser indexes it when a reader first searches."""

from fightbook.views.search import findables, page

from .context import Page, SiteContext, SiteFiles


def files(context: SiteContext, made: SiteFiles) -> SiteFiles:
    """`made` is the rest of the site, whose pages can then be found by their titles."""
    found = list(findables(context.book))
    listed = {each["url"] for each in found}
    found += (
        page(content.title, path, context.book.systems.get(content.system), summary=content.description)
        for path, content in made.items()
        if isinstance(content, Page) and path not in listed
    )
    return context.data_file("search", found)
