"""Which way a piece of text is read. A book in Hebrew or Arabic still holds English, and dice codes such as +2d6."""

import re

_RIGHT = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_LEFT = "A-Za-zÀ-ɏͰ-ӿ"
FROM_RIGHT = re.compile(f"[{_RIGHT}]")
_WORDS = re.compile(rf"([{_RIGHT}]++)|(?<!\w)[{_LEFT}]{{2,}}+(?!\w)")
_WORD = f"[0-9{_LEFT}]++"
# What keeps its own order amid text that runs the other way, with a sign before or after it.
# The groups are atomic and not possessive, because Debian 12's Python 3.11.2 lets `(?:…)*+` match too much.
LEFT_RUN = re.compile(rf"((?:(?<!\w)[-+−±])?{_WORD}(?>(?:(?:[-+−–*/:.,'’]| [-+−–*/=] | [-+−]?){_WORD})*)[+%]?)")
RIGHT_RUN = re.compile(rf"([{_RIGHT}]++(?>(?:[\s0-9'\"-]++[{_RIGHT}]++)*))")


def is_from_right(text: str, otherwise: bool) -> bool:
    """Goes by most of the text's words. `otherwise` settles a tie, as in text without any."""
    lead = sum(1 if word[1] else -1 for word in _WORDS.finditer(text))
    return lead > 0 if lead else otherwise
