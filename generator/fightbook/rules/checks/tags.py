"""Any tag is allowed, so one that is misspelt would quietly fail to do what the right one does."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher

from fightbook.engine.names import slug
from fightbook.rules.problems import Report
from fightbook.rules.reading.files import SystemFiles
from fightbook.rules.reading.nodes import mappings_in
from fightbook.rules.schema.entries import RollShape

_ASKED = re.compile(r"""['"‘“]([^'"‘“’”]{1,100})['"’”]\s+(?:not\s+)?in\s+tags\b""", re.I)
_MOST_COMPARED = 200
_SHORT = 6  # Among words shorter than this, one letter often makes another word: hold, held.


def check_tags(files: SystemFiles, entries: Iterable[RollShape], report: Report) -> None:
    texts = (text for node in mappings_in(*files.nodes()) for text in node.values() if isinstance(text, str))
    asked = {slug(tag) for text in texts if "tags" in text for tag in _ASKED.findall(text)}
    terms = files.entries["term"]
    meaningful = [*sorted(asked), *(term for term in terms if len(term) >= _SHORT)][:_MOST_COMPARED]
    meant: dict[str, str] = {}
    for entry in entries:
        own = [slug(tag) for tag in entry.tags]
        for index, tag in enumerate(own):
            if tag in asked or tag in terms or "/" in entry.tags[index]:
                continue
            if tag not in meant and len(meant) < _MOST_COMPARED:
                meant[tag] = next((known for known in meaningful if _is_slip(tag, known)), "")
            if meant.get(tag) and meant[tag] not in own:
                message = f"No step reads the tag '{tag}', and it is no term. Did you mean '{meant[tag]}'?"
                report.warn(entry.place("tags", index), "unknown-tag", f"{message} If not, put it in the glossary.")


def _is_slip(tag: str, known: str) -> bool:
    """One letter too many, too few, wrong or out of place. Tags that differ in a number are a series."""
    tag, known = tag.replace("-", ""), known.replace("-", "")
    if abs(len(tag) - len(known)) > 1 or len(known) < 4 or len(set(tag) ^ set(known)) > 2:
        return False
    if re.findall(r"\d+", tag) != re.findall(r"\d+", known):
        return False
    alike = sum(block.size for block in SequenceMatcher(None, tag, known).get_matching_blocks())
    return alike >= max(len(tag), len(known)) - 1
