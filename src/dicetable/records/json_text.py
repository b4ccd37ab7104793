"""JSON from outside, however it was saved, with its depth checked before it is parsed."""

import json
import re
from contextlib import suppress
from itertools import accumulate, chain
from typing import Any

from dicetable.records import json_repair
from dicetable.refusals.errors import Refused, refusal

MAX_DEPTH = 32
# Parsed, a value takes some 70 bytes, however few it took in the text.
MAX_VALUES = 750_000
# Given every encoding to choose from, the library misreads many Windows-1252 files.
ENCODINGS = [f"utf_{bits}{order}" for bits in (16, 32) for order in ("", "_le", "_be")]
ENCODINGS += ["utf_8", "cp1252"]

_STRINGS = re.compile(json_repair.STRING, re.DOTALL)
_BRACKETS = re.compile(r"[\[\]{}]")


def decode(data: bytes) -> str:
    """A file's text, in whichever of `ENCODINGS` it was saved."""
    from charset_normalizer import from_bytes

    best = from_bytes(data, cp_isolation=ENCODINGS, threshold=1.0).best()
    if best is None:
        raise refusal("not_text")
    if best.encoding == "cp1252":
        # The library prefers "Benâ„¢" to "Ben™", but bytes that are valid UTF-8 are meant as that.
        with suppress(UnicodeDecodeError):
            return data.decode()
    return str(best)


def parse_request(body: bytes) -> Any:
    """JSON as a program sends it. Nothing is repaired."""
    _check_count(body, MAX_VALUES)
    try:
        return json.loads(body, cls=_Decoder)
    except UnicodeDecodeError:
        raise refusal("not_text") from None
    except json.JSONDecodeError as error:
        raise _refusal("json_invalid", error) from None


def parse_file(source: str | bytes, most_values: int = MAX_VALUES) -> Any:
    """JSON as a person hands it in. Plain slips are repaired; otherwise the refusal names the cause."""
    if isinstance(source, bytes) and (kind := json_repair.other_kind_of_file(source)):
        raise refusal(kind)
    if isinstance(source, bytes):
        _check_count(source, most_values)
    text = decode(source) if isinstance(source, bytes) else source
    # Editors add byte-order marks at the start, and DOS tools an end-of-file mark.
    text, errors = text.lstrip("\ufeff").rstrip("\x1a\x00"), []
    if not text.strip():
        raise refusal("json_empty")
    for reading in chain([text], json_repair.repairs(text)):
        try:
            return _Decoder().decode(_with_plain_spaces(reading))
        except json.JSONDecodeError as error:
            errors.append(error)
    furthest = max(errors, key=lambda error: error.pos)
    raise _refusal(json_repair.cause(furthest.doc, furthest.pos, furthest.msg), furthest)


class _Decoder(json.JSONDecoder):
    """Refuses deep nesting, a very long number, and a field that is given two values."""

    def __init__(self) -> None:
        # Not strict, so that a tab typed inside a move reads as a space.
        super().__init__(object_pairs_hook=_unambiguous, parse_int=_whole_number, strict=False)

    def decode(self, s: str, *rest: Any) -> Any:
        _check_depth(s)
        return super().decode(s, *rest)


def _whole_number(digits: str) -> int:
    try:
        return int(digits)
    except ValueError:
        raise refusal("json_number_too_long") from None


def _refusal(reason: str, error: json.JSONDecodeError) -> Refused:
    return refusal(reason, line=error.lineno, column=error.colno, _detail=error.msg)


def _check_count(data: bytes, most: int) -> None:
    if sum(map(data.count, b",[{")) > most:
        raise refusal("json_too_many_values", most=most)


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
