"""Thirty phones at one table of Lumps: all at once, against in turns.

uv run python benchmarks/party.py
"""

import asyncio
import time
from random import Random
from statistics import median

from wire import Client, Json, Table, percentile, report, serving

PHONES, ROUNDS, RUNS = 30, 6, 3
# A quick player's time over a move. In turns it is cut short, or a run would take ten minutes.
THINKING_SECONDS, IN_TURNS_SECONDS = (0.5, 2.0), 0.02


class Phone:
    def __init__(self, port: int, path: str) -> None:
        self.client, self.path = Client(port), path
        self.token, self.player = "", 0

    async def ask(self, method: str, path: str, body: object = None) -> Json:
        return await self.client.request(method, f"{self.path}{path}", body, self.token)


def plain_move(position: Json) -> str:
    board = position["board"]
    is_keeping = position["state"]["awaiting"] == "keep"
    return "keep " + " ".join(board["free"][: board["keep_at_least"]]) if is_keeping else "roll"


async def seated(port: int, together: bool) -> tuple[list[Phone], Json]:
    host = Client(port)
    asked = {"game": "lumps", "rules": {"target": 1000, "ending": "equal_turns"}}
    table = Table(**await host.request("POST", "/api/tables", asked), view={})
    phones = [Phone(port, table.path) for _ in range(PHONES)]
    for number, phone in enumerate(phones):
        joined = await phone.ask("POST", "/join", {"name": f"Player {number}"})
        phone.token, phone.player = joined["token"], joined["player"]
        await table.watch(port)
    await table.post(host, "settings", {"together": together})
    return phones, await table.post(host, "start")


async def in_turns(port: int) -> list[float]:
    phones, view = await seated(port, False)
    took = []
    while view["board"]["round"] <= ROUNDS:
        await asyncio.sleep(IN_TURNS_SECONDS)
        body = {"version": view["version"], "move": plain_move(view)}
        started = time.perf_counter()
        view = await phones[view["state"]["turn"]].ask("POST", "/moves", body)
        took.append(time.perf_counter() - started)
    return took


async def at_once(port: int, random: Random) -> tuple[list[float], list[float]]:
    """Each move's time to its answer; and until a second request has brought the turn to draw."""
    phones, _ = await seated(port, True)
    answered, drawn = [], []

    async def play_turn(seat: int, phone: Phone) -> None:
        own = f"/players/{phone.player}/turn"
        turn, is_over = await phone.ask("GET", own), False
        before = (await phone.ask("GET", ""))["moves"]
        while not is_over:
            await asyncio.sleep(random.uniform(*THINKING_SECONDS))
            body = {"player": phone.player, "version": turn["version"], "move": plain_move(turn)}
            started = time.perf_counter()
            view = await phone.ask("POST", "/moves", body)
            answered.append(time.perf_counter() - started)
            turn = await phone.ask("GET", own)
            drawn.append(time.perf_counter() - started)
            is_over = view["moves"] > before or view["round"][seat]["awaiting"] is None

    for _ in range(ROUNDS):
        await asyncio.gather(*(play_turn(seat, phone) for seat, phone in enumerate(phones)))
    return answered, drawn


async def main() -> None:
    with serving("dicetable", None) as server:
        runs = [
            (*await at_once(server.port, Random(run)), await in_turns(server.port))
            for run in range(RUNS)
        ]
    answered, drawn, base = (
        median(percentile(times, 0.99) for times in way) * 1e3 for way in zip(*runs, strict=True)
    )
    for title, ours in (("A move's p99", answered), ("With its turn fetched", drawn)):
        figures = f"{ours:.1f} ms all at once against {base:.1f} ms in turns"
        report(f"{title}, {PHONES} phones", figures, ours / base, "at most 3×", ours <= 3 * base)


if __name__ == "__main__":
    asyncio.run(main())
