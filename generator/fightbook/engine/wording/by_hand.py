""" "How to roll it by hand", written from the steps."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import assert_never

from fightbook.engine.dice.codes import MINUS, Dice, shown
from fightbook.engine.program.definition import (
    ChooseStep,
    LetStep,
    Modifier,
    Name,
    OutcomeStep,
    Part,
    Program,
    RepeatStep,
    RollStep,
    Step,
    TableStep,
)
from fightbook.engine.program.formulas import (
    Formula,
    combine,
    is_constant,
    name_of,
    names_in,
    operands,
    reference,
    simplify,
    size,
)
from fightbook.engine.program.rewriting import (
    AGAIN_MARK,
    CASE_MARK,
    inner_steps,
    modified_value,
    names_read,
    names_set,
    public_name,
    specialized,
    walk,
)
from fightbook.engine.program.text import capitalized, filled, flat, in_sentence, linked, with_article
from fightbook.engine.results import Sentence

from .open_stats import is_open
from .phrases import FROM_THE_POOL, Phrases, listed
from .pools import dice_explained, option_clauses

_LONGEST_SPELLED = 60
# After a number, any other word is taken for the thing that it counts.
_COUNTED = re.compile(r" (?!(?:a|an|and|or|but|the|to|of|on|in|at|by|for|from|with|is|are|if|as|than|against)\b)\w")
# The part of an outcome's label that can end a sentence: "Hit, but the foe is unhurt" gives "the foe is unhurt".
_CLAUSE = re.compile(r"(?:^|, but )((?:you|the foe|it|nothing) .+)", re.IGNORECASE)
# Replaces some steps of a list with a shorter way to say them.
Shortener = Callable[[list[Step]], Iterable[Step]]


def by_hand(program: Program) -> list[Sentence]:
    writer = Writer(program)
    return writer.sentences(writer.steps)


def taken_for_granted(program: Program, given: Mapping[str, Formula] | None = None) -> dict[str, Formula]:
    """The `given` values, and the defaults of the inputs that the text leaves out."""
    known = dict(given or {})
    for spec in program["inputs"]:
        if not spec["by_hand"]:
            known[spec["name"]] = simplify(spec["default"], known)
    return known


def modifier_amount(modifier: Modifier, names: Mapping[str, Name], die: int) -> str:
    """ "+2", or "+ your Strength bonus"."""
    amount = modifier["add"]
    phrases = Phrases(names, die)
    if isinstance(amount, int | Dice):
        return shown(amount, die, signed=True) + FROM_THE_POOL * phrases.shrinks_pool(amount)
    text = phrases.value(amount)
    is_stat = any(is_open(name) and names[name]["called"] == text for name in names_in(amount))
    if text.startswith(MINUS) or is_stat:  # A stat is listed with its own sign.
        return text
    return f"{MINUS} {text.removeprefix('minus ')}" if text.startswith("minus ") else f"+ {text}"


def _plain(text: str) -> Part:
    return {"text": text}


def _strong(text: str) -> Part:
    return {"text": text, "strong": True}


def _capitalized(parts: list[Part]) -> list[Part]:
    return [{**parts[0], "text": capitalized(parts[0]["text"])}, *parts[1:]]


def _without_running_totals(ask: list[Part]) -> list[Part]:
    """ "Your margin is {margin}. Spend a point?" opens with a sentence that only a roll under way can fill in."""
    for index in reversed(range(1, len(ask))):
        _, stop, question = ask[index]["text"].partition(". ")
        if stop and question and "ref" not in ask[index] and not is_constant(ask[index - 1].get("formula", 0)):
            return [_plain(question), *ask[index + 1 :]]
    return ask


def _is_one_clause(sentences: list[Sentence]) -> bool:
    """Whether the sentences can follow "If ...," in the same sentence."""
    only, text = sentences[0], flat(sentences[0]["text"])
    return not (sentences[1:] or only["items"] or only["steps"] or re.search(r"^(If|Unless|Otherwise)\b|[.?] ", text))


def _is_second_throw(step: Step) -> bool:
    return step["kind"] == "roll" and step["name"].endswith(AGAIN_MARK)


def _case_of(step: Step) -> str:
    return next((public_name(name) for name in names_set(step)[:1] if CASE_MARK in name), "")


def _spliced(steps: list[Step]) -> list[Step]:
    """Groups that always run, and loops of one pass, need no sentence of their own."""
    result: list[Step] = []
    for step in steps:
        once = step["kind"] == "group" or (step["kind"] == "repeat" and step["value"] == 1 and not step["keep"])
        if once and step["when"] is True and step["reads"] is None:
            inner = [each.copy() for each in inner_steps(step)]
            for each in inner:
                each["uses"] = [*step.get("uses", []), *each.get("uses", [])]
            result += _spliced(inner)
        else:
            result.append(step)
    return result


class Writer:
    def __init__(self, program: Program, stats: Mapping[str, Formula] | None = None) -> None:
        """`stats` are an entry's values for the names that a standard procedure leaves open."""
        self._program = program
        written = walk(program["steps"])
        self.names = dict(program["names"])
        kept = {each["name"] for step in written if step["kind"] == "repeat" for each in step["keep"]}
        self.steps = self._spelled_out(specialized(program["steps"], taken_for_granted(program, stats)), kept)
        statements = {spec["name"] for spec in program["inputs"] if spec["type"] == "yes-no"}
        statements |= {name for step in written if step.get("otherwise") is False for name in names_set(step)}
        self._phrases = Phrases(self.names, program["die"], statements)
        # A wild die that follows an input left out of the text is explained once, in a chapter.
        wilds = names_in(*(step["options"].get("wild", "off") for step in written if step["kind"] == "roll"))
        self._explains_wild = all(spec["by_hand"] for spec in program["inputs"] if spec["name"] in wilds)

    def _spelled_out(self, steps: list[Step], kept: set[str]) -> list[Step]:
        """Puts a short calculation in wherever its name is read, if it has no words of its own.

        The same goes for a name that a loop has `kept`, where that loop is left out.
        """
        spelled: dict[str, Formula] = {}
        for step in walk(steps):
            if _is_second_throw(step):  # Later sentences mean whichever throw stands, and needn't say so.
                spelled |= {name: reference(name.replace(AGAIN_MARK, "")) for name in names_set(step)}
            elif step["kind"] == "let" and (
                not self.names[name := step["name"]]["called"] or (name in kept and step["reads"] == [])
            ):
                formula = simplify(combine("if", step["when"], modified_value(step), step["otherwise"]), spelled)
                step["quiet"] = size(formula) <= _LONGEST_SPELLED
                if step["quiet"]:
                    spelled[name] = formula
                else:
                    self.names[name] = {**self.names[name], "called": with_article(self.names[name]["label"])}
        return specialized(steps, spelled)

    def worded(self, steps: list[Step], shorten: Shortener = list) -> list[tuple[Step, Sentence]]:
        """Each numbered sentence, with the step that it starts from."""
        result: list[tuple[Step, Sentence]] = []
        after_outcome = False
        for step in shorten(_spliced(steps)):
            if not (sentence := self._sentence(step, after_outcome, shorten)):
                continue
            after_outcome = step["kind"] == "outcome"
            # The cases of one step are alternatives, so they share a number.
            if result and _case_of(step) and _case_of(step) == _case_of(result[-1][0]) and not result[-1][1]["items"]:
                first, earlier = result.pop()
                result.append((first, {**sentence, "text": [*earlier["text"], _plain(" "), *sentence["text"]]}))
            else:
                result.append((step, sentence))
        return result

    def sentences(self, steps: list[Step], shorten: Shortener = list) -> list[Sentence]:
        return [sentence for _, sentence in self.worded(steps, shorten)]

    def _sentence(self, step: Step, after_outcome: bool, shorten: Shortener) -> Sentence | None:
        if step["if_reads"] == [] and step["when"] is not True:
            return None
        sentence: Sentence = {"text": [], "items": [], "steps": []}
        opening = self._opening(step)
        if step["reads"] is not None:
            text = self._filled(step["reads"])
            opening = opening if step["if_reads"] else []
            if (step["kind"] == "roll" or step["kind"] == "let") and not _is_second_throw(step):
                sentence["items"] = self._items(step["modifiers"])
        else:
            match step["kind"]:
                case "outcome":
                    text = self._outcome(step, bool(opening), after_outcome)
                case "effect":
                    return None
                case "choose":
                    text = self._question(step)
                case "note":
                    text = self._filled(step["text"], has_blanks=True)
                case "group":
                    inner = self.sentences(step["steps"], shorten)
                    if inner and not _is_one_clause(inner):
                        return {**sentence, "text": _capitalized([*opening, _plain(":")]), "steps": inner}
                    text = inner[0]["text"] if inner else []
                case "repeat":
                    sentence["steps"] = self.sentences(step["steps"], shorten)
                    text = self._repeat(step, sentence) if sentence["steps"] else []
                case "roll" if _is_second_throw(step):
                    verbs = ("the foe rolls", "keeps") if step["by"] == "foe" else ("roll", "keep")
                    text = [_plain("{} again, and {} the new throw.".format(*verbs))]
                case "roll" | "table" | "let":
                    text = self._value(step, sentence)
                    text = text and self._with_other_cases(step, text, sentence["items"])
                case _:
                    assert_never(step)
        if not text:
            return None
        if opening:
            text = [*opening, _plain(", "), {**text[0], "text": self._continued(text[0]["text"])}, *text[1:]]
        sentence["text"] = _capitalized(text)
        return sentence

    def _continued(self, text: str) -> str:
        """A sentence's start, for use after "If ..., ". Game terms keep their capitals."""
        first, space, rest = text.partition(" ")
        if any(first in name["called"].split()[1:] for name in self.names.values()):
            return text
        return (in_sentence(first) if len(first) > 1 else first.lower()) + space + rest

    def _opening(self, step: Step) -> list[Part]:
        if step["when"] is True:
            return []
        if step["if_reads"]:
            words = self._filled(step["if_reads"])
            has_opening = words[0]["text"].lower().startswith(("if ", "unless ", "when ", "on "))
            return words if has_opening else [_plain("if "), *words]
        return [_plain(self._phrases.opening(step["when"]))]

    def _outcome(self, step: OutcomeStep, conditional: bool, after_outcome: bool) -> list[Part]:
        lead = "stop: " if conditional else "otherwise: " if after_outcome else "the result: "
        if isinstance(step["value"], str):
            label = self._program["outcomes"][step["value"]]["label"].rstrip(".")
            verdict = [_plain(lead), _strong(label), _plain(".")]
        else:
            lead = "stop: the" if conditional else "otherwise the" if after_outcome else "the"
            verdict = [_plain(f"{lead} result is {self._phrases.value(step['value'])}.")]
        said = self._filled(step["text"], has_blanks=True)
        return [*verdict, _plain(" "), *_capitalized(said)] if said else verdict

    def _question(self, step: ChooseStep) -> list[Part]:
        ask = _capitalized(self._filled(_without_running_totals(step["ask"])))
        if step["yes_no"]:
            return [_plain("decide: "), *ask]
        options = listed([in_sentence(option["label"]) for option in step["options"]], "or")
        return [_plain("choose "), _strong(self.names[step["name"]]["called"]), _plain(f" ({options}): "), *ask]

    def _value(self, step: RollStep | TableStep | LetStep, sentence: Sentence) -> list[Part]:
        name = self.names[step["name"]]
        if step["kind"] != "roll" and step["quiet"]:
            return []
        called, value = name["called"], step["value"]
        if step["kind"] == "table":
            amount = self._phrases.value(value)
            lead = f"roll {amount}{dice_explained(value)} on " if step["thrown"] else f"look up {amount} on "
            return [_plain(lead), linked(step["table"]), _plain(" to find "), _strong(called), _plain(".")]
        modifiers = step["modifiers"]
        # A lone plain modifier reads best inside the sum.
        always = [each for each in modifiers if each["when"] is True and each["reads"] is None]
        if len(always) == 1 or all(not is_constant(each["add"]) for each in always):
            for modifier in always:
                value = combine("+", value, modifier["add"])
            modifiers = [each for each in modifiers if each not in always]
        sentence["items"] = self._items(modifiers)
        ending = [".", ", with this modifier:", ", with these modifiers:"][min(len(sentence["items"]), 2)]
        amount = self._phrases.value(value, reference(step["name"]))
        if step["kind"] == "roll":
            return self._roll(step, amount, ending)
        if is_constant(value) and not modifiers and (not value or value is True):
            return []
        if step["otherwise"] is False:
            return [_strong(called), _plain(f" {self._phrases.opening(value)}.")]
        unit = f" {name['unit']}" if "unit" in name else ""
        if is_constant(value):
            return [_strong(called), _plain(f" is {amount}{unit}{ending}")]
        return [_plain("work out "), _strong(called), _plain(f"{f' in{unit}' if unit else ''}: {amount}{ending}")]

    def _with_other_cases(
        self, step: RollStep | TableStep | LetStep, text: list[Part], items: list[list[Part]]
    ) -> list[Part]:
        """Adds what happens if the step is skipped, or if what it takes away leaves nothing to throw."""
        cases = []
        # In a standard procedure, the entry may bring the minus.
        may_shrink = any(MINUS in flat(parts) for parts in [text, *items]) or any(map(is_open, names_read(step)))
        if step["kind"] == "roll" and step["if_no_dice"] and may_shrink:
            label = self._program["outcomes"][step["if_no_dice"]]["label"].rstrip(".")
            clause = _CLAUSE.search(label)
            result = f"{clause[1][0].lower()}{clause[1][1:]}." if clause else f"the result is “{label}”."
            cases.append([_plain(f"If that leaves no dice, {result}")])
        if step["when"] is not True and step["otherwise"] and step["otherwise"] != "none":
            instead = self._phrases.value(step["otherwise"], reference(step["name"]))
            cases.append([_plain(f"Otherwise it is {instead}.")])
        if items:
            items += cases
            return text
        return [*text, *(part for case in cases for part in [_plain(" "), *case])]

    def _roll(self, step: RollStep, amount: str, ending: str) -> list[Part]:
        called, lead = self.names[step["name"]]["called"], "roll "
        clauses = f" against {self._phrases.value(step['against'])}" if step["against"] is not None else ""
        clauses += option_clauses(step, self._phrases, explains_wild=self._explains_wild)
        if step["by"] == "foe":
            lead = "the foe rolls "
            amount, called, clauses = (text.replace("the foe's ", "their ") for text in (amount, called, clauses))
        rest = _plain(clauses + ending)
        if amount.lower().split()[1:] == called.lower().split()[1:] != []:
            return [_plain(lead), _strong(amount), rest]
        return [_plain(f"{lead}{amount}{dice_explained(step['value'])} for "), _strong(called), rest]

    def _items(self, modifiers: list[Modifier]) -> list[list[Part]]:
        return [item for item in map(self.modifier, modifiers) if item]

    def modifier(self, modifier: Modifier) -> list[Part]:
        if modifier["reads"] is not None:
            return self._filled(modifier["reads"])
        amount = modifier_amount(modifier, self.names, self._program["die"])
        if modifier["when"] is not True:
            return [_plain(f"{amount} {self._phrases.opening(modifier['when'])}")]
        labelled = is_constant(modifier["add"]) and modifier["label"]
        if labelled and amount.endswith(FROM_THE_POOL):
            return [_plain(f"{amount[:-1]}: {in_sentence(modifier['label'])})")]
        return [_plain(f"{amount} ({in_sentence(modifier['label'])})" if labelled else amount)]

    def _repeat(self, step: RepeatStep, sentence: Sentence) -> list[Part]:
        questions = {inner["name"] for inner in walk(step["steps"]) if inner["kind"] == "choose"}
        declined = [name_of(answer) for answer in operands(step["until"], "not")]
        if step["until"] is False:
            times = self._times(step["value"])
        elif questions.intersection(declined):
            times = f"for as long as you choose, but {self._at_most(step['value'])}"
        else:
            times = f"until {self._phrases.condition(step['until'])}, but {self._at_most(step['value'])}"
        for kept in step["keep"]:
            if kept["reads"]:
                sentence["steps"].append({"text": _capitalized(self._filled(kept["reads"])), "items": [], "steps": []})
        return [_plain(f"do this {times}:")]

    def _times(self, count: Formula) -> str:
        if isinstance(count, int):
            return {1: "once", 2: "twice"}.get(count, f"{count} times")
        return f"as many times as {self._phrases.value(count)}"

    def _at_most(self, count: Formula) -> str:
        limits = operands(count, "min") or [count]
        fixed = [f"at most {self._times(limit)}" for limit in limits if is_constant(limit)]
        others = [f"no more times than {self._phrases.value(limit)}" for limit in limits if not is_constant(limit)]
        return ", and ".join([*fixed, *others])

    def _filled(self, parts: list[Part], *, has_blanks: bool = False) -> list[Part]:
        """An author's text with its formulas in words: "{rounds} round(s)" becomes "that many rounds".

        With `has_blanks`, the text was written for numbers. Words that stand for one get brackets: "[attack] damage".
        """
        result = filled(parts, self._phrases.value)
        for index, part in enumerate(parts):
            if "formula" not in part or is_constant(part["formula"]):
                continue
            phrase = result[index]["text"]
            noun = re.match(r" (\w+)", flat(result[index + 1 : index + 3]))
            name = self.names.get(name_of(part["formula"]).partition(".")[0])
            repeats = noun and phrase.lower().endswith(noun[0].lower())
            if noun and repeats and name and is_open(name_of(part["formula"])):
                phrase = phrase[: -len(noun[0])]
            elif noun and repeats and name:
                phrase = "that many" if noun[1].endswith("s") else "that much"
            elif noun and (repeats or noun[1] == (name and name.get("unit")) or self._has_unit(part, noun[1])):
                result[index + 1] = {**result[index + 1], "text": result[index + 1]["text"][noun.end() :]}
            elif has_blanks and _COUNTED.match(flat(result[index + 1 : index + 3])):
                phrase = phrase.removeprefix("the ")
                phrase = f"[{phrase if flat(result[:index]).rpartition('. ')[2] else capitalized(phrase)}]"
            opens_sentence = index and result[index - 1]["text"].endswith(". ")
            result[index] = _plain(capitalized(phrase) if opens_sentence else phrase)
        return result

    def _has_unit(self, part: Part, unit: str) -> bool:
        """Whether the part reads a stat that is listed with this unit: "the maneuver's Move" needs no "m"."""
        return any(is_open(name) and self.names[name].get("unit") == unit for name in names_in(part["formula"]))
