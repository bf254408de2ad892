"""Other people's rules: prose stays text, and nothing outside the project is read."""

import io
import json
from html.parser import HTMLParser

import pytest
from PIL import Image

from fightbook.engine.addresses import entry_url
from fightbook.rules.load import load
from fightbook.views.prose import Prose
from tiny_game import loaded, problems, problems_in, write

JUMP = "maneuvers/jump.yaml"


def saying(text, **keys):
    return {JUMP: json.dumps({"name": "Jump", "stats": {"xp": 1}, "text": text, **keys})}


def picture(size=(2, 2)):
    file = io.BytesIO()
    Image.new("1", size).save(file, "PNG")
    return file.getvalue()


class Page(HTMLParser):
    def __init__(self, book):
        super().__init__()
        self.tags, self.text, system = [], "", book.systems["dojo"]
        prose = Prose(book, system, lambda entry: entry_url(entry.ref), image=lambda path: path.name)
        self.feed(str(prose.block(system.maneuvers["jump"].text)))

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script>",
        "Up <img src=x onerror=alert(1)> high",
        '<div markdown="1">x</div>',
        "<!-- hidden -->",
        'Up {: onclick="alert(1)" #id .class }',
        '--8<-- "mkdocs.yml"',
        "{{ 7 * 7 }} {% include 'mkdocs.yml' %} {# x #}",
        "[click](javascript:alert(1))",
        "[click](JaVaScRiPt:alert(1))",
        "[click](vbscript:x)",
        "[click](data:text/html,x)",
        "[click](file:///notes.txt)",
        "<javascript:alert(1)>",
    ],
)
def test_markup_other_than_markdown_stays_text(text):
    page = Page(loaded(saying(text)))
    assert page.tags == [("p", {})]
    assert page.text.strip() == text


def test_a_links_label_and_a_targets_name_stay_text():
    page = Page(loaded(saying("[[prone|<b>down</b>]] [[prone]]"), ("glossary.yaml", "name: prone", "name: <i>flat")))
    assert [tag for tag, _ in page.tags] == ["p", "a", "a"]
    assert page.text.strip() == "<b>down</b> <i>flat"


@pytest.mark.parametrize("address", ["https://example.org/a?b=c", "HTTP://example.org", "mailto:gm@example.org"])
def test_web_links_work(address):
    assert Page(loaded(saying(f"[here]({address})"))).tags[1] == ("a", {"href": address})


@pytest.mark.parametrize(
    "text",
    [
        "[x](../../mkdocs.yml)",
        "[x](//example.org)",
        "[x](ftp://example.org)",
        "[x](java&#9;script:alert(1))",
        "[x](data:image/png;base64,AAAA)",
        "[x]\n\n[x]: /notes",
        "| a |\n|---|\n| [x](tel:1) |",
    ],
)
def test_any_other_link_is_refused(text):
    [problem] = problems(saying(text))
    assert "error [bad-link]" in problem


@pytest.mark.parametrize("start", ["", "~~~ ", "    "])
def test_text_that_is_shown_inline_is_checked_as_it_is_shown(start):
    text = f"{start}[x](tel:1)"
    table = {"name": "T", "columns": {"note": "Note"}, "rows": [{"label": "A", "note": text}]}
    files = saying("Up.", rulings=[{"source": text, "ruling": "No."}]) | {"tables.yaml": json.dumps({"t": table})}
    assert ["[bad-link]" in problem for problem in problems(files)] == [True, True]


@pytest.mark.parametrize(
    ("file", "written"), [("my map.png", "my%20map.png"), ("../../art/map.PNG", "../../art/map.PNG")]
)
def test_a_picture_in_the_project(tmp_path, file, written):
    book = load(write(tmp_path, saying(f'![A "map"]({written})') | {file: picture()}))
    assert Page(book).tags[1] == ("img", {"src": file.split("/")[-1], "alt": 'A "map"'})


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("../../../outside.png", "inside the project"),
        ("..%2F..%2F..%2Foutside.png", "inside the project"),
        ("{tmp}/outside.png", "inside the project"),
        ("link.png", "inside the project"),
        ("https://example.org/map.png", "inside the project"),
        ("gone%00.png", "inside the project"),
        ("../../mkdocs.yml", "not a PNG"),
        ("drawing.svg", "not a PNG"),
        ("words.png", "can't be read as a picture"),
        ("vast.png", "50 megapixels"),
    ],
)
def test_any_other_picture_is_refused(tmp_path, source, words):
    (tmp_path / "outside.png").write_bytes(picture())
    files = {"words.png": "<script>", "drawing.svg": "<svg/>"} if source in ("words.png", "drawing.svg") else {}
    files |= {"vast.png": picture((8000, 8000))} if source == "vast.png" else {}
    project = write(tmp_path / "project", saying(f"![x]({source.format(tmp=tmp_path)})") | files)
    (project / "rules-data/dojo/link.png").symlink_to(tmp_path / "outside.png")
    [problem] = [each for each in problems_in(project) if ": error" in each]
    assert "error [bad-image]" in problem
    assert words in problem


@pytest.mark.parametrize(
    ("link", "target"),
    [
        ("rules-data/dojo/rolls/private.yaml", "dojo/private.yaml"),
        ("rules-data/dojo/chapters", "dojo"),
        ("rules-data/judo", "dojo"),
        ("rules-data/house-rules.yaml", "dojo/private.yaml"),
        ("rules-data", "."),
    ],
)
def test_a_link_out_of_the_project_is_not_followed(tmp_path, link, target):
    (tmp_path / "outside/dojo").mkdir(parents=True)
    (tmp_path / "outside/dojo/private.yaml").write_text("diary: private")
    project = write(tmp_path / "project")
    if (project / link).exists():
        (project / link).rename(tmp_path / "moved")
    (project / link).parent.mkdir(exist_ok=True)
    (project / link).symlink_to(tmp_path / "outside" / target)
    [problem] = problems_in(project)
    assert "error [outside-project]" in problem


def test_a_link_to_a_file_in_the_project_is_followed(tmp_path):
    project = write(tmp_path, {"../../elsewhere/sweep.yaml": "name: Sweep\ntext: Low."})
    (project / "rules-data/dojo/maneuvers/sweep.yaml").symlink_to("../../../elsewhere/sweep.yaml")
    assert "sweep" in load(project).systems["dojo"].maneuvers


def test_an_id_is_always_a_safe_file_name():
    terms = loaded({"glossary.yaml": "prone: {name: prone}\n'../../<a b>\\\\c': {name: odd}"}).systems["dojo"].terms
    assert set(terms) == {"prone", "a-b-c"}
