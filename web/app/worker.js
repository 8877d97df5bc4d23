// The Table's own thread. Requests are answered one after the other, each once what it wrote is stored.
import { answerOf } from "./call.js";
import makeCore from "./core.js";
import { asJpeg } from "./decode.js";
import { Disk } from "./disk.js";

async function start() {
  const [core, bundle] = await Promise.all([makeCore(), Disk.fetchBundle()]);
  const disk = new Disk(core.FS);
  disk.placeBundle(bundle);
  await disk.open();
  return { core, disk };
}

const started = start();

/** @param {{target: string, languages: string, body?: string | ArrayBuffer | Blob | File[]}} request */
async function serve({ target, languages, body = "" }) {
  const { core, disk } = await started;
  disk.receive(Array.isArray(body) ? body : []);
  const sent = Array.isArray(body) ? "" : body instanceof Blob ? await asJpeg(body) : body;
  const bytes = sent instanceof ArrayBuffer ? sent : await new Blob([sent]).arrayBuffer();
  const { status, type, content } = answerOf(core, target, languages, new Uint8Array(bytes));
  const answer = new Blob([content], { type });
  await disk.store();
  return { status, body: answer, trouble: disk.trouble() };
}

let queue = Promise.resolve();

self.onmessage = ({ data }) => {
  queue = queue.then(() => serve(data))
    .catch((error) => {
      console.error(error);
      return { status: 0, body: null, trouble: "app.crashed" };
    })
    .then((answer) => postMessage({ id: data.id, ...answer }));
};
