"""A shipped game now gives its dice options to every roll step. In format 1, a step had only its own."""

from fightbook.engine.names import key_name
from fightbook.rules.reading.nodes import Map, Node, Seq, child, text_of
from fightbook.rules.schema.rolls import DICE_OPTIONS

from .draft import Draft

_TURNED_OFF = {"wild": "off", "explode": "no"}


def keep_plain_dice(draft: Draft, game: str) -> None:
    if not any(text_of(entry.node, "dice_options", "wild") for entry in draft.shipped_entries(game)):
        return
    for entry in draft.own_entries(game):
        _keep_plain(entry.node, draft, is_path=False)
    for rule in draft.house_rules(game):
        for action, changes in rule.items():
            _keep_plain(changes, draft, is_path=key_name(action) == "set")


def _keep_plain(node: Node, draft: Draft, *, is_path: bool, is_case: bool = False) -> None:
    """Under a house rule's `set`, mappings spell a path until a list begins. A case has the options of its step."""
    if isinstance(node, Seq):
        for item in node:
            _keep_plain(item, draft, is_path=False, is_case=is_case)
    if not isinstance(node, Map):
        return
    # A beat of an example fight has 'roll' too, with an outcome or faces.
    is_roll = bool(child(node, "roll")) and not child(node, "outcome") and not isinstance(child(node, "dice"), Seq)
    is_roll = is_roll and bool(child(node, "dice") or child(node, "cases"))
    for key, value in node.items():
        last = key_name(key.rpartition(".")[2])
        if is_path and value is None and last in _TURNED_OFF:
            node[key] = _TURNED_OFF[last]
            draft.note(node.place_of(key), f"'{last}' is turned off with '{node[key]}', and no longer deleted.")
        _keep_plain(value, draft, is_path=is_path, is_case=last == "cases" and (is_roll or "." in key or is_path))
    if is_roll and not (is_path or is_case or any(child(node, option) for option in DICE_OPTIONS)):
        node.put("wild", "off")
        draft.note(node.place, "The step says 'wild: off', as the game's steps now have a wild die by default.")
