"""What the site adds to rules prose: headings that can be linked to, and tables that scroll."""

from collections.abc import Sequence
from dataclasses import dataclass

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
    _headings: list[Heading] | None = None

    def outlined(self, text: str) -> tuple[Markup, list[Heading]]:
        """A page's main text with an id on each top heading, and the list of those."""
        headings: list[Heading] = []
        self._headings = headings
        try:
            return self.block(text), headings
        finally:
            self._headings = None

    def _html(self, tokens: Sequence[Token]) -> Markup:
        ids = HeadingIds()
        wrapped = []
        for index, token in enumerate(tokens):
            if token.type == "table_open":
                wrapped += [Token("html_block", "", 0, content=SCROLLER), token]
            elif token.type == "table_close":
                wrapped += [token, Token("html_block", "", 0, content="</div>")]
            elif token.type == "heading_open" and token.tag == "h2" and self._headings is not None:
                label = self.plain_of(tokens[index + 1])
                self._headings.append(Heading(ids.next(label), label))
                wrapped.append(token.copy(attrs={"id": self._headings[-1].id}))
            else:
                wrapped.append(token)
        return super()._html(wrapped)
