// A picture that two fingers enlarge, one pans, and a tap points at.
import { drafts, make } from "./dom.js";

const MOST_ZOOM = 5;
const FINGER_PX = 16;

/** @param {HTMLElement} frame @param {number} factor @param {{clientX: number, clientY: number}} about */
function zoom(frame, factor, { clientX, clientY }) {
  const content = /** @type {HTMLElement} */ (frame.firstElementChild);
  const before = content.getBoundingClientRect();
  const scale = Math.max(1, Math.min(MOST_ZOOM, factor * before.width / frame.clientWidth));
  drafts.set(frame.id, String(scale));
  content.style.setProperty("--zoom", String(scale));
  const growth = content.getBoundingClientRect().width / before.width - 1;
  frame.scrollBy((clientX - before.x) * growth, (clientY - before.y) * growth);
}

/** @param {TouchEvent} event */
function spanOf({ touches: [one, other] }) {
  return { length: Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY),
    clientX: (one.clientX + other.clientX) / 2, clientY: (one.clientY + other.clientY) / 2 };
}

let lastSpan = 0;

/** @param {Event} event */
const frameOf = ({ target }) =>
  /** @type {HTMLElement | null} */ (target instanceof Element ? target.closest(".zoom") : null);

for (const type of /** @type {const} */ (["touchstart", "touchmove"])) {
  document.addEventListener(type, (event) => {
    const frame = frameOf(event);
    if (!frame || event.touches.length !== 2) return;
    event.preventDefault();
    const span = spanOf(event);
    if (type === "touchmove") zoom(frame, span.length / lastSpan, span);
    lastSpan = span.length;
  }, { passive: false });
}

// A touchpad's pinch comes as this.
document.addEventListener("wheel", (event) => {
  const frame = frameOf(event);
  if (!frame || !event.ctrlKey) return;
  event.preventDefault();
  zoom(frame, 2 ** (-event.deltaY / 100), event);
}, { passive: false });

/**
 * `tapped` gets the place and a finger's reach, in shares of the picture.
 * @param {string} id @param {Child[]} layers @param {(x: number, y: number, reach: number) => void} tapped
 */
export function zoomable(id, layers, tapped) {
  const content = make("div", "sheet", ...layers);
  content.style.setProperty("--zoom", drafts.get(`zoom:${id}`) || "1");
  content.onclick = ({ clientX, clientY, currentTarget, target }) => {
    const { x, y, width, height } = /** @type {HTMLElement} */ (currentTarget).getBoundingClientRect();
    if (/** @type {Element} */ (target).matches(".knob, .dragged, .dragged *")) return;
    tapped((clientX - x) / width, (clientY - y) / height, FINGER_PX / width);
  };
  return Object.assign(make("div", "zoom", content), { id: `zoom:${id}` });
}
