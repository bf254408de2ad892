"""The names by which a house rule knows an item in a list of steps, rows, modifiers, offers or requirements."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence, Sized

from fightbook.engine.names import fold, key_name
from fightbook.rules.reading.nodes import Map, Node

# Gives equal text for two spellings of one thing, such as a maneuver's id and its name.
Same = Callable[[str], str]
NAMING_KEYS = (
    *("id", "roll", "table", "let", "choose", "outcome", "use", "label", "range"),
    *("for", "if", "each", "input", "maneuver", "stat", "other"),
)
_WEAK_KEYS = ("insert", "reroll", "outcome_of", "from")
# Where several items have one name, the one that has it by a key of an earlier rank is meant.
_RANKS = (("id",), NAMING_KEYS, _WEAK_KEYS)
_RANK_OF = {key: rank for rank, keys in reversed(list(enumerate(_RANKS))) for key in keys}


def handles(item: Node, keys: Sequence[str] = NAMING_KEYS) -> list[str]:
    pairs = {key_name(key): value for key, value in item.items()} if isinstance(item, Map) else {"id": item}
    return [value for value in map(pairs.get, keys) if isinstance(value, str)]


def first_handle(item: Node) -> str:
    return next(iter(handles(item, (*NAMING_KEYS, *_WEAK_KEYS))), "")


def items_named(items: Sequence[Node], name: str, same: Same) -> list[int]:
    """The indexes of the items that are meant by this name."""
    wanted, by_rank = same(name), defaultdict[int, list[int]](list)
    for index, item in enumerate(items):
        for key, value in item.items() if isinstance(item, Map) else [("id", item)]:
            if (rank := _RANK_OF.get(key_name(key))) is not None and isinstance(value, str) and same(value) == wanted:
                by_rank[rank].append(index)
    return list(dict.fromkeys(by_rank[min(by_rank, default=0)]))


def position_in(items: Sized, written: str) -> int | None:
    """The index for a position that counts from 1, if the text is one."""
    return int(written) - 1 if re.fullmatch("[0-9]{1,5}", written) and 1 <= int(written) <= len(items) else None


def name_in(items: Sequence[Node], index: int, same: Same = fold) -> str:
    """The first of the item's names that means no other item, or else its position."""
    names = (name for keys in _RANKS for name in handles(items[index], keys))
    usable = (name for name in names if "." not in name and "{" not in name)
    spelt = (name if name.isidentifier() else "-".join(name.lower().replace(",", " ").split()) for name in usable)
    return next((name for name in spelt if items_named(items, name, same) == [index]), str(index + 1))
