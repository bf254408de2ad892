"""The rulebook beside plain WeasyPrint. Each gets a process of its own, because Fightbook alters WeasyPrint."""

import re
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from fightbook.publish.pdf.jobs import render_all, site_pdfs
from fightbook.publish.pdf.volumes import Volume
from fightbook.rules.load import load

from .pairs import CHECKOUT, Row, run, seconds


def measure(_: Path, runs: int) -> Iterator[Row]:
    """Once each, as plain WeasyPrint takes minutes."""
    ours, theirs = (seconds(partial(run, __name__, side, cwd=CHECKOUT)) for side in ("ours", "plain"))
    yield Row("The rulebook PDF, on one core", "WeasyPrint with `target-counter`", ours, theirs, "s", 1)


def _with_target_counter(volume: Volume) -> None:
    """The same HTML and CSS as one document, with counters where Fightbook leaves blanks for page numbers."""
    from weasyprint import CSS, HTML
    from weasyprint.text.fonts import FontConfiguration

    design = volume.sections[0].design
    css = design.css.replace('content: "000"; text-align:', "content: counter(page); text-align:")
    css, found = re.subn(r'content: "([^"]*?)000?(\)?)";', r'content: "\1" target-counter(attr(href), page) "\2";', css)
    assert found, "The stylesheet no longer writes its blanks as zeros."
    css += "".join(
        f'@font-face {{ font-family: "{font.family}"; src: url("{font.file.as_uri()}"); font-weight: {font.weight};'
        f" font-style: {'italic' if font.italic else 'normal'} }}"
        for font in design.fonts
    )
    body = "".join(
        f'<div style="break-before: page; {style}">{content}</div>'
        for section in volume.sections
        for style, content in re.findall(r'style="(.*?)">\s*<body>(.*)</body>', section.flow.html, re.DOTALL)
    )
    fonts = FontConfiguration()
    html = HTML(string=f'<!doctype html><html lang="en" style="--accent: #888"><body>{body}')
    html.write_pdf(stylesheets=[CSS(string=css, font_config=fonts)], font_config=fonts, pdf_tags=True)


if __name__ == "__main__":
    rulebook = site_pdfs(load(CHECKOUT), "a4")["print/rulebook.pdf"]
    if sys.argv[1] == "ours":
        render_all({"rulebook": rulebook}, None, workers=1)
    else:
        _with_target_counter(rulebook())
