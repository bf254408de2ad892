"""A project's own templates."""

from fightbook.publish.templating import environment
from fightbook.rules.model import Project


def test_a_copied_file_of_macros_keeps_its_own_and_gains_those_that_it_lacks(tmp_path):
    own = tmp_path / "templates/shared/entry.html.j2"
    own.parent.mkdir(parents=True)
    own.write_text("{% macro stat_line(cells) %}Our stats{% endmacro %}\n")
    page = '{% import "shared/entry.html.j2" as shared %}{{ shared.stat_line([]) }} {{ shared.steps([], none) }}'
    html = environment(Project(root=tmp_path, title="Ours")).from_string(page).render()
    assert html.startswith('Our stats <ol class="fb-steps">')
