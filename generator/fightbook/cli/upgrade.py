"""`fightbook upgrade`."""

from fightbook.rules.project import find_project
from fightbook.rules.reading.yaml_reader import FORMAT

from .options import ProjectOption


def upgrade(project: ProjectOption = None) -> None:
    """Rewrite a project's rules in the present format, and list what changed."""
    from fightbook.importing import upgrading

    found = find_project(project)
    if found.format == FORMAT:
        print(f"The rules are in format {FORMAT} already. Nothing was changed.")
        return
    moved = upgrading.upgrade(found)
    for place, what in moved:
        print(f"{place}: {what}")
    print(f"{'' if moved else 'No rule had to change. '}The project's settings now say format {FORMAT}.")
