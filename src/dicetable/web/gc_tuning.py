"""Garbage collection that does not stall the tables.

Left alone, Python walks every object about once a minute: most of a second, with 2,000 tables.
Moves leave no cycles, so those walks find next to nothing. Here young objects are collected often,
in small steps, and everything only when the heap has grown.
"""

import asyncio
import gc
import sys

STEP_SECONDS = 0.05
STEPS_BETWEEN_WEIGHINGS = 200
GROWTH = 1.5
_NEVER = 2**30


async def collect_gently() -> None:
    # What start-up loaded lives for ever, so it need not be walked again.
    gc.freeze()
    gc.set_threshold(*gc.get_threshold()[:2], _NEVER)
    lightest = sys.getallocatedblocks()
    while True:
        for _ in range(STEPS_BETWEEN_WEIGHINGS):
            await asyncio.sleep(STEP_SECONDS)
            gc.collect(1)
        if sys.getallocatedblocks() > lightest * GROWTH:
            gc.collect()
            lightest = sys.getallocatedblocks()
        lightest = min(lightest, sys.getallocatedblocks())
