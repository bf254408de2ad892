"""Changes the shipped steps, one number or comparison at a time. Wherever the odds move, the text must move too."""

import re
from dataclasses import replace

import pytest

from fightbook.engine.errors import RollError
from fightbook.engine.odds.exact import odds
from fightbook.engine.wording.by_hand import by_hand
from fightbook.rules.checks.prose_links import ProseChecker
from fightbook.rules.compile.context import Context
from fightbook.rules.compile.rolls.programs import Programs
from fightbook.rules.compile.rolls.written import own_formulas
from fightbook.rules.compile.tables import read_table
from fightbook.rules.load import load, read_files
from fightbook.rules.problems import Report
from fightbook.rules.reading.nodes import mappings_in
from fightbook.rules.schema.entries import ManeuverShape, RollShape, TableShape
from fightbook.rules.schema.rolls import ProcedureShape
from fightbook.rules.schema.shapes import shaped
from fightbook.rules.schema.system import SystemShape

pytestmark = pytest.mark.slow

SHAPES = {"maneuver": ManeuverShape, "roll": RollShape, "procedure": ProcedureShape, "table": TableShape}
TOKEN = re.compile(r"""'[^']*'|"[^"]*"|(?P<sign>[<>]=?|[=!]=)|(?<![\w.])(?P<number>\d+)""")
OTHER_SIGN = {"<": "<=", "<=": "<", ">": ">=", ">=": ">", "==": "!=", "!=": "=="}


def mutants(formula):
    for token in TOKEN.finditer(formula):
        before, after = formula[: token.start()], formula[token.end() :]
        if token["number"]:
            yield f"{before}{int(token[0]) + 1}{after}"
        elif token["sign"] and not (token[0] in ("==", "!=") and re.match(r"""\s*(['"]|none\b)""", after)):
            yield f"{before}{OTHER_SIGN[token[0]]}{after}"


class Game:
    """Compiles single rolls from the files as they are in memory. A house rule would set written wording aside."""

    def __init__(self, game):
        book = load(try_odds=False, only=game)
        self.system = book.systems[game]
        files = read_files(book.project, Report()).systems[game]
        self.nodes = {(kind, key): source.node for kind in SHAPES for key, source in files.entries[kind].items()}
        self.nodes["system", game] = files.system.node
        self.shapes = {name: self.shaped(name) for name in self.nodes}
        prose = ProseChecker(game, book.catalog, files.folders, book.project.root, Report())
        self.context = Context(game, self.shapes["system", game], book.catalog, Report(), prose)
        self.context.procedures = {key: shape for (kind, key), shape in self.shapes.items() if kind == "procedure"}
        tables = {key: shape for (kind, key), shape in self.shapes.items() if kind == "table"}
        self.context.tables = {key: read_table(self.context, key, shape) for key, shape in tables.items()}
        self.programs = Programs(self.context)
        self.rolls = [*self.system.maneuvers.values(), *self.system.rolls.values()]
        self.text = {roll.ref: by_hand(roll.program) for roll in self.rolls}

    def shaped(self, name):
        return shaped(SHAPES.get(name[0], SystemShape), self.nodes[name], Report())

    def reread(self, name):
        kind, key = name
        shape = self.shapes[name] = self.shaped(name)
        if kind == "procedure":
            self.context.procedures[key] = shape
        elif kind == "table":
            self.context.tables[key] = replace(self.context.tables[key], shape=shape)
        elif kind == "system":
            self.context.system = shape

    def compiled(self, roll):
        self.context.report = Report()
        shape = self.shapes[roll.category, roll.id]
        return self.programs.compile(roll.id, shape, self.programs.scope_of(shape))

    def formulas(self):
        """Each that can move odds, once: the file that it is in, its mapping and its key."""
        for name, node in self.nodes.items():
            roots = [node.get("steps"), node.get("modifiers"), node.get("parameters")]
            places = [*own_formulas(node)] if name[0] == "procedure" else []
            for each in (each for root in roots for each in mappings_in(root)):
                if "effect" not in each and "note" not in each:
                    places += own_formulas(each)
            yield from ((name, holder, key) for holder, key in {(id(h), k): (h, k) for h, k in places}.values())

    def users(self):
        """For each entry, procedure and table, the rolls that it is part of, shortest first."""
        users = {}
        for roll in sorted(self.rolls, key=lambda roll: len(str(roll.program["steps"]))):
            depends_on = self.compiled(roll).depends_on
            for ref in [roll.ref, *depends_on]:
                kind, _, key = ref.partition("/")[2].partition(":")
                users.setdefault((kind, key) if kind else ("system", ref), []).append(roll)
        return users


def chances(result):
    return {outcome: round(chance, 9) for outcome, chance in result["outcomes"].items()}


def drift(game, users):
    """For the first of these rolls that the mutant changes: whether its odds move while its text stays."""
    for roll in users:
        if not (compiled := game.compiled(roll)):
            return None
        if compiled.program != roll.program:
            if by_hand(compiled.program) != game.text[roll.ref]:
                return None
            try:
                return roll if chances(odds(compiled.program, {})) != chances(roll.default_odds) else None
            except RollError:
                return None
    return None


def unlike(rolls):
    """Of rolls that differ only in their numbers, one will do."""
    kinds = {}
    for roll in rolls:
        kinds.setdefault((roll.procedures, tuple(tag for tag in roll.tags if "/" not in tag)), roll)
    return list(kinds.values())


@pytest.mark.parametrize("game_id", ["adnd", "conkle", "geomancy", "weg"])
def test_the_text_moves_wherever_the_odds_do(game_id):
    game = Game(game_id)
    users = {name: unlike(rolls) for name, rolls in game.users().items()}
    failures, tried = [], 0
    for name, holder, key in list(game.formulas()):
        formula = holder[key]
        for mutant in mutants(formula):
            holder[key] = mutant
            game.reread(name)
            tried += 1
            if roll := drift(game, users.get(name, [])):
                place = holder.place_of(key)
                failures.append(f"{place.file}:{place.line}: with '{key}: {mutant}', {roll.id} has the same text")
        if holder[key] != formula:
            holder[key] = formula
            game.reread(name)
    assert tried > 30
    advice = "Let these steps speak, or quote them with '@' in the sentence that speaks for them (docs/rolls.md):"
    if failures:
        pytest.fail("\n".join([advice, *failures]), pytrace=False)
