"""A maneuver's text can quote its own stats."""

from fightbook.rules.load import load


def test_the_text_follows_a_house_rule_and_other_braces_stay(make_project):
    files = {
        "rules-data/ours/system.yaml": """\
            name: Ours
            stats: {bonus: {type: number}, harm: {type: dice}, use: {type: text}}
            """,
        "rules-data/ours/maneuvers/jab.yaml": """\
            name: Jab
            stats: {bonus: -4, harm: 2d4, use: Anywhere}
            text: Roll at {stats.bonus} for {stats.harm}. {stats.use} {stats.other} {bonus}
            """,
        "rules-data/house-rules.yaml": """\
            house_rules: [{change: ours/jab, set: {stats: {bonus: +2}}, reason: Easier.}]
            """,
    }
    jab = load(make_project(files)).systems["ours"].maneuvers["jab"]
    assert jab.text == "Roll at +2 for 2d4. {stats.use} {stats.other} {bonus}"
