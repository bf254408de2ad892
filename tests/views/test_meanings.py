"""Which words a reader can tap, and what they lead to."""

import tiny_game
from fightbook.views.meanings import spellings, stat_meanings


def test_every_shipped_stat_heading_has_a_meaning(book):
    for system in book.systems.values():
        assert [each.name for each in stat_meanings(system)] == [stat.label for stat in system.stats.values()]


def test_an_own_game_explains_its_words_and_overrules_the_common_ones():
    book = tiny_game.loaded(
        {"../vocabulary.yaml": "tempo: {means: Who sets the pace.}"},
        ("glossary.yaml", "prone:", "margin: {name: margin, aliases: [lead], text: Ours.}\nprone:"),
        ("system.yaml", "label: Damage,", "label: Damage, help: Added to the blow.,"),
    )
    found = {each.text: (each.url, each.mid_sentence) for each in spellings(book, book.systems["dojo"])}

    assert found["margin"] == found["lead"] == ("dojo/reference/glossary.html#margin", False)
    assert found["Damage"] == ("dojo/reference/glossary.html#stat_damage", True)
    assert found["Axe Kick"] == ("dojo/axe-kick.html", False)
    assert found["Jump"] == ("dojo/jump.html", True)
    assert found["exploding die"] == ("common-words.html#exploding-die", False)
    assert found["tempo"] == ("common-words.html#tempo", False)
