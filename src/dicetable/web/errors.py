"""Refusals as HTTP replies."""

from collections.abc import Mapping

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from dicetable.games.rules import Json
from dicetable.refusals.errors import Refused, quoted
from dicetable.tables.model.moves import StaleVersion
from dicetable.tables.store.database import StorageUnavailable
from dicetable.tables.store.errors import report

CODES = {
    401: ("no_token",),
    403: ("not_your_turn", "not_host"),
    404: ("no_such_table", "not_found"),
    409: (
        "stale_version",
        "name_taken",
        "table_full",
        "already_started",
        "table_locked",
        "not_playing",
        "too_few_players",
        "would_drop",
        "hints_off",
        "no_choice",
    ),
    413: ("too_large",),
    422: ("illegal_move", "bad_request"),
    429: ("slow_down",),
    503: ("storage_unavailable", "solver_unavailable"),
}
STATUS = {code: status for status, codes in CODES.items() for code in codes}


def status_of(refusal: Refused) -> int:
    if isinstance(refusal, StorageUnavailable):
        report(refusal)
    return STATUS.get(refusal.code, 422)


def invalid(problem: Mapping[str, object]) -> Refused:
    """One of Pydantic's findings as a sentence."""
    place = problem["loc"]
    assert isinstance(place, tuple)
    names = [part for part in place if isinstance(part, str) and part not in ("query", "path")]
    if not names:
        return Refused("The request must be one JSON object.")
    if problem["type"] == "missing":
        return Refused(f"The request needs {quoted(names[0])}.")
    reason = str(problem["msg"]).removeprefix("Value error, ").replace("Input should", "it should")
    return Refused(f"{quoted(names[0])} will not do: {reason}.")


def handle_refusals(app: FastAPI) -> None:
    @app.exception_handler(Refused)
    async def refused(_: Request, refusal: Refused) -> JSONResponse:
        return refusal_reply(refusal)

    @app.exception_handler(RequestValidationError)
    async def not_valid(_: Request, error: RequestValidationError) -> JSONResponse:
        return refusal_reply(invalid(error.errors()[0]))

    @app.exception_handler(HTTPException)
    async def no_route(_: Request, error: HTTPException) -> JSONResponse:
        code = "not_found" if error.status_code == 404 else "bad_request"
        message = f"{error.detail}. The routes are listed at /openapi.json."
        body = {"error": {"code": code, "message": message}}
        return JSONResponse(body, error.status_code, error.headers)


def refusal_reply(refusal: Refused) -> JSONResponse:
    status, error = status_of(refusal), refusal.as_json()
    if refusal.code not in STATUS:
        error["code"] = "bad_request"
    body: Json = {"error": error}
    if isinstance(refusal, StaleVersion):
        body["view"] = refusal.view
    headers = {
        401: {"WWW-Authenticate": "Bearer"},
        429: {"Retry-After": str(error.get("retry_after", 60))},
        503: {"Retry-After": "2"},
    }
    return JSONResponse(body, status, headers.get(status))
