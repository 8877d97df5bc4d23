// Building the page. Words go in as text nodes only, so a name or a note can never become markup.

/** @type {Record<string, string>} */
let words = {};
/**
 * What the user has typed or picked, which outlasts a redraw.
 * @type {Map<string, string>}
 */
export const drafts = new Map();
/** @type {Map<string, HTMLImageElement>} */
const images = new Map();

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
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag @param {string} classes @param {...Child} children
 */
export function make(tag, classes, ...children) {
  const node = document.createElement(tag);
  if (classes) node.className = classes;
  fill(node, children);
  return node;
}

/**
 * Draws symbols of index.html, one over the other.
 * @param {string} classes @param {...string} names
 */
export function drawing(classes, ...names) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttribute("class", classes);
  svg.setAttribute("aria-hidden", "true");
  for (const name of names) {
    svg.appendChild(document.createElementNS(svg.namespaceURI, "use")).setAttribute("href", `#i-${name}`);
  }
  return svg;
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

/** @param {string} id @param {string} title @param {string} initial */
export function field(id, title, initial) {
  const input = Object.assign(make("input", ""), { id, value: drafts.has(id) ? drafts.get(id) : initial });
  input.setAttribute("aria-label", title);
  input.oninput = () => drafts.set(id, input.value);
  return input;
}

/** @param {Choice[]} options @param {((action: Action) => void) | null} choose */
export function optionGrid(options, choose) {
  return make("div", options.length > 8 ? "options many" : "options", ...options.map((option, index) => {
    const node = button("", choose && (() => choose(option.action)), make("span", "capital", option.title));
    node.id = `${option.action.do}:${option.action.name}:${index}`;
    node.setAttribute("aria-pressed", String(option.on));
    return node;
  }));
}

/**
 * One element serves every version of a picture, so the old one stays until the new has come.
 * @param {Picture} source
 */
export function image(source) {
  const name = source.url.split("?")[0];
  const node = images.get(name) || make("img", "");
  images.set(name, node);
  const failed = node.complete && node.naturalWidth === 0;
  if (node.dataset.url !== source.url || failed) {
    node.dataset.url = source.url;
    const show = () => {
      if (node.dataset.url === source.url) node.src = source.url;
    };
    if (node.naturalWidth === 0) show();
    else Object.assign(new Image(), { onload: show, onerror: show, src: source.url });
  }
  node.alt = source.title;
  return node;
}

export function forgetDraftsAndImages() {
  drafts.clear();
  images.clear();
}

/**
 * A picture that fills the screen when it is tapped.
 * @param {Picture} source @param {Picture[]} [enlarged]
 */
export function picture(source, enlarged) {
  const node = button("picture", () => {
    const viewer = byId("viewer", HTMLDialogElement);
    viewer.className = enlarged ? "" : "wide";
    fill(viewer, [
      iconButton("cross", word("phone.close"), () => viewer.close()),
      ...(enlarged || [source]).map((each) => make("figure", "",
        make("figcaption", "", each.title), Object.assign(make("img", ""), { src: each.url, alt: "" }))),
    ]);
    viewer.showModal();
  }, image(source));
  node.title = word("phone.enlarge");
  return node;
}
