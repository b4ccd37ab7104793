"""What must hold of a page's layout. Each measure lists what is wrong."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

_SMALL_TARGETS = """() => {
    const scope = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
    // A card to tap takes taps from around it too.
    return [...scope.querySelectorAll("a, button:not([data-shed]), input")].filter((one) => {
        const { width, height } = one.getBoundingClientRect();
        return one.checkVisibility() && Math.min(width, height) < 43.9;
    }).map((one) => one.outerHTML.slice(0, 120));
}"""

_SCROLLING_SIDEWAYS = """() => [...document.querySelectorAll("*")].filter((one) =>
    one.scrollWidth > one.clientWidth + 1 && (one === document.documentElement
        || ["auto", "scroll"].includes(getComputedStyle(one).overflowX))
).map((one) => `${one.tagName}.${one.className}`)"""

_OUT_OF_VIEW = """([selector, { top = 0, right = 0, bottom = 0, left = 0 }]) => {
    const all = [...document.querySelectorAll(selector)];
    const clear = new DOMRect(left, top, innerWidth - left - right, innerHeight - top - bottom);
    const isInside = (box, frame) => box.top >= frame.top - 1 && box.bottom <= frame.bottom + 1
        && box.left >= frame.left - 1 && box.right <= frame.right + 1;
    const hidden = all.filter((one) => {
        const box = one.getBoundingClientRect();
        const frame = one.parentElement.closest(".scrolls, .felt")?.getBoundingClientRect();
        return !box.width || !isInside(box, clear)
            || (frame && !isInside(box, frame));
    });
    return all.length ? hidden.map((one) => one.outerHTML.slice(0, 120)) : [`no ${selector}`];
}"""

# What can be seen of a box: the part that no ancestor cuts off.
_HELPERS = """
    const scope = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
    const tell = (one) => `${one.getAttribute("class")} "${one.textContent.slice(0, 30)}"`;
    const shared = (a, b) => {
        const [x, y] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
        return new DOMRect(x, y, Math.max(Math.min(a.right, b.right) - x, 0),
            Math.max(Math.min(a.bottom, b.bottom) - y, 0));
    };
    const seen = (box, within, cutters = /auto|hidden|clip/) => {
        for (let one = within; one && one !== scope; one = one.parentElement)
            if (cutters.test(getComputedStyle(one).overflowY))
                box = shared(box, one.getBoundingClientRect());
        return box;
    };
    const boxesOf = (node, start, end) => {
        const range = new Range();
        range.setStart(node, start), range.setEnd(node, end);
        return [...range.getClientRects()].filter(({ width }) => width);
    };
    const texts = (root) => {
        const [walker, all] = [document.createTreeWalker(root, NodeFilter.SHOW_TEXT), []];
        while (walker.nextNode()) all.push(walker.currentNode);
        return all;
    };"""

_CLIPPED_WORDS = """texts(scope).flatMap((node) => {
    const longest = selector ?? Infinity;
    const parent = node.parentElement;
    const mayBreak = ".unseen, .name, .link, .shared-text, .die, .card, .past-game, .next-up small";
    if (parent.closest(mayBreak)) return [];
    const frame = parent.closest("button, .score, .hand, th, td, .card-panel, body");
    return [...node.data.matchAll(/[\\p{L}\\d%]+/gu)].filter(({ 0: word, index }) => {
        const [box, second] = boxesOf(node, index, index + word.length);
        if (!box) return false;
        const shown = seen(box, parent, /hidden|clip/);
        const { left, right } = frame.getBoundingClientRect();
        // Chinese has no spaces, and breaks anywhere.
        const isBroken = second?.top > box.top + 2 && word.length < longest
            && !/\\p{sc=Han}/u.test(word);
        return isBroken || box.left < left - 1 || box.right > right + 1
            || shown.width < box.width - 1 || shown.height < box.height * 0.8;
    }).map(([word]) => `"${word}" in ${tell(parent)}`);
})"""

_CUT_PLACEHOLDERS = """[...scope.querySelectorAll(":placeholder-shown")].filter((field) => {
    const pen = document.createElement("canvas").getContext("2d");
    const { paddingLeft, paddingRight } = getComputedStyle(field);
    const { font } = getComputedStyle(field, "::placeholder");
    const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    return Object.assign(pen, { font }).measureText(field.placeholder).width > room;
}).map((field) => field.placeholder)"""

_OVERLAPPING = """{
    const all = [...scope.querySelectorAll(selector)].map((one) =>
        [one, seen(one.getBoundingClientRect(), one.parentElement)]);
    return all.flatMap(([one, box], place) => all.slice(place + 1).filter(([other, its]) => {
        const { width, height } = shared(box, its);
        return Math.min(width, height) > 1.5 && !one.contains(other)
            && !(one.matches(".hand") && one.parentElement === other.parentElement);
    }).map(([other]) => `${tell(one)} and ${tell(other)}`));
}"""

_COLLIDING_WORDS = """{
    const FLOATING = ".toast, .under-thumb, .panel-foot, .panel header, .hand.active, thead";
    const all = texts(scope).flatMap((node) => {
        const parent = node.parentElement;
        const isShown = parent.checkVisibility({ opacityProperty: true, visibilityProperty: true });
        if (!isShown || !node.data.trim() || parent.closest(".unseen, .die, .card")) return [];
        // A line's box is taller than its letters.
        const ink = ({ x, y, width, height }) => new DOMRect(x, y + height / 4, width, height / 2);
        return boxesOf(node, 0, node.length).map((box) => ({ parent, box: seen(ink(box), parent) }));
    }).filter(({ box }) => box.width && box.height);
    const isApart = (a, b, kind) => a.parent.closest(kind) !== b.parent.closest(kind);
    return all.flatMap((a, place) => all.slice(place + 1).filter((b) => {
        if (a.parent === b.parent || shared(a.box, b.box).height < 2) return false;
        const gap = Math.max(a.box.left, b.box.left) - Math.min(a.box.right, b.box.right);
        return gap < (isApart(a, b, "td, th") ? 3 : -1.5) && !isApart(a, b, FLOATING);
    }).map((b) => `${tell(a.parent)} and ${tell(b.parent)}`));
}"""

_SHOWN_TEXT = """[...scope.querySelectorAll(selector)].filter((one) => one.checkVisibility())
    .map((one) => texts(one).map((node) => {
        const frame = shared(node.parentElement.getBoundingClientRect(), one.getBoundingClientRect());
        const { direction, fontSize, textOverflow, paddingInlineEnd } =
            getComputedStyle(node.parentElement);
        const spare = (box) => (direction === "rtl" ? box.left - frame.left : frame.right - box.right)
            - parseFloat(paddingInlineEnd);
        const isCut = textOverflow === "ellipsis"
            && boxesOf(node, 0, node.length).some((box) => spare(box) < -0.1);
        const fits = (letter, at) => (letter === " " && !isCut) || boxesOf(node, at, at + 1)
            .some((box) => spare(box) >= (isCut ? parseFloat(fontSize) : -1)
                && box.top + box.height / 2 < frame.bottom);
        return node.data.split("").filter(fits).join("") + (isCut ? "…" : "");
    }).join(""))"""

_FROM_THE_LEFT = """{
    const letters = texts(scope.querySelector(selector)).flatMap((node) =>
        [...node.data.matchAll(/[^\\s\\p{Cf}]/gu)].flatMap(({ 0: letter, index }) =>
            boxesOf(node, index, index + 1).map(({ x, y, height }) =>
                ({ letter, x, y: y + height / 2, height }))));
    const lines = [];
    for (const one of letters.sort((a, b) => a.y - b.y)) {
        if (!(one.y - lines.at(-1)?.[0].y < one.height / 2)) lines.push([]);
        lines.at(-1).push(one);
    }
    return lines.map((line) => line.sort((a, b) => a.x - b.x).map((one) => one.letter).join(""));
}"""

_OUT_OF_SIGHT = """{
    const isPlay = scope === document.body && scope.querySelector(".play");
    // On a phone on its side, a form's button scrolls with the form.
    if (!isPlay && innerWidth > innerHeight) return [];
    // A tap in larger text may have left the page scrolled past its form.
    if (!isPlay) scrollTo(0, 0);
    const lone = ":is(.under-thumb, .panel-foot) > .main:only-child";
    const all = scope.querySelectorAll(isPlay ? selector : lone);
    const wanted = [...all].filter((one) => one.checkVisibility());
    const screen = new DOMRect(0, 0, innerWidth, innerHeight);
    return wanted.filter((one) => {
        const box = one.getBoundingClientRect();
        const felt = one.closest(".felt");
        const { x, y } = felt?.getBoundingClientRect() ?? screen;
        const cloth = felt && getComputedStyle(felt).overflowY !== "visible"
            ? new DOMRect(x, y + felt.clientTop, felt.offsetWidth, felt.clientHeight) : screen;
        const shown = shared(shared(seen(box, one.parentElement), cloth), screen);
        const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
        return shown.width < box.width - 2 || shown.height < box.height - 2 || !one.contains(onTop);
    }).map((one) => `out of sight: ${tell(one)}`);
}"""
_NEXT_TO_TAP = (
    "[data-next], [data-shed], .tray button, .controls :is(.main, .key), .stepper .button"
)
_INSTRUCTIONS = (
    ".turn, .play .result h2, .question, .equation, .link-note, .story[role=status],"
    " .felt:has(button.place) .prompt"
)

_PARTS = (
    ".top-bar > *, .score, .turn, .result, .turn-news, .shelf, .prompt, .tray .place, .score-line,"
    " .hand, .pair, .pile, .story, .controls button, .told"
)

_AXE = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`))"""


def small_targets(screen):
    return screen.page.evaluate(_SMALL_TARGETS)


def scrolling_sideways(screen):
    return screen.page.evaluate(_SCROLLING_SIDEWAYS)


def out_of_view(screen, *selectors, notch=None):
    """Those not wholly on the screen, and within the felt or list that holds them."""
    return [
        one
        for selector in selectors
        for one in screen.page.evaluate(_OUT_OF_VIEW, [selector, notch or {}])
    ]


def scrolls_down(screen):
    return screen.page.evaluate("document.documentElement.scrollHeight > innerHeight")


def _measure(screen, script, selector=None):
    return screen.page.evaluate(
        f"(selector) => {{ {_HELPERS} return (() => {script})() }}", selector
    )


def clipped_words(screen, may_break_from=None):
    """Those cut off, broken across lines, or spilling out. Names may be cut short."""
    return _measure(screen, _CLIPPED_WORDS, may_break_from)


def colliding_words(screen):
    """Texts of different elements that overlap, or that run together across a table's cells."""
    return _measure(screen, _COLLIDING_WORDS)


def cut_placeholders(screen):
    return _measure(screen, _CUT_PLACEHOLDERS)


def overlapping(screen, selector=_PARTS):
    """Pairs of which one covers part of the other. The active hand may float over the rest."""
    return _measure(screen, _OVERLAPPING, selector)


def out_of_sight(screen):
    """What to tap next, and on a screen of play its instruction, if cut off or covered."""
    return _measure(screen, _OUT_OF_SIGHT, f"{_NEXT_TO_TAP}, {_INSTRUCTIONS}")


def shown_text(screen, selector):
    """The letters of each that can be read, with an ellipsis where some are cut."""
    return _measure(screen, _SHOWN_TEXT, selector)


def from_the_left(screen, selector):
    """Each line's letters in the order in which they are drawn, without the spaces."""
    expect(screen(selector).first).to_be_visible()
    return _measure(screen, _FROM_THE_LEFT, selector)


def covered_by(screen, cover, selector):
    return [pair for pair in overlapping(screen, f"{cover}, {selector}") if cover[1:] in pair]


def emulate(screen, command, **settings):
    """Something that Playwright has no option for. It lasts as long as the page."""
    if not hasattr(screen, "devtools"):
        screen.devtools = screen.context.new_cdp_session(screen.page)
    screen.devtools.send(command, settings)


def downloads(screen):
    """Fills with the bytes of each reply from now on, headers included."""
    sizes = []
    emulate(screen, "Network.enable")
    screen.devtools.on(
        "Network.loadingFinished", lambda one: sizes.append(one["encodedDataLength"])
    )
    return sizes


def set_font_size(screen, pixels):
    emulate(screen, "Page.setFontSizes", fontSizes={"standard": pixels})


def set_notch(screen, insets):
    emulate(screen, "Emulation.setSafeAreaInsetsOverride", insets=insets)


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


def misfits(screen):
    """On the narrowest phones, once a key has been pressed."""
    measures = (clipped_words, colliding_words, cut_placeholders, scrolling_sideways, overlapping)
    screen(":root").evaluate("(root) => root.classList.add('has-keyboard')")
    found = []
    for width in (320, 360):
        screen.page.set_viewport_size({"width": width, "height": 640})
        found += [f"{width}: {fault}" for measure in measures for fault in measure(screen)]
    return found
