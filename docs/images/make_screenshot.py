"""Make the README's picture from the real pages. It needs Chromium.

uv run --group dev --with pillow python -m docs.images.make_screenshot
"""

import io
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import sync_playwright

from tests.browser.screens import PHONE, Screen, dealt, launch, seated
from tests.serving import Site, in_thread, ok

NAMES = ["Ana", "Ben", "Gran", "Cy"]
GAP, CORNER = 16, 22


def home(screen: Screen, _: Site) -> None:
    screen.open().type("Player 1", "Ana")
    screen.type("Player 2", "Ben")
    screen("input").nth(1).blur()


def choosing_dice(screen: Screen, site: Site) -> None:
    ana, ben, gran = seated(site, "lumps", NAMES[:3])
    for device in (ana, ben, gran) * 3:
        device.move("roll", "keep abcdefgh")
    site.dice.line_up(4, 1, 4, 6, 8, 3, 8, 8)
    ana.move("roll")
    screen.sit(ana)
    for letter in "egh":
        screen(f"[data-key=die-{letter}]").click()
    screen.says("Kept so far 16")


def doing_a_sum(screen: Screen, site: Site) -> None:
    host = dealt(site, "2 4 5 6 9 J Q / 2 3 3 6 8 10 Q", ["Cy", "Gran"])
    ok(host.post(f"players/{host.player('Cy')}/avatar", avatar="frog"))
    screen.does_sums("Cy").sit(host).is_ready()
    site.dice.line_up(5, 4)
    host.move("roll")
    screen.says("What do")


def winning(screen: Screen, site: Site) -> None:
    host = site.game(names=NAMES[1:3], dice="real")
    host.move(*(f"points {points}" for points in (17, 21, 24, 12, 9, 22, 20, 16, 18)))
    view = host.move("roll 3 3 6 6 6 6 9 9", "keep abcdefgh")
    screen.sit(host).shows(view)


def main() -> None:
    scenes = [
        (home, "dark"),
        (choosing_dice, "dark"),
        (doing_a_sum, "dark"),
        (winning, "light"),
    ]
    width, height = PHONE
    sheet = Image.new("RGBA", ((width + GAP) * len(scenes) - GAP, height))
    outline = Image.new("L", PHONE)
    ImageDraw.Draw(outline).rounded_rectangle((0, 0, width - 1, height - 1), CORNER, fill=255)
    with (
        tempfile.TemporaryDirectory() as folder,
        in_thread(Path(folder, "tables.db")) as site,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        for place, (scene, scheme) in enumerate(scenes):
            screen = Screen(browser, site.url, color_scheme=scheme)
            scene(screen, site)
            screen.page.wait_for_load_state("networkidle")
            shot = Image.open(io.BytesIO(screen.page.screenshot()))
            sheet.paste(shot, (place * (width + GAP), 0), outline)
        browser.close()
    # A palette keeps the file small. The last of its colours is the gap between the phones.
    solid = sheet.convert("RGB")
    gradients = solid.quantize(150, Image.Quantize.MEDIANCUT).getpalette()[: 150 * 3]
    accents = solid.quantize(105, Image.Quantize.MAXCOVERAGE).getpalette()[: 105 * 3]
    palette = Image.new("P", (1, 1))
    palette.putpalette(gradients + accents)
    small = solid.quantize(palette=palette)
    small.paste(255, mask=sheet.getchannel("A").point(lambda alpha: 255 - alpha))
    small.putpalette([*gradients, *accents, 0, 0, 0])
    small.save(Path(__file__).with_name("screenshot.png"), optimize=True, transparency=255)


if __name__ == "__main__":
    main()
