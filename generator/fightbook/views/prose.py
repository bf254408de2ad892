"""Rules prose as HTML or plain text. Only the caller knows where a link or picture ends up, so it says."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import deepcopy
from itertools import pairwise
from pathlib import Path
from typing import Any

from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from markupsafe import Markup, escape

from fightbook.engine.program.definition import Part
from fightbook.rules.model import Entry, Rulebook, System
from fightbook.rules.reading.images import find_image
from fightbook.rules.reading.markdown import is_bare, parsed, parser, plain_text, target_of

from .direction import FROM_RIGHT, LEFT_RUN, is_from_right

_HEADING = ("heading_open", "heading_close")


class Prose:
    def __init__(
        self,
        book: Rulebook,
        system: System,
        href: Callable[[Entry], str | None],
        embed: Callable[[Entry], Markup] | None = None,
        image: Callable[[Path], str] | None = None,
        on_heading: Callable[[str], None] = lambda _: None,
    ) -> None:
        self.book = book
        self.system = system
        self.href = href
        self._embed = embed
        self._image = image
        self._on_heading = on_heading

    def block(self, text: str, shift: int = 0) -> Markup:
        """`shift` moves headings down. The page has its own first-level heading, so "#" counts as "##"."""
        return self._html(self._block_tokens(text, shift))

    def _block_tokens(self, text: str, shift: int) -> list[Token]:
        tokens = [
            token.copy(tag=f"h{min(max(int(token.tag[1]), 2) + shift, 6)}") if token.type in _HEADING else token
            for token in parsed(text)
        ]
        if self.book.project.language.is_from_right or FROM_RIGHT.search(text):
            self._direct_blocks(tokens := deepcopy(tokens))
        return tokens

    def inline(self, text: str) -> Markup:
        tokens = parsed(text, inline=True)
        if FROM_RIGHT.search(text) and self._direction(tokens) == "rtl":
            tokens = deepcopy(tokens)
            _keep_codes_whole(tokens[0])
            return Markup('<bdi dir="rtl">{}</bdi>').format(self._html(tokens))
        return self._html(tokens)

    def plain(self, text: str) -> str:
        return " ".join(text.split()) if is_bare(text) else self.plain_of(*parsed(text))

    def plain_of(self, *blocks: Token) -> str:
        return plain_text(blocks, lambda token: self._target(token)[1])

    def parts(self, parts: Iterable[Part]) -> Markup:
        def html(part: Part) -> str:
            text = self.link(self.book.entry(part["ref"]), part["text"]) if "ref" in part else escape(part["text"])
            return f"<strong>{text}</strong>" if part.get("strong") else text

        return Markup("".join(map(html, parts)))

    def link(self, entry: Entry, label: str = "") -> Markup:
        address = self.href(entry)
        if address is None:
            return escape(label or entry.name)
        ref, address, label = escape(entry.ref), escape(address), escape(label or entry.name)
        return Markup(f'<a class="fb-link" data-ref="{ref}" href="{address}">{label}</a>')

    def _direction(self, tokens: Sequence[Token]) -> str:
        parts = (child for token in tokens for child in token.children or ())
        words = " ".join(self._target(part)[1] if "target" in part.meta else part.content for part in parts)
        return "rtl" if is_from_right(words, self.book.project.language.is_from_right) else "ltr"

    def _direct_blocks(self, tokens: list[Token]) -> None:
        """Each paragraph, list or table is read in the direction of most of its words."""
        starts = [index for index, token in enumerate(tokens) if token.level == 0 and token.nesting == 1]
        for start, end in pairwise([*starts, len(tokens)]):
            tokens[start].attrs["dir"] = direction = self._direction(tokens[start:end])
            for token in tokens[start:end] if direction == "rtl" else ():
                _keep_codes_whole(token)

    def _html(self, tokens: Sequence[Token]) -> Markup:
        return Markup(_RENDERER.render(tokens, parser().options, {"prose": self}))

    def _target(self, token: Token) -> tuple[Entry | None, str]:
        """The entry, unless a house rule bans it, and the link's label."""
        target = target_of(token, self.book.catalog, self.system.id)
        return None if target.banned else self.book.entry(target.ref), token.meta["label"] or target.name

    def _reference(self, token: Token) -> str:
        entry, label = self._target(token)
        if token.type == "embed" and entry and self._embed:
            return f"{self._embed(entry)}\n"
        html = str(self.link(entry, label) if entry else escape(label))
        return f"<p>{html}</p>\n" if token.type == "embed" else html

    def _picture(self, token: Token) -> str:
        path = find_image(str(token.attrs["src"]), self.system.folders, self.book.project.root)
        picture = escape(token.content)
        if path and self._image:
            picture = Markup('<img src="{}" alt="{}">').format(self._image(path), token.content)
        caption = token.meta.get("caption")
        return str(picture + Markup("<figcaption>{}</figcaption>").format(caption) if caption else picture)


class _Renderer(RendererHTML):
    """Each method renders the tokens of its name. A renderer is slow to make, so one serves the `Prose` in `env`."""

    def reference(self, tokens: Sequence[Token], index: int, _: Any, env: dict[str, Prose]) -> str:
        return env["prose"]._reference(tokens[index])

    embed = reference

    def image(self, tokens: Sequence[Token], index: int, _: Any, env: Mapping[str, Prose]) -> str:
        return env["prose"]._picture(tokens[index])

    def heading_open(self, tokens: Sequence[Token], index: int, options: Any, env: dict[str, Prose]) -> str:
        env["prose"]._on_heading(tokens[index + 1].content)
        return self.renderToken(tokens, index, options, env)


_RENDERER = _Renderer()


def _keep_codes_whole(line: Token) -> None:
    """Amid text that runs from the right, +1D would otherwise show as 1D+."""
    for token in line.children or ():
        if token.type == "text":
            html = ""
            for index, piece in enumerate(LEFT_RUN.split(token.content)):
                is_code = index % 2 and any(map(str.isdigit, piece))
                html += f'<bdi dir="ltr">{escape(piece)}</bdi>' if is_code else str(escape(piece))
            token.type, token.content = "html_inline", html
