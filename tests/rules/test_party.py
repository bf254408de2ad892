import pytest

from fightbook.rules.party import read_party
from fightbook.rules.problems import RulesError

MEI = """\
characters:
  - name: Mei
    system: conkle
    style: Karate
    stats: {brawl: 5D, strength: 3D+1, dexterity: 5D}
    maneuvers: [Jump, Flying Kick, Roundhouse Kick]
"""


@pytest.fixture
def read(book, tmp_path):
    def read_text(text, encoding="utf-8"):
        (tmp_path / "party.yaml").write_bytes(text.encode(encoding))
        return read_party(tmp_path / "party.yaml", book)

    return read_text


@pytest.fixture
def refusals(read):
    def problems_in(text):
        with pytest.raises(RulesError) as raised:
            read(text)
        assert all(problem.place.file.endswith("party.yaml") for problem in raised.value.problems)
        return [(problem.place.line, problem.message) for problem in raised.value.problems]

    return problems_in


def test_a_clean_file(read):
    [mei] = read(MEI)
    assert mei.character == {
        "name": "Mei",
        "system": "conkle",
        "style": "karate",
        "stats": {"brawl": "5D", "strength": "3D+1", "dexterity": "5D"},
        "maneuvers": {"jump": 1, "flying-kick": 1, "roundhouse-kick": 1},
        "has": [],
        "id": "#1",
        "side": "party",
        "notes": "",
        "condition": {},
        "unnamed": False,
        "defense": "",
        "favorites": [],
    }
    assert (mei.warnings, mei.place.line) == ([], 2)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_as_typed_and_saved_gives_the_same(read, encoding):
    typed = """\
format: 1
Characters:
  - Name: " Mei "
    System: CONKLE
    style: karate
    stats:
      Brawl: 5d
      STRENGTH: 3d6 + 1
      dexterity: 5D
      dodge:
    maneuvers: JUMP, flying-kick, roundhouse  kick, Heavy Kick,
    has:
"""
    assert read(typed.replace("\n", "\r\n"), encoding)[0].character == read(MEI)[0].character


@pytest.mark.parametrize(
    "written",
    ["[Atemi, atemi, ATEMI]", "[{maneuver: Atemi, times: 3}]", "[3 × Atemi]", "[Atemi x3]", "[Atemi: 3]", "{atemi: 3}"],
)
def test_ways_to_hold_a_maneuver_three_times(read, written):
    [member] = read(f"characters:\n- name: Bo\n  system: adnd\n  maneuvers: {written}\n")
    assert member.character["maneuvers"] == {"atemi": 3}


def test_has(read):
    text = "characters:\n- {name: Bo, system: adnd, stats: {rank: Mastery}, maneuvers: [leap], has: [jump proficiency]}"
    [member] = read(text)
    assert (member.character["has"], member.warnings) == (["Jump proficiency"], [])


def test_an_illegal_pick_is_a_warning_at_its_line(read):
    [warning] = read(MEI.replace("Jump, ", ""))[0].warnings
    assert (warning.place.line, warning.severity, warning.message) == (6, "warning", "Mei: Flying Kick needs Jump.")


@pytest.mark.parametrize(
    ("right", "wrong", "line", "said"),
    [
        ("Flying Kick", "Flyng Kick", 6, "Did you mean 'Flying Kick'?"),
        ("conkle", "conkel", 3, "Did you mean"),
        ("Karate", "Karatee", 4, "Did you mean 'Karate'?"),
        ("Karate", "Sumo", 4, "Choose from: aikido"),
        ("brawl", "brawll", 5, "Did you mean"),
        ("3D+1", "lots", 5, "'lots'"),
        ("3D+1", "9999D", 5, "limit"),
        ("3D+1", "[3D]", 5, "plain text"),
        ("strength", "Brawl", 5, "twice"),
        ("maneuvers", "manoeuvres", 6, "Did you mean 'maneuvers'?"),
        ("Jump", "{maneuver: Jump, times: 0}", 6, "from 1 to 100"),
        ("Jump", "60 x Jump, 60 x Jump", 6, "at most 100 times"),
        ("name: Mei", "name:", 2, "needs a 'name'"),
        ("name: Mei", "name: " + "M" * 101, 2, "at most 100 letters"),
        ("    system: conkle\n", "", 2, "needs a 'system'"),
        ("characters:", "format: 3\ncharacters:", 1, "newer"),
    ],
)
def test_a_mistake_is_an_error_at_its_line(refusals, right, wrong, line, said):
    [(found_line, message)] = refusals(MEI.replace(right, wrong))
    assert found_line == line
    assert said in message


def test_one_run_reports_every_mistake(refusals):
    assert [line for line, _ in refusals(MEI.replace("Jump", "Jmup").replace("5D}", "x}"))] == [5, 6]


def test_two_characters_may_not_share_a_file_name(refusals):
    [(line, message)] = refusals(MEI + "  - {name: MEI, system: weg}\n")
    assert line == 7
    assert "'Mei' on line 2" in message


@pytest.mark.parametrize("text", ["", "characters:", "characters: []", "- name: Mei", "Mei", "characters: [Mei]"])
def test_a_file_without_characters_says_what_it_needs(refusals, text):
    [(_, message)] = refusals(text)
    assert "name:" in message or "characters:" in message


def test_a_party_has_a_limit(refusals):
    [(_, message)] = refusals("characters:\n" + "".join(f"- {{name: C{n}, system: weg}}\n" for n in range(101)))
    assert "at most 100 characters" in message
