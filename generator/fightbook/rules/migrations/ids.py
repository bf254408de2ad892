"""Gives a suffix to a project's id that the shipped game has since gained, and makes references follow changed ids."""

import re
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from fightbook.engine.names import key_name, slug
from fightbook.rules.catalog import CATEGORIES
from fightbook.rules.problems import Place
from fightbook.rules.reading.files import COLLECTIONS
from fightbook.rules.reading.markdown import LINK
from fightbook.rules.reading.nodes import Map, child

from .draft import Draft, Entry, target_of
from .released import release_of
from .rewriting import Keys, rename_key, rewrite

_LINK_ORDER = (*CATEGORIES, "procedure", "foe")
# The keys that name an entry by its id alone.
_NAMING = {
    "procedure": ("use",),
    "table": ("from",),
    "maneuver": ("known", "maneuver", "maneuvers", "requires", "also_allows", "any", "all", "of", "not"),
    "style": ("style",),
    "foe": ("foe",),
}
# What stands before an id in a formula or a quote.
_LEADS = {"table": r"look_up\(\s*['\"]|@", "procedure": "@", "maneuver": r"\.knows\.|\.times\.|@", "roll": "@"}


class _Renamed(NamedTuple):
    """An entry's change of id, which references must follow."""

    game: str
    category: str
    old: str
    new: str
    is_default: bool  # A link that gives no category meant this entry.
    has_moved: bool = False  # The entry is the game's, and house rules' paths into it are still those of the old one.

    def followed(self, is_at_home: bool, text: str, keys: Keys, _: Place) -> str:
        """The text with the new id. Text that `is_at_home` belongs to this game, and so need not name the game."""
        category, old, new = self.category, self.old, self.new
        key = keys[-1] if keys else ""
        if key in ("change", "ban"):
            return self._target(text, is_at_home) if "/" in text else text
        text = LINK.sub(lambda link: link[0].replace(link[2], self._target(link[2], is_at_home), 1), text)
        if not is_at_home:
            return text
        # In a step, `roll` gives a name to a throw.
        names_a_roll = key == "rolls_when_out" or (key == "roll" and keys[-2:-1] in (("order",), ("beats",)))
        if key in _NAMING.get(category, ()) or (names_a_roll and category in ("roll", "maneuver", "table")):
            return new if slug(text) == old else text
        if category not in _LEADS:
            return text
        spelt = "[-_ ]".join(map(re.escape, old.split("-")))
        return re.sub(
            rf"({_LEADS[category]}){spelt}(?![\w-])",
            lambda found: found[1] + (key_name(new) if found[1].endswith(".") else new),
            text,
            flags=re.IGNORECASE,
        )

    def _target(self, text: str, is_at_home: bool) -> str:
        """A link's or a house rule's target: [GAME/][CATEGORY:]ID."""
        game, _, rest = text.rpartition("/")
        category, _, name = rest.rpartition(":")
        is_in_game = slug(game) == self.game if game else is_at_home
        is_meant = slug(category) == self.category if category else self.is_default
        if is_in_game and is_meant and slug(name) == self.old:
            return text.removesuffix(name) + self.new
        return text


def follow_ids(draft: Draft, game: str) -> None:
    for renamed in list(_renamed_entries(draft, game)):
        before = {rule.place: target_of(rule) for rule in draft.house_rules(game)}
        for file in draft.own:
            rewrite(draft, file.node, partial(renamed.followed, file.system == game))
        for rule in draft.house_rules(game):
            rewrite(draft, rule, partial(renamed.followed, True))
            if renamed.has_moved and target_of(rule) != before[rule.place]:
                draft.targets[rule.place] = f"{game}/{renamed.category}:{renamed.old}"


def _renamed_entries(draft: Draft, game: str) -> Iterator[_Renamed]:
    release, own = release_of(game), draft.own_entries(game)
    gained = [each for each in draft.shipped_entries(game) if each.id and not release.always_had(each.ref)]
    known = (set(release.entries) - set(release.second)) | {entry.ref for entry in own}

    def is_default(category: str, entry_id: str) -> bool:
        return not any(f"{other}:{entry_id}" in known for other in _LINK_ORDER[: _LINK_ORDER.index(category)])

    for entry in own:
        rivals = [other for other in gained if other.id == entry.id and _share_links(other.category, entry.category)]
        if rivals:
            new = f"{entry.id}-{draft.suffix}"
            yield _Renamed(game, entry.category, entry.id, new, is_default(entry.category, entry.id))
            # The second release kept the project's id, and called the game's entry ID-GAME.
            yield from (_Renamed(game, other.category, f"{other.id}-{game}", other.id, True) for other in rivals)
            _rename(draft, entry, new)
    for ref in release.entries:
        category, _, old = ref.partition(":")
        if (today := release.ref_today(ref)) != ref and ref not in {entry.ref for entry in own}:
            yield _Renamed(game, category, old, today.partition(":")[2], is_default(category, old), has_moved=True)


def _share_links(first: str, second: str) -> bool:
    return first == second or (first in CATEGORIES and second in CATEGORIES)


def _rename(draft: Draft, entry: Entry, new: str) -> None:
    file = entry.file
    if entry.category in COLLECTIONS.values() and isinstance(file.node, Map):
        rename_key(draft, file.node, next(key for key in file.node if slug(key) == entry.id), new)
    else:
        file.path = file.path.with_stem(new)
        name = child(entry.node, "name") or entry.id
        draft.note(entry.node.place, f"The game has gained the id '{entry.id}', so your {name} is now '{new}'.")
