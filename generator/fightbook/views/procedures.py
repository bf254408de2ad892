"""An entry's steps as a standard procedure and its exceptions, found by comparing the sentences of the two."""

import re
from bisect import bisect
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from functools import lru_cache
from itertools import pairwise, takewhile
from string import ascii_lowercase

from fightbook.engine.program.definition import Part
from fightbook.engine.program.formulas import Formula
from fightbook.engine.program.rewriting import always_ends, specialized
from fightbook.engine.program.text import capitalized, flat, linked
from fightbook.engine.results import Sentence
from fightbook.engine.wording.by_hand import IF_NO_DICE, steps_in_words
from fightbook.engine.wording.phrases import listed
from fightbook.rules.model import Entry, Procedure, Roll, System

_LIKE_ENOUGH = 0.5  # The share of words that two sentences have in common, from which one is a version of the other.
_Pairs = list[tuple[int, int]]
_MOST_COMPARED = 50  # The work grows with the square of the steps. Longer lists are printed in full.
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
class _Usual:
    """A step of the procedure."""

    number: str  # "4", or "4b" inside it.
    sentence: Sentence  # With the entry's stats put in.
    printed: Sentence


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
    unused: int = 0  # How many of the procedure's steps it replaces or skips.


@dataclass(frozen=True)
class Opening:
    """The first steps of a procedure, which an earlier one has given already."""

    procedure: Procedure
    count: int
    lead: list[Part]


def how_to_roll(system: System, entry: Roll) -> HowToRoll:
    return system.once(("how to roll", entry.ref), lambda: _shortest(system, entry))


def _shortest(system: System, entry: Roll) -> HowToRoll:
    standards = system.procedures.values()
    ways = {each.id: _against(system, each, entry) for each in standards if each.id in entry.procedures}
    # Where none that it is built on takes it to the end, another may say more of its sentences.
    if ways and all(way is None or way.steps for way in ways.values()):
        ways = {each.id: ways[each.id] if each.id in ways else _against(system, each, entry) for each in standards}
    return min([HowToRoll(entry.sentences), *filter(None, ways.values())], key=_length)


def procedures_needed(system: System, entries: Iterable[Entry]) -> list[Procedure]:
    """Those that these entries point to, and those that they begin with, in the game's order."""
    ways = (how_to_roll(system, entry) for entry in entries if isinstance(entry, Roll))
    needed = {way.procedure.id for way in ways if way.procedure}
    for procedure in reversed(system.procedures.values()):
        if procedure.id in needed and (shared := opening(system, procedure)):
            needed.add(shared.procedure.id)
    return [procedure for procedure in system.procedures.values() if procedure.id in needed]


def opening(system: System, procedure: Procedure) -> Opening | None:
    """A sheet must then carry the earlier procedure too, so most of that one has to be shared."""
    found = []
    for earlier in takewhile(lambda each: each.id != procedure.id, system.procedures.values()):
        pairs = zip(earlier.steps, procedure.steps, strict=False)
        count = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
        if 1 < count < len(procedure.steps) and 2 * count > len(earlier.steps):
            found.append((count, earlier))
    if not found:
        return None
    count, earlier = max(found, key=lambda each: each[0])
    name = linked({"text": earlier.called, "ref": earlier.ref})
    start = f"Steps 1 {'and' if count == 2 else 'to'} {count} are those of "
    return Opening(earlier, count, [{"text": start}, name, {"text": ". Then:"}])


def followers(system: System) -> dict[str, list[Roll]]:
    """For each procedure's id, the entries that point to it."""
    found: dict[str, list[Roll]] = {key: [] for key in system.procedures}
    for entry in (*system.maneuvers.values(), *system.rolls.values()):
        if procedure := how_to_roll(system, entry).procedure:
            found[procedure.id].append(entry)
    return found


def _usual_steps(procedure: Procedure, stats: dict[str, Formula]) -> tuple[list[_Usual], bool]:
    """Those that are left with these stats put in, and whether they always end the roll."""
    steps = specialized(procedure.to_say, dict(stats))
    usual = []
    for step, sentence in steps_in_words(procedure.program, steps):
        # The stats may rule out some of the printed steps, so each of the rest looks up its own number.
        number = max(1, bisect(procedure.starts, step.get("position", 0)))
        usual.append(_Usual(str(number), sentence, procedure.steps[number - 1]))
    return usual, always_ends(steps)


def _against(system: System, procedure: Procedure, entry: Roll) -> HowToRoll | None:
    """None if the entry has too little of the procedure left."""
    program, own = procedure.program, entry.sentences
    stats = {name: value for name, value in entry.stat_values.items() if name in procedure.names_read}
    usual, ends = system.once((procedure.ref, repr(stats)), lambda: _usual_steps(procedure, stats))
    pairs = _aligned(usual, own)
    if not pairs or 2 * len(pairs) < len(usual):
        return None
    shared = len(own) if ends else pairs[-1][1] + 1
    exceptions = sorted(_differences(usual, own[:shared], pairs, "first"), key=lambda each: each.weight)
    following = own[shared:]
    name = linked({"text": procedure.called, "ref": procedure.ref})
    verb = "Roll it as " if program["throws"] else "Play it as " if ends else "It needs only "
    start = "Begin with " if following else verb
    end = ", except:" if exceptions else ". Then:" if following else "."
    return HowToRoll(following, procedure, [{"text": start}, name, {"text": end}], exceptions, len(usual) - len(pairs))


def _differences(usual: list[_Usual], own: list[Sentence], pairs: _Pairs, start: str) -> Iterator[Difference]:
    """`start` is the place before the first of the usual steps."""
    for (last, own_last), (index, own_index) in pairwise([(-1, -1), *pairs, (len(usual), len(own))]):
        place = f"after step {usual[last].number}" if last >= 0 else start
        yield from _between(place, usual[last + 1 : index], own[own_last + 1 : own_index])
        if index < len(usual) and usual[index].sentence != own[own_index]:
            yield from _changed(usual[index], own[own_index])


def _between(place: str, left_out: list[_Usual], added: list[Sentence]) -> Iterator[Difference]:
    """What the entry has, and lacks, between two steps that it shares with the procedure."""
    numbers = list(dict.fromkeys(each.number for each in left_out))
    if len(numbers) > 2:
        which = f"steps {numbers[0]} to {numbers[-1]}"
    else:
        which = f"step{'s' * (len(numbers) - 1)} {listed(numbers, 'and')}"
    place = f"in place of {which}" if numbers else place
    for position, sentence in enumerate(_run_together(added)):
        yield Difference(sentence, "next" if position else place, _Weight.NEW_RULE)
    if numbers and not added:
        quote = flat(left_out[0].printed["text"])
        text = f"Skip {which}: “{quote}”" if len(numbers) == 1 and len(quote) <= _LONGEST_QUOTE else f"Skip {which}."
        yield Difference(_sentence([{"text": text}]), "", _Weight.LEFT_OUT)


def _run_together(sentences: list[Sentence]) -> list[Sentence]:
    result: list[Sentence] = []
    for sentence in sentences:
        if result and not any(each["items"] or each["steps"] for each in (result[-1], sentence)):
            result.append(_sentence([*result.pop()["text"], {"text": " "}, *sentence["text"]]))
        else:
            result.append(sentence)
    return result


def _changed(step: _Usual, own: Sentence) -> Iterator[Difference]:
    usual, own = _with_bullets(step.sentence), _with_bullets(own)
    new = [item for item in own["items"] if item not in usual["items"]]
    # An entry that takes no dice away doesn't say what happens without any, and that is no exception.
    gone = [item for item in usual["items"] if item not in own["items"] and item[0]["text"] != IF_NO_DICE]
    inner = usual["steps"]
    can_be_lettered = len(inner) == len(step.printed["steps"]) <= len(ascii_lowercase) and step.number.isdigit()
    if _head(usual) == _head(own) and (inner == own["steps"] or can_be_lettered):
        subject = next((part["text"] for part in own["text"] if part.get("strong")), "")
        lead: Part = {"text": f"{capitalized(subject)}: " if subject else f"In step {step.number}: "}
        if new:
            yield Difference(_sentence([lead, *_in_one_line(new)]), "", _Weight.OTHER_NUMBERS)
        if gone:
            quotes = listed([f"“{flat(item).rstrip('.')}”" for item in gone], "and")
            yield Difference(_sentence([lead, {"text": f"leave out {quotes}."}]), "", _Weight.LEFT_OUT)
        if inner != own["steps"]:
            each_inner = zip(ascii_lowercase, inner, step.printed["steps"], strict=False)
            lettered = [_Usual(step.number + letter, *sentences) for letter, *sentences in each_inner]
            start = f"before step {step.number}a"
            yield from _differences(lettered, own["steps"], _aligned(lettered, own["steps"]), start)
        return
    sentence = own.copy()
    if not gone and any(item[0]["text"] != IF_NO_DICE for item in usual["items"]):
        sentence["items"] = [[{"text": "the usual modifiers"}], *new]
    if own["steps"] and own["steps"] == inner:
        sentence["steps"], sentence["items"] = [], [[{"text": "the usual steps"}]]
    yield Difference(sentence, f"in place of step {step.number}", _Weight.REWORDED)


def _with_bullets(sentence: Sentence) -> Sentence:
    """What happens without dice is a bullet under a list of modifiers, and otherwise runs on. Here it is a bullet."""
    text = sentence["text"]
    if start := next((index for index, part in enumerate(text) if part["text"] == IF_NO_DICE), 0):
        return {**sentence, "text": text[: start - 1], "items": [*sentence["items"], text[start:]]}
    return sentence


def _aligned(usual: list[_Usual], own: list[Sentence]) -> _Pairs:
    """The positions of the sentences that are versions of one another: the pairing, in order, that is most alike."""
    if max(len(usual), len(own)) > _MOST_COMPARED:
        return []
    left, right = [_words(each.sentence) for each in usual], [_words(each) for each in own]
    # For each of the entry's sentences: the best score and pairs from there on, among the usual steps seen so far.
    later: list[tuple[float, _Pairs]] = [(0, [])] * (len(right) + 1)
    for index in reversed(range(len(left))):
        best = later.copy()
        for own_index in reversed(range(len(right))):
            if best[own_index + 1][0] > best[own_index][0]:
                best[own_index] = best[own_index + 1]
            likeness = len(left[index] & right[own_index]) / max(1, len(left[index] | right[own_index]))
            score, pairs = later[own_index + 1]
            if likeness >= _LIKE_ENOUGH and score + likeness >= best[own_index][0]:
                best[own_index] = score + likeness, [(index, own_index), *pairs]
        later = best
    return later[0][1]


def _words(sentence: Sentence) -> set[str]:
    return _words_in(flat(sentence["text"]).partition(f" {IF_NO_DICE}")[0])


@lru_cache(maxsize=1024)
def _words_in(text: str) -> set[str]:
    return set(re.findall(r"\w+", _MODIFIERS_FOLLOW.sub("", text).lower()))


def _head(sentence: Sentence) -> str:
    return _MODIFIERS_FOLLOW.sub("", flat(sentence["text"]))


def _sentence(text: list[Part]) -> Sentence:
    return {"text": text, "items": [], "steps": []}


def _in_one_line(items: list[list[Part]]) -> list[Part]:
    line: list[Part] = []
    for item in items:
        joint = " " if flat(line).endswith(".") else ". " if flat(item)[0].isupper() else "; "
        line += [{"text": joint}, *item] if line else item
    return line if flat(line).endswith(".") else [*line, {"text": "."}]


def _length(way: HowToRoll) -> int:
    def letters(sentences: Iterable[Sentence]) -> int:
        return sum(
            len(flat(each["text"])) + sum(len(flat(item)) for item in each["items"]) + letters(each["steps"])
            for each in sentences
        )

    said = letters([*(each.sentence for each in way.exceptions), *way.steps])
    return said + _POINTER * bool(way.procedure) + _EXCEPTION * (len(way.exceptions) + way.unused)
