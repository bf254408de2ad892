"""Mends a fault in WeasyPrint's line breaking. It uses a private name, hence the pinned version.

When a run of text fits its line but for a final space, as before a link, WeasyPrint breaks after the first word.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from weasyprint.layout import inline
from weasyprint.text.line_break import split_first_line


@contextmanager
def hanging_spaces() -> Iterator[None]:
    inline.split_first_line = _split_first_line
    try:
        yield
    finally:
        inline.split_first_line = split_first_line


def _split_first_line(text: str, style: Any, context: Any, width: float | None, *others: Any, **named: Any) -> Any:
    split = layout, _, rest, *_ = split_first_line(text, style, context, width, *others, **named)
    if rest and text.endswith(" ") and " " not in layout.text:
        _, _, rest_without_space, *_ = split_first_line(text[:-1], style, context, width, *others, **named)
        if rest_without_space is None:
            return split_first_line(text, style, context, None, *others, **named)
    return split
