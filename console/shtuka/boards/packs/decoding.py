"""From a text file's bytes to its letters.

General detectors guess badly on a dozen short rows, and never admit to doubt. Here there are two
alphabets to tell apart: a Russian word is all high bytes, and a Western one has them among ASCII.
"""

import codecs
import re

from shtuka.boards.packs.source import FileError
from shtuka.translations import _

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAMPLE_BYTES = 200_000
_HIGH = rb"[\xa8\xb8\xc0-\xff]"
_WORD = re.compile(rb"(?:[A-Za-z]|%s)+" % _HIGH)
_RUSSIAN_CELL = re.compile(rb'[,;\t|]"? *(?:%s ?\d+|\d+ ?%s) *"?[,;\t|\r\n]' % (_HIGH, _HIGH))
_NUMERO_SIGN = re.compile(rb"(?<!\w)\xb9")
_CLEAR_MAJORITY = 3
_COMMON_RUSSIAN = "оеаинтсрвлк"
_ENOUGH_LETTERS = 30
# What the accents of DOS and old Macs turn into when they are read as Windows-1252.
_GARBLED_WESTERN = re.compile(r"[a-z][ŽŠŸƒ†‡ˆ‰˜]|[a-z][‚„][a-z]")


def decode(content: bytes, encoding: str | None) -> str:
    encoding = encoding or _recognise(content)
    try:
        return _decode_as(content, encoding)
    except (LookupError, ValueError) as error:
        message = _("“{encoding}” is not an encoding such as utf-8 or windows-1251.")
        raise FileError(message.format(encoding=encoding)) from error


def _decode_as(content: bytes, encoding: str) -> str:
    try:
        return content.decode(encoding)
    except UnicodeDecodeError as error:
        row = content[: error.start].decode(encoding, "ignore").count("\n") + 1
        message = _("Row {row} is not {encoding} text. Save the file again as “CSV UTF-8”.")
        raise FileError(message.format(row=row, encoding=encoding.removesuffix("-sig"))) from error


def _recognise(content: bytes) -> str:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    sample = content[:_SAMPLE_BYTES]
    even_zeros, odd_zeros = sample[::2].count(0), sample[1::2].count(0)
    if sample.rstrip(b"\0").count(0) > len(sample) / 20:
        return "utf-16-le" if odd_zeros > even_zeros else "utf-16-be"
    # Other encodings hardly ever spell a UTF-8 sequence by chance, so this is UTF-8, if damaged.
    as_utf8 = content.decode(errors="replace")
    beyond_ascii = len(as_utf8) - len(as_utf8.encode("ascii", "ignore"))
    if 2 * as_utf8.count("\ufffd") <= beyond_ascii:
        return "utf-8"
    lines = (line for line in content.splitlines(keepends=True) if not line.isascii())
    return _code_page(b"".join(lines)[:_SAMPLE_BYTES])


def _code_page(sample: bytes) -> str:
    if older := _older_russian_page(sample):
        return older
    words = [word for word in _WORD.findall(sample) if not word.isascii()]
    high = [word for word in words if min(word) > 0x7F]
    western = len(words) - len(high)
    russian = sum(len(word) > 2 for word in high) + len(_RUSSIAN_CELL.findall(sample))
    russian += len(_NUMERO_SIGN.findall(sample))
    if russian > _CLEAR_MAJORITY * western:
        return "windows-1251"
    garbled = _GARBLED_WESTERN.search(sample.decode("windows-1252", "replace"))
    # A lone high letter is a word like "à", but two of them could be "ёж" or "çà".
    settled = western or all(len(word) == 1 for word in high)
    if western >= _CLEAR_MAJORITY * russian and settled and not garbled:
        return "windows-1252"
    raise FileError(
        _(
            "Its encoding is unclear. Save it as “CSV UTF-8”, or name the encoding, "
            "such as --encoding windows-1251 or --encoding windows-1252."
        )
    )


def _older_russian_page(sample: bytes) -> str | None:
    """Excel's “CSV (MS-DOS)” and “CSV (Macintosh)”, and KOI8-R, known by their common letters."""

    def russian_letters(encoding: str) -> int:
        text = sample.decode(encoding, "ignore").lower()
        return sum(text.count(letter) for letter in _COMMON_RUSSIAN)

    longer_words = b"".join(re.findall(rb"[\x80-\xff]{3,}", sample))
    if len(longer_words) < _ENOUGH_LETTERS:
        return None
    best = max(("cp866", "koi8-r"), key=russian_letters)
    if russian_letters(best) > 1.25 * russian_letters("windows-1251"):
        return best
    # A Mac shares Windows' small letters, but its "я" reads as a capital at the end of a word.
    if re.search("[а-ю]Я", sample.decode("windows-1251", "ignore")) and b"\xff" not in sample:
        return "mac-cyrillic"
    return None
