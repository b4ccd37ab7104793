"""Write the pages' files that are derived from the Python: types, routes and English refusals.

    uv run python tools/generate.py [--check]

With --check it writes nothing, and exits 1 if a file is stale. It needs `npm install`.
"""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from dicetable.book.facts import FACTS_VERSION
from dicetable.book.house_file import FORMAT, KIND, MOST_BYTES, SETTINGS
from dicetable.games.avatars import AVATARS
from dicetable.records import link
from dicetable.refusals.catalogue import FOR_PLAYERS
from dicetable.strategy.marks import GOOD_MARK
from dicetable.tables.model.codes import CODE_LENGTH, CODE_LETTERS, LOOKALIKES, TOKEN_LENGTH
from dicetable.web.app import App

ROOT = Path(__file__).parents[1]
PAGES = ROOT / "src" / "dicetable" / "pages"
FOLDER = PAGES / "js" / "generated"
ENGLISH = PAGES / "languages" / "en.json"
NOTICE = "// Written by tools/generate.py.\n\n"

Json = dict[str, Any]


def npx(*command: str, text: str) -> str:
    program = [shutil.which("npx") or "npx", "--no-install", *command]
    return subprocess.check_output(program, input=text, encoding="utf-8", cwd=ROOT)


def operations(description: Json) -> dict[str, tuple[str, str, Json]]:
    return {
        operation["operationId"]: (method.upper(), path.removeprefix("/api/"), operation)
        for path, methods in description["paths"].items()
        for method, operation in methods.items()
    }


def untitled(schema: Any) -> Any:
    """Each title would become a type of its own."""
    if isinstance(schema, list):
        return [untitled(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    is_title = isinstance(schema.get("title"), str)
    fields = {key: untitled(value) for key, value in schema.items()}
    if "$ref" in fields:
        return {"$ref": fields["$ref"]}
    return {key: value for key, value in fields.items() if not (key == "title" and is_title)}


def types(description: Json) -> str:
    def reply(operation: Json) -> Json:
        done = next(iter(operation["responses"].values()))
        return (
            done["content"]["application/json"]["schema"] if "content" in done else {"type": "null"}
        )

    replies = {name: reply(found[2]) for name, found in operations(description).items()}
    schema = {
        "type": "object",
        "description": "What each operation gives.",
        "properties": replies,
        "required": list(replies),
        "$defs": untitled(description["components"]["schemas"]),
        "title": "Replies",
    }
    text = json.dumps(schema).replace("#/components/schemas/", "#/$defs/")
    flags = ["--no-additionalProperties", "--bannerComment=", "--unreachableDefinitions"]
    declared = npx("json2ts", *flags, text=text)
    noise = ("This interface was referenced by", "via the `definition`")
    lines = [line for line in declared.splitlines() if not any(one in line for one in noise)]
    return "export as namespace Api;\n\n" + "\n".join(lines).replace("/**\n */\n", "")


def routes(description: Json) -> str:
    found = {name: route[:2] for name, route in operations(description).items()}
    comment = "By operation: its method, and its path below `api/`."
    return f"/** {comment} */\nexport const ROUTES = {json.dumps(found)};"


def icu_message(sentence: str) -> str:
    """A placeholder's style becomes part of its name, as in transport/refusal.js."""

    def placeholder(found: re.Match[str]) -> str:
        name, style = found[1], found[2]
        if not name:
            return f"'{found[0][0]}'"
        if name == "_title":
            return "{game_title}"
        if style and "|" in style:
            one, many = style.split("|")
            return f"{{{name}, plural, one {{{one}}} other {{{many}}}}}"
        return f"{{{name}}}" if style in (None, ",") else f"{{{name}_{style}}}"

    return re.sub(r"{{|}}|{(\w+)(?::([^}]*))?}", placeholder, sentence.replace("'", "’"))


def english() -> str:
    """The file as it is, with each refusal that the pages do not word for themselves."""
    messages = json.loads(ENGLISH.read_text(encoding="utf-8"))
    messages["refusals"] = {
        reason: icu_message(sentence)
        for some in FOR_PLAYERS.values()
        for reason, sentence in some.items()
        if reason not in messages["pageRefusals"]
    }
    return json.dumps(messages, ensure_ascii=False, indent=2)


def message_types(messages: str) -> str:
    program = [shutil.which("node") or "node", str(ROOT / "tools" / "languages" / "types.js")]
    return subprocess.check_output(program, input=messages, encoding="utf-8")


def codes() -> str:
    shape = {"letters": CODE_LETTERS, "length": CODE_LENGTH, "lookalikes": LOOKALIKES}
    return f"export const CODE = {json.dumps(shape)};\nexport const KEY_LENGTH = {TOKEN_LENGTH};"


def main(is_checking: bool) -> int:
    description = App().openapi()
    constants = f"export const AVATARS = {json.dumps(AVATARS)};"
    constants += f"\nexport const FACTS_VERSION = {FACTS_VERSION};"
    constants += f"\nexport const GOOD_MARK = {GOOD_MARK};"
    house = {"kind": KIND, "format": FORMAT, "settings": list(SETTINGS), "mostBytes": MOST_BYTES}
    constants += f"\nexport const HOUSE = {json.dumps(house)};"
    by_link = {"game": link.GAME, "mostPlayers": link.MOST_PLAYERS}
    constants += f"\nexport const LINK = {json.dumps(by_link)};"
    messages = english()
    files = {
        FOLDER / "api.d.ts": NOTICE + types(description),
        FOLDER / "routes.js": f"{NOTICE}{routes(description)}\n\n{codes()}\n{constants}",
        FOLDER / "messages.d.ts": NOTICE + message_types(messages),
        ENGLISH: messages,
    }
    stale = []
    for path, text in files.items():
        wanted = npx("prettier", "--stdin-filepath", str(path), text=text)
        if not is_checking:
            path.write_text(wanted, encoding="utf-8")
        elif not path.exists() or path.read_text(encoding="utf-8") != wanted:
            stale.append(path.name)
    if stale:
        print(f"Stale: {', '.join(stale)}. Run: uv run python tools/generate.py", file=sys.stderr)
    return int(bool(stale))


if __name__ == "__main__":
    sys.exit(main("--check" in sys.argv[1:]))
