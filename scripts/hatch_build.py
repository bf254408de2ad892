"""Makes the browser assets whenever Fightbook is built or installed, and packs the shipped book into a wheel."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class AssetsHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        editable = version == "editable"
        make_assets(root, with_tools=editable)
        # An editable install reads these from the checkout. See rules/shipped.py.
        if not editable:
            build_data["force_include"] |= {
                str(path): f"fightbook/shipped/{path.relative_to(root).as_posix()}" for path in shipped(root)
            }


def make_assets(root: Path, with_tools: bool) -> None:
    npm = shutil.which("npm")
    if not npm:
        raise SystemExit(
            "Installing Fightbook from its source needs Node.js 20 or later, with npm. "
            "Install that, or install a Fightbook wheel, which needs neither."
        )
    which = "--include=dev" if with_tools else "--omit=dev"
    if subprocess.run([npm, "ls", which], cwd=root, capture_output=True).returncode:
        subprocess.run([npm, "ci", which, "--prefer-offline", "--no-audit", "--no-fund"], cwd=root, check=True)
    subprocess.run([npm, "run", "--silent", "assets"], cwd=root, check=True)


def shipped(root: Path) -> list[Path]:
    return [root / name for name in ("mkdocs.yml", "content", "poses", "rules-data", "templates")]
