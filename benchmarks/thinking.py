"""Hints and experts inside a running server.

    uv run python benchmarks/thinking.py

Y is the time that plain Python takes to count the faces of every first throw.
"""

import asyncio
import json
import time
from contextlib import suppress
from random import Random
from statistics import median

from solver import yardstick
from wire import LOOPBACK, Client, Json, Server, Table, move_times, percentile, report, serving

import dicetable
from dicetable.games.game import position_of
from dicetable.strategy.bots import choose_move

HINTS, MOVES, EXPERT_TABLES = 200, 1000, 20
REVIEWS, FLOODED_TABLES = 15, 12
# About the least that a person takes to throw, see the dice land and ask.
SECONDS_TO_FIRST_HINT = 1.5
# All of 127.0.0.0/8 is loopback on Linux.
OTHER_ADDRESS = "127.0.0.2"
FULL_DEAL = "deal 2 3 3 4 5 5 6 9 J J / 2 3 6 6 8 8 9 9 Q Q"


class OtherClient(Client):
    """Comes from another address."""

    async def request(self, method: str, path: str, body: object = None, token: str = "") -> Json:
        if self._line is None or self._line[0].at_eof():
            self.close()
            own = (OTHER_ADDRESS, 0)
            self._line = await asyncio.open_connection(LOOPBACK, self._port, local_addr=own)
        try:
            return await super().request(method, path, body, token)
        except asyncio.CancelledError:
            self.close()
            raise


async def opening_hint_time(client: Client) -> float:
    """The first hint at a new table. Nobody has asked anything in the moments before it."""
    table = await Table.open(client)
    await table.move(client)
    await asyncio.sleep(SECONDS_TO_FIRST_HINT)
    started = time.perf_counter()
    await table.post(client, "hint", {"version": table.view["version"]})
    return time.perf_counter() - started


async def hint_times(client: Client, hints: int = HINTS) -> list[float]:
    """Every choice of some whole games."""
    table, took = await Table.open(client), []
    while len(took) < hints:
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


async def keep_experts_thinking(server: Server, rules: dict[str, object]) -> None:
    client = Client(server.port)
    table = await Table.open(client, seats=[{"bot": "expert"}] * 2, rules=rules)
    await table.post(client, "settings", {"pace": "fast"})
    while True:
        await asyncio.sleep(0.5)
        if (await client.request("GET", table.path))["status"] == "finished":
            await table.post(client, "rematch")


async def finished_table(client: Client, game: str, seats: int, seed: int) -> str:
    """The path of a table at which casual bots have played a whole game."""
    played, random = dicetable.new_game(game, [f"P{n}" for n in range(seats)]), Random(seed)
    while (state := position_of(played)).turn is not None:
        move = (
            state.chance_move(random) if state.is_chance else choose_move(state, "casual", random)
        )
        played = played.apply(move)
    record = json.loads(dicetable.write_record(played))
    opened = await client.request("POST", "/api/tables/import", record)
    return f"/api/tables/{opened['code']}"


async def review_time(client: Client, table: str) -> float:
    started = time.perf_counter()
    await client.request("GET", f"{table}/review")
    return time.perf_counter() - started


async def flood_reviews(client: Client, table: str) -> None:
    while True:
        with suppress(RuntimeError):
            await client.request("GET", f"{table}/review")
            return
        await asyncio.sleep(0.1)


async def flood_questions(client: Client) -> None:
    """The chances of twenty seats, for a new position each time."""
    seats = [{"name": f"P{n}"} for n in range(20)]
    while True:
        table = await Table.open(client, "cards", seats)
        await table.post(client, "settings", {"chances": True})
        while table.view["status"] == "playing":
            verb, board = table.view["legal"][0], table.view["board"]
            await table.move(client, board["choices"][0]["move"] if verb == "play" else verb)
            await client.request("GET", f"{table.path}/outlook")


async def coach_times(client: Client, seeds: range) -> tuple[float, float]:
    """The median hint, and the median review of a game of Lumps for two."""
    tables = [await finished_table(client, "lumps", 2, seed) for seed in seeds]
    reviews = [await review_time(client, table) for table in tables]
    return median(await hint_times(client, 40)), median(reviews)


async def measure_a_flood() -> None:
    with serving("dicetable") as server:
        client = Client(server.port)
        long_games = [await finished_table(client, "cards", 20, n) for n in range(FLOODED_TABLES)]
        idle = await coach_times(client, range(REVIEWS))
        once, again = [await review_time(client, long_games[0]) for _ in range(2)]
        print(f"A review of 20 seats took {once:.1f} s, and {again * 1e3:.0f} ms when asked again.")
        floods = [flood_reviews(OtherClient(server.port), table) for table in long_games[1:]]
        floods += [flood_questions(OtherClient(server.port)) for _ in range(FLOODED_TABLES)]
        tasks = [asyncio.create_task(flood) for flood in floods]
        await asyncio.sleep(1)
        flooded = await coach_times(client, range(REVIEWS, 2 * REVIEWS))
        for task in tasks:
            if task.done():
                task.result()
            task.cancel()
        await asyncio.wait(tasks)
    for name, now, before in zip(("A hint", "A short review"), flooded, idle, strict=True):
        figures = f"{now * 1e3:.0f} ms against {before * 1e3:.1f} ms"
        print(f"{name} during a flood, median: {figures} = {now / before:.2f}×")


async def main() -> None:
    y = yardstick()
    with serving("dicetable") as server:
        client = Client(server.port)
        first, *later = [await opening_hint_time(client) for _ in range(6)]
        figures = f"{first * 1e3:.1f} ms against {median(later) * 1e3:.1f} ms at later tables"
        ratio = first / median(later)
        report("A server's first hint", figures, ratio, "at most 2×", ratio <= 2)
        idle = await move_times(client, await Table.open(client), MOVES)
        hints = await hint_times(client)
        print(f"Y = {y:.2f} s.")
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
        busy = await move_times(client, await Table.open(client), MOVES)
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
    asyncio.run(measure_a_flood())
