"""Fonts made on the spot, so that no test depends on those that are installed."""

from io import BytesIO

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

# In Unicode's last private plane, which no installed font uses.
UNKNOWN_LETTER = "\U0010fff0"


def font_with(letters):
    """Each letter is a triangle."""
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    pen.lineTo((250, 500))
    pen.lineTo((500, 0))
    pen.closePath()
    names = {ord(letter): f"letter{ord(letter)}" for letter in letters}
    glyphs = dict.fromkeys([".notdef", "space"], TTGlyphPen(None).glyph()) | dict.fromkeys(names.values(), pen.glyph())
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(names | {ord(" "): "space"})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (500, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Runes", "styleName": "Regular"})
    builder.setupOS2()
    builder.setupPost()
    builder.save(file := BytesIO())
    return file.getvalue()
