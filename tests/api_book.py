"""The public `Book` of a rulebook that is loaded already."""

from unittest.mock import patch

from fightbook.api import Book


def as_book(rulebook):
    with patch("fightbook.api.load", return_value=rulebook):
        return Book()
