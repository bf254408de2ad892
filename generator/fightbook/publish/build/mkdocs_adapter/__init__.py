"""The one package that knows MkDocs: its plugin, and the calls that build and serve with it."""

from .plugin import FightbookPlugin

__all__ = ["FightbookPlugin"]
