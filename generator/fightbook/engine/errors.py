"""The errors that the engine raises."""

from collections.abc import Iterable
from itertools import islice

_MOST_COMPARED = 3000  # Keeps a hint quick however many names there are.


class RollError(Exception):
    """A value or a throw that the rules don't allow. `field` names the input at fault, if one is."""

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.field = field


class TooMuchWorkError(RollError):
    """The roll can be made, but its exact odds can't be worked out in time."""


def did_you_mean(wrong: str, known: Iterable[str]) -> str:
    """A sentence to append to an error, or nothing if no known name is close."""
    from difflib import get_close_matches  # Only errors need it, and the browser pays for each import.

    by_folded = {name.casefold(): name for name in islice(known, _MOST_COMPARED)}
    close = get_close_matches(wrong[:100].casefold(), by_folded, n=1)
    return f" Did you mean '{by_folded[close[0]]}'?" if close else ""
