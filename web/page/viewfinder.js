// The live camera. The Table's SheetWatch says what is wrong and when to capture, and its Lookout watches a heist.
import { byId, word } from "./dom.js";
import { askJson } from "./table.js";

/** One of the camera's own sizes, since the browser would crop to reach another. */
const CAMERA = { resizeMode: "none", facingMode: { ideal: "environment" } };
const PHOTO_SIZE = { width: { ideal: 1920 }, height: { ideal: 1440 } };
const FILM_SIZE = { width: { ideal: 1280 }, height: { ideal: 960 } };
const FRAME_MS = 100;
const QUALITY = 0.95;

const dialog = byId("viewfinder", HTMLDialogElement);
const video = byId("video", HTMLVideoElement);
const canvas = document.createElement("canvas");

const shutter = byId("shutter", HTMLButtonElement);
let running = false;

export const isLooking = () => running;

/** @param {Glance} glance */
function show({ advice, isFault, outline, name, readiness }) {
  byId("advice", HTMLElement).textContent = advice;
  byId("sheet-name", HTMLElement).textContent = name;
  byId("readiness", HTMLProgressElement).value = readiness;
  dialog.className = isFault ? "fault" : "";
  const [frame, polygon] = dialog.querySelectorAll("#outline, polygon");
  frame.setAttribute("viewBox", `0 0 ${canvas.width} ${canvas.height}`);
  polygon.setAttribute("points", outline.join(" "));
}

/** Leaves the frame on the canvas too. */
function grabFrame() {
  Object.assign(canvas, { width: video.videoWidth, height: video.videoHeight });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  pen.drawImage(video, 0, 0);
  return pen.getImageData(0, 0, canvas.width, canvas.height).data.buffer;
}

/**
 * Shows the Table frame after frame, while `goesOn` says so of its last answer. Fails if the camera is refused, missing
 * or lost.
 * @param {Subject} of @param {object} size @param {(glance: Glance) => boolean} goesOn
 */
async function run(of, size, goesOn) {
  const query = `frame?of=${of}&run=${Math.round(performance.now())}`;
  /** @type {Glance} */
  let glance = { advice: word("camera.starting"), isFault: false, outline: [], name: "", readiness: 0, watched: true };
  let stream = null;
  running = true;
  show(glance);
  dialog.showModal();
  try {
    stream = await navigator.mediaDevices.getUserMedia({ video: { ...CAMERA, ...size } });
    video.srcObject = stream;
    while (goesOn(glance)) {
      if (!stream.active) throw new Error("The camera is gone.");
      const next = new Promise((resolve) => setTimeout(resolve, FRAME_MS));
      if (video.paused) video.play().catch(() => {}); // Some browsers pause one that is out of sight.
      if (video.readyState >= video.HAVE_CURRENT_DATA && !video.paused && !document.hidden) {
        const frame = grabFrame();
        const { status, json } = await askJson(`${query}&width=${canvas.width}&at=${Math.round(performance.now())}`, frame);
        if (status !== 200) throw new Error("The frame was not taken.");
        show(glance = json);
      }
      await next;
    }
  } finally {
    for (const track of stream ? stream.getTracks() : []) track.stop();
    video.srcObject = null;
    running = false;
    dialog.close();
  }
}

/**
 * Null if the user closes it.
 * @param {Subject} of @returns {Promise<Blob | null>}
 */
export async function capture(of) {
  let taken = false;
  Object.assign(shutter, { textContent: word("camera.shutter"), disabled: false });
  shutter.onclick = () => { taken = video.readyState >= video.HAVE_CURRENT_DATA && Boolean(grabFrame()); };
  byId("close-camera", HTMLElement).onclick = () => dialog.close();
  await run(of, PHOTO_SIZE, (glance) => dialog.open && !(taken = taken || Boolean(glance.capture)));
  return taken ? new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", QUALITY)) : null;
}

/**
 * Lasts until the Table has had enough. The picture would show the lasers, so it goes when the timer starts.
 * @param {() => Play | null} game @param {Controls} controls
 */
export function watch(game, controls) {
  shutter.onclick = () => {
    const { begin } = game() || {};
    if (begin) controls.act(begin.action);
  };
  byId("close-camera", HTMLElement).onclick = () => dialog.close();
  return run("play", FILM_SIZE, ({ watched }) => {
    const { begin } = game() || {};
    if (begin) Object.assign(shutter, { textContent: begin.title, disabled: begin.kind === "barred" });
    if (begin && !dialog.open) dialog.showModal();
    if (!begin) dialog.close();
    dialog.onclose = begin ? () => (game() || {}).begin && controls.act({ do: "watch", name: "" }) : null;
    return Boolean(watched);
  }).finally(() => { dialog.onclose = null; });
}
