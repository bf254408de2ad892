"""`upgrade`: writes the migration of a project's rules into its files."""

from dataclasses import replace
from pathlib import Path

from fightbook.publish import disk
from fightbook.rules.load import load
from fightbook.rules.load_cache import LoadCache
from fightbook.rules.migrations.draft import Moved
from fightbook.rules.migrations.format_1 import is_new_error, migrated
from fightbook.rules.model import Project
from fightbook.rules.problems import Report, RulesError
from fightbook.rules.reading.files import find_files
from fightbook.rules.reading.nodes import section, written_key
from fightbook.rules.reading.yaml_reader import FORMAT

from .yaml_files import Block, YamlFile


def upgrade(project: Project) -> list[Moved]:
    """Changes every file or none. A project with errors is refused, since its meaning is in doubt."""
    root = project.root
    with disk.alone_in(root):
        warnings = load(root, try_odds=False).warnings
        if dead := [replace(each, severity="error") for each in warnings if is_new_error(each.rule, each.message)]:
            raise RulesError(dead)
        found = find_files(project, Report(), LoadCache())
        draft = migrated(found.own, found.shipped, Report())
        new, gone = {}, []
        for before, after in zip(found.own, draft.own, strict=True):
            old_name, name = (file.path.relative_to(root).as_posix() for file in (before, after))
            if repr(before.node) != repr(after.node):
                (file := YamlFile(before.path)).node = after.node
                new[name] = file.saved()
            if name != old_name:
                new.setdefault(name, before.path.read_bytes())
                gone.append(old_name)
        disk.change(root, {**new, project.config_name: _with_format(project.config)}, gone)
    return sorted(set(draft.moved))


def _with_format(config: Path) -> bytes:
    file = YamlFile(config, own=False)
    settings = section(file.top, "extra", "fightbook")
    key = written_key(settings, "format") or "format"
    # A new key goes first, because comments after the last one usually belong to what follows.
    section(file.top, "extra")["fightbook"] = Block({key: None} | settings | {key: str(FORMAT)}).at(settings.place)
    return file.saved()
