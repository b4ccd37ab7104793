"""Hints and experts inside a running server.

    uv run python benchmarks/thinking.py

Y is the time that plain Python takes to count the faces of every first throw.
"""

import asyncio
import time
from statistics import median

from solver import yardstick
from wire import Client, Server, Table, percentile, report, serving

HINTS, MOVES, EXPERT_TABLES = 200, 1000, 20
FULL_DEAL = "deal 2 3 3 4 5 5 6 9 J J / 2 3 6 6 8 8 9 9 Q Q"


async def hint_times(client: Client) -> list[float]:
    """Every choice of some whole games. The first hint, which starts the worker, is first."""
    table, took = await Table.open(client), []
    while len(took) < HINTS:
        await table.move(client)
        if table.view["legal"] == ["keep"]:
            started = time.perf_counter()
            await table.post(client, "hint", {"version": table.view["version"]})
            took.append(time.perf_counter() - started)
    return took


async def full_deal_time(client: Client) -> float:
    table = await Table.open(client, "cards", dice="real")
    await table.move(client, FULL_DEAL)
    await table.post(client, "settings", {"chances": True})
    started = time.perf_counter()
    outlook = await client.request("GET", f"{table.path}/outlook")
    if not outlook["exact"]:
        raise SystemExit("The full deal was not solved exactly.")
    return time.perf_counter() - started


async def move_times(client: Client) -> list[float]:
    table, took = await Table.open(client), []
    for _ in range(MOVES):
        await asyncio.sleep(0.005)
        started = time.perf_counter()
        await table.move(client)
        took.append(time.perf_counter() - started)
    return took


async def keep_experts_thinking(server: Server, rules: dict[str, object]) -> None:
    client = Client(server.port)
    table = await Table.open(client, seats=[{"bot": "expert"}] * 2, rules=rules)
    await table.post(client, "settings", {"pace": "fast"})
    while True:
        await asyncio.sleep(0.5)
        if (await client.request("GET", table.path))["status"] == "finished":
            await table.post(client, "rematch")


async def main() -> None:
    y = yardstick()
    with serving("dicetable") as server:
        client = Client(server.port)
        idle = await move_times(client)
        first, *hints = await hint_times(client)
        print(f"Y = {y:.2f} s. The first hint, which starts a worker, took {first * 1e3:.0f} ms.")
        timed = (
            ("A hint, median", median(hints), 80),
            ("A hint, p99", percentile(hints, 0.99), 80),
            ("The full deal", await full_deal_time(client), 8),
        )
        for measure, seconds, share in timed:
            figures = f"{seconds * 1e3:.1f} ms against Y/{share}"
            report(measure, figures, seconds * share / y, "at most 1×", seconds <= y / share)
        used = server.memory() / 1e6
        report(
            "Server and worker",
            f"{used:.0f} MB against 300 MB",
            used / 300,
            "at most 1×",
            used <= 300,
        )

        # One table's options are new, so that a solve runs in the background too.
        options: list[dict[str, object]] = [{"target": 150}, *[{}] * (EXPERT_TABLES - 1)]
        experts = [asyncio.create_task(keep_experts_thinking(server, rules)) for rules in options]
        busy = await move_times(client)
        for task in experts:
            if task.done():
                task.result()
            task.cancel()
    for name, share in (("median", 0.5), ("p99", 0.99)):
        now, before = percentile(busy, share), percentile(idle, share)
        figures = f"{now * 1e3:.2f} ms against {before * 1e3:.2f} ms"
        report(
            f"A move beside experts, {name}", figures, now / before, "at most 2×", now <= 2 * before
        )


if __name__ == "__main__":
    asyncio.run(main())
