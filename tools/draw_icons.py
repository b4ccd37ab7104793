"""Draw the static edition's icons from the pages' own. It needs Chromium.

uv run --group dev python tools/draw_icons.py
"""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

PACKAGE = Path(__file__).parents[1] / "src" / "dicetable"


def main() -> None:
    # Phones cut their own shape out of it, so the felt fills the square and the die keeps clear.
    icon = (PACKAGE / "pages" / "art" / "icon.svg").read_text("utf-8")
    icon = icon.replace('rx="14"', "").replace("rotate(", "translate(3.2 3.2) scale(.9) rotate(")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for size in (192, 512):
            page = browser.new_page(viewport={"width": size, "height": size})
            page.set_content(f'<body style="margin: 0; display: grid">{icon}')
            page.screenshot(path=PACKAGE / "site" / "icons" / f"icon-{size}.png")


if __name__ == "__main__":
    main()
