"""A book's language, and the order of its names. The expected orders are a dictionary's, and those of Node's ICU."""

import json
import subprocess

import pytest

from fightbook.rules.language import Language
from fightbook.rules.load import load
from fightbook.views.book_index import index
from tiny_game import problems_in, write

LATIN = "a á ä å æ ą ă â c ch cs č ć ç d dz dzs đ e é ę g gy ğ h i ı î l lj ly ł n nj ny ń ñ o ó ô ö ő ø œ r ř"
LATIN += " s sz ß ś š ş ș t ty ț u ü ű v z zs ź ż ž"
OTHERS = "г ґ е ё и й і ї к א ב ת ا ب か が ア"
WORDS = [f"{letter}{ending}" for letter in f"{LATIN} {OTHERS}".split() for ending in ("b", "w")]
WORDS += ["Kata 10", "Kata 2", "Katana", "kata b"]
CODES = "en fr de he ar ru cs da nb es gl fi sv bs hr hu pl ro sk sl tr uk".split()  # noqa: SIM905
OUT_OF_ORDER = """
const lists = JSON.parse(require("fs").readFileSync(0));
console.log(JSON.stringify(Object.entries(lists).flatMap(([code, words]) => {
  const { compare } = new Intl.Collator(code, { numeric: true, sensitivity: "base" });
  return words.slice(1).filter((word, at) => compare(words[at], word) > 0).map((word) => `${code} ${word}`);
})));
"""


def project(folder, settings, *names):
    write(folder, {f"maneuvers/m{n}.yaml": f"name: {name}\ntext: x" for n, name in enumerate(names)})
    (folder / "mkdocs.yml").write_text(f"site_name: Dojo\n{settings}")
    return folder


def test_lists_are_in_the_order_that_a_browser_sorts_tables_in():
    lists = json.dumps({code: Language(code).sorted(WORDS) for code in CODES})
    done = subprocess.run(["node", "-e", OUT_OF_ORDER], input=lists.encode(), stdout=subprocess.PIPE, check=True)
    assert json.loads(done.stdout) == []


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("fr", "A Axe Kick, E Écrasement, E Esquive, J Jump, O Œil, O Offense, U Überwurf, Z Zeste"),
        ("de", "A Ärger, A Axe Kick, J Jump, U Überwurf, Z Zug"),
        ("sv", "A Axe Kick, J Jump, Z Zon, Å Åska, Ä Ära, Ö Öga"),
        ("cs", "A Axe Kick, H Hod, Ch Chvat, J Jump"),
        ("ru", "Е Ёж, Е Ель, И Игла, Й Йога, A Axe Kick, J Jump"),
    ],
)
def test_maneuvers_and_the_index(tmp_path, code, expected):
    lines = [tuple(line.split(" ", 1)) for line in expected.split(", ")]
    names = sorted(name for _, name in lines if name not in ("Axe Kick", "Jump"))
    book = load(project(tmp_path, f"extra: {{fightbook: {{language: {code}}}}}", *names))
    assert [each.name for each in book.systems["dojo"].maneuvers.values()] == [name for _, name in lines]
    by_initial = index(book.systems.values(), book.project.language).items()
    listed = [(initial, line) for initial, group in by_initial for line in group]
    assert [(initial, line.name) for initial, line in listed if line.entry.category == "maneuver"] == lines


@pytest.mark.parametrize(
    ("settings", "tag", "from_right"),
    [
        ("", "en", False),
        ("extra: {fightbook: {language: PT_br}}", "pt-BR", False),
        ("extra: {fightbook: {language: no}}", "no", False),
        ("extra: {fightbook: {language: he-IL}}", "he-IL", True),
        ("extra: {fightbook: {language: az-arab}}", "az-Arab", True),
        ("theme: {name: material, language: ar}", "ar", True),
    ],
)
def test_the_setting(tmp_path, settings, tag, from_right):
    language = load(project(tmp_path, settings)).project.language
    assert (language.tag, language.is_from_right) == (tag, from_right)


def test_a_languages_name_is_not_its_code(tmp_path):
    [problem] = problems_in(project(tmp_path, "extra: {fightbook: {language: French}}"))
    assert "Write it like en, fr" in problem
