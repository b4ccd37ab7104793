import subprocess
import sys

PROGRAM = """
import asyncio, gc, weakref
from dicetable.web import gc_tuning

gc_tuning.STEP_SECONDS, gc_tuning.STEPS_BETWEEN_WEIGHINGS = 0, 1

class Knot:
    def __init__(self):
        self.itself = self

async def rounds():
    for _ in range(5):
        await asyncio.sleep(0)

async def main():
    tables = 2000
    task = asyncio.create_task(gc_tuning.collect_gently(lambda: tables))
    await rounds()
    knot = Knot()
    await rounds()
    old, young = weakref.ref(knot), weakref.ref(Knot())
    del knot
    await rounds()
    print(young() is None)
    ballast = [[] for _ in range(500_000)]
    await rounds()
    print(old() is not None)
    tables = 0
    await rounds()
    print(old() is None)

asyncio.run(main())
"""


def test_young_garbage_goes_at_once_and_old_garbage_only_when_the_tables_do_not_explain_the_heap():
    """In a process of its own, since it changes the collector's settings."""
    printed = subprocess.check_output([sys.executable, "-c", PROGRAM], text=True).split()
    assert printed == ["True", "True", "True"]
