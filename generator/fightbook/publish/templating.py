"""The Jinja environment that the site and the PDFs share."""

from typing import Any

from jinja2 import Environment, FileSystemBytecodeCache, FileSystemLoader, StrictUndefined

from fightbook.engine.addresses import entry_url, system_url
from fightbook.rules.model import Entry, Project, System
from fightbook.rules.shipped import SHIPPED


class _Environment(Environment):
    def getattr(self, obj: Any, attribute: str) -> Any:
        """The rules know no addresses, but templates, a project's own among them, write `entry.url`."""
        if attribute == "url" and isinstance(obj, Entry | System):
            return entry_url(obj.ref) if isinstance(obj, Entry) else system_url(obj.id)
        return super().getattr(obj, attribute)


def environment(project: Project) -> Environment:
    """A project's own templates override the shipped ones, file by file."""
    return _Environment(
        loader=FileSystemLoader([project.root / "templates", SHIPPED / "templates"]),
        bytecode_cache=FileSystemBytecodeCache(pattern="fightbook-%s.cache"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
