"""Write what the static edition keeps in a browser, which every later version must still open.

    uv run --group dev python -m tests.browser_fixtures

Run it once for each new version of its IndexedDB, and never change what it wrote.
"""

import json
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from dicetable.site.builder import build
from tests.browser.screens import finish, launch
from tests.browser.static_edition import StaticScreen, StaticSite
from tests.release_fixtures import HOUSE_RULES, RELEASES
from tests.serving import ok
from tests.static_site import SUB_PATH, hosting

BROWSER_RELEASES = list(RELEASES.glob("indexeddb-*.json"))

_TOOLS = """const name = `dicetable:${new URL(".", location).pathname}`;
    const result = (asked) => new Promise((done) => (asked.onsuccess = () => done(asked.result)));"""
DUMP = f"""async () => {{ {_TOOLS}
    const [database, stores] = [await result(indexedDB.open(name)), {{}}];
    for (const one of database.objectStoreNames) {{
        const store = database.transaction(one).objectStore(one);
        const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(result));
        stores[one] = {{ keyPath: store.keyPath, keys, values }};
    }}
    return {{ version: database.version, stores }};
}}"""
RESTORE = f"""async ({{ version, stores }}) => {{ {_TOOLS}
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => {{
        for (const [one, {{ keyPath, keys, values }}] of Object.entries(stores)) {{
            const store = opening.result.createObjectStore(one, {{ keyPath }});
            values.forEach((value, index) => store.put(value, keyPath ? undefined : keys[index]));
        }}
    }};
    (await result(opening)).close();
}}"""


def fill(site):
    waiting = site.open("cards", rules={"hand_size": 4})
    ok(waiting.post("join", bot="expert"), 201)
    mid_turn = site.game(names=["Ana", "שרה", "<b>"], rules=HOUSE_RULES)
    mid_turn.move("roll", "keep abcdefgh", "desperation", "roll", "clean-slate")
    night = site.game(dice="real")
    night.move("points 100")
    ok(night.post("rematch"))
    version = night.move("points 7", "final 4 4 5 5 5 8 8 2")["version"]
    ok(night.post("corrections", version=version, position=1, move="points 17"))
    finished = site.game("cards", rules={"hand_size": 2})
    finish(finished)
    return [
        {
            "code": host.code,
            "token": host.token,
            "view": (view := host.view()),
            "records": [
                ok(host.get("record", game=number + 1))
                for number in range(view["game_number"] * (host is not waiting))
            ],
        }
        for host in (waiting, mid_turn, night, finished)
    ]


def main():
    with tempfile.TemporaryDirectory() as root, hosting(root) as host, sync_playwright() as tools:
        build(Path(root, SUB_PATH), print)
        phone = StaticScreen(launch(tools), host.url)
        tables = fill(StaticSite(host.url, [phone]))
        database = phone.page.evaluate(DUMP)
    with (RELEASES / f"indexeddb-{database['version']}.json").open("x") as file:
        file.write(json.dumps({"database": database, "tables": tables}) + "\n")


if __name__ == "__main__":
    main()
