// The page's state, and what its fixed controls do.

import { button, byId, drawing, fill, forgetDraftsAndImages, iconButton, make, setWords, word } from "./dom.js";
import { blankScreen, boardScreen, longerSideMm, roomScreen, startScreen } from "./screens.js";
import { isPassing, loadView, loadWords, sendAction, sendPhoto } from "./server.js";

const POLL_MS = 1000;
const TOAST_MS = 5000;

const content = byId("content", HTMLElement);
const camera = byId("camera", HTMLInputElement);
const gallery = byId("gallery", HTMLInputElement);
const take = byId("take", HTMLButtonElement);
const choose = byId("choose", HTMLButtonElement);
const tabButtons = [...byId("tabs", HTMLElement).querySelectorAll("button")];

/** @type {View | null} */
let view = null;
/**
 * In the address, since a phone may load the page anew on its way back from the camera.
 * @type {Tab}
 */
let tab = location.hash === "#board" ? "board" : location.hash === "#blank" ? "blank" : "room";
/**
 * What the next photo is of.
 * @type {Subject}
 */
let subject = tab;
/** @type {{message: string, subject: Subject, resend: (() => void) | null} | null} */
let refusal = null;
let reachable = true;
let toastTimer = 0;

/** @type {Controls} */
const controls = { act, photograph, redraw };

/** @returns {Child[]} */
function screen() {
  if (view && view.room && tab === "room") return roomScreen(view.room, controls);
  if (view && view.board && tab === "board") return boardScreen(view.board, controls);
  if (view && view.blank && tab === "blank") return blankScreen(view.blank, controls);
  return startScreen(tab);
}

function refusalCard() {
  if (!refusal) return null;
  const dismiss = () => {
    refusal = null;
    redraw();
  };
  return make("section", "card refusal",
    make("div", "row", drawing("icon bad", "warning"),
      make("h2", "grow", word(refusal.resend ? "phone.not_sent" : "phone.refused")),
      iconButton("cross", word("phone.close"), dismiss)),
    make("p", "", refusal.message),
    refusal.resend && button("", refusal.resend, word("phone.send_again")));
}

function redraw() {
  const focused = document.activeElement && document.activeElement.id;
  const held = Boolean(view && view.held);
  const news = !reachable ? word("phone.offline") : held ? word("phone.held") : view && view.prompt;
  fill(byId("banners", HTMLElement), [news && !refusal && make("p", "banner", news), refusalCard()]);
  // The last result must not pass for that of a refused photo.
  const replacing = refusal && refusal.subject === tab;
  fill(content, replacing ? startScreen(tab) : screen());
  const room = view && tab === "room" && !replacing ? view.room : null;
  Object.assign(byId("running-total", HTMLElement),
    { hidden: !room, textContent: room ? `${room.total}${room.sure ? "" : "?"}` : "" });
  for (const each of tabButtons) each.setAttribute("aria-current", String(each.value === tab));
  byId("take-title", HTMLElement).textContent = word(refusal ? "phone.retake" : `phone.take.${tab}`);
  take.disabled = choose.disabled = held;
  const again = focused && document.getElementById(focused);
  if (again) again.focus({ preventScroll: true });
}

/** @param {string} text */
function toast(text) {
  const node = Object.assign(byId("toast", HTMLElement), { textContent: text, hidden: false });
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => { node.hidden = true; }, TOAST_MS);
}

async function refresh() {
  const fresh = await loadView(view).catch(() => null);
  const isNewer = fresh !== null && (view === null || fresh.version > view.version);
  if (!isNewer && reachable === (fresh !== null)) return;
  reachable = fresh !== null;
  if (fresh && isNewer) {
    if (fresh.room && !(view && view.room && view.room.number === fresh.room.number)) {
      forgetDraftsAndImages();
      if (tab === "room") refusal = null;
    }
    view = fresh;
  }
  redraw();
}

/** @param {Action} action */
async function act(action) {
  if (content.getAttribute("aria-busy") === "true") return;
  content.setAttribute("aria-busy", "true");
  byId("toast", HTMLElement).hidden = true;
  const outcome = await sendAction(action);
  await refresh();
  content.setAttribute("aria-busy", "false");
  if (outcome.message) toast(outcome.message);
  else if (action.do === "accept") toast(word("phone.given"));
  else if (action.do === "keep") window.scrollTo(0, 0);
}

/** @param {Subject} of @param {HTMLInputElement} [source] */
function photograph(of, source = camera) {
  subject = of;
  source.click();
}

/** @returns {Promise<boolean>} */
function mayDropRulings() {
  const dialog = byId("question", HTMLDialogElement);
  dialog.returnValue = "";
  fill(dialog, [
    make("h2", "", word("phone.drop.ask")),
    make("p", "", word("phone.drop.why")),
    button("primary", () => dialog.close("yes"), word("phone.drop.yes")),
    button("", () => dialog.close(), word("phone.cancel")),
  ]);
  dialog.showModal();
  return new Promise((resolve) => { dialog.onclose = () => resolve(dialog.returnValue === "yes"); });
}

/**
 * Null if the user cancels.
 * @param {File} photo @param {URLSearchParams} query
 */
async function sendWithProgress(photo, query) {
  const dialog = byId("progress", HTMLDialogElement);
  const bar = byId("progress-bar", HTMLProgressElement);
  const preview = byId("preview", HTMLImageElement);
  /** @param {number | null} share Null between two tries. */
  const show = (share) => {
    dialog.className = share === 1 ? "looking" : "";
    byId("progress-title", HTMLElement).textContent =
      word(share === null ? "phone.waiting" : share === 1 ? "phone.reading" : "phone.sending");
    if (share === null || share === 1) bar.removeAttribute("value");
    else bar.value = share;
  };
  const cancelling = new AbortController();
  byId("cancel", HTMLElement).onclick = () => dialog.close();
  dialog.onclose = () => cancelling.abort();
  const address = URL.createObjectURL(photo);
  preview.src = address;
  show(0);
  dialog.showModal();
  const outcome = await sendPhoto(query, photo, show, cancelling.signal);
  if (outcome.status !== "refused") await refresh();
  URL.revokeObjectURL(address);
  if (cancelling.signal.aborted) return null;
  dialog.close();
  return outcome;
}

/** @param {File} photo @param {Subject} of @param {string} id The same for every try. */
async function send(photo, of, id) {
  const query = new URLSearchParams({ of, id });
  if (of === "blank") query.set("mm", longerSideMm().trim());
  if (of === "room" && view && view.room && view.room.unsaved) {
    if (!(await mayDropRulings())) return;
    query.set("drop", "1");
  }
  /** @type {Outcome | null} */
  const outcome = view && photo.size > view.maxPhotoBytes
    ? { status: "refused", message: word("phone.too_large", view.maxPhotoBytes / 1e6) }
    : await sendWithProgress(photo, query);
  if (!outcome) return;
  const resend = isPassing(outcome) ? () => send(photo, of, id) : null;
  refusal = outcome.message ? { message: outcome.message, subject: of, resend } : null;
  if (outcome.status === "handed_on" || outcome.status === "repeated") toast(word(`phone.${outcome.status}`));
  redraw();
  window.scrollTo(0, 0);
}

async function poll() {
  if (!document.hidden) await refresh();
  setTimeout(poll, POLL_MS);
}

async function start() {
  setWords(await loadWords());
  take.onclick = () => photograph(refusal ? refusal.subject : tab);
  choose.onclick = () => photograph(refusal ? refusal.subject : tab, gallery);
  for (const source of [camera, gallery]) {
    source.onchange = () => {
      const photo = source.files && source.files[0];
      if (photo) send(photo, subject, crypto.getRandomValues(new Uint32Array(2)).join("x"));
      source.value = "";
    };
  }
  for (const each of tabButtons) {
    each.onclick = () => {
      subject = tab = /** @type {Tab} */ (each.value);
      refusal = null;
      history.replaceState(null, "", `#${tab}`);
      redraw();
      window.scrollTo(0, 0);
    };
  }
  await poll();
  document.body.hidden = false;
}

start();
