"""Fightbook installed outside the checkout builds a site, with no Node in reach."""

import lzma
import os
import shutil
import subprocess
import sys
from pathlib import Path

CHECKOUT = Path(__file__).parents[1]
# The present environment supplies the dependencies and the build tools, so nothing is downloaded.
PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
OFFLINE = ["--no-deps", "--no-index", "--no-build-isolation", "--no-cache-dir"]


def call(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def wheel_of(source, folder):
    call(*PIP, "wheel", *OFFLINE, "--wheel-dir", folder, source)
    [built] = folder.glob("*.whl")
    return built


def git_url(folder):
    """A repository of the checkout's sources as they are now. It has no built assets, and borrows npm's packages."""
    for name in call("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=CHECKOUT).split("\0"):
        if (CHECKOUT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(CHECKOUT / name, folder / name)
    (folder / "node_modules").symlink_to(CHECKOUT / "node_modules")
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-C", folder]
    call(*git, "init")
    call(*git, "add", ".")
    call(*git, "commit", "--no-verify", "--no-gpg-sign", "-m", "Sources")
    return f"git+{folder.as_uri()}"


def test_installed_copy_builds_a_site(tmp_path):
    """pip installs from a Git address by way of a wheel, so this tries both ways to install."""
    wheel = wheel_of(git_url(tmp_path / "source"), tmp_path / "wheels")
    installed, project = tmp_path / "installed", tmp_path / "project"
    call(*PIP, "install", *OFFLINE, "--no-compile", "--target", installed, wheel)
    project.mkdir()
    (project / "mkdocs.yml").write_text("site_name: Ours\nextra: {fightbook: {builds_on: [geomancy]}}\n")
    isolated = {"cwd": project, "env": {**os.environ, "PYTHONPATH": str(installed), "PATH": ""}}

    shipped = call(sys.executable, "-c", "from fightbook.rules.shipped import SHIPPED; print(SHIPPED)", **isolated)
    call(sys.executable, installed / "bin/fightbook", "build", "--no-pdf", **isolated)

    assert Path(shipped.strip()) == installed.resolve() / "fightbook/shipped"
    assert all(Path(shipped.strip(), name).exists() for name in ("mkdocs.yml", "content", "rules-data", "templates"))
    assert "data-roll=" in (project / "site/geomancy/striking.html").read_text("utf-8")
    [runtime] = (project / "site").rglob("runtime-*.bin")
    stock = (CHECKOUT / "node_modules/pyodide/pyodide.asm.wasm").read_bytes()
    assert stock[:1_000_000] in lzma.decompress(runtime.read_bytes())
    minisearch = (CHECKOUT / "node_modules/minisearch/LICENSE.txt").read_text("utf-8").strip()
    notices = (installed / "fightbook/assets/notices.txt").read_text("utf-8")
    assert minisearch in notices
    assert all(f"======== {name}" in notices for name in ("pyodide", "Python", "xz-decompress"))
    assert list((installed / "fightbook/assets/fonts").glob("*.ttf"))
