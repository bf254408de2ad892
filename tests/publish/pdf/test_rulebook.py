"""The shipped rulebook, read back."""

import re
from collections import defaultdict
from itertools import pairwise

import pytest
from tinyhtml5 import parse

import pdf_reading as read
from fightbook.engine.addresses import entry_url
from fightbook.engine.names import fold
from fightbook.publish.pdf.jobs import site_pdfs
from fightbook.publish.site.assembly import assemble
from fightbook.publish.site.context import Page
from fightbook.views.entries import other_names
from fightbook.views.prose import Prose

BODY = (0, 16, 210, 264)  # Of an A4 page in mm, without the running head and the page number.
HEAD = (0, 0, 210, 16)
BODY_TOP, BODY_BOTTOM = 16 * read.MM, 281 * read.MM
# The site's classes for what a rule is made of. The rest of a page is controls, links and notes about the site.
FIELDS = {"fb-prose", "fb-steps", "fb-stat", "fb-table", "fb-ruling", "fb-example", "fb-beat", "fb-foe", "fb-turn"}
INLINE = {"a", "b", "code", "del", "em", "i", "ins", "span", "strong"}
# They are drawn after the rest of their page. No list gets as far as "m.", which is metres.
LIST_MARKERS = re.compile(r"( (\d+\.|[a-l]\.|[•◦▪]))+$")


@pytest.fixture(scope="module")
def pdfs(book, print_once):
    jobs = site_pdfs(book, "a4")
    return print_once("rulebook", {name: jobs[f"print/{name}.pdf"]() for name in ("rulebook", "weg")}, workers=2)


@pytest.fixture(scope="module")
def rulebook(pdfs):
    return pdfs["rulebook"]


@pytest.fixture(scope="module")
def pages(rulebook):
    return read.page_texts(rulebook, BODY)


@pytest.fixture(scope="module")
def runs(rulebook):
    return [[run for run in page if BODY_TOP < run.bottom < BODY_BOTTOM] for page in read.runs(rulebook)]


@pytest.fixture(scope="module")
def outline(rulebook):
    """For each top-level bookmark, the page of each bookmark under it."""
    found, top = defaultdict(dict), None
    for depth, title, page in read.bookmarks(rulebook):
        top = title if depth == 0 else top
        found[top][depth, title] = page
    return found


def page_of(outline, system, maneuver):
    return outline[system.name][3, maneuver.title]


def is_heading(run):
    return run.is_bold and run.size > 9.9


def fields(element, inside=False):
    """The text of each paragraph, step, cell and stat."""
    classes = set(element.get("class", "").split())
    if classes & {"fb-stat", "fb-example-facts", "fb-foe-stats"}:
        yield "".join(element.itertext())
        return
    # A roller, and the buttons and titles round what is shown in place, are the site's own.
    if classes & {"fb-roller", "fb-table-head", "fb-all-steps"} or element.tag in ("dt", "summary", "caption"):
        return
    if element.tag == "{http://www.w3.org/2000/svg}title":  # A drawing's name for screen readers, shown on neither.
        return
    inside = inside or bool(classes & FIELDS)
    inline = ("".join(child.itertext()) * (child.tag in INLINE) + (child.tail or "") for child in element)
    if inside and (text := ((element.text or "") + "".join(inline)).strip()):
        yield text
    for child in element:
        if child.tag not in INLINE:
            yield from fields(child, inside)


def runs_over_a_page(text, printed):
    """A diagram's labels are drawn last on their page, and so come between the two parts."""
    return any(
        text[:at] in page and following.startswith(text[at:])
        for at in range(20, len(text) - 20)
        for page, following in pairwise(printed)
    )


def test_every_field_on_the_site_is_in_print(book, pages, outline):
    site = {path: made.html for path, made in assemble(book).files.items() if isinstance(made, Page)}
    printed = [read.letters(page) for page in pages]
    run_on = [read.letters(LIST_MARKERS.sub("", page)) for page in pages]

    def text_from(first, count):
        return " ".join("".join(each[first - 1 :][:count]) for each in (printed, run_on))

    whole = text_from(1, len(pages))
    # A maneuver's numbers must be on its own pages, and not merely somewhere.
    near = {
        entry_url(each.ref): text_from(page_of(outline, system, each), 3)
        for system in book.systems.values()
        for each in system.maneuvers.values()
    }
    wanted = [
        (path, text)
        for path, html in site.items()
        if path.partition("/")[0] in book.systems or path == "across/index.html"
        for text in fields(parse(html, namespace_html_elements=False))
        if not text.startswith("One of a fighter's stats.")  # Help for the site's forms.
    ]
    for system in book.systems.values():
        wanted += [
            (entry_url(each.ref), text)
            for each in system.entries()
            for text in (each.name, each.summary, *other_names(each))
        ]
        # Spellings are in the index alone, but for those that differ from the name only by a hyphen or a space.
        aliases = ((alias, each.name) for each in system.entries() for alias in each.aliases)
        wanted += [("the index", alias) for alias, name in aliases if fold(alias) != fold(name)]
    missing = [(path, text) for path, text in wanted if read.letters(text) not in near.get(path, whole)]
    assert [(path, text) for path, text in missing if not runs_over_a_page(read.letters(text), printed)] == []
    assert len(wanted) > 4000


def test_a_maneuver_has_its_needs_path_and_styles(book, pages, outline):
    system = book.systems["conkle"]
    text = read.letters(" ".join(pages[page_of(outline, system, system.maneuvers["flying-kick"]) - 1 :][:2]))
    for fact in ("Needs Brawl 5D, Dexterity 5D, Jump", "Jump, then Flying Kick: 5 XP", "Taught in Karate, Kung Fu"):
        assert read.letters(fact) in text


@pytest.mark.parametrize("name", ["rulebook", "weg"])
def test_every_page_reference_is_right_and_is_a_link(book, pdfs, name):
    words = [page for _, page in read.words(pdfs[name])]
    texts = read.page_texts(pdfs[name], BODY)
    printed = list(map(read.letters, texts))
    height = 297 * read.MM
    in_brackets = bare = 0
    for page, (left, y1, right, y2), target, target_page in read.links(pdfs[name]):
        top, bottom = sorted((height - y1, height - y2))
        covered = " ".join(
            text
            for text, x1, word_top, _, word_bottom in words[page - 1]
            if left - 1 < x1 < right - 1 and top < (word_top + word_bottom) / 2 < bottom
        )
        if found := re.search(r"\(p\. ?(\d+)\)", covered):
            in_brackets += 1
            assert target_page != page, (page, covered)
        elif re.search(r"\((above|below)\)$", covered):
            assert target_page == page, (page, covered)
        elif found := re.search(r"(?:^| )(\d+)$", covered):
            bare += 1
        assert not found or int(found[1]) == target_page, (page, covered)
        if re.search(r"/(maneuver|term|table|chapter|roll|style):", target):
            assert read.letters(book.entry(target).name) in printed[target_page - 1], target
    assert in_brackets == len(re.findall(r"\(p\. ?\d+\)", " ".join(texts))) > 100
    assert bare > 100


def test_the_book_has_all_its_parts_in_order(book, pages, outline):
    names = [system.name for system in book.systems.values()]
    assert list(outline) == ["Contents", "How to use this book", *names, "Across the games", "Credits", "Index"]
    assert "unofficial fan work" in pages[0]
    assert all(name in pages[0] and name in pages[1] for name in names)
    for system in book.systems.values():
        parts = [title for depth, title in outline[system.name] if depth == 1]
        chapters = [chapter.title for chapter in system.chapters.values()]
        opening = [*chapters, "Conditions", "Standard procedures", system.nouns.capitalize()]
        assert parts[: len(opening)] == opening
        assert parts[-5:-1] == ["Sample foes", "Tables and rolls", "Glossary", "Other rulings"]
        assert parts[-1] == f"{system.short_name} quick reference"
        assert f"{system.nouns.capitalize()} compared" in parts
    tree = outline[book.systems["conkle"].name][1, "Prerequisite tree"]
    assert "Neckbreaker 5 XP" in " ".join(pages[tree - 1 : tree + 1])


def test_each_quick_reference_is_one_page(book, outline):
    starts = [outline[title][0, title] for title in list(outline)[3:]]
    for system, next_start in zip(book.systems.values(), starts, strict=False):
        assert outline[system.name][1, f"{system.short_name} quick reference"] == next_start - 1


def test_the_index_is_alphabetical_and_has_every_maneuver(book, pages, outline):
    text = " ".join(pages[outline["Index"][0, "Index"] - 1 :])
    lines = [
        (
            re.findall(r"\w+", each.title.casefold()),
            f"{each.title} {system.short_name} {page_of(outline, system, each)}",
        )
        for system in book.systems.values()
        for each in system.maneuvers.values()
    ]
    rest = read.letters(text)
    for _, line in sorted(lines, key=lambda each: each[0]):
        _, found, rest = rest.partition(read.letters(line))
        assert found, line


def test_running_heads_name_the_system_and_the_kind(book, rulebook, outline):
    heads = read.page_texts(rulebook, HEAD)
    system = book.systems["conkle"]
    kinds = {outline[system.name][2, label]: label for label in system.kinds.values()}
    for page in range(min(kinds) + 1, max(kinds)):
        if page not in kinds:
            assert heads[page - 1] == f"Conkle {kinds[max(start for start in kinds if start < page)]}"


def test_a_long_table_repeats_its_header(book, pages, outline):
    start = outline[book.systems["conkle"].name][1, "Maneuvers compared"]
    assert "Maneuver Page" in pages[start - 1]
    assert pages[start].startswith("Maneuver Page")


def test_a_systems_own_book_holds_that_system_alone(book, pdfs):
    tops = [title for depth, title, _ in read.bookmarks(pdfs["weg"]) if depth == 0]
    assert tops == ["Contents", "How to use this book", book.systems["weg"].name, "Credits", "Index"]


def test_text_is_black_and_at_least_nine_points(book, runs, outline):
    trees = {
        page + extra for each in outline.values() for extra in (0, 1) if (page := each.get((1, "Prerequisite tree")))
    }
    for number, page in enumerate(runs[1:], start=2):
        for run in page:
            if not re.fullmatch(r"(\(p\.)?\s*\d*\)?|\((above|below)\)", run.text):
                assert run.colour in ("#000000", "#444444"), run
                assert run.size >= (7.5 if number in trees else 9), run


def test_no_heading_is_stranded_and_no_page_nearly_empty(runs):
    for number, page in enumerate(runs[2:], start=3):
        for column in ([run for run in page if (run.left < 100 * read.MM) == is_left] for is_left in (True, False)):
            foot = max((run.bottom for run in column), default=0)
            last_line = [run for run in column if run.bottom > foot - 4]
            # A heading above a full-width table or list is alone in the left half.
            if foot > max(run.bottom for run in page) - 100 * read.MM and last_line:
                assert not all(run.is_bold and (run.size > 9.9 or "How to" in run.text) for run in last_line), number
    assert min(max(run.bottom for run in page) for page in runs) > 85 * read.MM


def test_it_is_a4_tagged_and_carries_its_fonts(rulebook):
    assert set(read.page_sizes(rulebook)) == {(210, 297)}
    root = read.reader(rulebook).trailer["/Root"]
    assert root["/MarkInfo"]["/Marked"].value
    assert root["/Lang"] == "en"
    assert root["/StructTreeRoot"]["/K"]["/S"] == "/Document"
    fonts = read.fonts_embedded(rulebook)
    assert all(fonts.values())
    # So the shipped rules print the same on a machine with no fonts at all.
    assert {re.search(r"\+(\w+-\w+)", name)[1] for name in fonts} == {"Source-Sans", "Source-Serif"}


def test_paper_speaks_of_no_screen_and_lists_no_raw_dice(pages):
    unwanted = re.compile(r".{0,50}(?:\b(?:[Rr]ollers?|[Tt]ap|[Bb]uttons?|[Cc]lick|fields?)\b|Dice: \d+, \d).{0,30}")
    assert [found for page in pages for found in unwanted.findall(page)] == []


def test_a_ruling_is_printed_whole_and_once(book, pages, outline):
    printed = [read.letters(LIST_MARKERS.sub("", page)) for page in pages]
    for system in book.systems.values():
        prose, marks = Prose(book, system, lambda _: None), outline[system.name]
        first, back = marks[0, system.name] - 1, marks[1, "Other rulings"] - 1
        end = marks[1, f"{system.short_name} quick reference"] - 1
        for ruling in (ruling for each in system.maneuvers.values() for ruling in each.rulings):
            texts = [ruling.source, ruling.ruling, *(["Why", ruling.why] if ruling.why else [])]
            whole = read.letters(" ".join(map(prose.plain, texts)))
            here, elsewhere = printed[first : back + 1], printed[back + 1 : end]
            if not ruling.at_table:
                here, elsewhere = printed[back:end], printed[first:back]
            assert whole in "".join(here), ruling
            assert whole not in "".join(elsewhere), ruling


def test_a_chapter_gives_a_terms_page_once(book, pages, outline):
    marks = outline[book.systems["conkle"].name]
    maneuvers = " ".join(pages[marks[1, "Maneuvers"] : marks[1, "Styles"] - 1])
    assert len(re.findall(r"(?i)knockdown", maneuvers)) > 10
    assert len(re.findall(r"(?i)knockdown \(p\.", maneuvers)) <= 1


def test_entries_are_printed_in_learning_order(book, outline):
    names = [title for depth, title in outline[book.systems["adnd"].name] if depth == 3]
    assert names.index("Basic Throw") < names.index("Advanced Throw")


def test_a_stat_stands_under_its_label(book, rulebook, outline):
    system = book.systems["conkle"]
    maneuver = system.maneuvers["flying-kick"]
    _, words = read.words(rulebook)[page_of(outline, system, maneuver) - 1]
    for stat in ("initiative", "attack", "damage"):
        labels = [word for word in words if word[0] == system.stats[stat].label]
        values = [word for word in words if word[0] == maneuver.stats[stat].shown]
        assert any(abs(a[1] - b[1]) < 0.5 and 8 < b[2] - a[2] < 13 for a in labels for b in values), stat


def test_no_heading_is_doubled(runs):
    headings = [(run.text.lower().removesuffix("s"), run) for page in runs[2:] for run in page if is_heading(run)]
    assert len(headings) > 300
    # A chapter's title is drawn after the rest of its page, so a larger heading never counts as the second.
    pairs = [(name, other) for (name, run), (other, below) in pairwise(headings) if run.size >= below.size]
    assert [name for name, other in pairs if name == other and len(name) > 3] == []


def test_no_column_opens_with_one_line_of_the_entry_before(runs):
    for number, page in enumerate(runs[2:], start=3):
        for column in ([run for run in page if (run.left < 100 * read.MM) == is_left] for is_left in (True, False)):
            heading = min((run.bottom for run in column if run.is_bold and 12 < run.size < 16), default=0)
            above = [run for run in column if run.bottom < heading - 4 and not is_heading(run)]
            is_one_line = above and max(run.bottom for run in above) - min(run.bottom for run in above) < 4
            assert not (is_one_line and above[0].bottom < 25 * read.MM), (number, above)


def test_a_page_is_half_empty_only_before_a_new_chapter(runs):
    for number, (page, following) in enumerate(pairwise(runs[1:]), start=2):
        opens_chapter = any(run.size > 18 and run.bottom < 60 * read.MM for run in following)
        assert opens_chapter or max(run.bottom for run in page) > 170 * read.MM, number


def test_a_games_last_pages_are_more_than_half_full(runs):
    ends = [
        number
        for number, page in enumerate(runs)
        if any(run.size > 18 and "quick reference" in run.text for run in page)
    ]
    assert len(ends) == 4
    for number in ends:
        rulings, quick_reference = (
            max(run.bottom for run in page if run.bottom < 280 * read.MM) for page in runs[number - 1 : number + 1]
        )
        assert rulings > 150 * read.MM, number
        assert quick_reference > 220 * read.MM, number + 1


def test_a_game_is_one_section_before_its_quick_reference(book):
    """Each further one would leave a page part empty."""
    sections = [section.flow.html for section in site_pdfs(book, "a4")["print/rulebook.pdf"]().sections]
    for system in book.systems.values():
        (html,) = (each for each in sections if f'id="{next(iter(system.maneuvers.values())).ref}"' in each)
        assert all(f'id="{each.ref}"' in html for each in (*system.chapters.values(), *system.terms.values()))
