"""The OpenAPI description, derived from the shapes that the games and the service declare."""

from types import GenericAlias
from typing import Any, get_args

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi
from pydantic import ConfigDict, TypeAdapter
from typing_extensions import is_typeddict

from dicetable.games.options import OptionSpec
from dicetable.games.registry import GAMES
from dicetable.games.rules import GameType, Json
from dicetable.games.shapes import Board, GameState, OptionValues, Preview
from dicetable.tables.replies import Refusal
from dicetable.web.errors import CODES
from dicetable.web.routing import Operation

_SCHEMAS = "#/components/schemas/"
_CODE = {"name": "code", "in": "path", "required": True, "schema": {"type": "string"}}
_EVENTS = ("Event", "HistoryEvent")


def describe(app: FastAPI) -> Json:
    if app.openapi_schema:
        return app.openapi_schema
    operations = [one for one in app.routes if isinstance(one, Operation) and one.include_in_schema]
    description = get_openapi(
        title=app.title, version=app.version, summary=app.summary, routes=operations
    )
    for operation in operations:
        for method in operation.methods or ():
            _fill_in(description["paths"][operation.path][method.lower()], operation)
    used = [shape for one in operations for shape in (one.body_shape, one.reply_shape) if shape]
    description["components"] = {
        "schemas": _schemas([*used, Refusal]),
        "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
    }
    app.openapi_schema = description
    return description


def _fill_in(described: Json, operation: Operation) -> None:
    def holding(shape: object) -> Json:
        return {"content": {"application/json": {"schema": _reference(shape)}}} if shape else {}

    described["security"] = [{"token": []}] if operation.needs_token else [{}, {"token": []}]
    described["responses"] = {
        str(operation.status_code): {"description": "Done", **holding(operation.reply_shape)},
        **{
            str(status): {"description": ", ".join(codes), **holding(Refusal)}
            for status, codes in CODES.items()
        },
    }
    if operation.body_shape:
        described["requestBody"] = holding(operation.body_shape)
    if "{code}" in operation.path:
        described["parameters"] = [_CODE, *described.get("parameters", [])]


def _schemas(shapes: list[object]) -> Json:
    games = list(GAMES.values())
    shapes += [shape for game in games for shape in game.shapes if shape]
    shapes = _with_bases(shapes)
    config = ConfigDict(use_attribute_docstrings=True)
    all_in_one: Any = GenericAlias(tuple, tuple(shapes))
    whole = TypeAdapter[Any](all_in_one, config=config)
    schemas: Json = whole.json_schema(ref_template=_SCHEMAS + "{model}")["$defs"]
    _inherit_descriptions(schemas, shapes)

    # What a table knows only as "some game's" is, here, any one of those games'.
    for placeholder, part in ((GameState, "state"), (Board, "board"), (Preview, "preview")):
        each = filter(None, (getattr(game.shapes, part) for game in games))
        schemas[_name(placeholder)] = {"anyOf": [_reference(shape) for shape in each]}
    options = {f"{game.name.title()}Options": _options(game) for game in games}
    schemas[_name(OptionValues)] = {"anyOf": [{"$ref": _SCHEMAS + name} for name in options]}
    for game in games:
        added = schemas.pop(_name(game.shapes.event))["properties"]
        for event in _EVENTS:
            schemas[event]["properties"] |= added
    return schemas | options


def _with_bases(shapes: list[object]) -> list[object]:
    """Every TypedDict that these hold or extend."""
    found: dict[object, None] = {}
    while shapes:
        shape = shapes.pop()
        if is_typeddict(shape) and shape not in found:
            shapes += [*shape.__annotations__.values(), *_bases(shape)]
        shapes += get_args(shape)
        if is_typeddict(shape) or hasattr(shape, "model_fields"):
            found[shape] = None
    return list(found)


def _inherit_descriptions(schemas: Json, shapes: list[object]) -> None:
    """Pydantic reads only the docstrings in a TypedDict's own body."""
    for shape in shapes:
        for base in _bases(shape):
            schemas[_name(shape)]["properties"] |= schemas[_name(base)]["properties"]


def _bases(shape: object) -> list[object]:
    return [base for base in getattr(shape, "__orig_bases__", ()) if is_typeddict(base)]


def _options(game: GameType) -> Json:
    meanings = game.options.meanings()
    fields = {
        option["name"]: _option(option) | {"description": meanings[option["name"]]}
        for option in game.options.describe()
    }
    head_start = {
        "type": "array",
        "items": {"type": "integer", "minimum": 0},
        "description": "Each seat's head start. Left out if nobody has one.",
    }
    properties = {**fields, "head_start": head_start}
    return {"type": "object", "properties": properties, "required": list(fields)}


def _option(option: OptionSpec) -> Json:
    number = {"type": "integer", "minimum": option.get("least"), "maximum": option.get("most")}
    kinds: dict[str, Json] = {
        "number": number,
        "numbers": {"type": "array", "items": number},
        "choice": {"type": "string", "enum": option.get("choices")},
        "switch": {"type": "boolean"},
    }
    return {**kinds[option["kind"]], "default": option["default"]}


def _name(shape: Any) -> str:
    return str(shape.__name__)


def _reference(shape: object) -> Json:
    return {"$ref": _SCHEMAS + _name(shape)}
