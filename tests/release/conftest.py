import json
import shutil
from pathlib import Path

import pytest

from fightbook.rules.load import load

CORPUS = Path(__file__).parent / "corpus"


@pytest.fixture(scope="session")
def frozen():
    """A file of the corpus: its data if it is JSON, or else its text."""

    def frozen(name):
        text = (CORPUS / name).read_text("utf-8")
        return json.loads(text) if name.endswith(".json") else text

    return frozen


@pytest.fixture(scope="session")
def released_project(tmp_path_factory):
    """A copy, so that nothing is ever written into the corpus."""
    return shutil.copytree(CORPUS / "project", tmp_path_factory.mktemp("released") / "project")


@pytest.fixture(scope="session")
def released_book(released_project):
    return load(released_project)
