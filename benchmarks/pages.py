"""How soon the first page comes, how much it weighs, and how fast a move reaches a room of phones.

uv run --group dev python benchmarks/pages.py
"""

import asyncio
import shutil
import time
from collections.abc import Awaitable, Callable
from functools import partial
from statistics import median

from playwright.sync_api import sync_playwright
from wire import LOOPBACK, WAYS, Client, Table, Watcher, report, serving

STARTS, SOCKETS, MOVES = 9, 20, 600


def first_page() -> None:
    took: dict[str, list[float]] = {"dicetable": [], "baseline": []}
    for _ in range(STARTS):
        for program, db in (("dicetable", None), ("baseline", "")):
            with serving(program, db) as server:
                took[program].append(server.seconds_to_first_page)
    ours, bare = (median(times) for times in took.values())
    figures = f"{ours * 1e3:.0f} ms against {bare * 1e3:.0f} ms"
    report("Start to first page", figures, ours / bare, "at most 1.5×", ours / bare <= 1.5)


def first_visit() -> None:
    """From an empty cache, through the home page, to the first throw; headers included."""
    with serving("dicetable") as server, sync_playwright() as playwright:
        chromium = shutil.which("chromium") or shutil.which("google-chrome")
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        network = page.context.new_cdp_session(page)
        network.send("Network.enable")
        sizes: list[int] = []
        network.on(
            "Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"])
        )
        page.goto(f"http://{LOOPBACK}:{server.port}/", wait_until="networkidle")
        page.get_by_role("button", name="Play solitaire").click()
        page.get_by_role("button", name="Throw the dice").click()
        page.wait_for_load_state("networkidle")
    total = sum(sizes) / 1000
    report("First visit", f"{total:.0f} KB against 150 KB", total / 150, "at most 1×", total <= 150)


async def until_all_have_it(
    watchers: list[Watcher], send: Callable[[], Awaitable[object]]
) -> float:
    arrivals: asyncio.Queue[float] = asyncio.Queue()
    for watcher in watchers:
        watcher.on_message = lambda: arrivals.put_nowait(time.perf_counter())
    started = time.perf_counter()
    await send()
    return max([await arrivals.get() for _ in watchers]) - started


async def broadcast() -> None:
    with serving("dicetable") as ours, serving("baseline") as bare:
        client, bare_client = Client(ours.port), Client(bare.port)
        table = await Table.open(
            client, seats=[{"name": f"Player {n}"} for n in range(4)], rules={"target": 1000}
        )
        watchers = [await table.watch(ours.port) for _ in range(SOCKETS)]
        bare_watchers = [await Watcher.open(bare.port, "/live") for _ in range(SOCKETS)]
        took: dict[str, list[float]] = {name: [] for name in ("ours", *WAYS)}
        for _ in range(MOVES):
            took["ours"].append(await until_all_have_it(watchers, partial(table.move, client)))
            for way in WAYS:
                post = partial(bare_client.request, "POST", f"/commit/{way}", {"move": "roll"})
                took[way].append(await until_all_have_it(bare_watchers, post))
    move, row = median(took["ours"]), min(median(took[way]) for way in WAYS)
    figures = f"{move * 1e3:.2f} ms against {row * 1e3:.2f} ms"
    report(f"A move reaches {SOCKETS} sockets", figures, move / row, "at most 2×", move / row <= 2)


if __name__ == "__main__":
    first_page()
    first_visit()
    asyncio.run(broadcast())
