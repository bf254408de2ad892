"""Warns of a number that is typed in wording although the logic under it has the same one."""

import os
import re
from collections.abc import Iterator

from fightbook.engine.dice.codes import plain_signs
from fightbook.rules.house_rules.handles import first_handle
from fightbook.rules.house_rules.marks import is_silent
from fightbook.rules.problems import Report
from fightbook.rules.reading.files import SystemFiles
from fightbook.rules.reading.nodes import Map, Node

from .written import mappings_in, numbers_in, own_formulas

_FILLED_IN = re.compile(r"\{[^{}]*\}|\[\[[^\]|]*")


def check_literals(files: SystemFiles, report: Report) -> None:
    if not os.environ.get("FIGHTBOOK_LITERALS"):
        return
    sources = [files.system, *(source for entries in files.entries.values() for source in entries.values())]
    for source in filter(None, sources):
        nodes = list(mappings_in(source.node))
        # A house rule's own wording belongs to the value that it sets, and other wording gives way to it.
        if any(node.amended for node in nodes):
            continue
        silent = [node for node in nodes if is_silent(node)]
        for node in nodes:
            _check(node, silent, report)


def _check(node: Map, silent: list[Map], report: Report) -> None:
    for key in ("reads", "if_reads"):
        text = node.get(key)
        if not isinstance(text, str):
            continue
        prose = re.sub(r"\.(?!\d)|['\"]", " ", _FILLED_IN.sub(" ", plain_signs(text)))
        typed = {_size(number) for number in numbers_in(prose)}
        spoken_for = [*mappings_in(node), *silent] if key == "reads" else [node]
        for number, quote in _quotable(node, spoken_for) if typed else ():
            if _size(number) in typed:
                typed.remove(_size(number))
                message = (
                    f"'{key}' repeats the {number} of the logic, and would not follow a change to it. "
                    f"Write {{{quote}}}, or {{{number.lstrip('-')}}} if it is another number."
                )
                report.warn(node.place_of(key), "repeated-number", message)


def _quotable(own: Map, nodes: list[Map]) -> Iterator[tuple[str, str]]:
    """Each number in their formulas, and how `own` would quote it."""
    for node in nodes:
        step = "" if node is own else f"{_handle(node)}."
        for holder, key in own_formulas(node):
            path, formula = f"@{step}{'' if holder is node else 'with.'}{key}", str(holder[key]).strip()
            for position, number in enumerate(numbers_in(formula), 1):
                yield number, path if formula.lstrip("+") == number else f"{path}.{position}"


def _handle(node: Node) -> str:
    return "-".join(re.findall(r"\w+", first_handle(node).lower())) or "ID"


def _size(number: str) -> str:
    return number.lstrip("-").lower()
