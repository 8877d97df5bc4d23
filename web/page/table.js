// What the page asks of the Table, wherever that is.
import { word } from "./dom.js";
import { link } from "./link.js";

const MOST_TRIES = 6;
const RETRY_MS = 1500;
const WRONG_TOKEN = 403;

const pause = () => new Promise((resolve) => setTimeout(resolve, RETRY_MS));

/**
 * Why the Table gave no answer of its own.
 * @param {number} status @returns {Outcome}
 */
function lost(status) {
  if (link.device) return { status: "refused", reason: "stopped", message: word(link.device.trouble || "app.crashed") };
  if (status === WRONG_TOKEN) return { status: "refused", reason: "old_link", message: word("phone.old_link") };
  return { status: "refused", reason: "offline", message: word(navigator.onLine ? "phone.no_answer" : "phone.no_network") };
}

/** @param {Parameters<Link["ask"]>} request */
export async function askJson(...request) {
  const { status, body } = await link.ask(...request);
  return { status, json: body && await new Response(body).json().catch(() => null) };
}

/** @param {Parameters<Link["ask"]>} request @returns {Promise<Outcome>} */
export async function outcomeOf(...request) {
  const { status, json } = await askJson(...request);
  return json || lost(status);
}

/** @returns {Promise<Record<string, string>>} */
export async function loadWords() {
  for (; ; await pause()) {
    const { status, json } = await askJson("words");
    if (status === WRONG_TOKEN) location.reload();
    if (status === 200 && json) return json;
  }
}

/**
 * There is no fresh view if nothing has changed since `known`.
 * @param {View | null} known @returns {Promise<{fresh: View | null, trouble: string}>}
 */
export async function loadView(known) {
  const { status, json } = await askJson(known ? `view?seen=${known.version}&beat=${known.beat}` : "view");
  if (status !== 200 && status !== 204) return { fresh: null, trouble: String(lost(status).message) };
  return { fresh: json, trouble: link.device && link.device.trouble ? word(link.device.trouble) : "" };
}

/** @type {Promise<unknown>} */
let lastAction = Promise.resolve();

/**
 * Actions go one after the other, in the order of the taps, however slow the link.
 * @param {Action} action
 */
export function sendAction(action) {
  const sent = lastAction.then(() => outcomeOf("act", JSON.stringify(action)));
  lastAction = sent;
  return sent;
}

/**
 * Whether the same photo may do at another try.
 * @param {Outcome} outcome
 */
export const isPassing = (outcome) => ["offline", "busy", "too_slow", "held"].includes(outcome.reason || "");

/**
 * Tries again while the computer is busy or out of reach. The query's id makes all tries count as one.
 * @param {URLSearchParams} query @param {Blob} photo @param {(share: number | null) => void} progress
 * @param {AbortSignal} signal
 */
export async function sendPhoto(query, photo, progress, signal) {
  for (let tries = 1; ; ++tries) {
    const outcome = await outcomeOf(`photo?${query}`, photo, { progress, signal });
    const worthMore = outcome.reason === "busy" || outcome.reason === "offline";
    if (!worthMore || tries === MOST_TRIES || signal.aborted) return outcome;
    progress(null);
    await pause();
    if (signal.aborted) return outcome;
  }
}
