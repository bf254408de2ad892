"""Mends a fault in WeasyPrint's line breaking. It uses a private name, hence the pinned version.

When a run of text fits its line but for a final space, as before a link, WeasyPrint breaks after the first word.
"""

from typing import Any

from weasyprint.text.line_break import split_first_line


def split_with_hanging_space(
    text: str, style: Any, context: Any, width: float | None, *others: Any, **named: Any
) -> Any:
    split = layout, _, rest, *_ = split_first_line(text, style, context, width, *others, **named)
    if rest and text.endswith(" ") and " " not in layout.text:
        _, _, rest_without_space, *_ = split_first_line(text[:-1], style, context, width, *others, **named)
        if rest_without_space is None:
            return split_first_line(text, style, context, None, *others, **named)
    return split
