"""What mkdocs.yml says to MkDocs, and what MkDocs says back."""

import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mkdocs.config.config_options import PathSpec
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException
from mkdocs.structure.files import File, InclusionLevel, set_exclusions
from mkdocs.utils.yaml import yaml_load

from fightbook.publish.build import output
from fightbook.rules.model import Project
from fightbook.rules.problems import FightbookError

_DIRTY_WARNING = "A 'dirty' build"  # A preview asks for one on purpose.


@dataclass(frozen=True)
class OwnPages:
    """What mkdocs.yml says of the project's hand-written pages."""

    folder: Path
    settings: dict[str, Any]

    @property
    def has_add_ons(self) -> bool:
        """Hooks and other plugins may read any file, and any page."""
        return bool(self.settings.get("hooks")) or self.settings.get("plugins") not in (None, ["fightbook"])

    def published(self) -> set[str]:
        """Paths within the folder, without those that mkdocs.yml keeps off the site."""
        config = MkDocsConfig()
        for key in ("exclude_docs", "draft_docs"):
            config[key] = PathSpec().run_validation(str(self.settings.get(key) or ""))
        files = [File(name, str(self.folder), "", False) for name in output.files_in(self.folder)]
        set_exclusions(files, config)
        return {file.src_uri for file in files if file.inclusion is InclusionLevel.INCLUDED}


def own_pages(project: Project) -> OwnPages:
    with mkdocs_errors(), project.config.open("rb") as file:
        settings = yaml_load(file)
    return OwnPages(project.root / str(settings.get("docs_dir") or "content"), settings)


@contextmanager
def mkdocs_errors() -> Iterator[None]:
    """MkDocs logs what is wrong and then aborts without saying. This raises one error with the reasons."""
    reasons: list[str] = []

    class Collector(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            if record.levelno >= logging.ERROR:
                reasons.append(record.getMessage())
            elif not record.getMessage().startswith(_DIRTY_WARNING):
                print(f"warning: {record.getMessage()}", file=sys.stderr)

    logger, collector = logging.getLogger("mkdocs"), Collector(logging.WARNING)
    logger.addHandler(collector)
    try:
        yield
    except MkDocsException as error:
        raise FightbookError("\n".join(reasons) or error.format_message()) from None
    finally:
        logger.removeHandler(collector)
