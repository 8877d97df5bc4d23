// The way to the Table on this very device, in the place of ../page/link.js.

/** The rest of the app is fetched for offline use after the first photo, or once nothing has come for so long. */
const IDLE_MS = 5000;

/** @type {Device} */
const device = {
  trouble: "", isPersistent: false, update: null, changed() {},
  worksOffline: Boolean(navigator.serviceWorker && navigator.serviceWorker.controller),
};
/** @type {Map<number, (answer: {status: number, body: Blob | null}) => void>} */
const waiting = new Map();
let count = 0;
let idleTimer = 0;

/** @type {Worker | null} */
let worker = new Worker("worker.js", { type: "module" });

/** @param {string} trouble */
function stop(trouble) {
  if (!worker) return;
  worker.terminate();
  worker = null;
  device.trouble = trouble;
  for (const answer of waiting.values()) answer({ status: 0, body: null });
}

worker.onerror = () => stop("app.crashed");
worker.onmessage = ({ data: { id, trouble, ...answer } }) => {
  if (answer.status === 0) stop(trouble);
  device.trouble = trouble;
  const resolve = waiting.get(id);
  waiting.delete(id);
  if (resolve) resolve(answer);
};

// Two Tables on one store would write over each other, so the newest tab takes over.
const tabs = new BroadcastChannel("sleuth");
tabs.onmessage = () => stop("app.elsewhere");
tabs.postMessage("opened");

async function storeForOffline() {
  const { serviceWorker } = navigator;
  const registration = serviceWorker && await serviceWorker.register("offline.js").catch(() => null);
  if (!registration) return;
  const look = () => {
    const { active, waiting: newer } = registration;
    // A page that was still loading when the worker began, or was loaded past it, would go on using the network.
    if (active && !serviceWorker.controller) active.postMessage("claim");
    device.worksOffline = Boolean(active);
    device.update = active && newer && (() => {
      serviceWorker.oncontrollerchange = () => location.reload();
      newer.postMessage("start");
    });
    device.changed();
  };
  registration.onupdatefound = () => {
    if (registration.installing) registration.installing.onstatechange = look;
  };
  registration.dispatchEvent(new Event("updatefound"));
  look();
  registration.update().catch(() => {});
}

/** Firefox asks the user, so this waits until there is something to keep. */
async function askToPersist() {
  device.isPersistent = Boolean(navigator.storage) && await navigator.storage.persist();
}

/** @type {Link["ask"]} */
async function ask(target, body, { progress } = {}) {
  if (!worker) return { status: 0, body: null };
  const isPhoto = target.startsWith("photo");
  if (isPhoto) clearTimeout(idleTimer);
  if (progress) progress(1);
  const id = ++count;
  const answered = new Promise((resolve) => waiting.set(id, resolve));
  worker.postMessage({ id, target, body, languages: navigator.languages.join(",") },
    body instanceof ArrayBuffer ? [body] : []);
  const answer = await answered;
  if (isPhoto || target === "words") idleTimer = window.setTimeout(storeForOffline, isPhoto ? IDLE_MS / 5 : IDLE_MS);
  if (!persistence && (isPhoto || target === "act" || target.startsWith("shelf"))) persistence = askToPersist();
  return answer;
}

/** @type {Promise<void> | null} */
let persistence = null;

/** @type {Link} */
export const link = {
  device,
  ask,
  pictureAt: async (url) => URL.createObjectURL((await link.ask(url)).body || new Blob()),
};
