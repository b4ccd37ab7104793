"""The OpenAPI description. Routes read their own bodies, so each names its shapes here."""

from typing import Any, Literal

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi
from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

from dicetable.games.rules import Json
from dicetable.web import schemas
from dicetable.web.errors import CODES

_SCHEMAS = "#/components/schemas/"
_CODE = {"name": "code", "in": "path", "required": True, "schema": {"type": "string"}}


def described(
    reply: str | None,
    body: type[schemas.Body] | None = None,
    *,
    token: Literal["needed", "optional"] = "optional",
    status: int = 200,
) -> dict[str, Any]:
    """Arguments for a route's decorator. `reply` names a class in `replies`."""
    shapes = {"reply": reply, "body": body and body.__name__, "token": token, "status": status}
    return {"status_code": status, "response_model": None, "openapi_extra": {"x-shapes": shapes}}


def describe(app: FastAPI) -> Json:
    from dicetable.tables import replies

    if app.openapi_schema:
        return app.openapi_schema
    description = get_openapi(
        title=app.title, version=app.version, summary=app.summary, routes=app.routes
    )
    models = [
        model
        for module in (schemas, replies)
        for model in vars(module).values()
        if isinstance(model, type) and issubclass(model, BaseModel) and model is not BaseModel
    ]
    _, found = models_json_schema(
        [(model, "validation") for model in models], ref_template=_SCHEMAS + "{model}"
    )
    description["components"] = {
        "schemas": found["$defs"],
        "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
    }
    for path, operations in description["paths"].items():
        for operation in operations.values():
            _fill_in(operation, **operation.pop("x-shapes"))
            if "{code}" in path:
                operation["parameters"] = [_CODE, *operation.get("parameters", [])]
    app.openapi_schema = description
    return description


def _fill_in(operation: Json, token: str, status: int, reply: str = "", body: str = "") -> None:
    def holding(name: str) -> Json:
        return {"content": {"application/json": {"schema": {"$ref": _SCHEMAS + name}}}}

    operation["security"] = [{"token": []}] if token == "needed" else [{}, {"token": []}]
    operation["responses"] = {
        str(status): {"description": "Done", **(holding(reply) if reply else {})},
        **{
            str(refused): {"description": ", ".join(codes), **holding("Refusal")}
            for refused, codes in CODES.items()
        },
    }
    if body:
        operation["requestBody"] = holding(body)
