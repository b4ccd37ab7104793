"""What must hold of a page's layout. Each measure lists what is wrong."""

from axe_playwright_python.sync_playwright import Axe

_SMALL_TARGETS = """() => {
    const scope = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
    return [...scope.querySelectorAll("a, button, input")].filter((one) => {
        const { width, height } = one.getBoundingClientRect();
        return one.checkVisibility() && Math.min(width, height) < 43.9;
    }).map((one) => one.outerHTML.slice(0, 120));
}"""

_SCROLLING_SIDEWAYS = """() => [...document.querySelectorAll("*")].filter((one) =>
    one.scrollWidth > one.clientWidth + 1 && (one === document.documentElement
        || ["auto", "scroll"].includes(getComputedStyle(one).overflowX))
).map((one) => `${one.tagName}.${one.className}`)"""

_OUT_OF_VIEW = """(selector) => {
    const all = [...document.querySelectorAll(selector)];
    const isInside = (box, frame) => box.top >= frame.top - 1 && box.bottom <= frame.bottom + 1
        && box.left >= frame.left - 1 && box.right <= frame.right + 1;
    const hidden = all.filter((one) => {
        const box = one.getBoundingClientRect();
        const frame = one.parentElement.closest(".scrolls, .felt")?.getBoundingClientRect();
        return !box.width || !isInside(box, new DOMRect(0, 0, innerWidth, innerHeight))
            || (frame && !isInside(box, frame));
    });
    return all.length ? hidden.map((one) => one.outerHTML.slice(0, 120)) : [`no ${selector}`];
}"""

_AXE = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`))"""


def small_targets(screen):
    return screen.page.evaluate(_SMALL_TARGETS)


def scrolling_sideways(screen):
    return screen.page.evaluate(_SCROLLING_SIDEWAYS)


def out_of_view(screen, *selectors):
    """Those not wholly on the screen, and within the felt or list that holds them."""
    return [one for selector in selectors for one in screen.page.evaluate(_OUT_OF_VIEW, selector)]


def scrolls_down(screen):
    return screen.page.evaluate("document.documentElement.scrollHeight > innerHeight")


def axe_violations(screen):
    """The serious and the critical ones, in both colour schemes."""
    page, found = screen.page, []
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        found += [f"{scheme}: {violation}" for violation in page.evaluate(_AXE)]
    return found


def check_usable(screen):
    assert axe_violations(screen) == []
    assert small_targets(screen) == []
    assert scrolling_sideways(screen) == []
