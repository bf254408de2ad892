"""The Jinja environment that the site and the PDFs share."""

from collections.abc import Callable, Iterator, MutableMapping
from contextlib import contextmanager, suppress
from traceback import extract_tb
from typing import Any

from jinja2 import Environment, FileSystemBytecodeCache, FileSystemLoader, StrictUndefined, TemplateError, nodes
from jinja2.bccache import Bucket

from fightbook.engine.addresses import entry_url, system_url
from fightbook.rules.model import Entry, Project, System
from fightbook.rules.problems import FightbookError
from fightbook.rules.shipped import SHIPPED
from fightbook.views import conditions, costs, diagrams, entries, foes, pictures
from fightbook.views.handouts import is_retold

from .colours import paler, readable
from .failures import refuse_other_encodings

_ORIGINAL = "shipped:"
_DICT_ATTRIBUTES = frozenset(dir(dict))


class _Environment(Environment):
    def getattr(self, obj: Any, attribute: str) -> Any:
        """The rules know no addresses, but templates, a project's own among them, write `entry.url`."""
        if attribute == "url" and isinstance(obj, Entry | System):
            return entry_url(obj.ref) if isinstance(obj, Entry) else system_url(obj.id)
        # Jinja reaches a dictionary's key only by way of an exception, which is slow.
        if type(obj) is dict and attribute in obj and attribute not in _DICT_ATTRIBUTES:
            return obj[attribute]
        return super().getattr(obj, attribute)

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """A copy, where Jinja's view is slow at each import. So set the globals before loading any template."""
        return {**self.globals, **(d or {})}


class _Loader(FileSystemLoader):
    """A project's copy of a file of macros lacks those that were shipped later, so it gets them from the original."""

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, Callable[[], bool]]:
        shipped = FileSystemLoader(SHIPPED / "templates")
        if template.startswith(_ORIGINAL):
            return shipped.get_source(environment, template.removeprefix(_ORIGINAL))
        source, file, is_current = super().get_source(environment, template)
        original = SHIPPED / "templates" / template
        if original.is_file() and not original.samefile(file):
            body = environment.parse(shipped.get_source(environment, template)[0]).body
            macros = [node.name for node in body if isinstance(node, nodes.Macro) and not node.name.startswith("_")]
            own = {macro.name for macro in environment.parse(source, template, file).find_all(nodes.Macro)}
            if own and not any(map(_prints, body)) and (missing := [name for name in macros if name not in own]):
                source += f'{{% import "{_ORIGINAL}{template}" as _original with context %}}'
                source += "".join(f"{{% set {name} = _original.{name} %}}" for name in missing)
        return source, file, is_current


def _prints(node: nodes.Node) -> bool:
    if isinstance(node, nodes.Output):
        return any(not isinstance(part, nodes.TemplateData) or part.data.strip() for part in node.nodes)
    return not isinstance(node, nodes.Macro | nodes.Import | nodes.FromImport | nodes.Assign)


class Bytecode(FileSystemBytecodeCache):
    """A cache that is damaged or can't be written costs time, and nothing else."""

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(Exception):  # Unpickling can raise anything.
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            super().dump_bytecode(bucket)


def environment(project: Project) -> Environment:
    """A project's own templates override the shipped ones, file by file."""
    own = (project.root / "templates").rglob("[!.]*")  # On a USB stick, macOS puts a "._" file beside each.
    refuse_other_encodings(file for file in own if file.suffix in (".j2", ".html") and file.is_file())
    env = _Environment(
        loader=_Loader([project.root / "templates", SHIPPED / "templates"]),
        bytecode_cache=Bytecode(pattern="fightbook-%s.cache"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    env.globals.update(conditions=conditions, costs=costs, diagrams=diagrams, entries=entries, foes=foes)
    env.globals.update(pictures=pictures, is_retold=is_retold, paler=paler, readable=readable)
    return env


@contextmanager
def template_errors() -> Iterator[None]:
    try:
        yield
    except TemplateError as error:
        # Jinja rewrites the traceback so that its frames point into the templates.
        frames = [frame for frame in extract_tb(error.__traceback__) if not frame.filename.endswith(".py")]
        place = f"{frames[-1].filename}:{frames[-1].lineno}:1: " if frames else ""
        raise FightbookError(f"{place}error [template] {error.message}") from None
