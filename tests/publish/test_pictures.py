"""A maneuver's picture on the site."""

import gzip
import re

from fightbook.publish.site.assembly import plan
from fightbook.publish.site.context import contents_of
from tiny_game import loaded

PICTURE = re.compile(r"<svg[^>]*data-pose.*?</svg>")


def test_a_picture_is_on_its_page_in_its_list_and_in_its_preview_and_its_words_stay_text():
    pose = """pose: {you: kicking, shows: '"><script>A high kick'}\nname:"""
    files = plan(loaded(None, ("maneuvers/axe-kick.yaml", "name:", pose))).files

    for page in ("dojo/axe-kick.html", "dojo/index.html"):
        [picture] = PICTURE.findall(files[page].html)
        assert 'role="img" aria-label="&#34;&gt;&lt;script&gt;A high kick"' in picture
    assert not PICTURE.search(files["dojo/jump.html"].html)
    [previews] = [made for path, made in files.items() if "previews/dojo" in path]
    assert contents_of(previews).count("data-pose") == 1


def test_a_picture_in_a_list_costs_under_half_a_kilobyte(book):
    found = PICTURE.findall(plan(book).files["conkle/index.html"].html)

    assert len(found) == len(book.systems["conkle"].maneuvers)
    assert len(gzip.compress("".join(found).encode())) < 500 * len(found)
