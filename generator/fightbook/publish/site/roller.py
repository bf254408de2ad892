"""The roller's part of the site: the scripts, the engine, and each system's programs."""

from fightbook.engine.rolling.form import fields, form
from fightbook.publish.runtime.assets import bundles
from fightbook.publish.runtime.pyodide import runtime_files

from .context import SiteContext, SiteFiles


def files(context: SiteContext) -> SiteFiles:
    made: SiteFiles = {**bundles(), **runtime_files()}
    for system in context.book.systems.values():
        rollers = {name: {"program": program, "form": form(program, {})} for name, program in system.programs().items()}
        inputs = {"specs": system.inputs, "die": system.die, **fields(system.inputs, {}, system.die)}
        made |= context.data_file(f"rollers/{system.id}", rollers) | context.data_file(f"inputs/{system.id}", inputs)
    return made
