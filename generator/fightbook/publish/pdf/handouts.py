"""Players' handouts as volumes: sheets or cards."""

from collections.abc import Collection

import segno
from markupsafe import Markup

from fightbook.engine.learning_links import character_link
from fightbook.rules.model import Entry, Style, System
from fightbook.rules.names import slug
from fightbook.rules.party import Member
from fightbook.views import handouts
from fightbook.views.handouts import Handout
from fightbook.views.prose import Prose

from .model import Flow, Section, Volume
from .shop import Shop, anchor

PARTY_FILE = "party.pdf"

_SHEET_FITS = ("", "tight", "tighter", "tightest")
_CARD_FITS = ("", "small")
_QR_MODULE_MM = 0.42  # Phone cameras need about 0.35 mm, and inkjets blur.
_LONGEST_QR_LINK = 1000


def party_handouts(shop: Shop, party: list[Member], cards: bool) -> dict[str, Volume]:
    """By file name: one for each character, and one for all."""
    sections = []
    for member in party:
        handout = handouts.for_character(shop.book, member)
        site_url = shop.book.project.site_url
        link = character_link(site_url, member.character) if site_url else ""
        sections.append(_cards(shop, handout) if cards else _sheet(shop, handout, link))
    names = _file_names([section.name for section in sections])
    return {
        **{name: Volume(each.name, (each,), "loose") for name, each in zip(names, sections, strict=True)},
        PARTY_FILE: Volume(f"{shop.book.project.title}: the party", tuple(sections), "loose" if cards else "sheets"),
    }


def style_handout(shop: Shop, system: System, style: Style) -> Volume:
    site_url = shop.book.project.site_url
    handout = handouts.for_style(shop.book, system, style)
    link = character_link(site_url, handout.character) if site_url else ""
    return Volume(f"{style.name} ({system.short_name})", (_sheet(shop, handout, link),), "loose")


def _file_names(names: list[str]) -> list[str]:
    """A character who is called Party must not take the whole party's file."""
    taken = {slug(name) for name in names}
    spare = next(stem for n in range(2, len(names) + 3) if (stem := f"party-{n}") not in taken)
    return [f"{spare}.pdf" if f"{slug(name)}.pdf" == PARTY_FILE else f"{slug(name)}.pdf" for name in names]


def _sheet(shop: Shop, handout: Handout, link: str) -> Section:
    # Each player's anchors must differ from the others' in the party's file.
    prefix = f"{slug(handout.name)}/"
    prose = _prose(shop, handout.system, prefix, {entry.ref for entry in handout.entries()})
    html = shop.render("handout.html.j2", handout=handout, prose=prose, prefix=prefix, link=link, qr=_qr_code(link))
    flow = Flow(html, _SHEET_FITS if handout.is_personal else _SHEET_FITS[:2], aim=2 if handout.is_personal else None)
    return Section(handout.name, shop.design("handout.css.j2"), flow)


def _cards(shop: Shop, handout: Handout) -> Section:
    prose = _prose(shop, handout.system, "", ())
    faces = [shop.render("card.html.j2", handout=handout, held=held, prose=prose) for held in handout.held]
    if handout.rules.terms or handout.rules.tables:
        faces.append(shop.render("card_terms.html.j2", handout=handout, prose=prose))
    cards = tuple(Flow(face, _CARD_FITS, aim=1) for face in faces)
    sheet = Flow(shop.render("card_sheet.html.j2", handout=handout))
    return Section(handout.name, shop.design("cards.css.j2"), sheet, cards)


def _prose(shop: Shop, system: System, prefix: str, printed: Collection[str]) -> Prose:
    """Tables and rolls that a rule shows in place are printed once, after the rules."""

    def href(entry: Entry) -> str | None:
        return f"#{prefix}{anchor(entry)}" if entry.ref in printed else None

    return shop.prose(system, href, lambda entry: Markup(shop.macros("entries.html.j2").see(entry, href(entry))))


def _qr_code(link: str) -> dict[str, object] | None:
    if not link or len(link) > _LONGEST_QR_LINK:
        return None
    code = segno.make(link, error="m" if len(link) < 300 else "l", micro=False)
    return {"src": code.svg_data_uri(border=4), "mm": round(code.symbol_size(border=4)[0] * _QR_MODULE_MM, 1)}
