"""Calls and replies as bytes, for a solver in another process or Web Worker.

Whatever goes wrong at either end is raised to the caller: a refusal, or else a RuntimeError.
"""

import pickle
import traceback
from collections.abc import Callable
from typing import Any

from dicetable.refusals.errors import Refused, refusal


def pack(function: Callable[..., object], arguments: tuple[object, ...]) -> bytes:
    try:
        return pickle.dumps((function, arguments))
    except Exception as error:
        raise RuntimeError("A call cannot be sent to a worker.") from error


def answer(call: bytes) -> bytes:
    failure: Exception
    try:
        function, arguments = pickle.loads(call)
        return pickle.dumps((None, function(*arguments)))
    except Refused as refused:
        failure = refused
    except MemoryError:
        failure = refusal("solver_out_of_memory")
    except Exception:
        failure = RuntimeError(f"In a worker:\n{traceback.format_exc()}")
    return pickle.dumps((failure, None))


def result_of(reply: bytes) -> Any:
    try:
        failure, result = pickle.loads(reply)
    except Exception as error:
        raise RuntimeError("A worker's reply cannot be read.") from error
    if failure is not None:
        raise failure
    return result
