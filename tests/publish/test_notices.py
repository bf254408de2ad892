"""Every kind of site carries the notices of what it bundles, and the cut fonts keep to their licence."""

import re
from importlib.metadata import distribution
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont

from fightbook.publish.runtime.assets import built
from small_book import build_small_book

CHECKOUT = Path(__file__).parents[2]
LICENCE_FILES = [
    "LICENSE",
    "node_modules/minisearch/LICENSE.txt",
    "node_modules/yaml/LICENSE",
    "node_modules/source-sans/LICENSE.md",
    "node_modules/source-serif/LICENSE.md",
]


@pytest.mark.parametrize("flags", ["--out", "--portable --out", "--markdown"])
def test_the_credits_link_to_every_notice(run, tmp_path, flags):
    build_small_book(run, "Hit", *flags.split(), tmp_path / "site")
    [credits] = tmp_path.rglob("credits.*")
    [link] = re.findall(r'href="([^"]*notices[^"]*)"', credits.read_text("utf-8"))
    notices = (credits.parent / link).read_text("utf-8-sig")

    for name in LICENCE_FILES:
        assert (CHECKOUT / name).read_text("utf-8").strip() in notices, name
    assert distribution("mkdocs-material").read_text("licenses/LICENSE") in notices
    assert "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2" in notices
    assert "Mozilla Public License Version 2.0" in notices
    assert "<year>" not in notices


@pytest.mark.parametrize(
    ("sign", "name"),
    [
        ("ErrorStackParser", "error-stack-parser and stackframe"),
        ("MiniLZ4", "MiniLZ4"),
        ("hiwire_", "hiwire"),
        ("__cxa_throw", "libc++, libc++abi and compiler-rt"),
        ("lzma_code", "liblzma"),
        ("sqlite3_open", "SQLite"),
        ("ZSTD_compress", "Zstandard"),
        ("BZ2_bz", "bzip2"),
        ("ffi_call", "libffi"),
    ],
)
def test_what_is_compiled_into_pyodide_has_its_notice(sign, name):
    is_inside = sign in (CHECKOUT / "node_modules/pyodide/pyodide.asm.mjs").read_text("utf-8")
    assert is_inside == (f"======== {name}, in Pyodide" in built("notices.txt").read_text("utf-8"))


def test_cut_fonts_do_not_bear_the_reserved_name():
    """The Open Font License lets only an unchanged font be called Source. The notice itself has to stay."""
    fonts = list(built("web-fonts").glob("*.woff2"))
    assert fonts
    assert "Source" not in built("web-fonts/fonts.css").read_text("utf-8")
    for path in fonts:
        names = {record.nameID: str(record) for record in TTFont(path)["name"].names}
        assert "Adobe" in names.pop(0)
        assert "Open Font License" in names.pop(13)
        assert [name for name in [path.name, *names.values()] if "Source" in name] == []
