"""Garbage collection that does not stall the tables.

Walking every object takes most of a second with 2,000 tables, and finds next to nothing: tables,
moves and sockets leave almost no cycles. So young objects are collected often, in small steps, and
everything only once the heap is well above what the open tables and connections account for.
Long-lived objects must therefore not form cycles.
"""

import asyncio
import gc
import sys
from collections.abc import Callable

STEP_SECONDS = 0.05
STEPS_BETWEEN_WEIGHINGS = 200
GROWTH = 1.5
# Memory blocks allowed for each table or connection: twice what one usually holds.
BLOCKS_EACH = 600
# In these Pythons only generation 0 is young: collecting 1 walks part of the old objects.
_OLDEST_YOUNG = 0 if (3, 14) <= sys.version_info < (3, 14, 5) else 1


async def collect_gently(load: Callable[[], int] = lambda: 0) -> None:
    """`load` counts the tables in memory and the open connections."""
    # What start-up loaded lives for ever, so it need not be walked again.
    gc.freeze()
    gc.disable()
    at_start = lightest = sys.getallocatedblocks()
    while True:
        for _ in range(STEPS_BETWEEN_WEIGHINGS):
            await asyncio.sleep(STEP_SECONDS)
            gc.collect(_OLDEST_YOUNG)
        if sys.getallocatedblocks() > max(lightest, at_start + BLOCKS_EACH * load()) * GROWTH:
            gc.collect()
            lightest = sys.getallocatedblocks()
        lightest = min(lightest, sys.getallocatedblocks())
