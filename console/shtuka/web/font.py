"""The console's font, cut down to Latin and Cyrillic. A phone's own fonts draw other letters."""

from functools import cache

from shtuka.art.fonts import font_file
from shtuka.web.assets import Asset

_LETTERS = (
    range(0x20, 0x180),  # Latin
    range(0x218, 0x21C),  # Romanian
    range(0x400, 0x460),  # Cyrillic
    range(0x490, 0x492),  # Ukrainian
    range(0x2000, 0x2070),  # Punctuation
    map(ord, "€₽№−←→"),
)
_CODES = frozenset(code for block in _LETTERS for code in block)


@cache
def page_font() -> Asset:
    """The whole font is 800 kB, which would hold up the board."""
    import uharfbuzz

    wanted = uharfbuzz.SubsetInput()
    wanted.unicode_set.update(_CODES)
    wanted.flags = uharfbuzz.SubsetFlags.NO_HINTING
    wanted.layout_feature_tag_set.add(int.from_bytes(b"tnum"))
    face = uharfbuzz.subset(uharfbuzz.Face(font_file(bold=True)), wanted)
    return Asset(face.blob.data, "font/ttf")
