"""What an author writes is rendered and does something, or else `check` says that it won't."""

from itertools import product

import pytest

from fightbook.rules.reading.markdown import is_bare, parser, plain_text
from fightbook.views.prose import Prose
from tiny_game import loaded, problems

KICK, JUMP = "maneuvers/axe-kick.yaml", "maneuvers/jump.yaml"
HIT = "{label: Hit, success: yes}"
ASKS = ("procedures.yaml", "attack.margin < 0", "attack.margin < 0 and 'ignores-armor' not in tags")


def prose_of(book):
    return Prose(book, book.systems["dojo"], lambda entry: entry.id, lambda entry: f"<{entry.ref}>")


@pytest.mark.parametrize("tag", ["ignore-armor", "Ignores armour", "ignores-amror", "ignoresarmor"])
def test_a_tag_one_letter_from_one_that_steps_read(tag):
    [problem] = problems({}, ASKS, (KICK, "[aerial]", f"[aerial, {tag}]"))
    assert problem.startswith(f"{KICK}:5:16: warning [unknown-tag]")
    assert "Did you mean 'ignores-armor'?" in problem


def test_other_tags_are_the_authors_own():
    assert problems({}, ASKS, (KICK, "[aerial]", "[Ignores Armor, ignores-cover, armor, drone, move/kick]")) == []


def test_a_rows_label_takes_links_and_emphasis():
    book = loaded({}, ("tables.yaml", "Leg", '"**Leg**: you are [[prone]]"'), ("tables.yaml", "Arm", "Arm* <b>"))
    table, prose = book.systems["dojo"].tables["limb"], prose_of(book)
    leg, arm = (prose.inline(row[1]) for row in table.rows)
    assert leg.startswith("<strong>Leg</strong>: you are <a ")
    assert arm == "Arm* &lt;b&gt;"
    assert [outcome["label"] for outcome in table.program["outcomes"].values()] == ["Leg: you are prone", "Arm* <b>"]
    assert table.links == ("dojo/term:prone",)


def test_a_link_in_a_rows_label_is_checked():
    [problem] = problems({}, ("tables.yaml", "Leg", '"[[prnoe]]"'))
    assert "[unknown-link]" in problem


@pytest.mark.parametrize(
    ("file", "old", "new", "what"),
    [
        ("system.yaml", HIT, "{label: Hit, success: yes, text: A __hard__ blow.}", "'__hard__' is shown as it is"),
        ("system.yaml", HIT, '{label: Hit, success: yes, text: "Either:\\n- up\\n- down"}', "a list is run together"),
        ("system.yaml", "label: Skill", "label: '[[jump]] skill'", "'[[jump]]' is shown as it is"),
        ("procedures.yaml", "{outcome: hit}", "{outcome: hit, say: It *hurts*.}", "'*hurts*' is shown as it is"),
        (JUMP, "text:", "summary: Not when [[prone]].\ntext:", "'[[prone]]' is shown as it is"),
        (JUMP, "name: Jump", "name: A **big** jump", "'**big**' is shown as it is"),
    ],
)
def test_markup_in_plain_text_gets_a_warning(file, old, new, what):
    [problem] = problems({}, (file, old, new))
    assert "warning [markup]" in problem
    assert what in problem


def test_signs_that_are_no_markup_get_none():
    text = "{label: Hit*, success: yes, text: '2 * 3 * 4 on snake_case_names - then [[prone]] - for ____.'}"
    assert problems({}, ("system.yaml", HIT, text)) == []


@pytest.mark.parametrize("bar", ["|", "\\|"])
def test_a_links_label_does_not_end_a_tables_cell(bar):
    html = prose_of(loaded()).block(f"| A | B |\n|---|---|\n| [[prone{bar}down]] | two |\n\n`[[id|label]]`")
    assert '">down</a></td>\n<td>two</td>' in html
    assert "<code>[[id|label]]</code>" in html


def test_a_maneuver_can_be_shown_in_place():
    book = loaded({}, ("tables.yaml", "name: Limb hit", "name: Limb hit\n  aliases: [Jump]"))
    assert prose_of(book).block("![[Axe Kick]]") == "<dojo/maneuver:axe-kick>\n"
    assert prose_of(book).block("![[jump]]") == "<dojo/table:limb>\n"


def test_a_term_cannot():
    [problem] = problems({"chapters/start.yaml": "name: Start\ntext: '![[prone]]'"})
    assert "prone is a term. Only a table, a roll or a maneuver" in problem


@pytest.mark.parametrize("opening", ["[", "![", "[[]"])
def test_open_brackets_are_each_read_only_a_few_times(opening, monkeypatch):
    skips = []
    skip = parser().inline.skipToken
    monkeypatch.setattr(parser().inline, "skipToken", lambda state: skips.append(skip(state)))
    text = opening * 1000
    [link] = [each for each in parser().parseInline(f"{text} [a [b]](https://c.d)")[0].children if each.attrs]
    assert link.attrs["href"] == "https://c.d"
    assert len(skips) < 10 * len(text)


@pytest.mark.parametrize("added", ["{stats: {xp: 1}}", "{summary: Short.}", "{free: yes}"])
def test_a_house_rule_that_adds_where_it_should_set(added):
    [problem] = problems({"house-rules.yaml": f"- {{change: dojo/jump, add: {added}, reason: Why not.}}"})
    assert problem.startswith("house-rules.yaml:1:")
    assert "To give it a value, use 'set'." in problem


def test_text_that_is_taken_as_bare_parses_to_itself():
    texts = map("".join, product("a1 .)+−-#>=|:~!]*_`[\\&<\n\t", repeat=4))
    bare = [text for text in map(str.rstrip, texts) if is_bare(text)]

    assert "+1 a" in bare
    assert [text for text in bare if plain_text(parser().parse(text), str) != " ".join(text.split())] == []


def test_setting_a_text_once_does_not_change_it_for_the_next_time():
    prose, text = prose_of(loaded()), "## Grip\n\nאבג +1D"

    first = prose.block(text)
    assert "<h4" in prose.block(text, shift=2)

    assert prose.block(text) == first
    assert first.count("<bdi") == 1
