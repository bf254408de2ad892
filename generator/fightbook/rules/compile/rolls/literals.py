"""Warns of a number that is typed in wording although the logic under it has the same one."""

import re
from collections.abc import Iterable

from fightbook.engine.dice.codes import plain_signs
from fightbook.rules.house_rules.handles import first_handle
from fightbook.rules.house_rules.marks import is_silent
from fightbook.rules.problems import Report
from fightbook.rules.reading.files import SystemFiles
from fightbook.rules.reading.nodes import Map, Node, mappings_in

from .written import numbers_in, own_formulas

_FILLED_IN = re.compile(r"\{[^{}]*\}|\[\[[^\]|]*")


def check_literals(files: SystemFiles, report: Report) -> None:
    for nodes in map(mappings_in, files.nodes()):
        # A house rule's own wording belongs to the value that it sets, and other wording gives way to it.
        if any(node.amended for node in nodes):
            continue
        silent = _quotable(None, filter(is_silent, nodes))
        for node in nodes:
            _check(node, silent, report)


def _check(node: Map, silent: dict[str, str], report: Report) -> None:
    for key in ("reads", "if_reads"):
        text = node.get(key)
        if not isinstance(text, str):
            continue
        prose = re.sub(r"\.(?!\d)|['\"]", " ", _FILLED_IN.sub(" ", plain_signs(text)))
        typed = dict.fromkeys(number.lstrip("-") for number in numbers_in(prose))
        own = _quotable(node, mappings_in(node) if key == "reads" else [node]) if typed else {}
        for number in typed:
            if quote := own.get(number.lower()) or (key == "reads" and silent.get(number.lower())):
                message = (
                    f"'{key}' repeats the {number} of the logic, and would not follow a change to it. "
                    f"Write {{{quote}}}, or {{{number}}} if it is another number."
                )
                report.warn(node.place_of(key), "repeated-number", message)


def _quotable(own: Map | None, nodes: Iterable[Map]) -> dict[str, str]:
    """For each number in their formulas, without its sign: how `own` would quote it."""
    quotes: dict[str, str] = {}
    for node in nodes:
        step = "" if node is own else f"{_handle(node)}."
        for holder, key in own_formulas(node):
            path, formula = f"@{step}{'' if holder is node else 'with.'}{key}", str(holder[key]).strip()
            for position, number in enumerate(numbers_in(formula), 1):
                quote = path if formula.lstrip("+") == number else f"{path}.{position}"
                quotes.setdefault(number.lstrip("-").lower(), quote)
    return quotes


def _handle(node: Node) -> str:
    return "-".join(re.findall(r"\w+", first_handle(node).lower())) or "ID"
