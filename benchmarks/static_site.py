"""The static edition in Chromium: how soon it plays, what it weighs, and how fast it answers.

uv run --group dev python benchmarks/static_site.py
"""

import gzip
import os
import shutil
import signal
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median

from playwright.sync_api import BrowserContext, Page, sync_playwright
from solver import yardstick
from wire import LOOPBACK, percentile, report, serving

from dicetable.games.game import position_of
from dicetable.records import link
from dicetable.site import builder, downloads

VISITS, MOVES, HINTS, SLOWER = 9, 60, 200, 4

STOCK_PAGE = """<script>
    new Worker("stock.js", { type: "module" }).onmessage = () => (window.took = performance.now());
</script>"""
STOCK_WORKER = (
    'import { loadPyodide } from "./stock/pyodide.mjs"; await loadPyodide(); postMessage(0);'
)
# Taps Play and then Throw as soon as each can be tapped, and notes when the dice show.
# On a turn's link, it notes when the other player's dice show.
THROW_AT_ONCE = """new MutationObserver((_, watcher) => {
    const dice = location.hash.includes("play") ? ".felt .place" : "button[data-key=die-a]";
    if (document.querySelector(dice)) {
        window.took = performance.now();
        return watcher.disconnect();
    }
    const main = document.querySelector("[data-key=main]:not([aria-disabled])");
    if (main && main !== window.tapped) (window.tapped = main).click();
}).observe(document, { subtree: true, childList: true, attributes: true });"""
TIME_A_MOVE = """async () => {
    const find = (selector) => document.querySelector(selector);
    const rest = () => new Promise((done) => setTimeout(done, 30));
    while (!find("[data-key=main]:not([aria-disabled])")) {
        if (!find(".tick")) find("[data-key=all]")?.click();
        await rest();
    }
    await rest();
    const [main, started] = [find("main"), performance.now()];
    find("[data-key=main]").click();
    await new Promise((done) => new MutationObserver((_, watcher) => done(watcher.disconnect()))
        .observe(main, { attributeFilter: ["data-version"] }));
    return performance.now() - started;
}"""
TIME_HINTS = """async (count) => {
    const main = document.querySelector("script[type=module]").src;
    const { request } = await import(new URL("../transport/transport.js", main));
    const took = [], table = await request("open_table", { game: "lumps" });
    for (const name of ["Ana", "Ben"]) await request("join", { ...table, name });
    let view = await request("start", table);
    while (took.length <= count) {
        const asked = { ...table, version: view.version };
        let move = "roll";
        if (view.legal[0] === "keep") {
            const started = performance.now();
            move = (await request("hint", asked)).options[0].move;
            took.push(performance.now() - started);
        }
        if (view.status === "finished") view = await request("rematch", table);
        else view = await request("move", { ...asked, move });
    }
    return took;
}"""


@contextmanager
def hosting(root: Path) -> Iterator[tuple[str, list[str]]]:
    """Its address, and the paths that it is asked for."""
    asked: list[str] = []

    class Handler(SimpleHTTPRequestHandler):
        def log_message(self, *_: object) -> None:
            asked.append(self.path)

    ThreadingHTTPServer.request_queue_size = 256
    with ThreadingHTTPServer((LOOPBACK, 0), partial(Handler, directory=root)) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        yield f"http://{LOOPBACK}:{host.server_port}/", asked
        host.shutdown()


@contextmanager
def slowed(context: BrowserContext) -> Iterator[None]:
    """Chromium's own throttling spares workers, so its processes are stopped 15 ms in every 20."""
    assert context.browser
    session = context.browser.new_browser_cdp_session()
    pids = [one["id"] for one in session.send("SystemInfo.getProcessInfo")["processInfo"]]
    done = threading.Event()

    def throttle() -> None:
        while not done.is_set():
            for sign, seconds in ((signal.SIGSTOP, 0.005 * (SLOWER - 1)), (signal.SIGCONT, 0.005)):
                for pid in pids:
                    with suppress(ProcessLookupError):
                        os.kill(pid, sign)
                time.sleep(seconds)

    thread = threading.Thread(target=throttle)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def visit(context: BrowserContext, url: str, is_slowed: bool = False) -> float:
    """Milliseconds from opening `url` in a new tab until it sets `took`."""
    page = context.new_page()
    # On the same site, so that the visit stays in the processes that are slowed.
    page.goto(url.partition("#")[0].rpartition("/")[0] + "/manifest.json")
    page.add_init_script(THROW_AT_ONCE)
    with slowed(context) if is_slowed else nullcontext():
        page.goto(url)
        page.wait_for_function("() => window.took", polling=100, timeout=120_000)
    took = float(page.evaluate("took"))
    page.close()
    return took


def first_visit(context: BrowserContext, root: Path, url: str, asked: list[str]) -> None:
    page = context.new_page()
    page.goto(url)
    page.get_by_role("button", name="Play solitaire").click()
    throw = page.get_by_role("button", name="Throw the dice")
    throw.wait_for()
    files = [root / (path.strip("/") or "index.html") for path in asked]
    size = sum(len(gzip.compress(file.read_bytes(), 6)) for file in files if file.is_file()) / 1e6
    report(
        "Before the first throw",
        f"{size:.2f} MB gzipped against 6",
        size / 6,
        "at most 1×",
        size <= 6,
    )
    throw.click()
    page.get_by_role("link", name="Home").click()
    page.locator("[data-offline=ready]").wait_for()
    page.close()


def return_visits(context: BrowserContext, url: str) -> None:
    visit(context, f"{url}stock.html")
    for is_slowed, what in ((False, "A return visit"), (True, f"The same, {SLOWER}× slower")):
        pairs = [
            (visit(context, url, is_slowed), visit(context, f"{url}stock.html", is_slowed))
            for _ in range(3 if is_slowed else VISITS)
        ]
        ours, stock = (median(times) for times in zip(*pairs, strict=True))
        figures = f"{ours:.0f} ms against {stock:.0f} ms"
        report(what, figures, ours / stock, "at most 0.4×", ours / stock <= 0.4)


def first_turn_link() -> str:
    opened = link.new_link(["Ana", "Ben"], None, "2026-12-25", hints=False)
    game = opened.game
    while game.turn == 0:
        is_due = game.needs_throw
        game = game.apply(
            link.throw(position_of(game), opened.game_id) if is_due else game.legal_moves()[0]
        )
    return link.write_link(opened._replace(game=game))


def link_visits(context: BrowserContext, url: str) -> None:
    pairs = [(visit(context, url + first_turn_link()), visit(context, url)) for _ in range(VISITS)]
    ours, usual = (median(times) for times in zip(*pairs, strict=True))
    figures = f"{ours:.0f} ms against {usual:.0f} ms to a first throw"
    report("A turn's link", figures, ours / usual, "at most 1.2×", ours / usual <= 1.2)


def at_a_table(context: BrowserContext, url: str) -> Page:
    page = context.new_page()
    page.goto(url)
    page.locator("[data-key=options]").click()
    page.get_by_role("textbox", name="Target").fill("1000")
    page.get_by_role("button", name="Done").click()
    page.get_by_role("button", name="Options (1)").wait_for()
    page.get_by_role("button", name="Play solitaire").click()
    page.locator("main[data-version]").wait_for()
    return page


def moves_and_hints(context: BrowserContext, url: str) -> None:
    with serving("dicetable") as server:
        pages = [at_a_table(context, at) for at in (url, f"http://{LOOPBACK}:{server.port}/")]
        pairs = [[page.evaluate(TIME_A_MOVE) for page in pages] for _ in range(MOVES)]
    ours, served = (median(times) for times in zip(*pairs, strict=True))
    figures = f"{ours:.1f} ms against {served:.1f} ms"
    report("A move, tap to view", figures, ours / served, "at most 2×", ours / served <= 2)

    pages[1].close()
    y = min(yardstick(), yardstick())
    first, *hints = pages[0].evaluate(TIME_HINTS, HINTS)
    p99, limit = percentile(hints, 0.99), y * 1000 / 20
    print(f"Y = {y:.2f} s. The first hint, which loads NumPy, took {first:.0f} ms.")
    report("A hint, p99", f"{p99:.0f} ms against Y/20", p99 / limit, "at most 1×", p99 <= limit)
    heap = sum(one.evaluate("python._module.HEAPU8.length") for one in pages[0].workers) / 1e6
    report(
        "Both workers' heaps", f"{heap:.0f} MB against 150", heap / 150, "at most 1×", heap <= 150
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        root = Path(scratch, "www")
        builder.build(root, print)
        shutil.copytree(downloads.pyodide(print), root / "stock")
        (root / "stock.html").write_text(STOCK_PAGE)
        (root / "favicon.ico").touch()
        (root / "stock.js").write_text(STOCK_WORKER)
        # A profile on disk, so that each move is really written there.
        context = playwright.chromium.launch_persistent_context(
            Path(scratch, "profile"),
            executable_path=shutil.which("chromium") or shutil.which("google-chrome"),
            viewport={"width": 360, "height": 640},
            reduced_motion="reduce",
        )
        with hosting(root) as (url, asked):
            first_visit(context, root, url, asked)
            return_visits(context, url)
            link_visits(context, url)
            moves_and_hints(context, url)
        context.close()


if __name__ == "__main__":
    main()
