// Every address is relative to the page's own, and so carries the token.
import { word } from "./dom.js";

const PATIENCE_MS = 10000;
const MOST_TRIES = 6;
const RETRY_MS = 1500;
const WRONG_TOKEN = 403;

const pause = () => new Promise((resolve) => setTimeout(resolve, RETRY_MS));

/**
 * Why the computer gave no answer of its own.
 * @param {number} [status] @returns {Outcome}
 */
function lost(status) {
  if (status === WRONG_TOKEN) return { status: "refused", reason: "old_link", message: word("phone.old_link") };
  return { status: "refused", reason: "offline", message: word(navigator.onLine ? "phone.no_answer" : "phone.no_network") };
}

/** @param {string} address @param {RequestInit} [options] */
async function ask(address, options) {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), PATIENCE_MS);
  const response = await fetch(address, { ...options, signal: patience.signal }).catch(() => null);
  return { status: response ? response.status : 0, json: response && await response.json().catch(() => null) };
}

/** @returns {Promise<Record<string, string>>} */
export async function loadWords() {
  for (; ; await pause()) {
    const { status, json } = await ask("words");
    if (status === WRONG_TOKEN) location.reload();
    if (status === 200 && json) return json;
  }
}

/**
 * Neither is there if nothing has changed since `known`.
 * @param {View | null} known @returns {Promise<{fresh?: View, trouble?: string}>}
 */
export async function loadView(known) {
  const { status, json } = await ask(known ? `view?seen=${known.version}` : "view");
  if (status === 200 && json) return { fresh: json };
  return status === 204 ? {} : { trouble: lost(status).message };
}

/** @type {Promise<unknown>} */
let lastAction = Promise.resolve();

/**
 * Actions go one after the other, in the order of the taps, however slow the link.
 * @param {Action} action @returns {Promise<Outcome>}
 */
export function sendAction(action) {
  const sent = lastAction.then(() => ask("act", { method: "POST", body: JSON.stringify(action) }));
  lastAction = sent;
  return sent.then(({ status, json }) => json || lost(status));
}

/**
 * By XMLHttpRequest, since fetch does not tell how much has been sent.
 * @param {string} address @param {Blob} photo @param {(share: number) => void} progress @param {AbortSignal} signal
 * @returns {Promise<Outcome>}
 */
function post(address, photo, progress, signal) {
  return new Promise((resolve) => {
    const request = new XMLHttpRequest();
    request.open("POST", address);
    request.responseType = "json";
    request.upload.onprogress = (event) => progress(event.loaded / event.total);
    request.onloadend = () => resolve(request.response || lost(request.status));
    signal.addEventListener("abort", () => request.abort());
    request.send(photo);
  });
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
    const outcome = await post(`photo?${query}`, photo, progress, signal);
    const worthMore = outcome.reason === "busy" || outcome.reason === "offline";
    if (!worthMore || tries === MOST_TRIES || signal.aborted) return outcome;
    progress(null);
    await pause();
    if (signal.aborted) return outcome;
  }
}
