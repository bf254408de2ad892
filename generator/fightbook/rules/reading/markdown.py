"""The one parser for rules prose: Markdown with tables and [[links]], and no raw HTML."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cache, lru_cache

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from fightbook.rules.catalog import Catalog, Target, UnknownError

LINK = re.compile(r"(!?)\[\[([^\[\]|]{1,200}?)(?:\\?\|([^\[\]]{1,200}))?\]\]")
_WIDE = "#wide"
_OPEN_BRACKETS = 4  # Inside one another, in a link's label.
# Emphasis, code or a web link, as opposed to a stray asterisk or underscore.
MARKUP = re.compile(r"(?<![\w*])(\*{1,3}|_{1,3}|`)(?=[^\s*_]).{1,200}?(?<![\s*_])\1(?![\w*])|\]\((?:http|mailto)")
_UNDER_HEADINGS = re.compile(r"^(?=.*\|)(?=.*-)[ >|:-]++$", re.M)
_BARE = re.compile(r"(?!\d+[.)])[+−]?[^\W_][^\n*_`\[\\&<]*")
# Markdown takes no space or unpaired bracket in an address, but file names have them.
_LOOSE_PICTURE = re.compile(
    r"""!\[(?P<alt>[^\[\]]{0,1000})\] ?\(\s?(?P<file>[^\n"\[\]]{1,300}?\.[a-z]\w{1,4}(?:#wide)?)"""
    r"""(?:\s+["'“‘](?P<caption>[^\[\]]{0,1000}?)["'”’])?\s?\)""",
    re.I,
)
_LOOSE_LINK = re.compile(r'\[(?P<label>[^\[\]]{1,1000})\]\((?P<address>(?:https?://|mailto:)[^\n"()]{1,1000})\)', re.I)
_WEB_ADDRESS = re.compile(r"(https?://|mailto:)", re.I)


@cache
def parser() -> MarkdownIt:
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    markdown.inline.ruler.before("link", "reference_link", _reference_link)
    markdown.inline.ruler.before("link", "too_deep", _too_deep)
    markdown.inline.ruler.after("image", "loose_picture", _loose_picture)
    markdown.inline.ruler.after("image", "loose_link", _loose_link)
    markdown.core.ruler.before("block", "labels_in_tables", _labels_in_tables)
    markdown.core.ruler.push("embed", _embeds)
    markdown.core.ruler.push("figure", _figures)
    markdown.core.ruler.push("sidebar", _sidebars)
    return markdown


@lru_cache(maxsize=2048)
def parsed(text: str, *, inline: bool = False) -> Sequence[Token]:
    """Checks, pages, previews and search all read one text, and share its tokens. Copy one to change it."""
    return parser().parseInline(text.strip()) if inline else parser().parse(text)


def escaped(text: str) -> str:
    """Plain text as prose that shows just that text."""
    return re.sub(r"[\\`*_\[\]<&]", r"\\\g<0>", text)


def has_markup(text: str) -> bool:
    return bool(LINK.search(text) or MARKUP.search(text))


def is_bare(text: str) -> bool:
    """Whether it is sure to be one paragraph of plain words, which needs no parsing."""
    return bool(_BARE.fullmatch(text))


def plain_text(blocks: Iterable[Token], label_of: Callable[[Token], str]) -> str:
    """Prose without its markup. `label_of` gives the words of a [[link]]."""

    def words(token: Token) -> str:
        if token.type in ("reference", "embed"):
            return label_of(token)
        return " " if token.type in ("softbreak", "hardbreak") else token.content

    return " ".join(" ".join("".join(map(words, block.children)) for block in blocks if block.children).split())


def target_of(link: Token, catalog: Catalog, system: str) -> Target:
    """What a [[link]] or an ![[embedding]] names. Raises UnknownError."""
    name = link.meta["target"]
    if not link.meta["embed"]:
        return catalog.link(system, name)
    for categories in (("table", "roll"), ("maneuver",)):
        with suppress(UnknownError):
            return catalog.link(system, name, categories)
    other = catalog.link(system, name)
    cure = "Only a table, a roll or a maneuver can be shown in place. Without the '!' it is a link."
    raise UnknownError(f"{other.name} is a {other.category}. {cure}")


def is_web_address(address: str) -> bool:
    return bool(_WEB_ADDRESS.match(address))


def _reference_link(state: StateInline, silent: bool) -> bool:
    found = LINK.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if not silent:
        token = state.push("reference", "", 0)
        token.markup = found[0].split("\n")[0].split("|")[0]
        token.meta = {"embed": bool(found[1]), "target": " ".join(found[2].split()), "label": found[3]}
    state.pos = found.end()
    return True


def _loose_picture(state: StateInline, silent: bool) -> bool:
    found = _LOOSE_PICTURE.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if not silent:
        token = state.push("image", "img", 0)
        token.content = found["alt"]
        token.attrs = {"src": state.md.normalizeLink(found["file"]), "alt": "", "title": found["caption"] or ""}
    state.pos = found.end()
    return True


def _loose_link(state: StateInline, silent: bool) -> bool:
    found = _LOOSE_LINK.match(state.src, state.pos, state.posMax)
    if not found or state.linkLevel:
        return False
    if not silent:
        state.push("link_open", "a", 1).attrs = {"href": state.md.normalizeLink(found["address"].strip())}
        state.push("text", "", 0).content = found["label"]
        state.push("link_close", "a", -1)
    state.pos = found.end()
    return True


def _labels_in_tables(state: StateCore) -> None:
    """The bar in [[id|label]] would otherwise end a table's cell."""

    def kept_whole(link: re.Match[str]) -> str:
        return re.sub(r"\\?\|", r"\\|", link[0])

    if "|" in state.src and not state.inlineMode:
        blocks = state.src.split("\n\n")
        state.src = "\n\n".join(LINK.sub(kept_whole, each) if _UNDER_HEADINGS.search(each) else each for each in blocks)


def _too_deep(state: StateInline, silent: bool) -> bool:
    """Ends the search for a label's closing bracket early. Each open bracket makes the parser read the rest again."""
    if silent and state.level > _OPEN_BRACKETS and state.src.startswith(("[", "!["), state.pos):
        state.pos = state.posMax
        return True
    return False


def _embeds(state: StateCore) -> None:
    """A paragraph of nothing but ![[id]] becomes a block, so that a table is not put inside a <p>."""
    for opening, inline, closing in zip(state.tokens, state.tokens[1:], state.tokens[2:], strict=False):
        parts = [child for child in inline.children or () if child.type != "softbreak"]
        if opening.type == "paragraph_open" and parts and all(part.meta.get("embed") for part in parts):
            opening.hidden = closing.hidden = True
            for part in parts:
                part.type = "embed"


def _figures(state: StateCore) -> None:
    """A picture alone in its paragraph is a figure: its title is its caption, and "#wide" gives it the full width."""
    for opening, inline, closing in zip(state.tokens, state.tokens[1:], state.tokens[2:], strict=False):
        for picture in (child for child in inline.children or () if child.type == "image"):
            source = str(picture.attrs["src"])
            picture.attrs["src"] = source.removesuffix(_WIDE)
            if opening.type == "paragraph_open" and not opening.hidden and inline.children == [picture]:
                opening.tag = closing.tag = "figure"
                picture.meta["caption"] = picture.attrs.get("title", "")
                if source.endswith(_WIDE):
                    opening.attrs["class"] = "fb-wide"


def _sidebars(state: StateCore) -> None:
    """A quotation that opens with a heading is a sidebar. Its title is no part of the text's outline."""
    open_quotes: list[Token] = []
    for index, token in enumerate(state.tokens):
        if token.type == "blockquote_open":
            open_quotes.append(token)
            if (title := state.tokens[index + 1]).type == "heading_open":
                end = state.tokens[index + 3]
                token.tag, token.attrs["class"], token.attrs["role"] = "div", "fb-sidebar", "note"
                title.type, title.tag, title.attrs["class"] = "paragraph_open", "p", "fb-sidebar-title"
                end.type, end.tag = "paragraph_close", "p"
        elif token.type == "blockquote_close":
            token.tag = open_quotes.pop().tag
