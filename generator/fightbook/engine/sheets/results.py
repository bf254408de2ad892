"""What a move's results do to the fighters, for conditions that the author has not explained."""

from collections.abc import Iterator

from fightbook.engine.program.definition import Effect, Program
from fightbook.engine.program.formulas import names_in, operands
from fightbook.engine.program.rewriting import walk
from fightbook.engine.program.text import capitalized, in_sentence
from fightbook.engine.wording.phrases import Phrases, listed

from .means import Means
from .notes import Note, note

_IF_REACHED = "if no earlier step ends it, "


def results(means: Means) -> Iterator[Note]:
    """A note for each outcome, and for each move whose steps have effects of their own."""
    said: dict[tuple[str, str], list[str]] = {}
    moves = [means.programs[key] for key in means.known if means.is_used(key)]
    for program in moves:
        causes = [(outcome["label"], outcome["effects"], "") for outcome in program["outcomes"].values()]
        for label, effects, lead in (*causes, *_of_steps(program)):
            clauses = [clause for effect in effects if (clause := _clause(means, program, effect))]
            if clauses:
                text = f"{capitalized(lead + listed(list(dict.fromkeys(clauses)), 'and'))}."
                said.setdefault((label, text), []).append(program["name"])
    labels = [label for label, _ in said]
    by_text: dict[str, list[str]] = {}
    for (label, text), names in said.items():
        by_text.setdefault(text, []).append(f"{label} ({', '.join(names)})" if labels.count(label) > 1 else label)
    return (note(" / ".join(each), text) for text, each in by_text.items())


def _of_steps(program: Program) -> Iterator[tuple[str, list[Effect], str]]:
    """The steps' effects that no sentence tells, with words for an earlier step that may end the roll."""
    lead = ""
    for step in walk(program["steps"]):
        if step["kind"] == "outcome":
            outcome = program["outcomes"].get(str(step["value"]))
            fails = outcome and not outcome["success"] and lead != _IF_REACHED
            lead = "unless it fails, " if fails else _IF_REACHED
        elif step["kind"] == "effect" and not step["reads"]:
            yield program["name"], [step["effect"]], lead


def _clause(means: Means, program: Program, effect: Effect) -> str:
    condition = means.conditions[effect["condition"]]
    field, value, is_own = condition["field"], effect["value"], effect["whose"] == "you"
    if field["help"] or condition["hidden"] or effect["when"] is False:
        return ""
    phrases, whose = Phrases(program["names"], program["die"]), "your" if is_own else "the foe's"
    labels = {each["id"]: each["label"] for each in field.get("options", ())}
    if isinstance(value, bool):
        clause = f"{'you are' if is_own else 'the foe is'} {'' if value else 'no longer '}{in_sentence(field['label'])}"
    elif condition["holds_fighter"]:
        clause = f"{whose} “{field['label']}” {'applies' if isinstance(value, dict) else 'ends'}"
    elif not set(names_in(value)) <= program["names"].keys():
        clause = f"{whose} {field['label']} changes"
    elif not effect["adds"]:
        clause = f"{whose} {field['label']} becomes {labels.get(str(value)) or phrases.value(value)}"
    else:
        taken = [-value] if isinstance(value, int) and value < 0 else operands(value, "neg")
        amount = phrases.value(taken[0] if taken else value)
        clause = f"{whose} {field['label']} {'falls' if taken else 'rises'} by {amount}"
    if effect["when"] is True:
        return clause
    is_plain = set(names_in(effect["when"])) <= program["names"].keys()
    return f"{clause} if {phrases.condition(effect['when'])}" if is_plain else f"{clause} in some cases"
