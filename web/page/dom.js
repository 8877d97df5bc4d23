// Building the page. Words go in as text nodes only, so a name or a note can never become markup.
import { link } from "./link.js";

/** @type {Record<string, string>} */
let words = {};
/**
 * What the user has typed or picked, which outlasts a redraw.
 * @type {Map<string, string>}
 */
export const drafts = new Map();
const RETRY_MS = 1500;
const HANDLERS = /** @type {const} */ (["onclick", "oninput", "onchange", "ontoggle", "onpointerdown"]);
/** Of a picture, which showPictures sets. */
const LOADED = ["src", "data-shown"];

/** @param {Record<string, string>} catalogue */
export function setWords(catalogue) {
  words = catalogue;
  document.documentElement.lang = catalogue.language;
  for (const node of document.querySelectorAll("[data-word]")) {
    node.textContent = word(node.getAttribute("data-word") || "");
  }
  for (const node of document.querySelectorAll("[data-label]")) {
    node.setAttribute("aria-label", word(node.getAttribute("data-label") || ""));
  }
}

/** @param {string} code @param {string | number} [value] */
export function word(code, value = "") {
  return (words[code] || code).replace("{0}", String(value));
}

/** @template {HTMLElement} T @param {string} id @param {new () => T} kind */
export function byId(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page has no ${id}.`);
  return found;
}

/** @param {Element} parent @param {Child[]} children */
export function fill(parent, children) {
  parent.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/**
 * Makes the parent's children like these, and keeps the nodes that it can: a field keeps the keyboard, and a picture
 * stays until its next version has come. So a handler must find its node in the event.
 * @param {Element} parent @param {Child[]} children
 */
export function update(parent, children) {
  const fresh = [...make("div", "", ...children).childNodes];
  const old = [...parent.childNodes];
  /** @param {Node} node */
  const keyOf = (node) => (node instanceof Element ? `${node.nodeName} ${node.id}` : "");
  fresh.forEach((node, index) => {
    const found = old.findIndex((each) => keyOf(each) === keyOf(node));
    const [kept] = found < 0 ? [node] : old.splice(found, 1);
    if (kept !== node) copyInto(kept, node);
    // What has gone makes way, so that the nodes that stay are not moved.
    while (found >= 0 && parent.childNodes[index] !== kept) parent.childNodes[index].remove();
    if (found > 0) old.splice(0, found);
    if (found < 0) parent.insertBefore(kept, parent.childNodes[index] || null);
  });
  for (const node of old) node.remove();
}

/** @param {Node} kept @param {Node} fresh */
function copyInto(kept, fresh) {
  if (!(kept instanceof Element && fresh instanceof Element)) {
    if (kept.nodeValue !== fresh.nodeValue) kept.nodeValue = fresh.nodeValue;
    return;
  }
  for (const name of new Set([...kept.getAttributeNames(), ...fresh.getAttributeNames()])) {
    if (LOADED.includes(name)) continue;
    const value = fresh.getAttribute(name);
    // The page's policy allows no style attribute, but it does allow this.
    if (name === "style") /** @type {HTMLElement} */ (kept).style.cssText = value || "";
    else if (value === null) kept.removeAttribute(name);
    else if (value !== kept.getAttribute(name)) kept.setAttribute(name, value);
  }
  for (const name of HANDLERS) Reflect.set(kept, name, Reflect.get(fresh, name));
  const typed = Reflect.get(fresh, "value");
  update(kept, [...fresh.childNodes]);
  if (kept.matches("input, select") && Reflect.get(kept, "value") !== typed) Reflect.set(kept, "value", typed);
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag @param {string} classes @param {...Child} children
 */
export function make(tag, classes, ...children) {
  const node = document.createElement(tag);
  if (classes) node.className = classes;
  fill(node, children);
  return node;
}

/** @param {string} id @param {Child[]} children */
export const stack = (id, children) => children.some(Boolean) && Object.assign(make("div", "stack", ...children), { id });

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag @param {Record<string, string | number>} attributes @param {...Child} children
 */
export function shape(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  fill(node, children);
  return node;
}

/**
 * Draws symbols of index.html, one over the other.
 * @param {string} classes @param {...string} names
 */
export function drawing(classes, ...names) {
  return shape("svg", { "class": classes, "aria-hidden": "true" },
    ...names.map((name) => shape("use", { href: `#i-${name}` })));
}

/** @param {string} classes @param {(() => void) | null} pressed @param {...Child} children */
export function button(classes, pressed, ...children) {
  const node = make("button", classes, ...children);
  node.disabled = !pressed;
  node.onclick = pressed;
  return node;
}

/** @param {string} icon @param {string} title @param {(() => void) | null} pressed */
export function iconButton(icon, title, pressed) {
  const node = button("", pressed, drawing("icon", icon));
  node.setAttribute("aria-label", title);
  return node;
}

/**
 * @param {string} id @param {string} title @param {string} initial @param {(text: string) => void} [typed]
 */
export function field(id, title, initial, typed) {
  const input = Object.assign(make("input", ""), { id, value: drafts.has(id) ? drafts.get(id) : initial });
  input.setAttribute("aria-label", title);
  input.oninput = ({ target }) => {
    const text = /** @type {HTMLInputElement} */ (target).value;
    drafts.set(id, text);
    if (typed) typed(text);
  };
  return input;
}

/** @param {Choice} choice @param {((action: Action) => void) | null} choose */
export function choiceButton({ title, kind, action }, choose) {
  const pressed = kind !== "barred" && choose ? () => choose(action) : null;
  const node = button(kind === "main" ? "primary" : "", pressed, make("span", "capital", title));
  node.id = action.do === "card" ? `card:${action.name}` : `${action.do}:${action.name}:${action.value}`;
  if (kind === "on" || kind === "off") node.setAttribute("aria-pressed", String(kind === "on"));
  return node;
}

/** @param {Choice[]} choices @param {((action: Action) => void) | null} choose */
export function choiceGrid(choices, choose) {
  return choices.length > 0 &&
    make("div", choices.length > 8 ? "options many" : "options", ...choices.map((each) => choiceButton(each, choose)));
}

/** @param {Group} group @param {((action: Action) => void) | null} choose */
export function groupCard({ id, title, lines, choices, tone }, choose) {
  const node = make("section", title || lines.length > 0 ? `card ${tone}` : "", title && make("h3", "capital", title),
    ...lines.map((line) => make("p", "capital", line)), choiceGrid(choices, choose));
  node.dataset.group = id;
  return node;
}

/**
 * Whether it is open outlasts a redraw.
 * @param {string} id @param {string} title @param {() => void} redraw @param {() => Child} content
 */
export function fold(id, title, redraw, content) {
  const open = drafts.has(id);
  const node = Object.assign(make("details", "", make("summary", "", title), open && content()), { id, open });
  node.ontoggle = ({ target }) => {
    if (/** @type {HTMLDetailsElement} */ (target).open === open) return;
    if (!drafts.delete(id)) drafts.set(id, "open");
    redraw();
  };
  return node;
}

/** @param {Picture} source */
export function image(source) {
  const node = Object.assign(make("img", ""), { alt: source.title });
  node.dataset.picture = source.url;
  return node;
}

/** @type {WeakMap<Element, string>} */
const askedFor = new WeakMap();

function showPictures() {
  for (const node of document.images) {
    const url = node.dataset.picture;
    if (!url || askedFor.get(node) === url) continue;
    askedFor.set(node, url);
    link.pictureAt(url).then((address) => {
      if (askedFor.get(node) !== url) return URL.revokeObjectURL(address);
      node.onload = () => URL.revokeObjectURL(address);
      node.src = address;
      node.dataset.shown = url;
    });
  }
}

new MutationObserver(showPictures).observe(document.body,
  { subtree: true, childList: true, attributeFilter: ["data-picture"] });

// A picture that fails is asked for again, for as long as it is on the page.
document.addEventListener("error", ({ target }) => {
  if (!(target instanceof HTMLImageElement) || target.src.startsWith("blob:")) return;
  setTimeout(() => target.isConnected && target.setAttribute("src", target.getAttribute("src") || ""), RETRY_MS);
}, true);

/**
 * Fills the screen with these. The phone's Back closes it.
 * @param {string} kind @param {Child[]} children
 */
export function showViewer(kind, children) {
  const viewer = byId("viewer", HTMLDialogElement);
  viewer.className = kind;
  fill(viewer, [iconButton("cross", word("phone.close"), () => viewer.close()), ...children]);
  history.pushState("viewer", "");
  window.onpopstate = () => viewer.close();
  viewer.onclose = () => history.state === "viewer" && history.back();
  viewer.showModal();
  return viewer;
}

/**
 * A picture that gives way to those, filling the screen, when it is tapped.
 * @param {Picture} source @param {Picture[]} enlarged
 */
export function picture(source, enlarged) {
  const node = button("picture", () => showViewer("", enlarged.map((each) =>
    make("figure", "", make("figcaption", "", each.title), image({ ...each, title: "" })))), image(source));
  node.title = word("phone.enlarge");
  return node;
}
