"""Arguments that the project gives to a shipped procedure whose parameters have been renamed or dropped."""

from fightbook.engine.names import key_name, slug
from fightbook.rules.reading.nodes import mappings_in, text_of

from .draft import Draft, mapping
from .released import GONE, release_of
from .rewriting import rename_key


def follow_parameters(draft: Draft, game: str) -> None:
    release = release_of(game)
    own = {entry.ref for entry in draft.own_entries(game)}
    for step in (step for node in draft.own_nodes(game) for step in mappings_in(node)):
        ref, given = f"procedure:{slug(text_of(step, 'use'))}", mapping(step, "with")
        for key in list(given) if ref not in own else ():
            if (new := release.moved(ref, f"parameters.{key_name(key)}")) == [GONE]:
                draft.drop(given.key_places[key], f"the parameter '{key}'")
                del given[key]
            elif new:
                rename_key(draft, given, key, new[0].rpartition(".")[2])
