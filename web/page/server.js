// Every address is relative to the page's own, and so carries the token.

import { word } from "./dom.js";

const PATIENCE_MS = 10000;
const MOST_TRIES = 6;
const RETRY_MS = 1500;

/** @returns {Outcome} */
const offline = () => ({ status: "refused", reason: "offline", message: word("phone.offline") });

/** @param {string} address @param {RequestInit} [options] */
async function ask(address, options) {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), PATIENCE_MS);
  return fetch(address, { ...options, signal: patience.signal });
}

/** @returns {Promise<Record<string, string>>} */
export const loadWords = async () => (await fetch("words")).json();

/**
 * Gives `known` back if nothing has changed.
 * @param {View | null} known @returns {Promise<View | null>}
 */
export async function loadView(known) {
  const response = await ask(known ? `view?seen=${known.version}` : "view");
  if (!response.ok) throw new Error(response.statusText);
  return response.status === 204 ? known : response.json();
}

/** @param {Action} action @returns {Promise<Outcome>} */
export function sendAction(action) {
  return ask("act", { method: "POST", body: JSON.stringify(action) }).then((response) => response.json()).catch(offline);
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
    request.onloadend = () => resolve(request.response || offline());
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
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    if (signal.aborted) return outcome;
  }
}
