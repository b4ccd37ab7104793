"""JSON that has been through a chat, a word processor or someone's hands."""

import re
from collections.abc import Iterator

_FENCE_CLOSING = re.compile(r"}\s*+(?=`|~~~)")
# Text that starts as JSON or a web page. A plain `[` may be a chat's date or name instead.
_NO_MESSAGE = re.compile(r'\s*+(?:{|\[\s*+[{["]|<[!?]|<html)', re.IGNORECASE)
STRING = r'"(?:[^"\\]++|\\.)*+"?'
_TRAILING_COMMA = re.compile(rf"({STRING})|,(?=\s*+[\]}}])", re.DOTALL)
_QUOTE = '["“”„‟«»＂]'
# A quote closes a string only where JSON goes on after it, so a name can hold curly ones.
_CLOSING = rf"{_QUOTE}(?=\s*+(?:[:\]}}]|,\s*+(?:{_QUOTE}|[\[\]{{}}\d]|null)))"
_QUOTED = re.compile(rf"{_QUOTE}((?:\\.|(?!{_CLOSING})[^\\])*+)({_QUOTE}?)", re.DOTALL)

_SIGNATURES = {
    b"PK\x03\x04": "file_is_document",
    b"\xd0\xcf\x11\xe0": "file_is_document",
    b"{\\rtf": "file_is_document",
    b"%PDF": "file_is_document",
    b"\x89PNG": "file_is_picture",
    b"\xff\xd8\xff": "file_is_picture",
}


def repairs(text: str) -> Iterator[str]:
    """Repaired versions of the text, mildest first. No character moves, so lines stay right."""
    text = _unfenced(text)
    yield _without_trailing_commas(text)
    yield _without_trailing_commas(_QUOTED.sub(_straightened, text))


def other_kind_of_file(data: bytes) -> str | None:
    """The refusal's reason, for a file that is plainly no text."""
    return next((kind for start, kind in _SIGNATURES.items() if data.startswith(start)), None)


def cause(text: str, at: int, complaint: str) -> str:
    """The refusal's reason, from the place where the parser gave up and what it said."""
    rest = text[at:].lstrip()
    if not text.lstrip().startswith(("{", "[")):
        return "json_is_web_page" if rest.startswith("<") else "json_is_prose"
    if not rest or complaint.startswith("Unterminated"):
        return "json_cut_short"
    if rest.startswith(("//", "/*", "#")):
        return "json_comment"
    if rest[0] in "'‘’":
        return "json_single_quotes"
    if complaint.startswith("Extra data"):
        return "json_text_after"
    return "json_comma_missing" if "','" in complaint else "json_invalid"


def _unfenced(text: str) -> str:
    """Blanks any words before the record, and drops the end of a Markdown fence around it."""
    start = text.find("{")
    if start < 0 or _NO_MESSAGE.match(text):
        return text
    closing = _FENCE_CLOSING.search(text, start)
    return re.sub(r"[^\n]", " ", text[:start]) + text[start : closing.end() if closing else None]


def _without_trailing_commas(text: str) -> str:
    return _TRAILING_COMMA.sub(lambda found: found[1] or " ", text)


def _straightened(string: re.Match[str]) -> str:
    return f'"{string[1]}"' if string[2] else f'"{string[1]}'
