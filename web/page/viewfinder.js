// The live camera. The Table's SheetWatch says what is wrong, and when to capture.
import { byId, word } from "./dom.js";
import { askJson } from "./table.js";

/** One of the camera's own sizes, since the browser would crop to reach another. */
const CAMERA = { resizeMode: "none", facingMode: { ideal: "environment" }, width: { ideal: 1920 }, height: { ideal: 1440 } };
const FRAME_MS = 100;
const QUALITY = 0.95;

const dialog = byId("viewfinder", HTMLDialogElement);
const video = byId("video", HTMLVideoElement);
const canvas = document.createElement("canvas");

export const isLooking = () => dialog.open;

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

/** @param {Subject} of @param {MediaStream} stream @returns {Promise<Blob | null>} */
async function untilCaptured(of, stream) {
  const run = Math.round(performance.now());
  let pressed = false;
  byId("shutter", HTMLElement).onclick = () => { pressed = true; };
  video.srcObject = stream;
  while (dialog.open) {
    if (!stream.active) throw new Error("The camera is gone.");
    const next = new Promise((resolve) => setTimeout(resolve, FRAME_MS));
    if (video.readyState >= video.HAVE_CURRENT_DATA) {
      const frame = grabFrame();
      const target = `frame?of=${of}&run=${run}&width=${canvas.width}&at=${Math.round(performance.now())}`;
      const { status, json } = pressed ? { status: 200, json: { capture: true } } : await askJson(target, frame);
      if (status !== 200) throw new Error("The frame was not taken.");
      if (json.capture && dialog.open) return new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", QUALITY));
      show(json);
    }
    await next;
  }
  return null;
}

/**
 * Null if the user closes it. Fails if the camera is refused, missing or lost.
 * @param {Subject} of
 */
export async function capture(of) {
  show({ advice: word("camera.starting"), isFault: false, outline: [], name: "", readiness: 0 });
  byId("close-camera", HTMLElement).onclick = () => dialog.close();
  dialog.showModal();
  let stream = null;
  try {
    stream = await navigator.mediaDevices.getUserMedia({ video: CAMERA });
    return await untilCaptured(of, stream);
  } finally {
    for (const track of stream ? stream.getTracks() : []) track.stop();
    video.srcObject = null;
    dialog.close();
  }
}
