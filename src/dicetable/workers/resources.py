"""How much of this computer a long job may use."""

import os
import re
import sys
from contextlib import suppress
from math import inf
from pathlib import Path

from dicetable.refusals.errors import refusal

# The work is already spread over processes, and NumPy's own threads would only compete with them.
ONE_THREAD = dict.fromkeys(("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"), "1")

MB = 1 << 20
# Address space that Python and NumPy map but never use.
_UNUSED_ADDRESSES = 150 * MB


def cores(asked: int | None = None) -> int:
    """How many cores this process may use, or fewer if asked."""
    if sys.platform == "linux":
        there = len(os.sched_getaffinity(0))
    else:
        there = os.cpu_count() or 1
    return there if asked is None else min(there, asked)


def free_memory() -> float:
    """Free memory in bytes; infinite where the system does not say."""
    limits = [inf]
    if sys.platform != "win32":
        import resource

        limits.append(os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE"))
        if (addresses := resource.getrlimit(resource.RLIMIT_AS)[0]) != resource.RLIM_INFINITY:
            limits.append(max(0, addresses - _UNUSED_ADDRESSES))
    with suppress(OSError):
        if found := re.search(r"MemAvailable: *(\d+) kB", Path("/proc/meminfo").read_text()):
            limits.append(int(found[1]) * 1024)
    with suppress(OSError, ValueError):
        limits.append(int(Path("/sys/fs/cgroup/memory.max").read_text()))
    return min(limits)


def spare_memory(needed: int) -> float:
    """What a solve that needs this much would leave free. Refuses one that does not fit."""
    if (free := free_memory()) < needed:
        raise refusal("solve_needs_memory", needed=needed // MB, free=int(free // MB))
    return free - needed
