"""Files past each limit. They are checked in another process, which is stopped if it takes much memory or work."""

import json
import subprocess
import sys

import pytest

from fightbook.engine import limits as engine_limits
from fightbook.rules import limits
from tiny_game import write

pytestmark = pytest.mark.slow

CHECK_EACH = """
import json, resource, sys
from fightbook.rules.load import check

if sys.platform == "linux":  # macOS can't cap memory.
    resource.setrlimit(resource.RLIMIT_AS, (600 * 2**20, 600 * 2**20))
for folder in sys.argv[1:]:
    used = resource.getrusage(resource.RUSAGE_SELF)
    resource.setrlimit(resource.RLIMIT_CPU, (int(used.ru_utime + used.ru_stime) + 20, resource.RLIM_INFINITY))
    checked = check(folder)
    rolls = checked.book.systems["dojo"].rolls.values() if checked.book else ()
    without_odds = ["no odds" for each in rolls if not each.default_odds]
    print(json.dumps([*map(str, checked.problems), *without_odds]), flush=True)
"""
HERE = "rolls/big.yaml"


def roll(*steps, **keys):
    return {HERE: json.dumps({"name": "Big", **keys, "steps": [*steps, {"outcome": "hit"}]})}


def text(words):
    return {HERE: f"name: Big\ntext: |\n  {words}\n"}


def procedures(count, step):
    """Each one is made of the one before."""
    made = {f"p{n}": {"parameters": {"x": "1"}, "steps": step(f"p{n - 1}")} for n in range(1, count + 1)}
    first = {"parameters": {"x": "1"}, "steps": [{"outcome": "miss", "when": "x > difficulty"}]}
    return {"procedures.yaml": json.dumps({"attack": {"steps": [{"outcome": "hit"}]}, "p0": first, **made})}


def nested(depth, wrap, inner):
    return wrap(nested(depth - 1, wrap, inner)) if depth else inner


def misses_if(condition):
    return {"outcome": "miss", "when": condition}


def house_rule(**keys):
    return {"house-rules.yaml": json.dumps([{"change": "dojo/jump", "reason": "More.", **keys}])}


LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}, *a{n - 1}]\n" for n in range(1, 30))
MERGES = "a0: &a0 {k: v}\n" + "".join(f"a{n}: &a{n} {{<<: [*a{n - 1}, *a{n - 1}]}}\n" for n in range(1, 30))
TWO_ROLLS = [{"roll": name, "dice": "1d1000"} for name in "ab"]
LONG_SUM = " + ".join(["a * b"] * 25)

# Each case: its files, the file to blame, and words from the refusal.
CASES = {
    "file size": ({HERE: "name: Big\n" + "# padding\n" * 110_000}, HERE, "1,000,000 bytes"),
    "nesting": ({HERE: "[" * 400_000}, HERE, "40 levels"),
    "folders": ({"rolls/" + "a/" * 50 + "big.yaml": "name: Big"}, "rolls/a/", "Folders are nested"),
    "aliases of lists": ({HERE: LAUGHS}, HERE, "aliases expanded"),
    "aliases in merges": ({HERE: MERGES}, HERE, "aliases expanded"),
    "aliases of text": ({HERE: f"a: &a {'x' * 900_000}\nb: [{'*a, ' * 1000}]"}, HERE, "2,000,000 characters"),
    "an alias inside itself": ({HERE: "name: &a [*a]"}, HERE, "No anchor"),
    "unknown keys": ({HERE: "".join(f"key{n}: 1\n" for n in range(20_000))}, HERE, "500 problems"),
    "unknown links": (text(" ".join(f"[[gone{n}]]" for n in range(5000))), HERE, "500 problems"),
    "prose": (text("[" * 900_000), HERE, "100,000 characters"),
    "formula length": (roll(misses_if("1 + " * 5000 + "1 > 2")), HERE, "1000 characters"),
    "formula depth": (roll(misses_if("-" * 900 + "1 > 2")), HERE, "60 levels"),
    "powers": (roll(misses_if("9 ** 9 ** 9 ** 9 > 2")), HERE, "can't hold"),
    "products": (roll(misses_if(" * ".join(["difficulty"] * 20) + " > 2")), HERE, "1,000,000,000,000"),
    "sums in loops": (
        roll(
            {"repeat": "100", "steps": [], "keep": {"x": {"start": "1", "next": "x + x + x + x"}}},
            misses_if("x > 1"),
        ),
        HERE,
        "1,000,000,000,000",
    ),
    "procedures that double": (
        procedures(18, lambda before: [{"use": before}, {"use": before}]) | roll({"use": "p18"}),
        HERE,
        "20,000 terms",
    ),
    "parameters that double": (
        procedures(12, lambda before: [{"use": before, "with": {"x": "x + x + x + x"}}]) | roll({"use": "p12"}),
        HERE,
        "20,000 terms",
    ),
    "parameters that nest": (
        procedures(18, lambda before: [{"use": before, "with": {"x": "-" * 50 + "x"}}]) | roll({"use": "p18"}),
        "procedures.yaml",
        "60 levels",
    ),
    "work in a loop": (
        roll(nested(3, lambda inner: {"repeat": "100", "steps": [inner]}, {"let": "a", "be": "difficulty"})),
        HERE,
        "100,000 steps",
    ),
    "faces": (roll({"repeat": "100", "steps": [{"roll": "a", "dice": "101d6"}]}), HERE, "10,000 dice"),
    "procedures in a chain": (
        procedures(300, lambda before: [{"use": before}]) | roll({"use": "p300"}),
        "procedures.yaml",
        "20 levels",
    ),
    "steps": (roll(*[{"note": "Again."}] * 501), HERE, "500 steps"),
    "checklists that include themselves": (
        {"tables.yaml": "list: {name: List, modifiers: [{from: list}, {from: list}]}"}
        | roll({"roll": "a", "dice": "1d6", "modifiers": [{"from": "list"}]}),
        HERE,
        "20,000 terms",
    ),
    "modifiers": (roll({"roll": "a", "dice": "1d6", "modifiers": [{"add": 1, "for": "Luck"}] * 61}), HERE, "60 mod"),
    "passes": (roll({"repeat": "101", "steps": [{"note": "Again."}]}), HERE, "at most 100 times"),
    "loops": (roll(nested(4, lambda inner: {"repeat": "2", "steps": [inner]}, {"note": "Hi."})), HERE, "limit of 3"),
    "defaults": (
        roll(inputs={f"n{n}": {"default_from": f"n{n + 1}"} for n in range(400)} | {"n400": {}}),
        HERE,
        "10 in a row",
    ),
    "inputs": (roll(inputs={f"n{n}": {} for n in range(501)}), HERE, "500 items"),
    "dice": (roll({"roll": "a", "dice": "999999999d6"}, misses_if("a > 3")), HERE, "The limit is 500"),
    "dice that decide nothing": (roll({"roll": "a", "dice": "501d6"}), HERE, "The limit is 500"),
    "sides": (roll({"roll": "a", "dice": "1d1001"}), HERE, "1 to 1000 sides"),
    "dice of a table": (
        {"tables.yaml": "big: {name: Big, dice: 999999d1000, rows: [{range: 1+}]}"},
        "tables.yaml",
        "The limit is 500",
    ),
    "rows": (
        {"tables.yaml": json.dumps({"big": {"name": "Big", "rows": [{"label": n} for n in range(1001)]}})},
        "tables.yaml",
        "1,000 rows",
    ),
    "odds of one pool": (roll({"roll": "a", "dice": "500d1000"}, misses_if("a > 3")), HERE, "limit on work"),
    "odds of keeping": (
        roll({"roll": "a", "dice": "400d100", "keep_highest": "200"}, misses_if("a > 3")),
        HERE,
        "limit on work",
    ),
    "odds of a wild die": (
        roll({"roll": "a", "dice": "15d1000", "wild": "add"}, misses_if("a > a.wild")),
        HERE,
        "limit on work",
    ),
    "odds of several rolls": (roll(*TWO_ROLLS, misses_if(f"{LONG_SUM} > 7")), HERE, "limit on work"),
    "look-ups outside steps": (
        {
            "tables.yaml": json.dumps(
                {
                    "big": {
                        "name": "Big",
                        "columns": {"n": {"label": "N", "type": "number"}},
                        "rows": [{"label": n, "n": n} for n in range(1000)],
                    }
                }
            ),
            **roll(inputs={"row": {"from": "big"}, "all": {"default_from": " + ".join(["row.n"] * 11)}}),
        },
        HERE,
        "20,000 terms",
    ),
    "tables in a chain": (
        {
            "tables.yaml": json.dumps(
                {
                    f"t{n}": {
                        "name": f"T{n}",
                        "dice": "1d2",
                        "columns": {"then": {"label": "Then", "type": "table"}},
                        "rows": [
                            {"range": 1, **({"then": f"t{n + 1}"} if n < 30 else {})},
                            {"range": 2, **({"then": f"t{n + 2}"} if n < 29 else {})},
                        ],
                    }
                    for n in range(31)
                }
            )
        },
        "tables.yaml",
        "limit of 20",
    ),
    "house rule paths": (house_rule(set={"a." * 400 + "a": 1}), "house-rules.yaml", "40 levels"),
    "house rules": (house_rule(add={"tags": list(range(20_000))}), "house-rules.yaml", "2,000 changes"),
}
TOO_MUCH_WORK = ["odds of one pool", "odds of keeping", "odds of a wild die", "odds of several rolls"]


@pytest.fixture(scope="module")
def refusals(tmp_path_factory):
    folders = [write(tmp_path_factory.mktemp("limit"), files) for files, _, _ in CASES.values()]
    done = subprocess.run([sys.executable, "-c", CHECK_EACH, *folders], capture_output=True, text=True, check=False)
    found = dict(zip(CASES, map(json.loads, done.stdout.splitlines()), strict=False))
    assert done.returncode == 0, f"{list(CASES)[len(found)]}: {done.stderr[-2000:]}"
    return found


@pytest.mark.parametrize("case", TOO_MUCH_WORK)
def test_odds_past_the_limit_on_work_are_refused_but_stop_no_book(refusals, case):
    assert refusals[case] == ["no odds"]


@pytest.mark.parametrize("case", [case for case in CASES if case not in TOO_MUCH_WORK])
def test_past_a_limit_comes_a_refusal_that_names_the_file(refusals, case):
    _, file, words = CASES[case]
    assert any(f"/dojo/{file}" in line and ": error [" in line and words in line for line in refusals[case])


def test_the_manual_states_each_limit_as_it_is(request):
    manual = (request.config.rootpath / "docs/limits.md").read_text()
    for module in (limits, engine_limits):
        for name in filter(str.isupper, vars(module)):
            value = getattr(module, name)
            [row] = [line for line in manual.splitlines() if f"`{name}`" in line]
            assert (f"{value:,}" if isinstance(value, int) else str(value)) in row
