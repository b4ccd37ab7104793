"""A screen in another language, and all that it ever shows or says."""

import re
from collections import defaultdict

from tests.browser.screens import LONG_NAMES
from tests.browser.tours import FAMILY
from tests.languages import flatten, messages_in

_NAMES = " ".join([*FAMILY, *LONG_NAMES, "Tot Cy"])

# Text that is an element's own, in a box of its own, is fenced off as the marks would do it.
_OVERHEAR = """if (document.contentType === "text/html") {
    const seen = new Set(), fresh = [];
    const tell = (text) => {
        if (!text || seen.has(text)) return;
        seen.add(text);
        // In batches: each call to the test is costly.
        if (fresh.push(text) === 1) queueMicrotask(() => overheard(fresh.splice(0)));
    };
    const NOT_WORDS = "[hidden], noscript, [translate=no], .link";
    const look = (node) => {
        const element = node instanceof Element ? node : node.parentElement;
        if (!element || element.closest(NOT_WORDS)) return;
        const fenced = (text) => (text && element.closest("bdi") ? `\u2068${text}\u2069` : text);
        if (node instanceof Text) return tell(fenced(node.data));
        if (node !== element) return;
        for (const name of ["aria-label", "title", "placeholder", "alt"])
            tell(fenced(node.getAttribute(name)));
        node.childNodes.forEach(look);
    };
    new MutationObserver((changes) => changes.forEach(({ type, target, addedNodes }) =>
        (type === "childList" ? addedNodes : [target]).forEach(look))
    ).observe(document, { subtree: true, childList: true, characterData: true,
        attributeFilter: ["aria-label", "title", "placeholder", "alt"] });

    try { localStorage.setItem(`dicetable:${ROOT}:speech`, "true"); } catch {}
    speechSynthesis.getVoices = () => [{ lang: navigator.language, localService: true }];
    speechSynthesis.speak = ({ text }) => text && tell(`\u2068${text}\u2069 ♪`);
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
}"""
SPOKEN = "♪"


def is_a_name(word):
    """Or what is left of one that has been shortened."""
    return word in _NAMES


def understand(screen, messages):
    """Lets a test go on naming the controls in English."""
    theirs, translations = flatten(messages), defaultdict(set)
    for path, english in flatten(messages_in("en")).items():
        translations[english].add(
            re.escape(theirs[path]).replace("\\ ", " ").replace("\xa0", "\\s")
        )

    def word(english):
        if english not in translations:
            return english
        return re.compile(f"^(?:{'|'.join(translations[english])})$")

    screen.word = word
    return screen


def overhear(screen):
    """Every text, label, title and utterance from now on."""
    heard = set()
    screen.context.expose_function("overheard", lambda texts: heard.update(texts))
    root = "/" + screen.url.split("/", 3)[3] if screen.url.count("/") > 2 else "/"
    screen.context.add_init_script(_OVERHEAR.replace("${ROOT}", root))
    return heard
