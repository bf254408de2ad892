"""What Fightbook uses of its dependencies' insides. A failure here means that an upgrade has changed one of them."""

import inspect
import re
from io import BytesIO
from pathlib import Path
from pkgutil import resolve_name
from zipfile import ZipFile

import pytest

ROOT = Path(__file__).parents[1]
PYODIDE = ROOT / "node_modules/pyodide"
HOMES = {
    "WeasyPrint": "generator/fightbook/publish/pdf/layout/",
    "Pyodide": "generator/browser/worker/pyodide/",
    "MkDocs": "generator/fightbook/publish/build/mkdocs_adapter/",
}
# What gives away that a file reaches into each.
SIGNS = {
    "WeasyPrint": r"(?m)^\s*(from|import) weasyprint|\._page_box|\.pango_layout|stream\._",
    "Pyodide": r"_(load|make)Snapshot|makeMemorySnapshot|\b_pyodide/|pyodide_js|pyodide\.asm\.mjs",
    "MkDocs": r"(?m)^\s*(from|import) mkdocs|_inject_js_into_html|_(populate|build)_page",
}


def changed(library, what):
    return f"{library} has changed {what}. Adapt {HOMES[library]} and this test, or go back to the pinned version."


@pytest.mark.parametrize("library", HOMES)
def test_one_place_knows_each_librarys_insides(library):
    folders = ("generator/fightbook/**/*.py", "generator/browser/**/*.js", "scripts/*.py", "scripts/*.js")
    sources = (path for pattern in folders for path in ROOT.glob(pattern))
    users = [
        path.relative_to(ROOT).as_posix() for path in sources if re.search(SIGNS[library], path.read_text("utf-8"))
    ]
    assert users
    assert [path for path in users if not path.startswith(HOMES[library])] == []
    assert HOMES[library].removeprefix("generator/fightbook/") in (ROOT / "docs/architecture.md").read_text("utf-8")


@pytest.mark.parametrize(
    ("library", "name", "parameters"),
    [
        (
            "WeasyPrint",
            "weasyprint.layout.block:columns_layout",
            "context box bottom_space skip_stack containing_block page_is_empty absolute_boxes fixed_boxes "
            "adjoining_margins first_letter_style first_line_style",
        ),
        (
            "WeasyPrint",
            "weasyprint.layout.block:block_box_layout",
            "context box bottom_space skip_stack containing_block page_is_empty absolute_boxes fixed_boxes "
            "adjoining_margins first_letter_style first_line_style discard max_lines",
        ),
        ("WeasyPrint", "weasyprint.layout.block:block_level_width", "box containing_block with_min_max"),
        ("WeasyPrint", "weasyprint.layout.block:collapse_margin", "adjoining_margins"),
        ("WeasyPrint", "weasyprint.layout.column:_create_column_box", "box containing_block children width position_y"),
        (
            "WeasyPrint",
            "weasyprint.layout.inline:split_first_line",
            "text style context max_width justification_spacing is_line_start minimum",
        ),
        ("MkDocs", "mkdocs.livereload:LiveReloadServer._inject_js_into_html", "self content epoch"),
        ("MkDocs", "mkdocs.structure.files:set_exclusions", "files config"),
        ("MkDocs", "mkdocs.commands.build:_populate_page", "page config files dirty"),
        ("MkDocs", "mkdocs.commands.build:_build_page", "page config doc_files nav env dirty excluded"),
    ],
)
def test_a_function_that_is_called_or_replaced_has_the_same_parameters(library, name, parameters):
    try:
        function = resolve_name(name)
    except (ImportError, AttributeError):
        pytest.fail(changed(library, f"the name {name}"))
    assert " ".join(inspect.signature(function).parameters) == parameters, changed(library, f"how {name} is called")


def test_weasyprint_still_looks_up_the_functions_that_are_replaced():
    for module, name in [("block", "columns_layout"), ("inline", "split_first_line")]:
        source = inspect.getsource(resolve_name(f"weasyprint.layout.{module}"))
        assert re.search(rf"(?<![.\w]){name}\(", source), changed("WeasyPrint", f"where it calls {name}")


def test_weasyprint_still_has_the_boxes_and_streams_that_are_read():
    weasyprint = resolve_name("weasyprint")

    def need(thing, what, names):
        lost = [name for name in names.split() if not hasattr(thing, name)]
        assert lost == [], changed("WeasyPrint", f"{what}, which had {', '.join(lost)}")

    document = weasyprint.HTML(
        string="<html lang=en><style>@page {@bottom-left {content: '0'}}</style><p>Kick</p>"
    ).render()
    [page] = document.pages
    need(page, "a page", "_page_box anchors bookmarks links paint")
    body, margin = page._page_box.children
    need(margin, "a margin box", "at_keyword")
    need(body, "a box", "children descendants element element_tag style is_column is_table_wrapper translate")
    need(body, "a box", "position_x position_y border_box_x border_height content_box_y copy_with_children")
    [text] = (box for box in body.descendants() if type(box).__name__ == "TextBox")
    need(text, "a text box", "text pango_layout")

    painted = []

    def paint(stream, scale=1):
        weasyprint.Page.paint(page, stream, scale)
        need(stream, "a page's stream", "stream _tags _fonts stacked transform")
        need(next(iter(stream._fonts.values())), "a font", "hash widths")
        painted.append(dict(stream._tags))

    page.paint = paint
    document.write_pdf(BytesIO(), pdf_tags=True)
    assert "mcid" in painted[0].get(text, ()), changed("WeasyPrint", "how it tags a text box")


@pytest.mark.parametrize(
    ("file", "names"),
    [
        ("pyodide.mjs", "_loadSnapshot instantiateStreaming maxTouchPoints"),
        ("pyodide.asm.mjs", "_makeSnapshot makeMemorySnapshot scheduleCallback loadedPackages"),
    ],
)
def test_pyodide_still_has_the_names_that_start_it(file, names):
    source = (PYODIDE / file).read_text("utf-8")
    for name in names.split():
        assert name in source, changed("Pyodide", f"{name} in {file}")


@pytest.mark.parametrize(
    ("module", "names"),
    [
        ("pyodide/webloop.py", "scheduleCallback _initialize_event_loop"),
        ("pyodide/_package_loader.py", "loadedPackages SITE_PACKAGES DSO_DIR init_loaded_packages"),
        ("_pyodide/__init__.py", ""),
    ],
)
def test_pyodide_still_has_the_modules_that_are_stood_in_for(module, names):
    with ZipFile(PYODIDE / "python_stdlib.zip") as library:
        assert module in library.namelist(), changed("Pyodide", module)
        for name in names.split():
            assert name.encode() in library.read(module), changed("Pyodide", f"{name} in {module}")
