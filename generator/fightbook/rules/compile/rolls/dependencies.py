"""What a change to one condition can bear on, so that a fight works out again only that."""

from fightbook.engine.collecting import grouped, reached
from fightbook.engine.fighters.fighting import DEFEATED, OUT, Dependencies, Fighting, own_names
from fightbook.engine.program.formulas import is_constant


def dependencies_of(fighting: Fighting) -> Dependencies:
    conditions = fighting["conditions"]
    formulas = {name: [each["field"]["default"], *each["limits"].values()] for name, each in conditions.items()}
    formulas |= {OUT: [fighting["out"], fighting["defeated"]], DEFEATED: [fighting["defeated"]]}
    readers = grouped((read, name) for name, each in formulas.items() for read in own_names(*each))
    values = {name: sorted(reached([name], lambda each: readers.get(each, ()))) for name in conditions}
    tests = [own_names(effect["when"]) for effect in fighting["consequences"]]
    links = [name for name, each in conditions.items() if each["holds_fighter"]]
    return {
        "values": values,
        "consequences": {
            name: [number for number, read in enumerate(tests) if not read.isdisjoint(values[name])] for name in values
        },
        "links": links,
        "through_links": sorted({value for link in links for value in values[link]}),
        "constant_defaults": {
            name: default
            for name, each in conditions.items()
            if is_constant(default := each["field"]["default"]) and not each["limits"]
        },
    }
