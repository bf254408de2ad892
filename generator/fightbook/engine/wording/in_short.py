"""A roll's steps with each standard procedure as one line, wherever that line is the whole truth."""

import re
from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import NamedTuple

from fightbook.engine.program.definition import LetStep, Modifier, Part, Program, Step, let_step
from fightbook.engine.program.formulas import Formula
from fightbook.engine.program.rewriting import AGAIN_MARK, always_ends, public_name, walk
from fightbook.engine.program.text import capitalized, flat, linked
from fightbook.engine.results import Sentence

from .by_hand import Writer

_IS_MADE = re.compile(r"^an? |(roll|check|test|attack)$")  # "Make a strike", but "Roll damage".


class Standard(NamedTuple):
    ref: str
    called: str
    program: Program  # With names where an entry has the values of its stats.


class InShort(NamedTuple):
    steps: list[Sentence]
    procedures: list[str]  # The ids of the standard ones that the steps point to.

    @property
    def is_one_line(self) -> bool:
        return bool(self.procedures) and len(self.steps) == 1 and not self.steps[0]["steps"]


def in_short(writer: Writer, standards: Mapping[str, Standard], stats: Mapping[str, Formula]) -> InShort:
    """A `use` that reads otherwise than its standard, with the entry's `stats` put in, is spelled out in its place."""
    pointed_to: list[str] = []

    def shortened(steps: list[Step], depth: int = 0) -> Iterator[Step]:
        for use, members in groupby(steps, lambda step: step.get("uses", [])[depth : depth + 1]):
            run = list(members)
            if not use:
                yield from run
            elif (key := public_name(use[0])) in standards and (line := _pointer(writer, run, standards[key], stats)):
                pointed_to.append(key)
                yield line
            else:
                yield from shortened(run, depth + 1)

    short = InShort(writer.sentences(writer.steps, shortened), list(dict.fromkeys(pointed_to)))
    if short.is_one_line:
        standard = standards[short.procedures[0]]
        short.steps[0]["text"] = _line(standard, short.steps[0]["text"][-1], is_whole_roll=True)
    return short


def _pointer(writer: Writer, run: list[Step], standard: Standard, stats: Mapping[str, Formula]) -> LetStep | None:
    """A step that names the procedure, with the modifiers that the entry adds. None if the run differs in more."""
    usual = Writer(standard.program, stats)
    known = {(public_name(name), modifier["label"]) for name, modifier in _modifiers(usual.steps)}
    own = [(name, each) for name, each in _modifiers(run) if (public_name(name), each["label"]) not in known]
    expected = _as_read(usual.sentences(_without(usual.steps, [])))
    if not expected or expected != _as_read(writer.sentences(_without(run, [each for _, each in own]))):
        return None
    said = [(name, each) for name, each in own if writer.modifier(each) and not name.endswith(AGAIN_MARK)]
    if any(each["reads"] == [] for _, each in own) and not said:
        return None  # A silent modifier is told by the sentence of its step.
    is_one_roll = len({name for name, _ in said}) == 1
    modifiers: list[Modifier] = []
    for name, each in said:
        lead: list[Part] = [] if is_one_roll else [{"text": f"{capitalized(writer.names[name]['called'])}: "}]
        modifiers.append({**each, "reads": [*lead, *writer.modifier(each)]})
    to = f" to {writer.names[said[0][0]]['called']}" if is_one_roll else ""
    ending: Part = {"text": f", with {'these modifiers' if said[1:] else 'this modifier'}{to}:" if said else "."}
    words = _line(standard, ending, is_whole_roll=always_ends(standard.program["steps"]))
    return {**let_step(standard.ref, 0), "reads": words, "modifiers": modifiers}


def _line(standard: Standard, ending: Part, *, is_whole_roll: bool) -> list[Part]:
    name, throws = linked({"text": standard.called, "ref": standard.ref}), standard.program["throws"]
    if is_whole_roll:
        verb = "Roll it as" if throws else "Play it as" if always_ends(standard.program["steps"]) else "It needs only"
    else:
        verb = "Work out" if not throws else "Make" if _IS_MADE.search(standard.called) else "Roll"
    return [{"text": f"{verb} "}, name, ending]


def _as_read(sentences: list[Sentence]) -> list[object]:
    return [(flat(each["text"]), list(map(flat, each["items"])), _as_read(each["steps"])) for each in sentences]


def _modifiers(steps: list[Step]) -> Iterator[tuple[str, Modifier]]:
    for step in walk(steps):
        if step["kind"] == "roll" or (step["kind"] == "let" and not step["quiet"]):
            yield from ((step["name"], modifier) for modifier in step["modifiers"])


def _without(steps: list[Step], modifiers: list[Modifier]) -> list[Step]:
    """The steps less these modifiers, and less what the glossary says of a tag."""
    kept = [step.copy() for step in steps if not step.get("of_tag")]
    for step in kept:
        if step["kind"] == "roll" or step["kind"] == "let":
            step["modifiers"] = [each for each in step["modifiers"] if each not in modifiers]
        elif step["kind"] == "group" or step["kind"] == "repeat":
            step["steps"] = _without(step["steps"], modifiers)
    return kept
