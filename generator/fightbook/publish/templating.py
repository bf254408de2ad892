"""The Jinja environment that the site and the PDFs share."""

from jinja2 import Environment, FileSystemBytecodeCache, FileSystemLoader, StrictUndefined

from fightbook.rules.model import Project
from fightbook.rules.shipped import SHIPPED


def environment(project: Project) -> Environment:
    """A project's own templates override the shipped ones, file by file."""
    return Environment(
        loader=FileSystemLoader([project.root / "templates", SHIPPED / "templates"]),
        bytecode_cache=FileSystemBytecodeCache(pattern="fightbook-%s.cache"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
