"""Slips of the hand, made at random in the text of a YAML file."""

import re

_ODD_VALUES = [
    *("", "[]", "{}", "[[]]", "[a, b]", "{a: b}", "[{}]", "[~]", "{a: ~}", "~", "''", '" "', "yes", "none", "-", "…"),
    *("0", "-1", "1.5", "1e3", "9" * 40, "2024-13-45", "0d6", "1d0", "1d1", "-1d6", "1d6-1d4", "999d999", "3DD", "d"),
    *("1/0", "\"'a'\"", "a.b.c", "stats", "stats.x", "tags", "kind", "x if", '"{x}"', '"{1/0}"', '"[[x]]"', '"[[/:]]"'),
    *("*gone", "&a b", "!!binary x", "../..", "忍", "required", "index"),
]
_VALUE = re.compile(r"(?<=: )[^\s,{}\[\]|>][^\n,{}]*|(?<=: )\[[^\n\[\]]*\]|(?<=: )\{[^\n{}]*\}")
_KEY = re.compile(r"[\w-]+(?=:\s)")
_WORD = re.compile(r"\w+")
_PAIR = re.compile(r", [\w-]+: [^\n,{}]+")


def damaged(text, chance):
    """Most slips leave valid YAML, so that they get past the parser."""
    lines = text.splitlines(keepends=True)
    line, letter = chance.randrange(len(lines)), chance.randrange(len(text))

    def swapped(pattern, *new):
        found = list(pattern.finditer(text)) or [re.match("", text)]
        old = chance.choice(found)
        return text[: old.start()] + chance.choice(new or [each[0] for each in found]) + text[old.end() :]

    slips = [
        *[lambda: swapped(_VALUE, *_ODD_VALUES)] * 4,
        *[lambda: swapped(_VALUE)] * 3,
        *[lambda: swapped(_KEY)] * 2,
        lambda: swapped(_WORD),
        lambda: swapped(_PAIR, ""),
        lambda: swapped(_PAIR),
        lambda: "".join(lines[:line] + lines[line + 1 :]),
        lambda: "".join([*lines[:line], chance.choice(lines), *lines[line:]]),
        lambda: text[:letter] + chance.choice([*"\t\n\0:,'\"[]{}#&*!|% ", ""]) + text[letter + 1 :],
        lambda: text[:letter],
    ]
    return chance.choice(slips)()
