// What the page shows of the Table, and what its fixed controls do.
import { keepAwake, play, wakeSpeaker } from "./device.js";
import { button, byId, drafts, drawing, groupCard, iconButton, make, setWords, stack, update, word } from "./dom.js";
import { link } from "./link.js";
import { forgetPick } from "./matters.js";
import { playScreen, setupScreen } from "./play.js";
import { boardScreen, boardStartScreen, boxScreen, roomScreen } from "./screens.js";
import { importFiles, loadShelf, shelfScreen } from "./shelf.js";
import { isPassing, loadView, loadWords, sendAction, sendPhoto } from "./table.js";
import { capture, isLooking, watch } from "./viewfinder.js";
import { welcomeScreen } from "./welcome.js";

const POLL_MS = 1000;
const TIMED_POLL_MS = 100;
const TOAST_MS = 5000;
const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 30;
/** The part of the Table that each tab undoes. */
const PARTS = { room: 0, play: 0, board: 1, blank: 2, shelf: -1 };

const content = byId("content", HTMLElement);
const camera = byId("camera", HTMLInputElement);
const gallery = byId("photo", HTMLInputElement);
const take = byId("take", HTMLButtonElement);
const choose = byId("choose", HTMLButtonElement);
const tabButtons = [...byId("tabs", HTMLElement).querySelectorAll("button")];

/** @type {View | null} */
let view = null;
let viewTime = 0;
/** In the address, since a phone may load the page anew on its way back from the camera. */
let tab = /** @type {Tab} */ (Object.keys(PARTS).find((each) => location.hash === `#${each}`) || "room");
/**
 * What the next photo is of.
 * @type {Subject}
 */
let subject = "room";
/**
 * Why a photo did not reach the Table.
 * @type {{message: string, resend: (() => void) | null} | null}
 */
let unsent = null;
let trouble = "";
let toastTimer = 0;
let actionsUnderWay = 0;
/** The web app has a viewfinder, until its camera fails. */
let hasViewfinder = Boolean(link.device && navigator.mediaDevices);

/** @type {Controls} */
const controls = { act, disputes, outcome: outcomeRow, perform, photograph, redraw, trySample, turnTo };

const isRefused = () => Boolean(view && view.attempt && view.attempt.id === "refused");

/** @returns {Subject} */
const subjectOfTab = () => (tab === "shelf" ? "room" : tab);

/** @returns {[string, Layout]} The heading, and the rest. */
function screen() {
  if (view && view.room && tab === "room") return [view.room.name, roomScreen(view.room, controls)];
  if (view && view.play && tab === "play") {
    return [view.play.heading, playScreen(view.play, performance.now() - viewTime, controls)];
  }
  if (view && view.setup && tab === "play") return [word("play.new_game_heading"), setupScreen(view.setup, controls)];
  if (view && view.board && tab === "board") return [view.board.picture.title, boardScreen(view.board, controls)];
  if (view && tab === "blank") return [view.blank.heading, boxScreen(view.blank, controls)];
  if (tab === "shelf") return [word("shelf.title"), shelfScreen(controls)];
  if (tab === "board") return ["", boardStartScreen()];
  return ["", view && view.welcome ? welcomeScreen(view.welcome, controls) : { stage: [] }];
}

function disputes() {
  return view && view.room ? view.room.disputes : [];
}

/** What a ruling has led to, and the way back. */
function outcomeRow() {
  const undo = view && view.undo[PARTS[tab]];
  return make("div", "row outcome",
    make("h2", "grow", view && view.room && tab === "room" && word("referee.total", view.room.total)),
    button("", undo ? () => act(undo) : null, drawing("icon", "undo"), word("phone.undo")));
}

/** @param {string} title */
function heading(title) {
  const [undo, redo] = view ? [view.undo[PARTS[tab]], view.redo[PARTS[tab]]] : [];
  return (title || undo || redo) && Object.assign(make("div", "row heading", make("h2", "grow", title),
    (undo || redo) && iconButton("undo", word("phone.undo"), undo ? () => act(undo) : null),
    (undo || redo) && iconButton("redo", word("phone.redo"), redo ? () => act(redo) : null)), { id: "heading" });
}

function unsentCard() {
  const dismiss = () => {
    unsent = null;
    redraw();
  };
  return unsent && make("section", "card refusal",
    make("div", "row", drawing("icon bad", "warning"), make("h2", "grow", word("phone.not_sent")),
      iconButton("cross", word("phone.close"), dismiss)),
    make("p", "", unsent.message),
    unsent.resend && button("", unsent.resend, word("phone.send_again")));
}

function redraw() {
  const groups = view ? [...(view.attempt ? [view.attempt] : []), ...view.banners] : [];
  const room = view && tab === "room" ? view.room : null;
  const held = Boolean(view && view.held);
  update(byId("banners", HTMLElement), [
    trouble && !unsent && make("p", "banner", trouble),
    unsentCard(),
    link.device && link.device.update && !held && button("", link.device.update, word("app.update")),
    ...groups.map((group) => groupCard(group, act)),
    // The last result must not pass for that of a refused photo.
    room && (unsent || isRefused()) && make("p", "banner", word("phone.last_score")),
  ]);
  const [title, { stage, side = [], sideFirst }] = screen();
  update(content, [heading(title), stack("stage", stage), stack("side", side)]);
  content.className = side.some(Boolean) ? (sideFirst ? "split side-first" : "split") : "";
  Object.assign(byId("running-total", HTMLElement),
    { hidden: !room, textContent: room ? `${room.total}${room.sure ? "" : "?"}` : "" });
  for (const each of tabButtons) each.setAttribute("aria-current", String(each.value === tab));
  byId("take-title", HTMLElement).textContent = word(isRefused() ? "phone.retake" : `phone.take.${subjectOfTab()}`);
  gallery.multiple = tab === "blank";
  const game = view && view.play;
  take.className = tab === "play" && game && !game.wantsPhoto ? "" : "primary";
  take.hidden = choose.hidden = held || Boolean(game && game.watched) || tab === "shelf" || (tab === "play" && !game);
  keepAwake(!document.hidden && (held || isLooking()));
}

/** @param {Tab} next */
function turnTo(next) {
  if (next !== tab) forgetPick();
  tab = next;
  subject = subjectOfTab();
  history.replaceState(null, "", `#${tab}`);
  redraw();
  window.scrollTo(0, 0);
  if (tab === "shelf") perform(async () => ({ status: "shown" }));
}

/** @param {string} text */
function toast(text) {
  const node = Object.assign(byId("toast", HTMLElement), { textContent: text, hidden: false });
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => { node.hidden = true; }, TOAST_MS);
}

async function refresh() {
  const loaded = await loadView(view);
  const fresh = loaded.fresh && (!view || loaded.fresh.version >= view.version) ? loaded.fresh : null;
  if (!fresh && trouble === loaded.trouble) return;
  trouble = loaded.trouble;
  if (fresh) {
    if (view && (view.room && view.room.number) !== (fresh.room && fresh.room.number)) {
      for (const id of drafts.keys()) if (/^(note|zoom):/.test(id)) drafts.delete(id);
      forgetPick();
    }
    if (view && view.turn.number !== fresh.turn.number && fresh.turn.news) toast(fresh.turn.news);
    if (fresh.sound && view && view.beat !== fresh.beat) play(fresh.sound);
    view = fresh;
    viewTime = performance.now();
    if (link.device && view.play && view.play.begin && !isLooking()) watchTheHeist();
  }
  redraw();
}

async function watchTheHeist() {
  const turn = view && view.turn.number;
  await watch(() => view && view.play, controls).catch(async () => {
    await act({ do: "watch", name: "" });
    toast(word("phone.camera_lost"));
  });
  await refresh();
  if (view && view.turn.number !== turn && view.turn.tab) turnTo(view.turn.tab);
}

/**
 * Asks something of the Table, and shows what came of it.
 * @param {() => Promise<Outcome>} request @param {string} [news] If it went well.
 */
async function perform(request, news) {
  const turn = view && view.turn.number;
  content.setAttribute("aria-busy", String(++actionsUnderWay > 0));
  byId("toast", HTMLElement).hidden = true;
  const outcome = await request();
  if (tab === "shelf") await loadShelf();
  await refresh();
  if (outcome.message || news) toast(String(outcome.message || news));
  if (!outcome.message && view && view.turn.number !== turn && view.turn.tab) turnTo(view.turn.tab);
  else redraw();
  content.setAttribute("aria-busy", String(--actionsUnderWay > 0));
  return !outcome.message;
}

/** @param {Action} action */
async function act(action) {
  if (view && view.play) wakeSpeaker();
  const done = await perform(() => sendAction(action));
  const leadsOn = ["begin", "move_on", "untimed", "play_again", "put_away"].includes(action.do);
  if (done && (leadsOn || (action.do === "tool" && action.name !== "measure"))) window.scrollTo(0, 0);
  return done;
}

/** @param {Subject} of @param {HTMLInputElement} [source] */
async function photograph(of, source = camera) {
  subject = of;
  if (source !== camera || !hasViewfinder) return source.click();
  const photo = await capture(of).catch(() => {
    hasViewfinder = false;
    toast(word("phone.no_camera"));
    camera.click();
  });
  if (photo) send(photo, of, freshId());
}

const freshId = () => crypto.getRandomValues(new Uint32Array(2)).join("x");

async function trySample() {
  const response = await fetch("manor-2.jpg").catch(() => null);
  if (response && response.ok) send(await response.blob(), "room", freshId());
  else toast(word("phone.no_network"));
}

/**
 * Null if the user cancels.
 * @param {Blob} photo @param {URLSearchParams} query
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
  // The browser would decode all of the photo for this, beside the Table that needs the memory.
  const address = link.device ? "icon.svg" : URL.createObjectURL(photo);
  preview.src = address;
  show(0);
  dialog.showModal();
  const outcome = await sendPhoto(query, photo, show, cancelling.signal);
  await refresh();
  URL.revokeObjectURL(address);
  if (!dialog.open) return null;
  dialog.close();
  return outcome;
}

/** @param {Blob} photo @param {Subject} of @param {string} id The same for every try. */
async function send(photo, of, id) {
  const query = new URLSearchParams({ of, id });
  unsent = null;
  const outcome = await sendWithProgress(photo, query);
  // The computer may have all of it by now, so it is told.
  if (!outcome) return void act({ do: "dismiss", name: id });
  const isOnTable = view && view.attempt && view.attempt.choices[0].action.name === id;
  if (outcome.message && !isOnTable) {
    unsent = { message: outcome.message, resend: isPassing(outcome) ? () => send(photo, of, id) : null };
  }
  turnTo(tab === "play" && !outcome.message ? "room" : tab);
}

/**
 * The bytes are read first: Android's Chrome aborts the upload of a gallery's file that it thinks has changed.
 * @param {File} file
 */
async function takeIn(file) {
  const most = view ? view.maxPhotoBytes : Infinity;
  const bytes = file.size > most ? null : await file.arrayBuffer().catch(() => null);
  if (bytes) return send(new Blob([bytes]), subject, freshId());
  unsent = { message: file.size > most ? word("phone.too_large", most / 1e6) : word("phone.unreadable"), resend: null };
  turnTo(tab);
}

/**
 * The sheets of a box go in the order of their names, and stop at one that should be taken again.
 * @param {File[]} files
 */
async function takeInAll(files) {
  await started;
  for (const file of files.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }))) {
    const turn = view && view.turn.number;
    await takeIn(file);
    if (!view || view.turn.number === turn || view.blank.ask.id === "again") return;
  }
}

/** The second tap of a double tap counts only on the control that the first was on, whatever has slid there since. */
function guardAgainstDoubleTaps() {
  let last = { time: -Infinity, x: 0, y: 0, control: "" };
  content.addEventListener("click", (event) => {
    const pressed = /** @type {Element} */ (event.target).closest("button");
    const tap = { time: event.timeStamp, x: event.clientX, y: event.clientY, control: pressed ? pressed.id : "" };
    const isSecond = event.detail > 0 && tap.time - last.time < DOUBLE_TAP_MS &&
      Math.hypot(tap.x - last.x, tap.y - last.y) < DOUBLE_TAP_PX;
    if (isSecond && tap.control !== last.control) event.stopPropagation();
    else last = tap;
  }, true);
}

async function poll() {
  if (!document.hidden) await refresh();
  const due = performance.now() + POLL_MS;
  const waiting = setInterval(() => {
    if (performance.now() < due && !(view && view.held) && !isLooking()) return;
    clearInterval(waiting);
    poll();
  }, TIMED_POLL_MS);
}

/** @param {HTMLInputElement} input @param {(files: File[]) => void} chosen */
function onFiles(input, chosen) {
  input.onchange = () => {
    if (input.files && input.files.length > 0) chosen([...input.files]);
    input.value = "";
  };
  input.dispatchEvent(new Event("change")); // For a file that came before this script.
}

async function start() {
  setWords(await loadWords());
  const next = () => (view && isRefused() && view.attempted === subject ? subject : subjectOfTab());
  take.onclick = () => photograph(next());
  choose.onclick = () => photograph(next(), gallery);
  for (const each of tabButtons) {
    each.onclick = () => turnTo(/** @type {Tab} */ (each.value));
    each.hidden = each.value === "shelf" && !link.device;
  }
  if (link.device) link.device.changed = redraw;
  guardAgainstDoubleTaps();
  await poll();
  turnTo(tab);
  document.body.className = "";
}

const started = start();
onFiles(camera, takeInAll);
onFiles(gallery, takeInAll);
onFiles(byId("import", HTMLInputElement), (files) => importFiles(files, controls));
