"""What a change to one condition can bear on, so that a fight works out again only that."""

from collections import defaultdict

from fightbook.engine.collecting import reached
from fightbook.engine.program.formulas import Formula, is_constant, names_in

from .fighting import YOU, Fighting

# The game's tests for these two are kept beside the conditions, under names that no condition can have.
OUT, DEFEATED = "@out", "@defeated"


class Dependencies:
    def __init__(self, fighting: Fighting) -> None:
        conditions = fighting["conditions"]
        formulas = {name: [each["field"]["default"], *each["limits"].values()] for name, each in conditions.items()}
        formulas |= {OUT: [fighting["out"], fighting["defeated"]], DEFEATED: [fighting["defeated"]]}
        readers = defaultdict[str, set[str]](set)
        for name, each in formulas.items():
            for read in own_names(*each):
                readers[read].add(name)
        # By condition: itself, and all that is worked out from it.
        self.values = {name: set(reached([name], readers.__getitem__)) for name in conditions}
        tests = [own_names(effect["when"]) for effect in fighting["consequences"]]
        # By condition: the numbers of the consequences that may become due when it changes.
        self.consequences = {
            name: {number for number, read in enumerate(tests) if not read.isdisjoint(values)}
            for name, values in self.values.items()
        }
        # A link is a condition that names a fighter. What is read through one changes when that fighter does.
        self.links = {name for name, each in conditions.items() if each["holds_fighter"]}
        self.through_links = {value for link in self.links for value in self.values[link]}
        self.constant_defaults = {
            name: default
            for name, each in conditions.items()
            if is_constant(default := each["field"]["default"]) and not each["limits"]
        }


def own_names(*formulas: Formula) -> set[str]:
    """The fighter's own conditions and stats that the formulas read."""
    return {name.split(".")[1] for name in names_in(*formulas) if name.startswith(f"{YOU}.")}
