"""Paper for the table, as volumes: players' sheets or cards, and the GM's page of foes."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import count
from math import inf

import segno
from markupsafe import Markup

from fightbook.engine.fighters.links import character_link
from fightbook.engine.names import slug
from fightbook.engine.sheets.foes import foes_among
from fightbook.rules.checks.ids import DEVICE_NAMES
from fightbook.rules.model import Entry, Style, System
from fightbook.rules.party import Member
from fightbook.views import handouts
from fightbook.views.handouts import Handout
from fightbook.views.prose import Prose

from .print_templates import PrintTemplates, anchor
from .volumes import Flow, Section, Volume

PARTY_FILE, FOES_FILE = "party.pdf", "foes.pdf"

# Spacing gives way, then what to learn next, then the steps that an entry's own text retells, which may leave room
# for spacing again. The pictures go last.
# Each has the most characters that are worth a try in it, hidden ones included.
_SHEET_FITS = {
    "pictured": 10_000,
    "pictured tighter": 14_000,
    "pictured tighter tightest brief-offers": 16_000,
    "pictured tighter tightest no-offers": 17_000,
    "pictured tighter no-offers bare": inf,
    "pictured tighter tightest no-offers bare": inf,
    "tighter tightest no-offers bare": inf,
}
# Each has the most maneuvers that a style's handout holds on one sheet in it.
_STYLE_FITS = {"pictured tight": 15, "pictured tighter": 22, "pictured tighter tightest": inf}
_FOES_FITS = ("", "tight")
# "roomy" has a large picture. "bare" leaves out steps that follow no standard procedure.
_CARD_FITS = ("roomy", "", "small", "bare", "bare small")
_QR_MODULE_MM = 0.42  # Phone cameras need about 0.35 mm, and inkjets blur.
_LONGEST_QR_LINK = 2953  # All that a QR code can hold.
_LONGEST_STEM = 120  # Bytes. File systems allow 255.


@dataclass(frozen=True)
class _QrCode:
    link: str
    src: str  # Empty if the link is too long.
    mm: float


def sides(members: list[Member]) -> tuple[list[Member], list[Member]]:
    """The players, and their foes."""
    foe_ids = {each["id"] for each in foes_among([member.character for member in members])}
    players = [each for each in members if each.character["id"] not in foe_ids]
    return players, [each for each in members if each.character["id"] in foe_ids]


def party_handouts(templates: PrintTemplates, party: list[Member], cards: bool) -> dict[str, Volume]:
    """By file name: one for each player, one for them all, and one for their foes."""
    players, foes = sides(party)
    sections = []
    for number, member in enumerate(players):
        handout = handouts.for_character(templates.book, member)
        # Each player's anchors must differ from the others' in the party's file.
        sections.append(_cards(templates, handout) if cards else _sheet(templates, handout, prefix=f"{number}/"))
    names = file_names([section.name for section in sections], reserved=[FOES_FILE] if foes else [])
    volumes = {name: Volume(each.name, (each,), "loose") for name, each in zip(names, sections, strict=True)}
    title = templates.book.project.title
    if players:
        volumes[PARTY_FILE] = Volume(f"{title}: the party", tuple(sections), "loose" if cards else "sheets")
    if foes:
        volumes[FOES_FILE] = Volume(f"{title}: the foes", (_foes_page(templates, foes),), "loose")
    return volumes


def style_handout(templates: PrintTemplates, system: System, style: Style) -> Volume:
    sheet = _sheet(templates, handouts.for_style(templates.book, system, style))
    return Volume(f"{style.name} ({system.short_name})", (sheet,), "loose")


def file_names(names: list[str], reserved: Collection[str] = ()) -> list[str]:
    """Each is its own on any file system. A character who is called Party does not take the whole party's file."""
    stems = [slug(name).encode()[:_LONGEST_STEM].decode(errors="ignore") for name in names]
    stems = [stem if any(map(str.isalnum, stem)) else "character" for stem in stems]
    wanted = {stem.casefold() for stem in stems}
    taken = {*(file.removesuffix(".pdf") for file in (PARTY_FILE, *reserved)), *DEVICE_NAMES}
    files = []
    for stem in stems:
        free = stem
        if stem.casefold() in taken:
            free = next(each for n in count(2) if (each := f"{stem}-{n}").casefold() not in taken | wanted)
        taken.add(free.casefold())
        files.append(f"{free}.pdf")
    return files


def _sheet(templates: PrintTemplates, handout: Handout, prefix: str = "") -> Section:
    prose = _prose(templates, handout.system, prefix, {entry.ref for entry in handout.entries()})
    qr = _qr_code(templates, handout)
    html = templates.render("handout.html.j2", handout=handout, prose=prose, prefix=prefix, qr=qr)
    # Every build that changes a maneuver makes its styles' handouts again, so they get one layout and no trials.
    fit = next(each for each, most in _STYLE_FITS.items() if len(handout.held) <= most)
    length = len(Markup(html).striptags())
    fits = tuple(each for each, most in _SHEET_FITS.items() if length <= most)
    flow = Flow(html, fits if handout.is_personal else (fit,), aim=2)
    return Section(handout.name, templates.design("handout.css.j2"), flow)


def _foes_page(templates: PrintTemplates, foes: list[Member]) -> Section:
    blocks = handouts.for_foes(foes)
    proses = {system.id: _prose(templates, system) for system, _ in blocks}
    html = templates.render("foes_page.html.j2", blocks=blocks, proses=proses, stat_line=handouts.stat_line)
    return Section("Foes", templates.design("foes_page.css.j2"), Flow(html, _FOES_FITS, aim=1))


def _cards(templates: PrintTemplates, handout: Handout) -> Section:
    values = {"handout": handout, "prose": _prose(templates, handout.system)}
    faces = [Flow(templates.render("card.html.j2", held=held, **values), _CARD_FITS, aim=1) for held in handout.held]
    rules = handout.rules
    others = [templates.render("card_fight.html.j2", **values)]
    others += [templates.render("card_procedure.html.j2", procedure=each, **values) for each in rules.procedures]
    if rules.terms or rules.tables or rules.mentioned or handout.rolls or handout.harm_tables:
        others.append(templates.render("card_terms.html.j2", **values))
    others.append(templates.render("card_character.html.j2", qr=_qr_code(templates, handout), **values))
    cards = (*faces, *(Flow(html, _CARD_FITS[1:3], aim=1) for html in others))
    sheet = Flow(templates.render("card_sheet.html.j2", handout=handout))
    return Section(handout.name, templates.design("cards.css.j2"), sheet, cards)


def _prose(templates: PrintTemplates, system: System, prefix: str = "", printed: Collection[str] = ()) -> Prose:
    """Tables and rolls that a rule shows in place are printed once, after the rules."""

    def href(entry: Entry) -> str | None:
        return f"#{prefix}{anchor(entry)}" if entry.ref in printed else None

    return templates.prose(system, href, lambda entry: Markup(templates.entry_macros.see(entry, href(entry))))


def _qr_code(templates: PrintTemplates, handout: Handout) -> _QrCode | None:
    if not templates.book.project.site_url:
        return None
    link = character_link(templates.book.project.site_url, handout.character)
    if len(link.encode()) > _LONGEST_QR_LINK:
        return _QrCode(link, "", 0)
    code = segno.make(link, error="m" if len(link) < 300 else "l", micro=False)
    return _QrCode(link, code.svg_data_uri(border=4), round(code.symbol_size(border=4)[0] * _QR_MODULE_MM, 1))
