"""Keeps what people typed as mere text, in a terminal, a spreadsheet and a sentence."""

import re
import unicodedata
from collections.abc import Sequence

# Embeddings, overrides and isolates, which would reorder the rest of the line.
_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
_GUARD = "'"
_NOT_IN_FILE_NAMES = re.compile(r'[\\/:*?"<>|]')
_LONGEST_NAME_BYTES = 200
ISOLATES = "\N{FIRST STRONG ISOLATE}\N{POP DIRECTIONAL ISOLATE}"
_PLAIN = re.compile(r"[\n -~\xa0-\xac\xae-\u017e\u0400-\u045f–—‘’“”„…−№•€←-↓\u202f]*")


def plain(text: str) -> str:
    """Without anything that a terminal would obey."""
    if text.isprintable():
        return text
    return "".join(" " if _is_control(char) else char for char in text)


def is_plain(text: str) -> bool:
    """Only the usual Latin and Cyrillic, which need no library for other scripts to be loaded."""
    return _PLAIN.fullmatch(text) is not None


def graphemes(text: str) -> list[str]:
    """The characters as a reader counts them: a letter with its marks, or a whole emoji."""
    if is_plain(text):
        return list(text)
    from icu4py.breakers import CharacterBreaker

    return list(CharacterBreaker(text, "root"))


def is_joiner(char: str) -> bool:
    """Invisible, but part of the spelling of a word or an emoji. Tags spell Scotland's flag."""
    return char in "\u200c\u200d" or "\U000e0020" <= char <= "\U000e007f"


def has_right_to_left(text: str) -> bool:
    return not is_plain(text) and any(
        unicodedata.bidirectional(char) in ("R", "AL", "AN") for char in text
    )


def isolated(text: str) -> str:
    """For showing in a sentence, which a right-to-left name would otherwise reorder."""
    return ISOLATES[0] + text + ISOLATES[1] if has_right_to_left(text) else text


def unisolated(text: str) -> str:
    """As it was typed, for keeping."""
    return text.translate(str.maketrans("", "", ISOLATES))


def file_stem(title: str) -> str:
    """As a file's name, before its ending, that any phone or computer takes. It may be empty."""
    # The joiner is part of an emoji. Other invisible characters only set the direction.
    seen = (c for c in title if c.isprintable() or c.isspace() or c == "\u200d")
    stem = _NOT_IN_FILE_NAMES.sub(" ", "".join(seen).replace(": ", " - "))
    stem = " ".join(stem.split()).lstrip(". ")
    if len(encoded := stem.encode()) > _LONGEST_NAME_BYTES:
        # In a board's title, the start names the pack, and the end the board.
        half = _LONGEST_NAME_BYTES // 2
        stem = (encoded[:half] + "…".encode() + encoded[-half:]).decode(errors="ignore")
    return stem


def guard_formula(text: str) -> str:
    """An apostrophe stops a spreadsheet from running text as a formula."""
    return _GUARD + text if _needs_a_guard(text) else text


def unguard_formula(text: str) -> str:
    """The text that was given to `guard_formula`."""
    return text.removeprefix(_GUARD) if _needs_a_guard(text) else text


def _needs_a_guard(text: str) -> bool:
    # Text that only looks guarded is guarded again, so that it reads back as it was.
    bare = unicodedata.normalize("NFKC", text.lstrip(_GUARD)).lstrip()
    return bare.startswith(("=", "+", "-", "@"))


def _is_control(char: str) -> bool:
    return (
        unicodedata.category(char) in ("Cc", "Zl", "Zp")
        or unicodedata.bidirectional(char) in _DIRECTION_CONTROLS
    )


def aligned(rows: Sequence[Sequence[str]], *alignment: str) -> list[str]:
    """Lines of a table with no borders. Each column is aligned "left" or "right"."""
    from tabulate import tabulate

    if not rows:
        return []
    cells = [[plain(cell) for cell in row] for row in rows]
    return tabulate(cells, tablefmt="plain", colalign=alignment, disable_numparse=True).split("\n")
