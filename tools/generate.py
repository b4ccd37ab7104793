"""Write the pages' files that are derived from the Python: types, routes and refusals.

    uv run python tools/generate.py [--check]

With --check it writes nothing, and exits 1 if a file is stale. It needs `npm install`.
"""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from dicetable.book.facts import FACTS_VERSION
from dicetable.refusals.catalogue import FOR_PLAYERS
from dicetable.tables.model.avatars import AVATARS
from dicetable.tables.model.codes import CODE_LENGTH, CODE_LETTERS, LOOKALIKES, TOKEN_LENGTH
from dicetable.web.app import App

ROOT = Path(__file__).parents[1]
FOLDER = ROOT / "src" / "dicetable" / "pages" / "js" / "generated"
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


def refusals() -> str:
    sentences = {reason: text for some in FOR_PLAYERS.values() for reason, text in some.items()}
    comment = "By reason: the English of each refusal that a player can meet."
    return f"/** {comment} */\nexport const SENTENCES = {json.dumps(sentences)};"


def codes() -> str:
    shape = {"letters": CODE_LETTERS, "length": CODE_LENGTH, "lookalikes": LOOKALIKES}
    return f"export const CODE = {json.dumps(shape)};\nexport const KEY_LENGTH = {TOKEN_LENGTH};"


def main(is_checking: bool) -> int:
    description = App().openapi()
    constants = f"export const AVATARS = {json.dumps(AVATARS)};"
    constants += f"\nexport const FACTS_VERSION = {FACTS_VERSION};"
    files = {
        "api.d.ts": types(description),
        "routes.js": f"{routes(description)}\n\n{codes()}\n{constants}",
        "refusals.js": refusals(),
    }
    stale = []
    for name, text in files.items():
        path = FOLDER / name
        wanted = npx("prettier", "--stdin-filepath", str(path), text=NOTICE + text)
        if not is_checking:
            path.write_text(wanted, encoding="utf-8")
        elif not path.exists() or path.read_text(encoding="utf-8") != wanted:
            stale.append(name)
    if stale:
        print(f"Stale: {', '.join(stale)}. Run: uv run python tools/generate.py", file=sys.stderr)
    return int(bool(stale))


if __name__ == "__main__":
    sys.exit(main("--check" in sys.argv[1:]))
