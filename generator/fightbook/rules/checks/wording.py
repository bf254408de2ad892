"""Warns of Markdown in text that is shown as it is typed."""

import re

from fightbook.engine.names import key_name
from fightbook.rules.problems import Report
from fightbook.rules.reading.files import SystemFiles
from fightbook.rules.reading.markdown import LINK, MARKUP
from fightbook.rules.reading.nodes import Map, Node, Seq

_PLAIN = {"name", "short_name", "summary", "help", "heading", "by", "unit", "shown"}
# A roll's wording goes to the roller and the terminal too. It takes [[links]], and no other markup.
_IN_ROLLS = {"label", "short", "called", "opposite", "note", "say", "reads", "if_reads", "for", "if", "each", "worked"}
_DECLARATIONS = {"stats", "inputs", "columns", "outcomes", "kinds", "options"}
_UNSEEN = {"rows", "rulings", "examples", "aspects", "with", "parameters"}  # Prose, or not yet text.
_LIST = re.compile(r"^\s*(?:[-*+]|\d+[.)]|#+) \S.*\n\s*\S|\n\s*(?:[-*+]|\d+[.)]) \S|^- \S.* - \S")


def check_wording(files: SystemFiles, report: Report) -> None:
    for node in files.nodes():
        _check(node, "", report)


def _check(node: Node, within: str, report: Report) -> None:
    """`within` is the kind of declaration that the node is part of, if any."""
    if isinstance(node, Seq):
        for item in node:
            _check(item, within, report)
    elif isinstance(node, Map):
        for written, value in node.items():
            if isinstance(value, str):
                if fault := _fault(written, value, within):
                    report.warn(node.place_of(written), "markup", fault)
            elif (key := key_name(written)) not in _UNSEEN:
                _check(value, within or (key if key in _DECLARATIONS else ""), report)


def _fault(written: str, text: str, within: str) -> str:
    key = key_name(written)
    is_verdict = within == "outcomes" and key == "text"
    is_plain = key in _PLAIN or within not in ("", "outcomes")
    if not (is_plain or is_verdict or key in _IN_ROLLS) or key in ("default", "default_from", "fixed"):
        return ""
    text = text[:2000]
    found = MARKUP.search(text) or (is_plain and LINK.search(text))
    if not found and not (is_verdict and _LIST.search(text)):
        return ""
    what = f"'{found[0][:60]}' is shown as it is typed" if found else "a list is run together"
    return f"'{written}' is one line of plain text{'' if is_plain else ' with [[links]]'}, so {what}."
