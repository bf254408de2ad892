"""The inputs, conditions, outcomes and stats that a whole game shares: clashes with the project's, and new names."""

from typing import NamedTuple

from fightbook.engine.names import fold, key_name, label_from, slug
from fightbook.rules.house_rules.edits import edits_in
from fightbook.rules.problems import Place
from fightbook.rules.reading.nodes import Map, Node, child, text_of

from .draft import Draft, mapping, pairs_in, target_of
from .released import SECTIONS, Release, release_of
from .rewriting import Keys, rewrite, with_names

_SUBJECTS = ("you", "foe")
# The keys whose whole value is a name of this kind.
_NAMING = {
    "condition": ("declared", "declared_value"),
    "outcome": ("outcome", "outcomes", "if_no_dice"),
    "stat": ("columns", "ladder"),
}


def follow_declarations(draft: Draft, game: str) -> None:
    release, system = release_of(game), draft.system(game)
    for (kind, name), keys in _declared_by_project(draft, game).items():
        if (theirs := child(system, SECTIONS[kind], key_name(name))) is not None and (
            is_another_input(release, name, keys, theirs) if kind == "input" else not release.had(f"{kind}:{name}")
        ):
            set_apart(draft, game, kind, name)
    for ref in release.declared:
        if (today := release.ref_today(ref)) != ref:
            kind, _, old = ref.partition(":")
            _rename(draft, game, _Renamer(kind, old, today.partition(":")[2]))


def is_another_input(release: Release, name: str, own: Node, theirs: Node) -> bool:
    """Whether the project declares an input of its own, where it might be changing the game's input of that name."""

    def holds(node: Node) -> str:
        return "choice" if child(node, "options") or child(node, "from") else slug(text_of(node, "type") or "number")

    # Saved characters hold a stat by its name, so one stat of one type stays one.
    is_same_stat = holds(own) == holds(theirs) and text_of(own, "whose") == text_of(theirs, "whose") == "you"
    if release.always_had(f"input:{name}") or is_same_stat:
        return False
    if not release.had(f"input:{name}"):
        return True
    # The second release had this input and the first did not, so only the declaration tells which is meant.
    has_other_label = fold(text_of(own, "label")) not in ("", fold(text_of(theirs, "label")))
    return has_other_label or holds(own) not in ("number", holds(theirs))


def set_apart(draft: Draft, game: str, kind: str, name: str) -> None:
    """Renames one of the project's declarations throughout. Its label stays that of the old name."""
    new = f"{name}{'-' if kind == 'outcome' else '_'}{draft.suffix}"
    _rename(draft, game, _Renamer(kind, name, new))
    entries = (entry.node for entry in draft.own_entries(game))
    for holder in (*entries, *(mapping(rule, "set") for rule in draft.house_rules(game))):
        for declared in (child(holder, SECTIONS[kind], key_name(new)), holder.get(f"{SECTIONS[kind]}.{new}")):
            if isinstance(declared, Map) and not child(declared, "label"):
                declared.put("label", label_from(name))


def _declared_by_project(draft: Draft, game: str) -> dict[tuple[str, str], Map]:
    """By kind and name: what house rules declare for the whole game, and the outcomes of the project's rolls."""
    found: dict[tuple[str, str], Map] = {}
    kinds = {section: kind for kind, section in SECTIONS.items()}
    changes = (mapping(rule, "set") for rule in draft.house_rules(game) if "/" not in target_of(rule))
    for path, value in ((edit.path, edit.value) for each in changes for edit in edits_in("set", each)):
        if len(path) > 2 and (kind := kinds.get(key_name(path[0]))):
            name = slug(path[1]) if kind == "outcome" else key_name(path[1])
            found.setdefault((kind, name), Map())[key_name(path[2])] = value or ""
    for entry in draft.own_entries(game):
        found |= {("outcome", slug(key)): node for key, node in pairs_in(entry.node, "outcomes")}
    return found


class _Renamer(NamedTuple):
    kind: str
    old: str
    new: str

    def key(self, part: str, keys: Keys) -> str:
        # A worked example sets inputs, and a fighter has them as stats.
        is_given = keys[-2:] in (("examples", "set"), ("beats", "set"), ("fighters", "stats"))
        is_meant = keys[-1:] == (SECTIONS[self.kind],) or (self.kind == "input" and is_given)
        return self.new if is_meant and fold(part) == fold(self.old) else part

    def text(self, text: str, keys: Keys, _: Place) -> str:
        key = keys[-1] if keys else ""
        if key == "change":
            start, _colon, name = text.rpartition(":")
            is_meant = start.lower().endswith(f"/{self.kind}") and fold(name) == fold(self.old)
            return f"{start}:{self.new}" if is_meant else text
        if key in _NAMING.get(self.kind, ()) and fold(text) == fold(self.old):
            return self.new
        if self.kind == "outcome":
            return text.replace(f"'{self.old}'", f"'{self.new}'") if key == "outcome_of" else text
        return with_names(text, keys, self._path)

    def _path(self, path: list[str]) -> list[str]:
        first, *rest = path
        if first in (("stats",) if self.kind == "stat" else _SUBJECTS):
            return [first, *(self.new if part == self.old else part for part in rest)]
        return [self.new, *rest] if self.kind == "input" and first == self.old else path


def _rename(draft: Draft, game: str, renamer: _Renamer) -> None:
    for entry in draft.own_entries(game):
        rewrite(draft, entry.node, renamer.text, renamer.key, ("fighters",) if entry.category == "foe" else ())
    for rule in draft.house_rules(game):
        rewrite(draft, rule, renamer.text, renamer.key)
