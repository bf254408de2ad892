"""A character in a link's fragment: "c1." and then deflated JSON in URL-safe base 64.

Printed QR codes hold these, so a new layout needs a new number and this one must stay readable.
"""

import binascii
import json
import zlib

from fightbook.engine.addresses import CHARACTER_PAGE
from fightbook.engine.errors import RollError
from fightbook.engine.learning.assessment import Character

MAX_BYTES = 100_000
_VERSION = 1
_FIELDS = ("name", "system", "style", "stats", "maneuvers", "has")
_DAMAGED = "This character link is damaged or incomplete. Copy the whole link, or scan the code again."


def character_link(site_url: str, character: Character) -> str:
    return f"{site_url}{CHARACTER_PAGE}#{fragment(character)}"


def fragment(character: Character) -> str:
    """Ids travel rather than positions, so that a link outlives changes to the rules."""
    held = [maneuver if times == 1 else {maneuver: times} for maneuver, times in character["maneuvers"].items()]
    fields = [character["name"], character["system"], character["style"], character["stats"], held, character["has"]]
    packed = zlib.compress(json.dumps(fields, separators=(",", ":"), ensure_ascii=False).encode(), 9)
    text = binascii.b2a_base64(packed, newline=False).decode()
    return f"c{_VERSION}.{text.replace('+', '-').replace('/', '_').rstrip('=')}"


def read_fragment(text: str) -> dict[str, object]:
    """The character as a party file would give it, still to be checked against the rules."""
    marker, dot, body = text.strip().partition(".")
    if dot and marker[:1] == "c" and marker[1:].isdecimal() and len(marker) < 6 and int(marker[1:]) > _VERSION:
        raise RollError("This character link comes from a newer version of this site. Reload the page and try again.")
    if marker != f"c{_VERSION}" or len(body) > MAX_BYTES:
        raise RollError(_DAMAGED)
    try:
        inflater = zlib.decompressobj()
        packed = binascii.a2b_base64(body.replace("-", "+").replace("_", "/") + "==")
        fields = json.loads(inflater.decompress(packed, MAX_BYTES))
    except (ValueError, RecursionError, zlib.error):
        raise RollError(_DAMAGED) from None
    # The checksum is at the very end, so only a finished stream has been checked.
    if not inflater.eof or not isinstance(fields, list) or len(fields) != len(_FIELDS):
        raise RollError(_DAMAGED)
    return dict(zip(_FIELDS, fields, strict=True))
