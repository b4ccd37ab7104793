// Building elements, and updating the page in place so that focus, scrolling and typing survive.
// Text only ever becomes text nodes: nothing here parses HTML.

const SVG_TAGS = new Set(["svg", "g", "path", "circle", "rect", "text", "line", "polyline"]);
/** The names of the handlers that each element was given. @type {WeakMap<Element, string[]>} */
const handlers = new WeakMap();

/**
 * @param {string} spec A tag with classes, such as "p.note.small".
 * @param {Record<string, any> | null} [props] Attributes and handlers; `key` identifies the
 *   element between drawings, and `style` holds CSS properties.
 * @param {...Child} children
 * @returns {HTMLElement}
 */
export function h(spec, props, ...children) {
  const [tag, ...classes] = spec.split(".");
  const element = /** @type {HTMLElement} */ (
    SVG_TAGS.has(tag)
      ? document.createElementNS("http://www.w3.org/2000/svg", tag)
      : document.createElement(tag)
  );
  const { key, style = {}, classes: switches = {}, ...rest } = props ?? {};
  classes.push(...Object.keys(switches).filter((name) => switches[name]));
  if (classes.length) element.classList.add(...classes);
  if (key !== undefined) element.dataset.key = key;
  for (const name in style) element.style.setProperty(name, style[name]);
  for (const [name, value] of Object.entries(rest)) {
    if (name.startsWith("on")) setHandler(element, name, value ?? null);
    else if (name.startsWith("aria-") && value != null) element.setAttribute(name, value);
    else if (value != null && value !== false)
      element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...nodes(children));
  return element;
}

/**
 * Make `parent` hold `children`, reusing the elements that it has.
 * @param {Element} parent
 * @param {...Child} children
 */
export function render(parent, ...children) {
  const focused = document.activeElement;
  const hadFocus = focused instanceof HTMLElement && parent.contains(focused);
  patchChildren(parent, nodes(children));
  if (hadFocus && document.activeElement !== focused) {
    const heir = focused.isConnected
      ? focused
      : (byKey(focused.dataset.key ?? "", parent) ?? byKey("main", parent));
    heir?.focus({ preventScroll: true });
  }
}

/**
 * @param {string} key
 * @param {ParentNode} [within]
 * @returns {HTMLElement | null}
 */
export function byKey(key, within = document) {
  return within.querySelector(`[data-key="${CSS.escape(key)}"]`);
}

/**
 * A sentence with an element in it, wherever the language puts that.
 * @param {(slot: string) => string} sentence
 * @param {Child} element
 * @returns {Child}
 */
export function around(sentence, element) {
  // No name can hold this character.
  const [before, after] = sentence("\0").split("\0");
  return [before && h("span", null, before), element, after && h("span", null, after)];
}

/** The top panel, or else the page. Anything outside an open panel is behind it, and silent. */
export function topmost() {
  return [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
}

/**
 * What was typed into the field that an event came from.
 * @param {Event} event
 */
export function typed(event) {
  return /** @type {HTMLInputElement} */ (event.target).value;
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {unknown} handler
 */
function setHandler(element, name, handler) {
  if (!(name in element) || (handler !== null && typeof handler !== "function"))
    throw new TypeError(`${name} is not a handler that ${element.localName} can have.`);
  Reflect.set(element, name, handler);
  const known = handlers.get(element) ?? [];
  if (!known.includes(name)) handlers.set(element, [...known, name]);
}

/**
 * @param {Child[]} children
 * @returns {Node[]}
 */
function nodes(children) {
  return children.flatMap((child) => {
    if (Array.isArray(child)) return nodes(child);
    if (child === false || child == null || child === "") return [];
    return child instanceof Node ? child : document.createTextNode(String(child));
  });
}

/** @param {Node} node */
function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  return `${node.nodeName} ${node.getAttribute("data-key") ?? `.${node.classList[0]}`}`;
}

/**
 * @param {Element} parent
 * @param {Node[]} fresh
 */
function patchChildren(parent, fresh) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const old of parent.childNodes) {
    const name = identity(old);
    spare.get(name)?.push(old) ?? spare.set(name, [old]);
  }
  const wanted = fresh.map((node) => {
    const old = spare.get(identity(node))?.shift();
    return old ? patch(old, node) : node;
  });
  for (const unused of spare.values()) unused.forEach((old) => old.remove());
  let place = parent.firstChild;
  for (const node of wanted) {
    if (node === place) place = place.nextSibling;
    else parent.insertBefore(node, place);
  }
}

/**
 * @param {Node} oldNode
 * @param {Node} freshNode
 */
function patch(oldNode, freshNode) {
  if (!(oldNode instanceof Element)) {
    if (oldNode.nodeValue !== freshNode.nodeValue) oldNode.nodeValue = freshNode.nodeValue;
    return oldNode;
  }
  const [old, fresh] = /** @type {HTMLElement[]} */ ([oldNode, freshNode]);
  if (old instanceof SVGSVGElement && old.isEqualNode(fresh)) return old;
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) === value) continue;
    // The security policy forbids style attributes, but allows the same through the object model.
    if (name === "style") old.style.cssText = fresh.style.cssText;
    else old.setAttribute(name, value);
  }
  for (const name of [...(handlers.get(old) ?? []), ...(handlers.get(fresh) ?? [])])
    setHandler(old, name, Reflect.get(fresh, name));
  if (old instanceof HTMLInputElement) {
    const value = fresh.getAttribute("value");
    if (value !== null && old.value !== value) old.value = value;
  }
  patchChildren(old, [...fresh.childNodes]);
  return old;
}
