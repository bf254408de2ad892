"""Pictures and web links, with their addresses as people type them."""

from io import BytesIO
from urllib.parse import unquote

import pytest
from PIL import Image

from command_line import fightbook
from fightbook.rules.load import check, load
from fightbook.views.prose import Prose


def project_with(make_project, text, picture=None):
    files = {
        "rules-data/ours/system.yaml": "name: Ours",
        "rules-data/ours/maneuvers/jab.yaml": f"name: Jab\ntext: |\n  {text}",
    }
    if picture:
        Image.new("RGB", (8, 8)).save(saved := BytesIO(), "PNG")
        files[f"rules-data/ours/{picture}"] = saved.getvalue()
    return make_project(files)


def html_of(project):
    book = load(project)
    prose = Prose(book, book.systems["ours"], lambda _: "", image=lambda path: path.name)
    return prose.block(book.systems["ours"].maneuvers["jab"].text).strip()


@pytest.mark.parametrize(
    ("typed", "file"),
    [
        ("(crane stance.png)", "crane stance.png"),
        ("(<crane stance.png>)", "crane stance.png"),
        ("(crane%20stance.png)", "crane stance.png"),
        ("( crane stance.PNG )", "crane stance.PNG"),
        (" (crane.png)", "crane.png"),
        ("(crane (1).png)", "crane (1).png"),
        ("(Shot 2.5 at 10.30.15.png)", "Shot 2.5 at 10.30.15.png"),
        ("(grue cendrée 100%.png)", "grue cendrée 100%.png"),
        ("(my art\\crane.png)", "my art/crane.png"),
        ("(art\\crane.png)", "art/crane.png"),
    ],
)
def test_a_picture_is_shown(make_project, typed, file):
    html = html_of(project_with(make_project, f"![A stance]{typed}", file))
    assert html == f'<figure><img src="{file.rpartition("/")[2]}" alt="A stance"></figure>'


@pytest.mark.parametrize("caption", ['"Mei\'s <b>"', "“Mei's <b>”"])
def test_it_keeps_its_caption_and_width(make_project, caption):
    html = html_of(project_with(make_project, f"![A](the hall.png#wide {caption})", "the hall.png"))
    assert html.startswith('<figure class="fb-wide"><img src="the hall.png"')
    assert "<figcaption>Mei&#39;s &lt;b&gt;</figcaption>" in html


@pytest.mark.parametrize("file", ["crane stance.png", "crane stance.svg", "file:///C:/crane.png"])
def test_one_that_cannot_be_shown_is_an_error(make_project, file):
    [problem] = check(project_with(make_project, f"See ![A]({file})")).problems
    assert (problem.rule, problem.place.line, problem.place.column) == ("bad-image", 3, 12)
    assert file in problem.message


def test_a_web_link_may_hold_a_space_and_other_brackets_stay_text(make_project):
    html = html_of(
        project_with(make_project, "[Ours](https://example.org/our rules.pdf) [1](see below) `![a](b c.png)`")
    )
    assert (
        html
        == '<p><a href="https://example.org/our%20rules.pdf">Ours</a> [1](see below) <code>![a](b c.png)</code></p>'
    )


def test_the_site_holds_the_picture(make_project):
    project = project_with(make_project, "![A stance](crane stance.png)", "crane stance.png")
    assert fightbook(project, "build", "--no-pdf").status == 0
    page = (project / "site/ours/jab.html").read_text("utf-8")
    source = page.partition('" alt="A stance"')[0].rpartition('src="')[2]
    assert (project / "site/ours" / unquote(source)).is_file()
