// Usage: node tests/phone/page_test.mjs build/bin/sleuth
// Plays through the page of `sleuth serve` as a player would, on loopback.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { Phone } from "./chromium.mjs";

const MARKUP = "<img src=x> & <b>mine</b>";

const scratch = mkdtempSync(join(tmpdir(), "sleuth-page-"));
const maps = join(scratch, "maps");
mkdirSync(maps);
for (const file of ["casino-1.json", "casino-1.png", "maquis-town.json", "maquis-town.png"]) {
  copyFileSync(join("room_maps", file), join(maps, file));
}
let server, serverEnded;
async function serve(...flags) {
  server = spawn(process.argv[2], ["serve", "--maps", maps, ...flags], {
    env: { ...process.env, SLEUTH_DATA_DIR: join(scratch, "data"), SLEUTH_CACHE_DIR: join(scratch, "cache") },
    stdio: ["ignore", "pipe", "inherit"],
  });
  serverEnded = once(server, "exit");
  const [url] = await Promise.race([once(createInterface(server.stdout), "line"), serverEnded]);
  assert.match(String(url), /^http:\/\/127\.0\.0\.1:\d+\/\w+\/$/);
  return url;
}
const phone = new Phone(join(scratch, "browser"));

const total = async () => Number(await phone.text("#total"));
const settled = (selector) =>
  phone.until(`document.querySelector('${selector}') && !document.querySelector("dialog[open]")`);

const REFUSAL = "[data-group=refused]";
const network = (conditions) => phone.call("Network.emulateNetworkConditions",
  { offline: false, latency: 0, downloadThroughput: -1, uploadThroughput: -1, ...conditions });
const block = (...urls) => phone.call("Network.setBlockedURLs", { urls });
const viewAt = async (url) => JSON.parse(await phone.evaluate(`fetch("${url}view").then((answer) => answer.text())`));

async function loadAtTheSecondTry(url) {
  await block("*/words");
  const opened = phone.open(url, "en");
  await phone.until(() => phone.events.some((event) => event.method === "Network.loadingFailed"));
  await block();
  await opened;
}

async function retakeARefusedPhoto() {
  await phone.inspect("start");
  await phone.photograph("samples/manor-2.jpg");
  await settled(REFUSAL);
  assert.match(await phone.text(REFUSAL), /none of the/);
  assert.equal(await phone.text("#take"), "Take it again");
  await phone.inspect("refusal");

  // Slowly, so that the progress can be seen.
  await network({ uploadThroughput: 20000 });
  await phone.photograph("samples/casino-1.jpg");
  await phone.until("document.querySelector('#progress[open] progress') && document.querySelector('progress').value > 0");
  await phone.inspect("progress");
  await block("*/picture/sheet/*");
  await network({});
  await settled("#total");
  await phone.until("document.querySelector('main img[src]').complete");
  await block();
  await phone.until("document.querySelector('main img').naturalWidth > 0");
  assert.equal(await total(), 3);
  await phone.inspect("score");

  await phone.photograph("samples/manor-2.jpg");
  await settled(REFUSAL);
  assert.equal(await total(), 3);
  await phone.inspect("refusal-over-score");
  await phone.tap(`${REFUSAL} button`);
}

async function tapTwiceOnASlowLink() {
  await network({ latency: 600 });
  await phone.evaluate("for (const id of ['card:shh', 'card:rolled']) document.getElementById(id).click()");
  await phone.until("!document.querySelector('[aria-busy=true]')");
  await network({});
  assert.equal(await phone.evaluate("document.querySelectorAll('#cards [aria-pressed=true]').length"), 2);
  for (let undone = 0; undone < 2; ++undone) await phone.tap("[aria-label=Undo]");
  assert.equal(await total(), 3);
}

// The second tap comes where another control has slid meanwhile.
async function tapTwiceAsThePageMoves() {
  const at = await phone.placeOf("[id='card:shh']");
  await phone.evaluate(`document.getElementById("card:shh").addEventListener("click", () => {
    const top = (id) => document.getElementById(id).getBoundingClientRect().top;
    scrollBy(0, top("card:sharp-sleuth") - top("card:shh"));
  }, { once: true })`);
  const now = (phone.lastTap += 1);
  await phone.tapAt(at, now);
  await phone.tapAt(at, now + 0.2);
  await phone.until("!document.querySelector('[aria-busy=true]')");
  assert.equal(await phone.text("#cards [aria-pressed=true]"), "Shh!");
  await phone.tap("[aria-label=Undo]");
}

async function toggleACardAndOverturnARuling(url) {
  await phone.tap("[id^='card:dangerous-laser']");
  assert.equal(await total(), 0);
  await phone.tap("[aria-label=Undo]");
  assert.equal(await total(), 3);

  const laser = await phone.evaluate(`{
    const picker = document.querySelector("#dispute");
    picker.value = [...picker.options].find((each) => /^laser \\d+: touched/.test(each.text)).value;
    picker.dispatchEvent(new Event("change"));
    picker.value;
  }`);
  await phone.inspect("dispute");
  await phone.tap(`[id='rule:${laser}:off']`);
  await phone.type(`[id='note:${laser}']`, "first");
  const noteOf = async () => (await viewAt(url)).room.disputes.find((each) => each.name === laser).annotate;
  await phone.until(async () => (await noteOf()).note === "first");
  assert.equal(await phone.evaluate("document.activeElement.id"), `note:${laser}`);
  // As another phone would.
  const body = JSON.stringify(JSON.stringify({ ...(await noteOf()), note: MARKUP }));
  await phone.evaluate(`fetch("act", { method: "POST", body: ${body} })`);
  await phone.until(async () => (await phone.evaluate("document.activeElement.value")) === MARKUP);
  assert.equal(await total(), 4);
  assert.match(await phone.text(`[id='on:${laser}'] .standing`), /not touched/);
  await phone.tap("summary");
  await phone.until("document.querySelector('.legend')");
  await phone.inspect("ruled", { whole: true });
  await phone.tap(`[id='on:${laser}'] .picture`);
  await phone.inspect("enlarged");
  await phone.evaluate("history.back()");
  await settled("#total");

  await phone.photograph("samples/casino-1.jpg");
  await settled("#toast:not([hidden])");
  assert.match(await phone.text("#toast"), /its cards and rulings stay/);
  assert.equal(await total(), 4);
  return laser;
}

async function withdrawItInFrench(url, laser) {
  await phone.open(url, "fr");
  assert.equal(await phone.evaluate(`document.getElementById("note:${laser}").value`), MARKUP);
  assert.doesNotMatch(await phone.text("#take"), /Photograph the/);
  assert.match(await phone.text("main"), /le Grand Hall/);
  assert.doesNotMatch(await phone.text("main"), /[a-z]-\d/);
  await phone.inspect("french", { whole: true });
  await phone.tap(`[id='on:${laser}'] .quiet`);
  assert.equal(await total(), 3);
  await phone.open(url, "en");
}

async function tapOn(map, id) {
  const { features, size_mm: size } = JSON.parse(readFileSync(`room_maps/${map}.json`, "utf8"));
  const [x, y] = features.find((each) => each.id === id).circle.center;
  await phone.until("document.querySelector('.zoom img').naturalWidth > 0");
  await phone.tap(".zoom img", [x / size[0], y / size[1]]);
}

async function disputeByTapping() {
  await tapOn("casino-1", "coin-2");
  await phone.until("document.querySelector('#picked [id=\"on:coin-2\"]')");
  await phone.tap("[id^='add:overlap']");
  await phone.until("document.querySelector('#picked [id=\"on:added-overlap-1\"]')");
  await phone.inspect("added");
  await phone.tap("#picked .outcome button");
  await phone.until("!document.querySelector('#picked')");

  const { x, y } = await phone.placeOf(".zoom");
  for (const [type, apart] of [["touchStart", 20], ["touchMove", 40], ["touchMove", 60], ["touchEnd"]]) {
    const touchPoints = apart ? [-apart, apart].map((offset, id) => ({ x: x + offset, y, id })) : [];
    await phone.call("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await phone.tap("[id='card:shh']");
  assert.ok(await phone.evaluate("document.querySelector('.zoom').scrollWidth > 2.5 * innerWidth"));
  await phone.placeOf(".zoom");
  await phone.inspect("zoomed");
  await phone.tap("[aria-label=Undo]");
}

async function readTheBoard() {
  await phone.tap("#tabs [value=board]");
  await phone.inspect("board-start");
  await phone.photograph("samples/maquis-town.jpg");
  await settled("#dispute");
  await tapOn("maquis-town", "doctor");
  await phone.until("document.getElementById('on:doctor')");
  await phone.inspect("board", { whole: true });
  await phone.tap("[id='pawn:doctor:soldier']");
  assert.match(await phone.text("main"), /As you ruled\s+Doctor: soldier/i);
}

// Sleuth finds a pair of like Footprints by itself, so one is painted out to make the page ask for them.
async function blankWithout([x, y], [width]) {
  const painted = await phone.evaluate(`(async () => {
    const bytes = Uint8Array.from(atob("${readFileSync("room_maps/manor-2.png", "base64")}"), (c) => c.charCodeAt(0));
    const picture = await createImageBitmap(new Blob([bytes]));
    const canvas = Object.assign(document.createElement("canvas"), { width: picture.width, height: picture.height });
    const pen = canvas.getContext("2d");
    pen.drawImage(picture, 0, 0);
    pen.scale(picture.width / ${width}, picture.width / ${width});
    pen.fillStyle = "#f6ead6";
    pen.arc(${x}, ${y}, 9, 0, 2 * Math.PI);
    pen.fill();
    return canvas.toDataURL().split(",")[1];
  })()`);
  writeFileSync(join(scratch, "blank.png"), painted, "base64");
  return join(scratch, "blank.png");
}

async function teachASheetAndScoreIt() {
  const { features, size_mm: size } = JSON.parse(readFileSync("room_maps/manor-2.json", "utf8"));
  const footprints = features.filter((each) => each.kind === "footprints").map((each) => each.circle.center);
  await phone.tap("#tabs [value=blank]");
  await phone.inspect("blank-start");
  await phone.photograph(await blankWithout(footprints[0], size));
  await settled("#tap");
  assert.match(await phone.text("#ask"), /Footprints/);
  await phone.inspect("blank", { whole: true });
  for (const [x, y] of footprints.reverse()) {
    await settled("#tap");
    await phone.tap("#tap", [x / size[0], y / size[1]]);
  }
  await phone.until(async () => /Treasure chest/.test(await phone.text("#ask")));
  await phone.tap("#ask .primary");
  await settled("#measures input");
  await phone.type("[id='box:room']", "260");
  await phone.inspect("box", { whole: true });
  await phone.tap("[id^='measure:']");
  await phone.until(async () => /measures are kept/.test(await phone.text("#toast")));
  assert.match(await phone.text("#checklist"), /1 of 20 sheets[^]*Manor 1 ✓/);
  const taught = JSON.parse(readFileSync(join(scratch, "data", "maps", "box-manor-1.json"), "utf8"));
  assert.equal(taught.size_mm[0], 260);
  const ends = taught.features.filter((each) => each.kind === "footprints")
    .map(({ circle, polygon }) => (circle ? circle.center : polygon[0]));
  assert.ok(footprints.every(([x, y]) => ends.some((end) => Math.hypot(end[0] - x, end[1] - y) < 12)), String(ends));
  assert.equal(readdirSync(maps).length, 4);

  await phone.tap("#tabs [value=room]");
  await phone.photograph("samples/manor-2.jpg");
  await phone.until(async () => (await phone.text("main h2")) === "Manor 1");
  await settled("#total");
  assert.equal(await total(), 7);
  await phone.inspect("taught-room");
}

async function play() {
  const url = await serve();
  await phone.start();
  await loadAtTheSecondTry(url);
  await retakeARefusedPhoto();
  await tapTwiceOnASlowLink();
  await tapTwiceAsThePageMoves();
  await withdrawItInFrench(url, await toggleACardAndOverturnARuling(url));
  await disputeByTapping();
  await readTheBoard();
  await teachASheetAndScoreIt();
  phone.checkThatNothingLeft(url);

  server.kill("SIGINT");
  assert.deepEqual(await serverEnded, [0, null]);
  await phone.until("/does not answer/.test(document.querySelector('#banners').innerText)");
  await phone.inspect("offline");
  await phone.photograph("samples/casino-1.jpg");
  await phone.until("/Waiting/.test(document.querySelector('#progress').innerText)");
  await settled(".refusal");
  assert.match(await phone.text(".refusal"), /Send it again/);
  await phone.inspect("not-sent");

  await phone.tap(".refusal .row button");
  const next = await serve("--port", new URL(url).port);
  await phone.until("/Scan the new code/.test(document.querySelector('#banners').innerText)");
  await phone.open(next, "en");
  assert.equal(await total(), 7);
}

play().finally(async () => {
  server.kill();
  await Promise.all([serverEnded, phone.close()]);
  // Chromium's child processes write to the profile just after it ends, and rmSync's retries do not look for new files.
  await rm(scratch, { recursive: true, force: true, maxRetries: 10 });
});
