# mypy: allow-untyped-calls
"""Eight single-precision numbers as one value in compiled code: a lane for each goal.

Numba vectorises only long loops, and a look-up of one row of eight is not one. LLVM splits the
vectors on a processor whose registers are narrower.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir  # type: ignore[import-untyped]
from numba import types
from numba.extending import intrinsic as _intrinsic
from numba.extending import models, register_model

# An intrinsic's first argument is Numba's own, and callers leave it out.
intrinsic: Callable[[Callable[..., Any]], Callable[..., Any]] = _intrinsic

_VECTOR = ir.VectorType(ir.FloatType(), 8)
_LANES = type("Lanes", (types.Type,), {})("Lanes")
register_model(type(_LANES))(lambda manager, kind: models.PrimitiveModel(manager, kind, _VECTOR))


def _row(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    """Rows are counted through the whole of a contiguous array, and not checked."""
    data = context.make_array(signature.args[0])(context, builder, values[0]).data
    return builder.gep(builder.bitcast(data, _VECTOR.as_pointer()), [values[1]])


def _check(table: Any) -> None:
    assert table.dtype == types.float32 and table.layout == "C"


@intrinsic
def load(_: Any, table: Any, row: Any) -> Any:
    _check(table)
    return _LANES(table, types.intp), lambda *call: call[1].load(_row(*call), align=4)


@intrinsic
def store(_: Any, table: Any, row: Any, lanes: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, values: Any) -> None:
        builder.store(values[2], _row(context, builder, signature, values), align=4)

    _check(table)
    return types.none(table, types.intp, _LANES), build


@intrinsic
def zeros(_: Any) -> Any:
    return _LANES(), lambda *call: _VECTOR(None)


@intrinsic
def larger(_: Any, one: Any, other: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.select(builder.fcmp_ordered(">", *values), *values)

    return _LANES(_LANES, _LANES), build


@intrinsic
def add_scaled(_: Any, total: Any, weight: Any, lanes: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        first = builder.insert_element(_VECTOR(None), values[1], ir.IntType(32)(0))
        weights = builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), 8)(None))
        scaled = builder.fmul(weights, values[2], flags=["contract"])
        return builder.fadd(values[0], scaled, flags=["contract"])

    return _LANES(_LANES, types.float32, _LANES), build
