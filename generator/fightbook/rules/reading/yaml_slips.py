"""What people mistype in YAML: the cure for what the parser refuses, and the words that it would silently drop."""

import re
from collections.abc import Sequence

from ruamel.yaml.error import MarkedYAMLError

from fightbook.rules.problems import Place

_BLOCK_TEXT = "After '|' or '>', start the text on the next line, indented. Or quote it all."
_CURES = {
    "mapping values are not allowed": "Text with ': ' in it needs quotes. Otherwise, check the indentation.",
    "expected <block end>": "Check the indentation, and quote text that starts with '[', '{' or a quote mark.",
    "could not find expected ':'": "A key needs a colon and a space after it.",
    "expected ',' or": "A bracket is not closed, or text inside brackets needs quotes.",
    "cannot start any token": "Put this value in quotes.",
    "unexpected end of stream": "A quote mark is not closed.",
    "alphabetic or numeric character": "Text that starts with '*' or '&' needs quotes.",
    "expected chomping or indentation": _BLOCK_TEXT,
    "expected a comment or a line break": _BLOCK_TEXT,
    "unknown escape character": "Between double quotes, a backslash must be doubled. Or use single quotes.",
    "hexdecimal numbers": "Between double quotes, a backslash must be doubled. Or use single quotes.",
    "sequence entries are not allowed": "Start a list on the next line. Text that starts with '- ' needs quotes.",
    "expected the node content": "An item is missing, or text inside brackets needs quotes.",
}
MORE_TEXT = "If it goes on with the text above, indent all of that text alike, under a line that ends in ': |'."
_NO_SPACE = re.compile(r"[\s-]*\w+:(?!//)[^ ]")
# Words, or a list or heading in Markdown. A lone word is more likely a key that lacks its colon.
_PROSE = re.compile(r"\s*(?:[-*>|]|\S+ \S+ \S|\S.*[.!?]$)")
_KEY = re.compile(r"[\s-]*[\w-]+:(\s|$)")
_HIDDEN_BRACKET = re.compile(r"([^#\[{]*+[\[{][^#]*\s)#.*[\]}]")
_COMMENT = re.compile(r"(\s+)(#.*)")
_SENTENCES = ("text", "summary", "help", "reason", "source", "ruling", "why", "reads", "if_reads", "credit", "label")


def explained(error: MarkedYAMLError, file: str, lines: Sequence[str]) -> tuple[Place, str]:
    """Where the parser's complaint has its cause, and what to do about it."""
    problem = error.problem or ""
    unclosed = "end of stream" in problem or "expected ':'" in problem
    mark = error.context_mark if unclosed and error.context_mark else error.problem_mark
    assert mark
    place = Place(file, mark.line + 1, mark.column + 1)
    line = lines[min(mark.line, len(lines) - 1)]
    if "\t" in line[: len(line) - len(line.lstrip())] or line[mark.column : mark.column + 1] == "\t":
        return place, "A tab is used to indent this line. YAML needs spaces: replace it."
    cure = next((cure for symptom, cure in _CURES.items() if symptom in problem), "")
    starts_line = not line[: mark.column].strip()
    if line.startswith("```"):
        cure = "Delete the ``` lines, which only mark code in Markdown."
    elif "\xa0" in line:
        cure = "The line has a no-break space; replace it with an ordinary one."
    elif "mapping values" in problem and mark.line and _NO_SPACE.match(before := lines[mark.line - 1]):
        # The parser notices a colon without its space only on the next line, if that is the file's first key.
        place, cure = Place(file, mark.line, before.index(":") + 1), "A key needs a space after its colon."
    elif "flow" in (error.context or ""):
        for number, earlier in list(enumerate(lines[: mark.line + 1], 1))[-3:]:
            if hidden := _HIDDEN_BRACKET.match(earlier):
                place = Place(file, number, hidden.end(1) + 1)
                cure = "A '#' starts a comment, which hides the closing bracket. Put the text that holds it in quotes."
    elif starts_line and _PROSE.match(line) and not (_KEY.match(line) or _NO_SPACE.match(line)):
        cure = f"This line has no key. {MORE_TEXT}"
    return place, f"This is not valid YAML: {problem}. {cure}".strip()


def cut_by_comment(key: str, value: str, rest_of_line: str) -> tuple[bool, str] | None:
    """If the comment after a plain value looks like more of that value: whether that is sure, and a message."""
    if not (found := _COMMENT.match(rest_of_line)):
        return None
    gap, comment = found[1], found[2].rstrip()
    in_words = key.lower() in _SENTENCES or any(map(str.isalpha, value))
    sure = re.match(r"#\d" if value else r"#[^\s#]", comment) or (
        gap == " " and in_words and re.match(r"# of (?!course)", comment)
    )
    unfinished = key.lower() in _SENTENCES and value and not re.search(r"[.!?…。][\"'”’)*_]*$", value)
    numbered = key.lower() == "name" and re.fullmatch(r"# \d+|#\w", comment)
    if not sure and not (gap == " " and (unfinished or numbered)):
        return None
    cure = _in_quotes(f"{value} {comment}".strip())
    otherwise = "If it is a comment, put two spaces before the '#' and one after."
    return bool(sure), f"'{comment[:60]}' starts a comment, so it is not part of the value. {cure} {otherwise}"


def cut_by_anchor(anchor: str, value: str) -> str:
    cure = _in_quotes(f"&{anchor} {value}".strip())
    return f"'&{anchor}' is read as a YAML anchor, which nothing uses, and is not part of the value. {cure}"


def _in_quotes(text: str) -> str:
    if len(text) > 80 or '"' in text or "\\" in text:
        return "Put the value in quotes."
    return f'Put the value in quotes: "{text}".'
