"""Reads how players talk: the vocabulary that all games share, and the questions that each rule answers."""

from collections.abc import Iterable

from fightbook.engine.names import fold

from .catalog import Catalog, UnknownError
from .model import Word
from .problems import AlreadyReportedError, Report
from .reading.files import RulesFiles, Source
from .reading.nodes import Map
from .schema.player_words import QuestionsShape, VocabularyShape
from .schema.shapes import shaped


def read_vocabulary(sources: Iterable[Source], report: Report) -> tuple[Word, ...]:
    """A later file adds to an earlier one's word, and may replace its meaning."""
    words: dict[str, Word] = {}
    for source in sources:
        shapes = shaped(VocabularyShape, source.node, report, source.place)
        for name, shape in shapes.root.items() if shapes else ():
            earlier = words.get(fold(name), Word(name, "", ()))
            words[fold(name)] = Word(earlier.name, shape.means or earlier.means, (*earlier.also, *shape.also))
    return tuple(words.values())


def read_questions(files: RulesFiles, catalog: Catalog, report: Report) -> dict[str, tuple[str, ...]]:
    """By the `ref` of the rule that answers them."""
    questions: dict[str, tuple[str, ...]] = {}
    for system in files.systems.values():
        for source in system.questions:
            shapes = shaped(QuestionsShape, source.node, report, source.place)
            if not shapes or not isinstance(source.node, Map):
                continue
            for rule, asked in shapes.root.items():
                try:
                    ref = catalog.link(system.id, rule).ref
                    questions[ref] = (*questions.get(ref, ()), *asked)
                except UnknownError as error:
                    report.warn(source.node.key_places[rule], "unknown-link", f"{error} Its questions are left out.")
                except AlreadyReportedError:
                    pass
    return questions
