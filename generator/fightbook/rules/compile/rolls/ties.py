"""`to_win('attacker')`: how far ahead a side must be. A game's input `ties` names the side that wins a tie."""

import re

_CALL = re.compile(r"""(?<![\w.])to_win\(\s*('[^']*'|"[^"]*")\s*\)(?:\.(verbs?)\b)?""", re.IGNORECASE)
# For the side that wins a tie, and for the other.
_MEANINGS = {"": ("0", "1"), "verb": ("'reach'", "'beat'"), "verbs": ("'reaches'", "'beats'")}


def with_ties_spelled_out(formula: str) -> str:
    """Done before parsing, so that wording which quotes a comparison sees both leads."""

    def spelled(call: re.Match[str]) -> str:
        wins_ties, loses_ties = _MEANINGS[(call[2] or "").lower()]
        return f"({wins_ties} if ties == {call[1]} else {loses_ties})"

    return _CALL.sub(spelled, formula)
