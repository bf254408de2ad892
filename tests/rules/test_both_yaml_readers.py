"""The command line and the browser read a document alike: the same value, or a refusal of the same line."""

import base64
import json
import subprocess
import unicodedata
from pathlib import Path

import pytest

from fightbook.rules.problems import Report
from fightbook.rules.reading.yaml_reader import FORMAT, read_yaml

ROOT = Path(__file__).parents[2]
READER = (ROOT / "generator/browser/character/yaml-reader.js").as_uri()
UNDER_NODE = f"""
import {{ readFileSync }} from "node:fs";
import {{ readYaml, YamlError }} from "{READER}";
console.log(JSON.stringify(JSON.parse(readFileSync(0)).map((document) => {{
  try {{
    return readYaml(Buffer.from(document, "base64")).value;
  }} catch (error) {{
    return error instanceof YamlError ? error.line : String(error);
  }}
}})));
"""
ZOE = "name: Zoë\nhas:\n  - a\n"
SAVED = [
    ZOE.encode("utf-8-sig"),
    ZOE.encode("utf-16"),
    f"\ufeff{ZOE}".encode("utf-16-be"),
    ZOE.replace("\n", "\r\n"),
    ZOE.replace("\n", "\r"),
    ZOE.replace("\n", "\u2028"),
    ZOE.replace(" ", "\xa0"),
    ZOE.replace(": ", ":\t").replace("- ", "-\t"),
    ZOE.replace("\n", "\n\t\n"),
    ZOE.replace("\n", " \t\n"),
    unicodedata.normalize("NFD", ZOE),
    f"---\n{ZOE}---\n",
    f"---\n# Mine\n---\n{ZOE}...\n",
    f"%YAML 1.1\n---\n{ZOE}",
    f"%YAML 1.2\n---\n{ZOE}",
    f"format: 1\n{ZOE}",
    f"format: {FORMAT}\n{ZOE}",
    json.dumps({"name": unicodedata.normalize("NFD", "Zoë"), "has": ["a"]}, indent="\t"),
    f"Format: 1.0\n{ZOE}",
]
# A number is the line that is refused.
DOCUMENTS = [
    *((saved, {"name": "Zoë", "has": ["a"]}) for saved in SAVED),
    ("", {}),
    ("# Nothing yet\n", {}),
    ("{change: weg/input:wild_die, a: b}", {"change": "weg/input:wild_die", "a": "b"}),
    ("[Why?, Who? Me]", ["Why?", "Who? Me"]),
    ("[http://x.y/z?a=b#c, 1:30]", ["http://x.y/z?a=b#c", "1:30"]),
    ("[+1, no, 007, 1e3, 0x1F, 2024-13-45, .inf]", ["+1", "no", "007", "1e3", "0x1F", "2024-13-45", ".inf"]),
    ("%YAML 1.1\n---\n[no, 010]", ["no", "010"]),
    ("[~, null, NULL, 'null', nUll, !!str 1]", [None, None, None, "null", "nUll", "1"]),
    ("a:\nb: {c: }\nd: ''", {"a": None, "b": {"c": None}, "d": ""}),
    ('{"a":"b\\/\\u00e9", "c":[1]}', {"a": "b/é", "c": ["1"]}),
    (json.dumps({"name": "Mei 🥷", "𠮷": ["🥋"]}, indent="\t"), {"name": "Mei 🥷", "𠮷": ["🥋"]}),
    ('a:\t"\\U0001F977"\t# b\nc: {d: e:f}', {"a": "🥷", "c": {"d": "e:f"}}),
    ("[a, b, ]", ["a", "b"]),
    ("[a: b]", [{"a": "b"}]),
    ("a: |\n  b\n\n  # c\nd: >-\n  e\n  f\n", {"a": "b\n\n# c\n", "d": "e f"}),
    ("a: b\n  c\n\n  d", {"a": "b c\nd"}),
    ("a: C# b # c\nd: # e\nf: 2 # of them", {"a": "C# b", "d": None, "f": "2"}),
    ("a: &x {b: c, d: e}\nf: {d: g, <<: *x}", {"a": {"b": "c", "d": "e"}, "f": {"b": "c", "d": "g"}}),
    ("name: &Mei Mei\na: *Mei", {"name": "Mei", "a": "Mei"}),
    ("[&x a, *x, &x b, *x]", ["a", "a", "b", "b"]),
    ("__proto__: a\nconstructor: b", {"__proto__": "a", "constructor": "b"}),
    ("a: b\nname: Zoë".encode("cp1252"), 2),
    ("a: b\nc: d\x07", 2),
    ('a: b\nc: "\\a"', 2),
    ('a: b\nc: "C:\\Games"', 2),
    ('a: b\nc: "\\ud83e"', 2),
    ("a: b\nname: Guard #2", 2),
    ("a: b\nname: !Kung San", 2),
    ("a: b\nname: !!int 3", 2),
    ("a: b\nname: @home", 2),
    ("a: b\nname: Mei: the Bold", 2),
    ("a: b\nname: | Mei", 2),
    ("a: b\nc: 'd", 2),
    ("a: b\na: c", 2),
    ("a: b\n[c]: d", 2),
    ("a:\n\tb: c", 2),
    ("a: b\nSome more words.\n", 2),
    ("a: b\n---\nc: d", 3),
    (f"a: b\nformat: {FORMAT + 1}", 2),
    ("```yaml\na: b\n```", 1),
    ("<<: a", 1),
    ("&a [*a]", 1),
    ("[" * 20_000, 1),
    ("[&a0 x, " + ", ".join(f"&a{n + 1} [*a{n}, *a{n}]" for n in range(30)) + "]", 1),
]
# The command line also mends or refuses these. The browser leaves them to the `yaml` package.
ON_THE_COMMAND_LINE = [
    (ZOE.encode("utf-16-le"), {"name": "Zoë", "has": ["a"]}),
    (ZOE.encode("utf-16-be"), {"name": "Zoë", "has": ["a"]}),
    ("- a: [b,\n  c,\nd]\n  e: {\n  f: g\n}", [{"a": ["b", "c", "d"], "e": {"f": "g"}}]),
    ("- a: \"b\n  c\nd\"\n  e: 'f\n  g'", [{"a": "b c d", "e": "f g"}]),
    ("a: 'b'# c", {"a": "b"}),
    ("<<: [{a: b}, {a: c}]\n<<: {d: e}", {"a": "b", "d": "e"}),
    ("a: b\nname: #two", 2),
    ("a: b\nnotes: Has the # of a thug", 2),
    ("a: b\nname: &Cross Counter", 2),
    ("a: b\nname: *Star", 2),
    ("a: b\nc: {name: Mei, the Bold}", 2),
    ("a: b\nc: {xp:1}", 2),
    ("a: b\nc: {xp:}", 2),
    ("a: b\nc: [?d]", 2),
    ("a: b\n~: d", 2),
    ("[" * 41 + "]" * 41, 1),
]


def as_bytes(document):
    return document if isinstance(document, bytes) else document.encode()


@pytest.fixture(scope="module")
def in_browser():
    documents = json.dumps([base64.b64encode(as_bytes(document)).decode() for document, _ in DOCUMENTS])
    command = ["node", "--input-type=module", "-e", UNDER_NODE]
    return json.loads(subprocess.run(command, input=documents.encode(), stdout=subprocess.PIPE, check=True).stdout)


def on_the_command_line(document, folder):
    (folder / "party.yaml").write_bytes(as_bytes(document))
    report = Report()
    value = read_yaml(folder / "party.yaml", report)
    return next((problem.place.line for problem in report.problems if problem.severity == "error"), value)


@pytest.mark.parametrize("index", range(len(DOCUMENTS)), ids=[ascii(document[:40]) for document, _ in DOCUMENTS])
def test_a_document_is_read_alike(index, in_browser, tmp_path):
    document, expected = DOCUMENTS[index]
    read = {"command line": on_the_command_line(document, tmp_path), "browser": in_browser[index]}
    assert read == {"command line": expected, "browser": expected}


@pytest.mark.parametrize(("document", "expected"), ON_THE_COMMAND_LINE, ids=lambda each: ascii(each)[:40])
def test_the_command_line_catches_more_slips(document, expected, tmp_path):
    assert on_the_command_line(document, tmp_path) == expected
