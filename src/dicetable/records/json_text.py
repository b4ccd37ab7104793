"""JSON from outside, however it was saved, with its depth checked before it is parsed."""

import json
import re
from itertools import accumulate, chain
from typing import Any

from dicetable.records import json_repair
from dicetable.refusals.errors import Refused, refusal

MAX_DEPTH = 32

_STRINGS = re.compile(json_repair.STRING, re.DOTALL)
_BRACKETS = re.compile(r"[\[\]{}]")


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, with or without a mark; failing those, Windows-1252."""
    detected = json.detect_encoding(data)
    try:
        return data.decode(detected)
    except UnicodeDecodeError:
        if detected != "utf-8":
            raise refusal("text_damaged", encoding=detected.upper()) from None
    try:
        return data.decode("cp1252")
    except UnicodeDecodeError:
        raise refusal("not_text") from None


def parse(source: str | bytes) -> Any:
    """As a program sends it."""
    text = _text_of(source)
    try:
        return _parse(text)
    except json.JSONDecodeError as error:
        raise _refusal("json_invalid", error) from None


def parse_file(source: str | bytes) -> Any:
    """As a person hands it in: what is plainly meant is read, and otherwise the cause is named."""
    if isinstance(source, bytes) and (kind := json_repair.other_kind_of_file(source)):
        raise refusal(kind)
    text, errors = _text_of(source), []
    for reading in chain([text], json_repair.repairs(text)):
        try:
            return _parse(reading)
        except json.JSONDecodeError as error:
            errors.append(error)
    furthest = max(errors, key=lambda error: error.pos)
    raise _refusal(json_repair.cause(furthest.doc, furthest.pos, furthest.msg), furthest)


def _text_of(source: str | bytes) -> str:
    text = decode(source) if isinstance(source, bytes) else source
    # Editors add byte-order marks at the start, and DOS tools an end-of-file mark.
    text = text.lstrip("\ufeff").rstrip("\x1a\x00")
    if not text.strip():
        raise refusal("json_empty")
    return text


def _parse(text: str) -> Any:
    _check_depth(text)
    try:
        return _DECODER.decode(_with_plain_spaces(text))
    except (json.JSONDecodeError, Refused):
        raise
    except ValueError:
        raise refusal("json_number_too_long") from None


def _refusal(reason: str, error: json.JSONDecodeError) -> Refused:
    return refusal(reason, line=error.lineno, column=error.colno, _detail=error.msg)


def _check_depth(text: str) -> None:
    if text.count("[") + text.count("{") <= MAX_DEPTH:
        return
    brackets = _BRACKETS.finditer(_STRINGS.sub("", text))
    depths = accumulate(1 if bracket[0] in "[{" else -1 for bracket in brackets)
    if any(depth > MAX_DEPTH for depth in depths):
        raise refusal("json_too_deep", most=MAX_DEPTH)


def _with_plain_spaces(text: str) -> str:
    """Pasting from mail or a web page turns the indentation into no-break spaces."""
    if "\xa0" not in text:
        return text
    outside_strings = re.compile(f"({_STRINGS.pattern})|\xa0", re.DOTALL)
    return outside_strings.sub(lambda found: found[1] or " ", text)


def _unambiguous(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in pairs:
        if name in fields and fields[name] != value:
            raise refusal("field_twice", field=name)
        fields[name] = value
    return fields


# Not strict, so that a tab typed inside a move reads as a space.
_DECODER = json.JSONDecoder(object_pairs_hook=_unambiguous, strict=False)
