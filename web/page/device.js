// The phone's speaker, its screen's sleep, and its share sheet.
import { link } from "./link.js";

const FULL_SCALE = 32768;
const SAVE_PATIENCE_MS = 60000;

let muted = false;
/** @type {AudioContext | null} */
let speaker = null;
/** @type {Promise<{release(): void} | null> | null} */
let wakeLock = null;

export const isMuted = () => muted;
export const toggleSound = () => { muted = !muted; };

/** A browser lets a page make sounds only from a tap on. */
export function wakeSpeaker() {
  // Without this, an iPhone's silent switch would swallow the whistle.
  if (navigator.audioSession) navigator.audioSession.type = "playback";
  speaker = speaker || new AudioContext();
  speaker.resume();
}

/** @param {Sound} sound */
export async function play({ url, rate }) {
  if (muted || !speaker) return;
  const { status, body } = await link.ask(url);
  if (status !== 200 || !body) return;
  const samples = Float32Array.from(new Int16Array(await body.arrayBuffer()), (each) => each / FULL_SCALE);
  const buffer = speaker.createBuffer(1, samples.length, rate);
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(speaker, { buffer });
  source.connect(speaker.destination);
  source.start();
}

/** @param {boolean} awake */
export function keepAwake(awake) {
  if (!navigator.wakeLock || awake === Boolean(wakeLock)) return;
  if (wakeLock) wakeLock.then((lock) => lock && lock.release());
  wakeLock = awake ? navigator.wakeLock.request("screen").catch(() => null) : null;
}

// The browser lets the lock go when the page is hidden, so the next redraw must ask anew.
document.addEventListener("visibilitychange", () => keepAwake(false));

/**
 * Through the share sheet, or as downloads where there is none, or it takes no such files.
 * @param {File[]} files
 */
export async function handOver(files) {
  const shared = navigator.canShare && navigator.canShare({ files }) &&
    await navigator.share({ files }).then(() => true, (error) => error.name === "AbortError");
  if (shared) return;
  for (const file of files) {
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), SAVE_PATIENCE_MS);
  }
}
