"""A screen in another language, and all that it ever shows or says."""

import json
import re
from collections import defaultdict

from dicetable.web.routes.pages import STATIC
from tests.browser.screens import LONG_NAMES
from tests.browser.tours import FAMILY

FOLDER = STATIC / "languages"
TRANSLATIONS = sorted({path.stem for path in FOLDER.glob("*.json")} - {"en"})
_NAMES = " ".join([*FAMILY, *LONG_NAMES, "Tot Cy"])

# Text that is an element's own, in a box of its own, is fenced off as the marks would do it.
_OVERHEAR = """{
    const seen = new Set();
    const tell = (text) => text && !seen.has(text) && seen.add(text) && overheard(text);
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
    speechSynthesis.speak = ({ text }) => tell(`\u2068${text}\u2069 ♪`);
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
}"""
SPOKEN = "♪"


def messages_in(code):
    return json.loads((FOLDER / f"{code}.json").read_text("utf-8"))


def flatten(group, start=""):
    return {
        path: message
        for key, one in group.items()
        for path, message in (
            flatten(one, f"{start}{key}.") if isinstance(one, dict) else {start + key: one}
        ).items()
    }


def _split(message):
    """Each stretch between braces, and whether it is text rather than ICU's syntax."""
    depth = 0
    for stretch in re.findall(r"'[{}]'|[{}]|[^{}']+|'", message):
        depth += {"{": 1, "}": -1}.get(stretch, 0)
        yield stretch, depth % 2 == 0


def pseudo_language(group):
    """The English, with each letter that a player would see swapped for a Cyrillic one."""
    if isinstance(group, dict):
        return {key: pseudo_language(one) for key, one in group.items()}
    return "".join(
        re.sub("[a-z]", lambda found: chr(ord(found[0]) - ord("a") + 0x430), stretch.lower())
        if is_text
        else stretch
        for stretch, is_text in _split(group)
    )


def vocabulary(messages):
    texts = (text for one in flatten(messages).values() for text, is_text in _split(one) if is_text)
    return {word.lower() for text in texts for word in latin_words(text)}


def latin_words(text):
    """A single letter is a die's or a key's."""
    return re.findall(r"[A-Za-zÀ-ÿ]{2,}", text)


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
    screen.context.expose_function("overheard", lambda text: heard.add(text))
    root = "/" + screen.url.split("/", 3)[3] if screen.url.count("/") > 2 else "/"
    screen.context.add_init_script(_OVERHEAR.replace("${ROOT}", root))
    return heard
