"""An entry's steps as a standard procedure and its exceptions, found by comparing the sentences of the two."""

import re
from bisect import bisect
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cache

from fightbook.engine.program.definition import Part
from fightbook.engine.program.rewriting import always_ends, specialized
from fightbook.engine.program.text import capitalized, flat, linked
from fightbook.engine.results import Sentence
from fightbook.engine.wording.by_hand import steps_in_words
from fightbook.engine.wording.phrases import listed
from fightbook.rules.model import Entry, Procedure, Roll, System

_LIKE_ENOUGH = 0.5  # The share of words that two sentences have in common, from which one is a version of the other.
_LONGEST_QUOTE = 70
_POINTER, _EXCEPTION = 35, 10  # What each costs the reader besides its words, counted in letters.
_MODIFIERS_FOLLOW = re.compile(r"(, with (this|these) modifiers?)?[.:]$")


class _Weight(IntEnum):
    """What a player most needs to know comes first."""

    NEW_RULE = 0
    OTHER_NUMBERS = 1
    REWORDED = 2
    LEFT_OUT = 3


@dataclass(frozen=True)
class Difference:
    sentence: Sentence
    place: str  # In the procedure: "after step 3". Empty if the sentence says it.
    weight: _Weight


@dataclass(frozen=True)
class HowToRoll:
    """Without a procedure, `steps` are all of the entry's. With one, they are those that follow it."""

    steps: list[Sentence]
    procedure: Procedure | None = None
    lead: list[Part] = field(default_factory=list)
    exceptions: list[Difference] = field(default_factory=list)


def how_to_roll(system: System, entry: Roll) -> HowToRoll:
    """The shortest way to say it."""
    steps = entry.sentences
    used = (system.procedures[key] for key in entry.procedures if key in system.procedures)
    ways = [HowToRoll(steps), *filter(None, (_against(procedure, entry) for procedure in used))]
    return min(ways, key=_length)


def procedures_needed(system: System, entries: Iterable[Entry]) -> list[Procedure]:
    """Those that these entries point to, in the game's order."""
    ways = (how_to_roll(system, entry) for entry in entries if isinstance(entry, Roll))
    needed = {way.procedure.id for way in ways if way.procedure}
    return [procedure for procedure in system.procedures.values() if procedure.id in needed]


def followers(system: System) -> dict[str, list[Roll]]:
    """For each procedure's id, the entries that point to it."""
    found: dict[str, list[Roll]] = {key: [] for key in system.procedures}
    for entry in (*system.maneuvers.values(), *system.rolls.values()):
        if procedure := how_to_roll(system, entry).procedure:
            found[procedure.id].append(entry)
    return found


def _against(procedure: Procedure, entry: Roll) -> HowToRoll | None:
    """None if the entry has too little of the procedure left."""
    program, own = procedure.program, entry.sentences
    steps = specialized(program["steps"], dict(entry.stat_values))
    worded = steps_in_words({**program, "steps": steps})
    usual = [sentence for _, sentence in worded]
    # The entry's stats may rule out some of the printed steps, so each of the rest looks up its own number.
    numbers = [max(1, bisect(procedure.starts, step.get("position", 0))) for step, _ in worded]
    pairs = _aligned(usual, own)
    if not pairs or 2 * len(pairs) < len(usual):
        return None
    exceptions: list[Difference] = []
    following: list[Sentence] = []
    for (last, own_last), (index, own_index) in zip([(-1, -1), *pairs], [*pairs, (len(usual), len(own))], strict=True):
        added = own[own_last + 1 : own_index]
        if index == len(usual) and not always_ends(steps):
            following, added = added, []
        left_out = list(dict.fromkeys(numbers[last + 1 : index]))
        exceptions += _between(numbers[last] if last >= 0 else 0, left_out, added, procedure)
        if index < len(usual) and usual[index] != own[own_index]:
            exceptions += _changed(usual[index], own[own_index], numbers[index])
    exceptions.sort(key=lambda each: each.weight)
    name = linked({"text": procedure.called, "ref": procedure.ref})
    start = "Begin with " if following else "Roll it as " if program["throws"] else "Go by "
    end = ", except:" if exceptions else ". Then:" if following else "."
    return HowToRoll(following, procedure, [{"text": start}, name, {"text": end}], exceptions)


def _between(after: int, left_out: list[int], added: list[Sentence], procedure: Procedure) -> Iterator[Difference]:
    """What the entry has, and lacks, between two steps that it shares with the procedure."""
    if len(left_out) > 2:
        which = f"steps {left_out[0]} to {left_out[-1]}"
    else:
        which = f"step{'s' * (len(left_out) - 1)} {listed(list(map(str, left_out)), 'and')}"
    place = f"in place of {which}" if left_out else f"after step {after}" if after else "first"
    for position, sentence in enumerate(_run_together(added)):
        yield Difference(sentence, "next" if position else place, _Weight.NEW_RULE)
    if left_out and not added:
        quote = flat(procedure.steps[left_out[0] - 1]["text"])
        text = f"Skip {which}: “{quote}”" if len(left_out) == 1 and len(quote) <= _LONGEST_QUOTE else f"Skip {which}."
        yield Difference(_sentence([{"text": text}]), "", _Weight.LEFT_OUT)


def _run_together(sentences: list[Sentence]) -> list[Sentence]:
    result: list[Sentence] = []
    for sentence in sentences:
        if result and not any(each["items"] or each["steps"] for each in (result[-1], sentence)):
            result.append(_sentence([*result.pop()["text"], {"text": " "}, *sentence["text"]]))
        else:
            result.append(sentence)
    return result


def _changed(usual: Sentence, own: Sentence, number: int) -> Iterator[Difference]:
    new = [item for item in own["items"] if item not in usual["items"]]
    gone = [item for item in usual["items"] if item not in own["items"]]
    if _head(usual) == _head(own) and usual["steps"] == own["steps"]:
        subject = next((flat([part]) for part in own["text"] if part.get("strong")), "")
        lead: Part = {"text": f"{capitalized(subject)}: " if subject else f"In step {number}: "}
        for item in new:
            yield Difference(_sentence([lead, *_stopped(item)]), "", _Weight.OTHER_NUMBERS)
        for item in gone:
            without: Part = {"text": f"leave out “{flat(item).rstrip('.')}”."}
            yield Difference(_sentence([lead, without]), "", _Weight.LEFT_OUT)
        return
    sentence = own.copy()
    if usual["items"] and not gone:
        sentence["items"] = [[{"text": "the usual modifiers"}], *new]
    if own["steps"] and own["steps"] == usual["steps"]:
        sentence["steps"], sentence["items"] = [], [[{"text": "the usual steps"}]]
    yield Difference(sentence, f"in place of step {number}", _Weight.REWORDED)


def _aligned(usual: list[Sentence], own: list[Sentence]) -> list[tuple[int, int]]:
    """The positions of the sentences that are versions of one another: the pairing, in order, that is most alike."""
    left, right = ([set(re.findall(r"\w+", _head(each).lower())) for each in side] for side in (usual, own))

    @cache
    def best(index: int, own_index: int) -> tuple[float, tuple[tuple[int, int], ...]]:
        if index == len(left) or own_index == len(right):
            return 0, ()
        ways = [best(index + 1, own_index), best(index, own_index + 1)]
        likeness = len(left[index] & right[own_index]) / max(1, len(left[index] | right[own_index]))
        if likeness >= _LIKE_ENOUGH:
            score, pairs = best(index + 1, own_index + 1)
            ways.insert(0, (score + likeness, ((index, own_index), *pairs)))
        return max(ways, key=lambda way: way[0])

    for index in reversed(range(len(left))):  # From the end, so that a long roll never recurses deeply.
        for own_index in reversed(range(len(right))):
            best(index, own_index)
    return list(best(0, 0)[1])


def _head(sentence: Sentence) -> str:
    return _MODIFIERS_FOLLOW.sub("", flat(sentence["text"]))


def _sentence(text: list[Part]) -> Sentence:
    return {"text": text, "items": [], "steps": []}


def _stopped(item: list[Part]) -> list[Part]:
    return item if flat(item).endswith(".") else [*item, {"text": "."}]


def _length(way: HowToRoll) -> int:
    def letters(sentences: Iterable[Sentence]) -> int:
        return sum(
            len(flat(each["text"])) + sum(len(flat(item)) for item in each["items"]) + letters(each["steps"])
            for each in sentences
        )

    said = letters([*(each.sentence for each in way.exceptions), *way.steps])
    return said + _POINTER * bool(way.procedure) + _EXCEPTION * len(way.exceptions)
