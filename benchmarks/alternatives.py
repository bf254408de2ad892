"""Writes the pages that the site is measured beside."""

import json
import shutil
import subprocess
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import icepool

from fightbook.engine.program.definition import Program

from .pairs import CHECKOUT, run

PAGES = Path(__file__).parent / "pages"
_NPM = CHECKOUT / "node_modules"
_BARE = '<!doctype html><meta charset="utf-8"><title>Roll</title><link rel="icon" href="data:,">'
_BUTTON = "<button data-roll>Roll</button>"
_STOCK = """<script>
const worker = new Worker("stock.js?archive={archive}", {{ type: "module" }});
const python = (code) => new Promise((resolve) => {{
  worker.onmessage = ({{ data }}) => resolve(data);
  worker.postMessage(code);
}});
</script>"""
_STOCK_ROLL = """<script>
document.querySelector("[data-roll]").onclick = async () => {{
  const {{ result }} = JSON.parse(await python({code}));
  const verdict = document.createElement("p");
  verdict.dataset.outcome = result.outcome;
  verdict.textContent = result.summary;
  document.body.append(verdict);
}};
</script>"""
# The weights that Material asks Google Fonts for. A browser fetches only those that the page uses.
_ROBOTO = ("300", "300-italic", "400", "400-italic", "700", "700-italic")


def stock_pyodide(folder: Path, program: Program) -> None:
    """engine.html rolls with Fightbook's engine. icepool.html offers `python(code)`, with icepool at hand."""
    shutil.copytree(_NPM / "pyodide", folder / "pyodide")
    shutil.copy(PAGES / "stock.js", folder)
    package = CHECKOUT / "generator/fightbook"
    _archive(folder / "engine.zip", package.parent, [package / "__init__.py", *package.glob("engine/**/*.py")])
    request = json.dumps({"do": "roll", "program": program["address"], "learn": program, "inputs": {}})
    roll = _STOCK_ROLL.format(code=json.dumps(f"from fightbook.engine.worker import answer\nanswer({request!r})"))
    (folder / "engine.html").write_text(_BARE + _BUTTON + _STOCK.format(archive="engine.zip") + roll, "utf-8")
    library = Path(icepool.__file__).parent
    _archive(folder / "icepool.zip", library.parent, list(library.rglob("*.py")))
    (folder / "icepool.html").write_text(_BARE + _STOCK.format(archive="icepool.zip"), "utf-8")


def dice_roller(folder: Path) -> None:
    """Two bare pages that link to each other."""
    bundle: list[str | Path] = [
        _NPM / ".bin/esbuild",
        PAGES / "dice-roller.js",
        "--bundle",
        "--minify",
        "--log-level=error",
    ]
    subprocess.run([*bundle, "--external:crypto", f"--outfile={folder / 'dice-roller.js'}"], check=True)
    for name, other in (("one", "two"), ("two", "one")):
        page = f'{_BARE}<a href="{other}.html?roll">Next</a>{_BUTTON}<script src="dice-roller.js"></script>'
        (folder / f"{name}.html").write_text(page, "utf-8")


def stock_material(folder: Path, markdown: Path, scratch: Path) -> None:
    """One generated page alone in Material's own theme, so with the smallest possible menu."""
    docs = scratch / "docs"
    shutil.copytree(_NPM / "@fontsource/roboto/files", docs / "files", ignore=shutil.ignore_patterns("*.woff"))
    shutil.copy(markdown, docs / "index.md")
    faces = [(_NPM / f"@fontsource/roboto/latin-{weight}.css").read_text("utf-8") for weight in _ROBOTO]
    (docs / "roboto.css").write_text("".join(faces) + ':root { --md-text-font: "Roboto" }', "utf-8")
    settings = "site_name: Fightbook\ntheme: {name: material, font: false}\nextra_css: [roboto.css]\n"
    (scratch / "mkdocs.yml").write_text(settings, "utf-8")
    run("mkdocs", "build", "--site-dir", folder, cwd=scratch)


def _archive(path: Path, root: Path, files: list[Path]) -> None:
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for file in files:
            archive.write(file, file.relative_to(root))
