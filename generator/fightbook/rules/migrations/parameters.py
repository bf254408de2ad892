"""Arguments that the project gives to a shipped procedure whose parameters have been renamed or dropped."""

from fightbook.engine.names import key_name, slug
from fightbook.rules.reading.nodes import Map, Node, Seq, child, text_of

from .draft import Draft
from .released import GONE, release_of
from .rewriting import rename_key


def follow_parameters(draft: Draft, game: str) -> None:
    release = release_of(game)
    own = {entry.ref for entry in draft.own_entries(game)}

    def visit(node: Node) -> None:
        ref, given = f"procedure:{slug(text_of(node, 'use'))}", child(node, "with")
        for key in list(given) if isinstance(given, Map) and ref not in own else ():
            assert isinstance(given, Map)
            for new in release.moved(ref, f"parameters.{key_name(key)}")[:1]:
                if new == GONE:
                    draft.drop(given.key_places[key], f"the parameter '{key}'")
                    del given[key]
                else:
                    rename_key(draft, given, key, new.rpartition(".")[2])
        for inner in node.values() if isinstance(node, Map) else node if isinstance(node, Seq) else ():
            visit(inner)

    for node in (*(entry.node for entry in draft.own_entries(game)), *draft.house_rules(game)):
        visit(node)
