"""`fightbook handout`: a sheet or a deck of cards for each character in a party."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from fightbook.publish.failures import print_warnings
from fightbook.rules.load import load
from fightbook.rules.party import read_party

from .options import PaperOption, ProjectOption


def handout(
    party: Annotated[Path, typer.Argument(metavar="PARTY.yaml", help="The party file.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder for the PDFs.", file_okay=False)],
    paper: PaperOption = None,
    cards: Annotated[bool, typer.Option("--cards", help="Make 63 × 88 mm cards in place of sheets.")] = False,
    project: ProjectOption = None,
) -> None:
    """Print a handout for each character, party.pdf with all of them, and foes.pdf for the other sides."""
    from fightbook.publish.pdf.handouts import FOES_FILE, PARTY_FILE, party_handouts, sides
    from fightbook.publish.pdf.print_templates import PrintTemplates
    from fightbook.publish.pdf.saving import refuse_foreign_files, save
    from fightbook.publish.pdf.workers import print_volumes
    from fightbook.publish.progress import progress_bar
    from fightbook.publish.templating import template_errors

    book = load(project)
    print_warnings(book)
    members = read_party(party, book)
    for member in members:
        for warning in member.warnings:
            print(warning, file=sys.stderr)

    with template_errors():
        volumes = party_handouts(PrintTemplates(book, paper or book.project.paper), members, cards)
    refuse_foreign_files(out, volumes)
    with progress_bar() as progress:
        files = print_volumes(volumes, None, progress)
    save(out, files)

    players, foes = sides(members)
    for member, name in zip(players, files, strict=False):
        cost = member.assessment["cost_text"]
        print(f"{out / name}: {member.character['name']}" + (f", {cost} in all" if cost else ""))
    if players:
        who = "all the players" if foes else "everyone"
        print(f"{out / PARTY_FILE}: {who}. Print it {'single' if cards else 'double'}-sided, at actual size.")
    if foes:
        print(f"{out / FOES_FILE}: {len(foes)} {'foe' if len(foes) == 1 else 'foes'}, for the GM.")
