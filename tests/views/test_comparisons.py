"""Comparison tables, their filters, the style matrix and the moves that systems share."""

import pytest

from fightbook.rules.load import load
from fightbook.views.comparisons.across import aspects, moves_of, shared_moves
from fightbook.views.comparisons.controls import assumed, details, filters, stat_fields
from fightbook.views.comparisons.style_matrix import style_matrix
from fightbook.views.comparisons.table import comparison, rank_tables

DUEL = """
    name: Duel
    die: 6
    kinds: {cut: Cuts, guard: Guards}
    stats:
      xp: {label: XP, type: number}
      damage: {label: Damage, type: dice}
      grade: {label: Grade, type: choice, options: [pupil, adept, master], gate: grade}
      reach: {label: Reach, type: number}
      lore: {label: Lore, type: text}
    columns: [xp, damage, grade, reach]
    odds_columns: [{label: Lands}, {label: Wounds, outcomes: [wound]}]
    learning: {cost: stats.xp, unit: XP}
    inputs:
      guard: {label: Foe's guard, default: 3, whose: foe}
      skill: {label: Skill, default: 0, whose: you}
      grade: {label: Grade, options: [pupil, adept, master], whose: you}
      haste: {label: Haste, default: 0}
    outcomes:
      miss: {label: Miss, success: no}
      graze: {label: Graze, success: yes}
      wound: {label: Wound, success: yes}
    steps:
      - {roll: attack, dice: 1d6 + skill - haste}
      - {outcome: miss, when: attack < guard}
      - {outcome: wound, when: attack >= 6}
      - {outcome: graze}
    aspects: {attack: Roll a die.}
"""
MANEUVERS = {
    "cleave": "kind: cut\nstats: {xp: 5, damage: 10D, grade: master, lore: Old}\ntags: [heavy, move/index]\n"
    "requires: [slash]",
    "slash": "kind: cut\nstats: {xp: 1, damage: 2D, grade: pupil}\ntags: [move/disarm, move/mine-alone]",
    "stab": "kind: cut\nstats: {xp: 2, damage: 1D+2, grade: adept}\ntags: [move/index]",
    "feint": "kind: guard\nstats: {xp: 2, damage: -1D, grade: pupil}\n"
    "steps: [{roll: bluff, dice: 1d4}, {outcome: miss, when: bluff < 4}, {outcome: graze}]",
    "wait": "kind: guard\nstats: {xp: 1, damage: (see text), grade: pupil}\nsteps: [{outcome: graze}]",
}
STYLES = """
    court: {name: Court, text: Neat., maneuvers: [stab, {maneuver: slash, price: 3}], also_allows: [feint]}
    field: {name: Field, text: Rough., maneuvers: [slash, cleave]}
"""


@pytest.fixture
def duel_book(make_project):
    files = {
        f"rules-data/duel/maneuvers/{name}.yaml": f"name: {name.title()}\ntext: A move.\n{keys}"
        for name, keys in MANEUVERS.items()
    }
    files |= {"rules-data/duel/system.yaml": DUEL, "rules-data/duel/styles.yaml": STYLES}
    return load(make_project(files, builds_on=["geomancy"]))


@pytest.fixture
def duel(duel_book):
    return duel_book.systems["duel"]


def column(table, label):
    position = [each.label for each in table.columns].index(label)
    return {row.maneuver.id: row.cells[position] for row in table.rows}


def texts(table, label):
    return {name: cell.text for name, cell in column(table, label).items()}


def test_columns_are_the_declared_ones_without_empty_or_repeated_ones(duel):
    assert [each.label for each in comparison(duel).columns] == ["Lands", "Wounds", "XP", "Damage", "Grade", "Kind"]


def test_dice_sort_in_dice_order_and_notes_have_no_place(duel):
    cells = column(comparison(duel), "Damage")
    assert cells.pop("wait").order is None
    assert sorted(cells, key=lambda name: cells[name].order) == ["feint", "stab", "slash", "cleave"]


def test_odds_show_a_dash_where_the_chance_does_not_apply(duel):
    table = comparison(duel)
    assert texts(table, "Lands") == {"cleave": "67%", "slash": "67%", "stab": "67%", "feint": "25%", "wait": "–"}
    assert texts(table, "Wounds") == {"cleave": "17%", "slash": "17%", "stab": "17%", "feint": "–", "wait": "–"}


def test_a_style_lists_its_own_maneuvers_at_its_own_prices(duel):
    prices = texts(comparison(duel, style=duel.styles["court"]), "Price")
    assert list(prices.items()) == [("stab", "2 XP"), ("slash", "3 XP")]


def test_filters_keep_what_their_labels_say(duel):
    kept = {
        each.label: {choice.label: set(choice.maneuvers) for choice in each.choices + each.limits}
        for each in filters(duel)
    }
    assert kept == {
        "Kind": {"Cuts": {"cleave", "slash", "stab"}, "Guards": {"feint", "wait"}},
        "Tag": {"Heavy": {"cleave"}},
        "Style": {"Court": {"stab", "slash"}, "Field": {"slash", "cleave"}},
        "Grade": {
            "Pupil": {"slash", "feint", "wait"},
            "Adept": {"stab"},
            "Master": {"cleave"},
            "Up to Adept": {"slash", "feint", "wait", "stab"},
        },
        "Cost": {
            "1 XP": {"slash", "wait"},
            "2 XP": {"stab", "feint"},
            "5 XP": {"cleave"},
            "Up to 2 XP": {"slash", "wait", "stab", "feint"},
        },
    }


def test_the_form_asks_only_for_lasting_stats_that_a_roll_reads(duel):
    assert stat_fields(duel).main == ["skill", "guard"]
    assert assumed(duel) == [{"label": "Skill", "value": "0"}, {"label": "Foe's guard", "value": "3"}]


def test_side_by_side_adds_what_the_table_leaves_out(duel):
    cleave = dict(details(duel, duel.maneuvers["cleave"]))
    assert (cleave["Lore"], cleave["Tags"], cleave["Taught in"]) == ("Old", "Heavy", "Field")
    assert "Slash" in cleave["Needs"]
    assert dict(details(duel, duel.maneuvers["slash"]))["Unlocks"] == "Cleave"


def test_style_matrix(duel):
    matrix = style_matrix(duel)
    offers = {row.maneuver.id: [(o.price, o.allowed, o.repriced) for o in row.offers] for row in matrix.rows}
    absent = (None, False, False)
    assert offers == {
        "cleave": [absent, (5, False, False)],
        "feint": [(None, True, False), absent],
        "slash": [(3, False, True), (1, False, False)],
        "stab": [(2, False, False), absent],
    }
    assert [each.id for each in matrix.untaught] == ["wait"]


def test_a_move_is_shared_only_between_systems(duel_book, duel):
    moves = shared_moves(duel_book)
    assert list(moves) == ["disarm"]
    [disarm] = moves_of(duel.maneuvers["slash"], moves)
    assert [version.maneuver.address for version in disarm.outside("duel")] == ["geomancy/disarm"]


@pytest.mark.parametrize(
    ("move", "systems"), [("flying-kick", {"adnd", "weg", "conkle"}), ("disarm", {"weg", "geomancy", "conkle"})]
)
def test_shipped_moves_in_three_systems(book, move, systems):
    assert {version.system.id for version in shared_moves(book)[move].versions} == systems


def test_every_shipped_system_speaks_on_every_aspect(book):
    spoken = {aspect.name: len(aspect.accounts) for aspect in aspects(book)}
    assert spoken == {"Attack": 4, "Defense": 4, "Grappling": 4, "Damage": 4}


def test_only_a_game_with_ranks_sets_them_side_by_side(book):
    found = {system.id: [table.id for table in rank_tables(system)] for system in book.systems.values()}
    assert found == {"adnd": ["ranks"], "weg": [], "geomancy": [], "conkle": []}
