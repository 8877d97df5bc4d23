// Usage: node tests/web_app/app_test.mjs build-web/site build/bin/sleuth
// An evening with the web app and no computer. The desktop's program checks the files that go in and out.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync }
  from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Phone } from "../phone/chromium.mjs";
import { fakeCamera, filmTheHeist, startWatching } from "./heist.mjs";
import { Host } from "./host.mjs";

const scratch = mkdtempSync(join(tmpdir(), "sleuth-app-"));
const site = join(scratch, "site");
const downloads = join(scratch, "downloads");
// Chromium's fake camera shows this file's JPEG over and over.
const lens = join(scratch, "lens.mjpeg");
cpSync(process.argv[2], site, { recursive: true });
mkdirSync(downloads);
function showToTheCamera(file) {
  const jpeg = readFileSync(file);
  jpeg[jpeg.indexOf("ffc00011", "hex") + 8] &= ~1; // It takes only an even width.
  writeFileSync(lens, jpeg);
}
showToTheCamera("samples/manor-1.jpg");
const host = new Host(site);
const phone = new Phone(join(scratch, "browser"), fakeCamera(lens));

const sleuth = (...args) => execFileSync(process.argv[3], args, { encoding: "utf8",
  env: { ...process.env, SLEUTH_DATA_DIR: join(scratch, "data"), SLEUTH_CACHE_DIR: join(scratch, "cache") } });
const has = (selector) => phone.evaluate(`Boolean(document.querySelector(${JSON.stringify(selector)}))`);
const settled = (selector) => phone.until(async () => await has(selector) && !await has("dialog[open]"));
const shows = (selector, pattern) =>
  phone.until(async () => await has(selector) && pattern.test(await phone.text(selector)));
const total = async () => Number(await phone.text("#total"));
const allowCamera = (url, setting) =>
  phone.call("Browser.setPermission", { origin: new URL(url).origin, permission: { name: "camera" }, setting });

async function scored(id) {
  await shows("#heading h2", RegExp(JSON.parse(readFileSync(`room_maps/${id}.json`, "utf8")).name));
  await settled("#total");
  return total();
}

async function downloaded(selector, ...patterns) {
  await phone.tap(selector);
  const find = (pattern) => readdirSync(downloads).find((name) => pattern.test(name));
  await phone.until(() => patterns.every(find));
  return patterns.map((pattern) => join(downloads, find(pattern)));
}

// First, since Chromium goes by the room that it last found for a while.
async function fillTheStore(url) {
  const origin = new URL(url).origin;
  await phone.call("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await phone.open(url, "en");
  await phone.choose("#choose", ["samples/casino-1.jpg"]);
  assert.equal(await scored("casino-1"), 3);
  await shows("#banners", /no room left/);
  await phone.inspect("app-full");
  await phone.call("Storage.overrideQuotaForOrigin", { origin });
  await phone.tap("[id='card:shh']");
  assert.equal(await phone.text("#banners"), "");
  for (let step = 0; step < 2; ++step) await phone.tap("[aria-label=Undo]");
}

async function visitOnce(url) {
  await phone.open(url, "en");
  await phone.inspect("app-start");
  await phone.tap("#print");
  await phone.inspect("app-print");
  const [pdf] = await downloaded("#pdfs a", /^sleuth-manor.pdf$/);
  assert.match(readFileSync(pdf, "latin1"), /^%PDF/);
  await phone.tap("#sample");
  assert.equal(await scored("manor-2"), 7);
  await phone.until("navigator.serviceWorker.controller");
  await phone.evaluate("window.isOld = true");
  await phone.call("Page.reload", { ignoreCache: true });
  await phone.until(() => phone.evaluate("!window.isOld && Boolean(navigator.serviceWorker.controller)").catch(() => false));
  await scored("manor-2");
  assert.deepEqual((await phone.call("Page.getInstallabilityErrors")).installabilityErrors, []);
  host.stop();
}

// Whatever the game asks between two Rooms gets its first answer.
async function tickTheHideout() {
  await phone.tap("[id^='tick:']");
  while (await has("[data-group=question] button")) await phone.tap("[data-group=question] button");
}

async function drawAgainstTheClock() {
  await phone.evaluate(`{
    window.heard = 0;
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function () { ++window.heard; start.call(this); };
    navigator.wakeLock.request = async () => (window.awake = true, { release() { window.awake = false; } });
  }`);
  await phone.tap("#footer .primary");
  await shows("#time", /0:2\d/);
  await phone.tap("#footer .primary");
  await shows(".clock", /Steal!/);
  await phone.until("window.heard === 3 && window.awake");
  await phone.inspect("app-clock");
  await phone.tap("#footer .primary");
  await phone.until("!window.awake");
}

async function playUntimed() {
  await phone.tap("[id^='untimed:']");
  await phone.tap("#footer .primary");
  await phone.tap("[id='late::off']");
}

async function photographLive(file) {
  showToTheCamera(file);
  await phone.tap("#take");
  await phone.until("document.querySelector('#outline polygon').points.length === 4 || !viewfinder.open");
  await phone.inspect("app-viewfinder");
}

async function overturnALaser() {
  const before = await total();
  const laser = await phone.evaluate("[...dispute.options].find((each) => /^laser \\d+: touched/.test(each.text)).value");
  await phone.pick("#dispute", laser);
  await phone.tap(`[id='rule:${laser}:off']`);
  assert.ok(await total() > before);
  return total();
}

async function tourTheOverlaps(url) {
  await phone.open(`${url}#play`, "fr");
  await phone.tap("[id='show:3:']");
  await phone.tap("#tour");
  await phone.tap("#tour-next");
  await shows("#picked", /Recoupement 2 sur 2/);
  await phone.inspect("app-tour");
  await phone.open(url, "en");
  await phone.tap("#tabs [value=play]");
}

async function turnACardOver() {
  await phone.tap("#tabs [value=play]");
  await phone.tap("[id^='put_away:']");
  await phone.tap("[id^='begin:']");
  await playUntimed();
  await phone.choose("#choose", ["samples/manor-2.jpg"]);
  await scored("manor-2");
  await phone.tap("[id^='tick:']");
  await phone.tap("[data-group=question] button:last-child");
  await phone.inspect("app-face-down");
  await phone.tap("#dealt .good button");
  await shows("#dealt .good", /Spiked Gloves|Skeleton Key|Spring Shoes|Cloud Box/);
}

async function playAGame(url) {
  await phone.tap("#tabs [value=play]");
  await phone.type("[id='setup:burglar']", "<b>Ada</b>");
  await phone.pick("[id='setup:cards']", 1);
  await phone.inspect("app-setup", { whole: true });
  await phone.tap("[id^='begin:']");
  await shows("main", /<b>Ada<\/b>/);
  await phone.inspect("app-ready", { whole: true });
  await drawAgainstTheClock();
  await photographLive("samples/manor-1.jpg");
  assert.equal(await scored("manor-1"), 9);
  const ruled = await overturnALaser();
  assert.equal(ruled, 10);
  await tickTheHideout();

  await playUntimed();
  await phone.choose("#choose", ["samples/manor-2.jpg"]);
  const totals = [ruled, await scored("manor-2")];
  await phone.open(url, "en");
  assert.equal(await total(), totals[1]);
  await tickTheHideout();
  await phone.inspect("app-hideout", { whole: true });

  await playUntimed();
  await photographLive("samples/manor-3.jpg");
  totals.push(await scored("manor-3"));
  await tickTheHideout();

  // A refused camera leads to the file input.
  await playUntimed();
  await allowCamera(url, "denied");
  await phone.photograph("samples/manor-4.jpg");
  totals.push(await scored("manor-4"));
  await tickTheHideout();
  assert.ok(await has("[data-group=ending]"));
  const books = [...(await phone.text(".pair")).matchAll(/Room \d: \+(\d+)/g)].map(([, loot]) => Number(loot));
  assert.deepEqual(books, totals);
  await phone.inspect("app-ending", { whole: true });
  await tourTheOverlaps(url);
  await phone.resize({ width: 1280, height: 800, deviceScaleFactor: 1, mobile: false });
  await phone.inspect("app-wide-game");
  await phone.tap("[id='show:0:']");
  await phone.inspect("app-wide-score");
  await phone.resize({ width: 320, height: 568 });
}

async function exportAndImport() {
  const [kept] = await downloaded("#share-case", /^manor-1.sleuth$/);
  assert.equal(JSON.parse(sleuth("case", "show", kept, "--json")).total, 10);
  const [report] = await downloaded("#share-report", /^manor-1.html$/);
  assert.match(readFileSync(report, "utf8"), /The Manor[^]*data:image/);

  await phone.tap("#tabs [value=shelf]");
  await shows("main", /ready to work with no network/);
  const files = await downloaded("#shelf-games .export", /sleuth-game$/,
    ...[1, 2, 3, 4].map((n) => RegExp(`room-${n}.sleuth$`)));
  assert.match(sleuth("game", "show", "--game", files[0]), /Ada/);
  await phone.choose("#choose-import", files);
  await settled("[data-group=ending]");
  await phone.tap("[id='show:0:']");
  assert.equal(await scored("manor-1"), 10);

  const made = join(scratch, "desktop.sleuth");
  sleuth("score", "samples/museum-3.jpg", "--case", made);
  await phone.tap("#tabs [value=shelf]");
  await phone.choose("#choose-import", [made]);
  assert.equal(await scored("museum-3"), 7);
}

async function dragTheCloudBox() {
  await phone.tap("[id='card:cloud-box']");
  const best = await total();
  assert.ok(best > 7);
  await phone.inspect("app-cloud");
  const place = () => phone.evaluate("document.querySelector('.cloud').getAttribute('transform')");
  const before = await place();
  await phone.drag(".cloud rect", undefined, [-60, 40]);
  await phone.until(() => has("[id='choose:cloud_box:best'][aria-pressed=false]"));
  assert.notEqual(await place(), before);
  assert.ok(await total() < best);
}

async function rollTheDieAndCountByHand() {
  await phone.tap("#tabs [value=play]");
  await phone.tap("[id^='put_away:']");
  await phone.pick("[id='setup:level']", 1);
  await phone.tap("[id^='begin:']");
  await phone.tap("[id^='untimed:']");
  await phone.tap("[data-group=chance] button");
  await shows(".clock", /Roll 1/);
  await phone.inspect("app-die");
  await phone.tap("#footer .primary");
  await phone.tap("[id='late::off']");
  await phone.tap("#hand summary");
  await settled("#hand input");
  await phone.pick("[id='hand:coins']", 12, "input");
  await phone.inspect("app-by-hand", { whole: true });
  await phone.tap("#hand .primary");
  await shows(".pair", /Room 1: \+1[23]/);
}

// One of ours with its middle turned round, as a WebP, which the browser has to decode.
async function strangeRoom() {
  const picture = await phone.evaluate(`(async () => {
    const bytes = Uint8Array.from(atob("${readFileSync("room_maps/manor-2.png", "base64")}"), (c) => c.charCodeAt(0));
    const room = await createImageBitmap(new Blob([bytes]));
    const canvas = Object.assign(document.createElement("canvas"), { width: room.width, height: room.height });
    const pen = canvas.getContext("2d");
    pen.drawImage(room, 0, 0);
    pen.rect(room.width / 4, 0, room.width / 2, room.height);
    pen.clip();
    pen.scale(-1, -1);
    pen.drawImage(room, -room.width, -room.height);
    return canvas.toDataURL("image/webp", 0.95).split(",")[1];
  })()`);
  writeFileSync(join(scratch, "blank.webp"), picture, "base64");
  return join(scratch, "blank.webp");
}

async function readTheBoardAndTeachASheet(url) {
  await phone.tap("#tabs [value=board]");
  await phone.choose("#choose", ["samples/maquis-town.jpg"]);
  await settled("#dispute");
  assert.match(await phone.text("#dispute"), /day 7[^]*Grocer: Soldier/);
  await phone.inspect("app-board", { whole: true });

  await phone.tap("#tabs [value=blank]");
  await phone.choose("#choose", [await strangeRoom()]);
  await shows("#checklist", /1 of 20/);
  await settled("#checklist");
  await phone.open(`${url}#shelf`, "fr");
  await phone.inspect("app-files", { whole: true });
  const [sheets] = await downloaded("#shelf-box .export", /my-sleuth-maps.json$/);
  sleuth("map", "import", sheets);
  assert.ok(existsSync(join(scratch, "data", "maps", "box-manor-1.json")));
  await phone.open(url, "en");
}

async function update(url) {
  const before = await total();
  appendFileSync(join(site, "index.html"), "<!--newer-->");
  const worker = join(site, "offline.js");
  writeFileSync(worker, readFileSync(worker, "utf8").replace(/"version":"/, "$&2"));
  await host.start();
  const fetched = host.requests.length;
  await phone.open(url, "en");
  await shows("#banners", /new version/);
  assert.ok(!host.requests.slice(fetched).some(({ file }) => file.includes("rooms/")));
  host.stop();
  await phone.evaluate("document.querySelector('#banners button').click()");
  await phone.until(() =>
    phone.evaluate("document.lastChild.data === 'newer' && Boolean(window.total)").catch(() => false));
  assert.equal(await total(), before);
  await phone.tap("#tabs [value=shelf]");
  assert.equal(await phone.evaluate("document.querySelectorAll('#shelf-games .card').length"), 4);
}

async function watchAHeist(url) {
  filmTheHeist(process.argv[3], lens);
  await allowCamera(url, "granted");
  await startWatching(phone, process.argv[3], scratch);
  await shows(".clock", /Relic 3 of 4/);
  assert.ok(!await has("dialog[open], main img"));
  await phone.inspect("watch-clock");
  const loot = await scored("museum-1");
  await phone.tap("#tour");
  await shows("#picked", /Overlap 1 of[^]*As it happened/);
  await phone.inspect("watch-dispute");
  await phone.tap("button.replay");
  await shows("#viewer h2", /Coins: [1-9]/);
  await phone.inspect("watch-replay");
  await phone.tap("#viewer button");
  await phone.tap("[id^='tick:']");
  await shows(".pair", RegExp(`Room 1: \\+${loot}\\s+Treasure won`));
}

async function openASecondTab(url) {
  await phone.call("Target.createTarget", { url, background: true });
  await shows("#banners", /open in another tab/);
}

async function play() {
  const url = await host.start();
  await phone.start();
  await phone.call("Browser.setDownloadBehavior", { behavior: "allow", downloadPath: downloads });
  await allowCamera(url, "granted");
  await fillTheStore(url);
  await visitOnce(url);
  await playAGame(url);
  await exportAndImport();
  await dragTheCloudBox();
  await turnACardOver();
  await rollTheDieAndCountByHand();
  await readTheBoardAndTeachASheet(url);
  await update(url);
  await watchAHeist(url);
  await openASecondTab(url);
  assert.ok(host.requests.every(({ method }) => method === "GET"));
  phone.checkThatNothingLeft(url);
}

play().finally(async () => {
  host.stop();
  await phone.close();
  await rm(scratch, { recursive: true, force: true, maxRetries: 10 });
});
