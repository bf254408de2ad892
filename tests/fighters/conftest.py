import pytest
from ruamel.yaml import YAML

from brawl_game import FILES, PARTY, Table
from fightbook.rules.load import load


@pytest.fixture
def project(make_project):
    return make_project(FILES | {"party.yaml": PARTY})


@pytest.fixture
def table(project):
    return Table(load(project).systems["brawl"], YAML(typ="safe").load(PARTY)["characters"])
