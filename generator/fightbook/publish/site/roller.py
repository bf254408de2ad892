"""The roller's part of the site: the scripts, the engine, and each system's programs."""

from fightbook.publish.runtime.assets import bundles
from fightbook.publish.runtime.pyodide import runtime_files

from .context import SiteContext, SiteFiles
from .roller_view import blank_form


def files(context: SiteContext) -> SiteFiles:
    systems = context.book.systems.values()
    made: SiteFiles = {**bundles(), **runtime_files()}
    made |= context.data_file("game-names", {system.id: system.short_name for system in systems})
    for system in systems:
        rollers = {
            name: {"program": program, "form": blank_form(program), "game": system.short_name}
            for name, program in system.programs().items()
        }
        made |= context.data_file(f"rollers/{system.id}", rollers)
    return made
