"""The language that a book is written in: its direction, and the order of its dictionary."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from string import ascii_lowercase
from typing import Any, TypeVar

from fightbook.engine.names import slug

Item = TypeVar("Item")

_TAG = re.compile(r"([a-z]{2,3})(?:-([a-z]{4}))?(?:-([a-z]{2}|[0-9]{3}))?")
_FROM_RIGHT = ("ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi", "Arab", "Hebr")
# Unicode's order suits most languages. These count some letters as their own: "n ñ" puts ñ after all of n, and
# "ä=æ" are alike. The collation library has no such data.
_OWN_LETTERS = {
    "cs": "c č, h ch, r ř, s š, z ž",
    "da": "y=ü=ű, z æ=ä ø=ö=ő å=aa",
    "nb nn no": "y=ü=ű, z æ=ä=ę ø=ö=ő=œ å=aa",
    "es gl": "n ñ",
    "fi": "y=ü, z å ä=æ ö=ø",
    "sv": "y=ü=ű, z å ä=æ=ę ö=ø=ő=œ=ô",
    "bs hr": "c č ć, d dž đ, l lj, n nj, s š, z ž",
    "hu": "c cs, d dz dzs, g gy, l ly, n ny, o ö=ő, s sz, t ty, u ü=ű, z zs",
    "pl": "a ą, c ć, e ę, l ł, n ń, o ó, s ś, z ź ż",
    "ro": "a ă â, i î, s ș=ş, t ț=ţ",
    "sk": "a ä, c č, h ch, o ô, r ř, s š, z ž",
    "sl": "c č ć, d đ, s š, z ž",
    "tr": "c ç, g ğ, h ı, o ö, s ş, u ü",
    "uk": "г ґ, і ї",
}
# Names in a language's own script come before those in Latin letters.
_OWN_SCRIPTS = {"ARABIC": "ar ckb fa ps sd ug ur", "CYRILLIC": "be bg mk ru sr uk", "GREEK": "el", "HEBREW": "he yi"}
_LAST = 0xE000  # Private-use characters come after every letter in Unicode's order.
_ACCENTS = re.compile("[\u0300-\u036f]")


def read_tag(text: str) -> str:
    """A language's code as the web writes it: "PT_br" gives "pt-BR"."""
    if not (found := _TAG.fullmatch(text.strip().lower().replace("_", "-"))):
        raise ValueError(f"'{text[:60]}' is not a language's code. Write it like en, fr, he or pt-BR.")
    language, script, region = found.groups("")
    return "-".join(filter(None, (language, script.title(), region.upper())))


@dataclass(frozen=True)
class Language:
    tag: str = "en"

    @property
    def code(self) -> str:
        return self.tag.partition("-")[0]

    @property
    def is_from_right(self) -> bool:
        script = next((part for part in self.tag.split("-") if len(part) == 4), "")
        return (script or self.code) in _FROM_RIGHT

    def sorted(self, items: Iterable[Item], name: Callable[[Item], str] | str = str) -> list[Item]:
        """In dictionary order, word by word and with numbers by size. `name` is a function or an attribute."""
        spelt = [(self._spelt(getattr(item, name) if isinstance(name, str) else name(item)), item) for item in items]
        spelt.sort(key=lambda pair: (self._is_foreign(pair[0][:1]), _collator().sort_key(pair[0])))
        return [item for _, item in spelt]

    def initial(self, name: str) -> str:
        """The letter that an index lists the name under, or nothing if it starts with none."""
        spelt = self._spelt(name)
        own_letters = (letter for letter, stand_in in self._stand_ins.items() if spelt[1:] and spelt[:2] == stand_in)
        if own := next(own_letters, ""):
            return own.title()
        if not spelt[:1].isalpha():
            return ""
        if spelt[0].isascii():
            return "İ" if (self.code, spelt[0]) == ("tr", "i") else spelt[0].upper()
        if "LATIN" in unicodedata.name(spelt[0], ""):
            return max((each for each in ascii_lowercase if _weight(each) <= _weight(spelt)), default="a").upper()
        whole = unicodedata.normalize("NFC", spelt)[0]
        return (whole if _ACCENTS.match(spelt[1:2]) and _weight(whole) != _weight(spelt[0]) else spelt[0]).upper()

    def _is_foreign(self, first: str) -> bool:
        return (
            first.isalpha() and self.code not in _OWN_SCRIPTS.get(unicodedata.name(first, "?").split()[0], "").split()
        )

    def _spelt(self, name: str) -> str:
        if self.code == "tr":
            name = name.replace("I", "ı").replace("İ", "i")
        words = re.sub("[0-9]+", lambda number: number[0].zfill(12), slug(name).casefold().replace("-", " "))
        if self._stand_ins:
            letters = "|".join(sorted(self._stand_ins, key=len, reverse=True))
            words = re.sub(letters, lambda letter: self._stand_ins[letter[0]], words)
        return unicodedata.normalize("NFD", words)

    @cached_property
    def _stand_ins(self) -> dict[str, str]:
        runs = next((letters.split(", ") for codes, letters in _OWN_LETTERS.items() if self.code in codes.split()), [])
        return {
            letter: run[0] + (chr(_LAST + place) if place else "")
            for run in runs
            for place, alike in enumerate(run.split())
            for letter in alike.split("=")
        }


ENGLISH = Language()


def _weight(text: str) -> int:
    """The place of the text's first letter in Unicode's order, whatever its accents."""
    return int(_collator().sort_key(text)[0])


@cache
def _collator() -> Any:
    from pyuca import Collator

    return Collator()
