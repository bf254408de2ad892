"""The `fightbook` command. Each module here is one command or a close group of them."""

from .app import main

__all__ = ["main"]
