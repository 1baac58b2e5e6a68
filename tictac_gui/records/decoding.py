"""Bytes to text. Files often misname their encoding, so the bytes themselves decide."""

from __future__ import annotations

import codecs
import re
import unicodedata
from contextlib import suppress

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAMPLE = 65536
_DECLARED = re.compile(rb"CA\s?\[\s?([\w-]{1,30})\s?\]", re.IGNORECASE)
_OUR_OWN = b"AP[Tictac:"
# Claims worth believing. Programs write UTF-8, GB2312 or Latin-1 whatever they hold.
_TELLING = re.compile(r"big5|cp9(32|49|50)|shift_jis|euc_|koi8|cp125[013-8]|iso8859-([2-9]|1\d)")
_COMMON_CHINESE = re.compile(rb"(?:[\x00-\x7f]|[\xa1\xa3\xb0-\xd7][\xa1-\xfe])*+")
_HIGH_PAIR = re.compile(rb"[\x80-\xff]{2}")
_LONE_ACCENT = re.compile(
    rb"(?<=[A-Za-z]{2})[\x80-\xff](?![\x80-\xff])|(?<![\x80-\xff])[\x80-\xff][a-z]{2}"
)
_NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans(
    "\u3000\xa0\u202f。、“”‘’【】−", "   .,\"\"''[]-", "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060"
)


def narrow(text: str) -> str:
    """Full-width letters and typographic punctuation as ASCII, without invisible marks."""
    return text.translate(_NARROW)


def decode(data: bytes) -> str:
    """Never fails: bytes that fit no encoding come out as U+FFFD."""
    if wide := _wide_encoding(data):
        return data.decode(wide, "replace")
    if data.startswith(codecs.BOM_UTF8):
        data = data[len(codecs.BOM_UTF8) :]
        if (text := _try(data, "utf-8")) is not None:
            return text
    declared = _declared(data)
    utf8, chinese = _try(data, "utf-8"), _try(data, "gb18030")
    if utf8 is not None:
        doubted = _OUR_OWN not in data and _is_accidental(utf8, declared.startswith("gb"))
        return chinese if chinese and doubted and _is_common_chinese(data) else utf8
    # Korean and Japanese EUC use the same bytes as common Chinese.
    believed = declared.startswith("euc") or not _is_common_chinese(data)
    if believed and _TELLING.match(declared) and (text := _try(data, declared)):
        return text
    if chinese and not _is_western(data):
        return chinese
    return _least_damaged(data)


def _wide_encoding(data: bytes) -> str | None:
    for bom, encoding in _BOMS:
        if data.startswith(bom):
            return encoding
    # Without a BOM, the high byte of ASCII is 0 and that of full-width letters is 0xFF.
    sample = data[:_SAMPLE].rstrip(b"\0")
    even, odd = (half.count(0) + half.count(0xFF) for half in (sample[::2], sample[1::2]))
    if abs(even - odd) * 6 > len(sample):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _declared(data: bytes) -> str:
    if claim := _DECLARED.search(data, 0, _SAMPLE):
        with suppress(LookupError):
            return codecs.lookup(claim[1].decode()).name
    return ""


def _try(data: bytes, encoding: str) -> str | None:
    """A file may be cut inside its last character."""
    decoder = codecs.getincrementaldecoder(encoding)()
    try:
        text = decoder.decode(data)
    except UnicodeError:
        return None
    return text + "\ufffd" if decoder.getstate()[0] else text


def _is_common_chinese(data: bytes) -> bool:
    return bool(_COMMON_CHINESE.fullmatch(data))


def _is_accidental(utf8: str, claims_chinese: bool) -> bool:
    """A few Chinese characters in GBK can be valid UTF-8: 小平 reads as `Сƽ`, which is no word."""
    words = re.findall(r"[A-Za-z\x80-\U0010ffff]+", utf8[:_SAMPLE])
    for word in (word for word in words if not word.isascii()):
        if max(word) >= "\u0800":
            return False
        if len(word) == 1 and word <= "\xff" and not claims_chinese:
            continue  # Such as the French à.
        letters = [c for c in word if c > "\xbf" and c not in "×÷"]
        scripts = {unicodedata.name(c, "?").split()[0] for c in letters}
        if len(letters) == len(word) and (
            scripts not in ({"CYRILLIC"}, {"GREEK"}, {"HEBREW"}, {"ARABIC"})
            or (claims_chinese and len(word) <= 3)
        ):
            return True
    return False


def _is_western(data: bytes) -> bool:
    """`José]` in Windows-1252 is valid GBK too, where the accent swallows the bracket."""
    sample = data[:_SAMPLE]
    accents, pairs = len(_LONE_ACCENT.findall(sample)), len(_HIGH_PAIR.findall(sample))
    return accents > pairs or not re.search(rb"(?<![A-Za-z])[\x80-\xff]", data)


def _least_damaged(data: bytes) -> str:
    utf8, chinese = data.decode("utf-8", "replace"), data.decode("gb18030", "replace")
    if len(re.findall("[^\0-\x7f\ufffd]", utf8[:_SAMPLE])) > utf8[:_SAMPLE].count("\ufffd"):
        return utf8
    if len(_HIGH_PAIR.findall(data[:_SAMPLE])) > 2 * chinese[:_SAMPLE].count("\ufffd") + 1:
        return data.decode("cp1252", "replace") if _is_western(data) else chinese
    return data.decode("cp1252", "replace")
