"""A site of two maneuvers, for tests that need it built more than once."""

from pathlib import Path
from tempfile import TemporaryDirectory

SYSTEM = """
name: Yard Scraps
outcomes:
  miss: {label: Miss, success: no}
  hit: {label: VERDICT, success: yes}
steps:
  - {roll: attack, dice: 1d6}
  - {outcome: miss, when: attack > 6}
  - {outcome: hit}
"""
FILES = {
    "mkdocs.yml": "site_name: Test book\nplugins: [fightbook]\nextra: {fightbook: {builds_on: []}}",
    "rules-data/yard/system.yaml": SYSTEM,
    "rules-data/yard/maneuvers/jab.yaml": "name: Jab\ntext: A quick straight punch.",
    "rules-data/yard/maneuvers/ōsoto.yaml": "name: Big Reap\nrequires: [jab]\ntext: It follows a [[jab]].",
}


def build_small_book(run, verdict, *flags):
    """Its every roll ends in `verdict`."""
    with TemporaryDirectory() as project:
        for name, text in FILES.items():
            path = Path(project, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text.replace("VERDICT", verdict), "utf-8")
        done = run("build", "--no-pdf", "--project", project, *flags)
    assert done.returncode == 0, done.stderr
