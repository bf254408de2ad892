"""The cache is never trusted, and the workers end with the build."""

import subprocess
import sys

import pytest
from jinja2 import DictLoader, Environment

from fightbook.publish.pdf.volumes import Design, Flow, Section, Volume
from fightbook.publish.pdf.workers import print_volumes
from fightbook.publish.templating import Bytecode

DAMAGE = {
    "emptied": lambda content: b"",
    "cut short": lambda content: content[:20],
    "one byte changed": lambda content: content.replace(b"1", b"2", 1) + b" " * (b"1" not in content),
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
@pytest.mark.parametrize("ending", ["pdf", "json", "*"])
def test_a_damaged_cache_is_made_again(tmp_path, ending, damage):
    def pdfs(*titles):
        section = Section("Test", Design("", ()), Flow('<html lang="en"><h1 id="kick">Kick</h1>'))
        return print_volumes({title: Volume(title, (section,), "loose") for title in titles}, tmp_path, workers=1)

    sound = pdfs("Old", "New")
    pdfs("Old")
    for file in tmp_path.glob(f"*.{ending}"):
        file.write_bytes(damage(file.read_bytes()))
    assert pdfs("Old", "New") == sound


def test_a_template_whose_cache_was_cut_short_is_compiled_again(tmp_path):
    def render():
        templates = Environment(loader=DictLoader({"sum": "{{ 1 + 2 }}"}), bytecode_cache=Bytecode(str(tmp_path)))
        return templates.get_template("sum").render()

    render()
    [file] = tmp_path.iterdir()
    file.write_bytes(file.read_bytes()[:25])
    assert render() == "3"


def test_workers_end_when_the_build_is_killed():
    script = """
import time
from fightbook.publish.pdf.workers import _pool
with _pool(2) as pool:
    pool.submit(time.sleep, 100)
    pool.submit(int).result()
    print("working", flush=True)
    time.sleep(100)
"""
    build = subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    assert build.stdout.readline().strip() == b"working"
    build.kill()
    # Each worker holds the pipe open, so it ends only when the last of them has.
    assert build.communicate(timeout=60)[0] == b""
