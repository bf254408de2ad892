"""Where things are on the site, from its root. It lies in the engine because a roll's verdict holds links."""

from functools import lru_cache

CHARACTER_PAGE = "character.html"
_ENTRY_PAGES = {
    "maneuver": "{system}/{id}.html",
    "term": "{system}/reference/glossary.html#{id}",
    "table": "{system}/reference/tables.html#{id}",
    "procedure": "{system}/reference/procedures.html#{id}",
    "chapter": "{system}/chapters/{id}.html",
    "roll": "{system}/{id}.html",
    "style": "{system}/styles/{id}.html",
}


@lru_cache(maxsize=4096)
def entry_url(ref: str) -> str:
    """`ref` is "system/category:id"."""
    system, _, rest = ref.partition("/")
    category, _, entry_id = rest.partition(":")
    return _ENTRY_PAGES[category].format(system=system, id=entry_id)


def system_url(system: str) -> str:
    return f"{system}/index.html"
