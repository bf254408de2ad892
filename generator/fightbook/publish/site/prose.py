"""What the site adds to rules prose: headings that can be linked to, and tables that scroll."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from markdown_it.token import Token
from markupsafe import Markup

from fightbook.views.outline import HeadingIds
from fightbook.views.prose import Prose

SCROLLER = '<div class="fb-scroll" tabindex="0" role="group" aria-label="Table">'


@dataclass(frozen=True)
class Heading:
    id: str
    label: str


class SiteProse(Prose):
    def outlined(self, text: str) -> tuple[Markup, list[Heading]]:
        """A page's main text with an id on each top heading, and the list of those."""
        tokens, ids, headings = self._block_tokens(text, shift=0), HeadingIds(), []
        for token, words in pairwise(tokens):
            if token.type == "heading_open" and token.tag == "h2":
                label = self.plain_of(words)
                headings.append(Heading(ids.next(label), label))
                token.attrs = {"id": headings[-1].id}
        return self._html(tokens), headings

    def _html(self, tokens: Sequence[Token]) -> Markup:
        wrapped = []
        for token in tokens:
            if token.type == "table_open":
                wrapped += [Token("html_block", "", 0, content=SCROLLER), token]
            elif token.type == "table_close":
                wrapped += [token, Token("html_block", "", 0, content="</div>")]
            else:
                wrapped.append(token)
        return super()._html(wrapped)
