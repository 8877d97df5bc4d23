// Usage: node benchmark/web.mjs SITE SLEUTH PHOTO [SIMULATED_FOLDER]
// The web app in headless Chromium on loopback, beside the program on one core. docs/developers/speed.md says how to
// read it.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { Phone } from "../tests/phone/chromium.mjs";
import { Host } from "../tests/web_app/host.mjs";

const ROUNDS = 7;
const CLOSE_MM = 0.3;
const [site, program, photo, simulated] = process.argv.slice(2);
const scratch = mkdtempSync(join(tmpdir(), "sleuth-benchmark-"));
const host = new Host(site);
const phone = new Phone(join(scratch, "browser"));

const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];
const gzippedMb = (files) => (files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0) / 1e6).toFixed(2);

function natively(file, ...flags) {
  const start = performance.now();
  const { stdout } = spawnSync("taskset", ["-c", "0", program, "score", file, "--json", ...flags],
    { env: { ...process.env, SLEUTH_DATA_DIR: join(scratch, "data"), SLEUTH_CACHE_DIR: join(scratch, "cache") } });
  return { ms: performance.now() - start, result: JSON.parse(stdout) };
}

// From the choice of the file to its total on the page, with the longest time that the page's own thread was held up.
async function inBrowser(file) {
  await phone.evaluate(`window.timed = new Promise((done) => addEventListener("change", () => {
    const start = performance.now();
    let last = start, frozen = 0;
    const beat = setInterval(() => { frozen = Math.max(frozen, performance.now() - last); last = performance.now(); }, 10);
    document.getElementById("progress").addEventListener("close", () => {
      clearInterval(beat);
      done({ ms: performance.now() - start, frozen });
    }, { once: true });
  }, { capture: true, once: true })), 0`);
  await phone.choose("#choose", [file]);
  return phone.evaluate("timed");
}

const ask = (target, body) => phone.evaluate(`import("./link.js").then(async ({ link }) =>
  (await link.ask("${target}", ${JSON.stringify(body)})).body.text())`).then(JSON.parse);

// All that the page's process holds at its peak: the browser's own code too.
async function peakMb() {
  const { sessionId } = phone;
  phone.sessionId = undefined;
  const { processInfo } = await phone.call("SystemInfo.getProcessInfo");
  phone.sessionId = sessionId;
  const field = (id, name) => Number(readFileSync(`/proc/${id}/status`, "utf8").match(RegExp(`${name}:\\s*(\\d+)`))[1]);
  return Math.max(...processInfo.filter(({ type }) => type === "renderer")
    .map(({ id }) => (field(id, "VmHWM") - field(id, "RssFile")) / 1000));
}

async function measure() {
  natively(photo);
  const first = await inBrowser(photo);
  await phone.placeOf(".sheet");
  console.log(`Peak memory, up to its picture: ${(await peakMb()).toFixed(0)} MB`);
  console.log(`Fetched before the first score: ${gzippedMb(host.requests.map(({ file }) => file))} MB, gzipped`);
  const all = readdirSync(site, { recursive: true }).filter((name) => !name.startsWith("print"))
    .map((name) => join(site, name));
  console.log(`The whole site but its PDFs: ${gzippedMb(all.filter((file) => statSync(file).isFile()))} MB, gzipped`);
  await phone.until("navigator.serviceWorker.controller");
  const rounds = [];
  for (let round = 0; round < ROUNDS; ++round) {
    await phone.tap("[aria-label=Undo]");
    const withCase = natively(photo, "--case", join(scratch, "timed.sleuth")).ms;
    rounds.push({ native: natively(photo).ms, withCase, ...await inBrowser(photo) });
  }
  const [native, withCase, web] = ["native", "withCase", "ms"].map((key) => median(rounds.map((round) => round[key])));
  console.log(`One core: ${native.toFixed(0)} ms. The page: ${web.toFixed(0)} ms, ${(web / native).toFixed(2)} times that;`,
    `its first photo ${(first.ms / native).toFixed(2)} times`);
  console.log(`One core that also saves the case, as the page does: ${withCase.toFixed(0)} ms.`,
    `The page: ${(web / withCase).toFixed(2)} times that`);
  const frozen = Math.max(...[first, ...rounds].map((round) => round.frozen));
  console.log(`The page was held up for ${frozen.toFixed(0)} ms at most`);
  console.log(`Peak memory after ${ROUNDS + 1} photos: ${(await peakMb()).toFixed(0)} MB`);
}

function differences(web, native) {
  if (!web || native.status !== "scored") return Boolean(web) === (native.status === "scored") ? [] : ["status"];
  const close = native.contacts.filter(({ gap_mm: gap }) => Math.abs(gap) <= CLOSE_MM).map(({ id }) => id);
  const contacts = native.contacts.filter(({ touched }, index) => web.contacts[index].touched !== touched)
    .map(({ id }) => id);
  const keys = ["map", "exited", "overlaps", "wall_passes", "lifts", ...(contacts.length > 0 ? [] : ["total"])];
  const isOpen = (about) => [web, native].every((each) => each.close_calls.some((call) => call.about === about));
  return [...keys.filter((key) => web[key] !== native[key]), ...contacts.filter((id) => !close.includes(id))]
    .map((about) => (isOpen(about) ? `${about} (a close call in both)` : about));
}

async function compareVerdicts() {
  const names = readdirSync(join(simulated, "photos"));
  let same = 0;
  for (const name of names) {
    const file = join(simulated, "photos", name);
    const { undo } = await ask("view");
    if (undo[0]) await ask("act", JSON.stringify(undo[0]));
    await inBrowser(file);
    const kept = await phone.evaluate("import('./link.js').then(async ({ link }) => (await link.ask('case')).body.text())");
    writeFileSync(join(scratch, "case"), kept);
    const { stdout } = spawnSync(program, ["case", "show", join(scratch, "case"), "--json"]);
    const found = differences((await ask("view")).room && JSON.parse(stdout), natively(file).result);
    if (found.length === 0) ++same;
    else console.log(`${name} differs in ${found.join(", ")}`);
  }
  console.log(`The same verdict on ${same} of ${names.length} photos`);
}

async function run() {
  await phone.start();
  await phone.open(await host.start(), "en");
  await measure();
  if (simulated) await compareVerdicts();
}

run().finally(async () => {
  host.stop();
  await phone.close();
  await rm(scratch, { recursive: true, force: true, maxRetries: 10 });
});
