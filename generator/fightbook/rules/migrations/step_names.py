"""The names that steps set and formulas read, where the project's steps and a shipped game's meet in one roll.

Format 1 let each side keep a name that both set, and let a project read what a shipped procedure does not give.
Each roll is walked in order, with its procedures filled in, to learn what each of the project's formulas meant.
"""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from functools import partial

from fightbook.engine.names import key_name, label_from, slug
from fightbook.rules import limits
from fightbook.rules.compile.rolls.scope import INNER
from fightbook.rules.house_rules.overlay import applied
from fightbook.rules.problems import Place, Report
from fightbook.rules.reading.files import Found, gathered
from fightbook.rules.reading.nodes import Map, Node, as_list, child, mappings_in, maps_in, text_of, written_key

from .declarations import is_another_input, set_apart
from .draft import Draft, mapping, pairs_in
from .released import GONE, release_of
from .rewriting import Keys, rename_key, rewrite, texts_in, with_names

_NAMING_KEYS = ("roll", "table", "let", "choose")
_WORDING_KEYS = ("reads", "if_reads", "say", "show", "note")
_HANDLED_APART = (*_NAMING_KEYS, "steps", "cases", "keep", "until", "with", "modifiers")


@dataclass(frozen=True)
class _Scope:
    """What a step can see. This mirrors the compiler's Scope."""

    parameters: dict[str, tuple[Node, "_Scope"]] = field(default_factory=dict)
    prefixes: tuple[str, ...] = ("",)
    within: tuple[tuple[frozenset[str], str], ...] = ()  # What each enclosing procedure gives, and its mark.
    procedures: tuple[str, ...] = ()

    def full_names(self, name: str) -> list[str]:
        """All that a name in a formula may stand for here, nearest first."""
        marks = [*(mark for _, mark in self.within), ""]
        return [prefix + name + mark for prefix in self.prefixes for mark in marks]


class _Findings:
    """What the walks of one game's rolls have found. A declaration or formula is known by its place in its file."""

    def __init__(self, draft: Draft, game: str) -> None:
        shipped = [file for file in draft.shipped if file.system == game]
        folders = {game: list({file.path.parent for file in shipped})}
        own = [file for file in draft.own if file.system == game or not file.system]
        self.files = applied(gathered(Found(shipped, own, folders), Report()), Report()).files.systems[game]
        self.release, self.shipped_system = release_of(game), draft.system(game)
        self._shipped_files = {file.node.place.file for file in shipped if isinstance(file.node, Map)}
        # A house rule copies each mapping that it changes, so these hold no formula of the project's.
        self.untouched = {id(each) for file in shipped for each in mappings_in(file.node)}
        self.clashing: dict[Place, str] = {}  # The project's declarations that need a new name.
        self.clashing_inputs: set[str] = set()  # The same, for inputs that house rules give to the whole game.
        self.reads: dict[Place, dict[str, Place | str]] = defaultdict(dict)  # By name: its declaration, or a new name.

    def is_own(self, place: Place) -> bool:
        return place.file not in self._shipped_files


def follow_step_names(draft: Draft, game: str) -> None:
    if not draft.own_nodes(game):
        return
    found = _Findings(draft, game)
    system = found.files.system.node if found.files.system else None
    for source in (*found.files.entries["maneuver"].values(), *found.files.entries["roll"].values()):
        if isinstance(source.node, Map) and (found.is_own(source.node.place) or draft.house_rules(game)):
            _Roll(found, source.node, system).walk()
    suffix = f"_{draft.suffix}"

    def renamed(place: Place, path: list[str]) -> list[str]:
        meant = found.reads.get(place, {}).get(path[0])
        return [meant if isinstance(meant, str) else path[0] + suffix * (meant in found.clashing), *path[1:]]

    for node in draft.own_nodes(game):
        rewrite(draft, node, lambda text, keys, place: with_names(text, keys, partial(renamed, place)))
        for each in list(mappings_in(node)):
            _rename_declarations(draft, each, found, suffix)
    for name in sorted(found.clashing_inputs):
        set_apart(draft, game, "input", name)


def _rename_declarations(draft: Draft, node: Map, found: _Findings, suffix: str) -> None:
    """The old name stays as the label and, in a step, as the id that quotes and house rules use."""
    for key, value in list(node.items()):
        key_place, name = node.key_places.get(key, node.place), key_name(key)
        is_declared = found.clashing.get(key_place) == name and not isinstance(value, str)
        if is_declared or found.reads.get(key_place, {}).get(name) in found.clashing:
            rename_key(draft, node, key, name + suffix)
            if isinstance(value, Map) and not child(value, "label"):
                value.put("label", label_from(name))
        elif isinstance(value, str) and (old := found.clashing.get(node.place_of(key))) == key_name(value):
            draft.note(node.place_of(key), f"The game has a '{old}' too, so yours is now '{old}{suffix}'.")
            if name in ("if", "each"):
                node.put("input", f"{old}{suffix}")
                continue
            node[key] = f"{old}{suffix}"
            for missing, text in (("id", value), ("label", label_from(value))) if name in _NAMING_KEYS else ():
                if not child(node, missing):
                    node.put(missing, text)


class _Roll:
    """Walks one roll's steps in order, and adds to the findings."""

    def __init__(self, found: _Findings, entry: Map, system: Node) -> None:
        self._found, self._entry, self._system = found, entry, system
        self._own: dict[str, Place] = {}  # By full name: where the project declares it.
        self._theirs: set[str] = set()  # The full names that the game's steps set.
        self._inputs = {key_name(key) for key, _ in pairs_in(found.shipped_system, "inputs")}
        self._added_inputs = {key_name(key) for key, _ in pairs_in(system, "inputs")} - self._inputs
        self._candidates: dict[Place, str] = {}  # Inputs that are the project's own only if it also reads them.
        self._marks: list[str] = []  # One for each use of a procedure with `gives`. It ends the names kept inside.
        self._used: list[str] = []  # The procedures used so far.
        self._prefixes = [""]
        self._steps_left = limits.ROLL_SIZE

    def walk(self) -> None:
        entry, top = self._entry, _Scope()
        inputs = mapping(entry, "inputs")
        for key, declared in pairs_in(inputs):
            self._declare_input(key_name(key), declared, inputs.key_places[key])
        self._read(entry, top, "inputs", "main")
        self._steps(child(entry, "steps") or child(self._system, "steps"), top)
        self._read(entry, top, "outcomes")
        self._read(self._system, top, "outcomes")
        for example in maps_in(child(entry, "examples")):
            for section in ("set", "values", "choose"):
                for key, place in mapping(example, section).key_places.items():
                    if key_name(key) in self._own and self._found.is_own(place):
                        self._found.reads[place][key_name(key)] = self._own[key_name(key)]
        self._found.clashing_inputs |= self._added_inputs & self._theirs

    def _declare_input(self, name: str, declared: Map, place: Place) -> None:
        theirs = child(self._found.shipped_system, "inputs", name)
        if not self._found.is_own(place):
            self._inputs.add(name)
        elif theirs is None:
            self._own[name] = place
        elif is_another_input(self._found.release, name, declared, theirs):
            self._own[name] = place
            is_in_doubt = self._found.release.had(f"input:{name}")
            (self._candidates if is_in_doubt else self._found.clashing)[place] = name

    def _steps(self, steps: Node, scope: _Scope) -> None:
        for step in maps_in(steps):
            self._steps_left -= 1
            if self._steps_left > 0:
                self._step(step, scope)

    def _step(self, step: Map, scope: _Scope) -> None:
        cases = [step, *maps_in(child(step, "cases"))]
        for case in cases:
            keys = [key_name(key) for key in case]
            self._read(case, scope, *(key for key in keys if key not in (*_HANDLED_APART, *_WORDING_KEYS)))
            self._modifiers(child(case, "modifiers"), scope)
        can_run = text_of(step, "when").lower() not in ("no", "false")
        for key in (*_NAMING_KEYS, "counter") if can_run else ():
            if name := text_of(step, key):
                self._declare(name, step.place_of(written_key(step, key)), scope)
        for case in cases:
            for name, place in mapping(case, "keep").key_places.items():
                self._declare(name, place, scope)
            self._steps(child(case, "steps"), scope)
            used = text_of(case, "use") or text_of(step, "use")
            if can_run and used and (case is not step or not cases[1:]):
                self._use(slug(used), [step, case], scope)
            if argument := scope.parameters.get(key_name(text_of(case, "insert"))):
                self._steps(*argument)
            self._read(case, scope, "keep", "until", *_WORDING_KEYS)

    def _modifiers(self, modifiers: Node, scope: _Scope, depth: int = 0) -> None:
        for modifier in maps_in(modifiers) if depth < limits.STEP_DEPTH and self._steps_left > 0 else ():
            self._steps_left -= 1
            self._read(modifier, scope, *map(key_name, modifier))
            listed, key = text_of(modifier, "from"), written_key(modifier, "if") or written_key(modifier, "each")
            if argument := scope.parameters.get(key_name(listed)):
                self._modifiers(*argument, depth + 1)
            elif table := self._found.files.entries["table"].get(slug(listed)):
                self._modifiers(child(table.node, "modifiers"), scope, depth + 1)
            elif key and not child(modifier, "input") and self._found.is_own(place := modifier.place_of(key)):
                name = key_name(text_of(modifier, key_name(key)))
                if name not in self._own and not self._found.release.always_had(f"input:{name}"):
                    self._own[name] = place
                    if name in self._theirs or child(self._found.shipped_system, "inputs", name) is not None:
                        self._found.clashing[place] = name

    def _use(self, used: str, holders: list[Map], scope: _Scope) -> None:
        source = self._found.files.entries["procedure"].get(used)
        if not source or used in scope.procedures or len(scope.procedures) > limits.STEP_DEPTH:
            return
        procedure, prefixes, within = source.node, scope.prefixes, scope.within
        if prefix := text_of(holders[-1], "as") or text_of(holders[0], "as"):
            prefixes = (f"{prefixes[0]}{key_name(prefix)}_", *prefixes)
        if (gives := child(procedure, "gives")) is not None:
            names = frozenset(prefixes[0] + key_name(str(name)) for name in as_list(gives))
            self._marks.append(f"#{len(self._marks)}")
            within = ((names, self._marks[-1]), *within)
        inner = _Scope({}, prefixes, within, (*scope.procedures, used))
        defaults, given = mapping(procedure, "parameters"), mapping(holders[-1], "with") or mapping(holders[0], "with")
        for arguments, owner in ((defaults, replace(inner)), (given, scope)):
            for key, value in arguments.items():
                passed_on = owner.parameters.get(key_name(value)) if isinstance(value, str) else None
                inner.parameters[key_name(key)] = passed_on or (value, owner)
        self._used.append(used)
        self._prefixes.append(prefixes[0])
        self._steps(child(procedure, "steps"), inner)
        # An argument is worked out where the procedure reads it, and so may read what the procedure has set.
        for arguments, owner in ((defaults, inner), (given, scope)):
            for key, value in arguments.items():
                self._read_text(value, ("with", key), arguments.place_of(key), owner)
        self._read(procedure, inner, "gives")

    def _declare(self, written: str, place: Place, scope: _Scope) -> None:
        name = scope.prefixes[0] + key_name(written)
        name += next((mark for names, mark in scope.within if name not in names), "")
        if self._found.is_own(place):
            self._own[name] = place
        else:
            self._theirs.add(name)
        if name in self._own and (name in self._theirs or name in self._inputs or name in scope.parameters):
            self._found.clashing[self._own[name]] = key_name(written)

    def _read(self, holder: Node, scope: _Scope, *names: str) -> None:
        """Notes the meaning of each name that the project's formulas read under these keys."""
        if isinstance(holder, Map) and id(holder) not in self._found.untouched:
            for name in names:
                if key := written_key(holder, name):
                    keys = ("steps", name) if name == "default" else (name,)
                    for text, inner, place in texts_in(holder[key], keys, holder.place_of(key)):
                        self._read_text(text, inner, place, scope)

    def _read_text(self, text: Node, keys: Keys, place: Place, scope: _Scope) -> None:
        def note(path: list[str]) -> list[str]:
            if meant := self._meaning(path[0], scope):
                self._found.reads[place][path[0]] = meant
                if isinstance(meant, Place) and meant in self._candidates and keys != ("main",):
                    self._found.clashing[meant] = self._candidates[meant]
            return path

        if isinstance(text, str) and self._found.is_own(place):
            with_names(text, keys, note)

    def _meaning(self, name: str, scope: _Scope) -> Place | str | None:
        """The project's own declaration that a name reads, or else what the name must become."""
        if own := next(filter(None, map(self._own.get, scope.full_names(name))), None):
            return own
        today = self._renamed(name, [f"procedure:{used}" for used in reversed(self._used)]) or name
        if today == name and not self._is_known(name, scope):
            today = self._renamed(name, ["system"]) or name
        is_withheld = any(prefix + today + mark in self._theirs for prefix in scope.prefixes for mark in self._marks)
        today = INNER + today if is_withheld and not self._is_known(today, scope) else today
        return today if today != name else None

    def _is_known(self, name: str, scope: _Scope) -> bool:
        is_set = not self._theirs.isdisjoint(scope.full_names(name))
        return is_set or name in scope.parameters or name in self._inputs or name in self._added_inputs

    def _renamed(self, name: str, refs: list[str]) -> str:
        """The name's replacement, by a `name:` line for one of these entries. A prefix from `as` is kept."""
        for ref in (ref for ref in refs if ref in self._found.release.moves):
            for prefix in filter(name.startswith, self._prefixes):
                for new in self._found.release.moved(ref, f"name:{name.removeprefix(prefix)}"):
                    return "" if new == GONE else prefix + new if new.isidentifier() else f"({new})"
        return ""
