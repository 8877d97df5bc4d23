// A headless Chromium at a phone's size, driven through its DevTools pipe.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = Number(process.env.SLEUTH_PATIENCE_MS || 240000);
const SCREEN = { width: 375, height: 740, deviceScaleFactor: 2, mobile: true };
const PICTURES_LOADED =
  "[...document.images].every((each) => each.complete && each.dataset.shown === each.dataset.picture)";

const FLAGS = [
  "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
  "--disable-component-update", "--disable-sync", "--no-proxy-server", "--remote-debugging-pipe",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];

export class Phone {
  constructor(profileFolder, flags = []) {
    this.screen = SCREEN;
    const asRoot = process.getuid && process.getuid() === 0 ? ["--no-sandbox"] : [];
    this.browser = spawn(process.env.SLEUTH_CHROMIUM || "chromium",
      [...FLAGS, ...flags, ...asRoot, `--user-data-dir=${profileFolder}`],
      { stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"] });
    this.waiting = new Map();
    this.events = [];
    this.nextId = 1;
    this.ended = once(this.browser, "exit");
    let unread = "";
    this.browser.stdio[4].setEncoding("utf8").on("data", (text) => {
      const messages = (unread + text).split("\0");
      unread = messages.pop();
      for (const message of messages.map((each) => JSON.parse(each))) {
        if (message.id) this.waiting.get(message.id)(message);
        else this.events.push(message);
      }
    });
  }

  async call(method, params = {}) {
    const id = this.nextId++;
    const answer = new Promise((done) => this.waiting.set(id, done));
    this.browser.stdio[3].write(`${JSON.stringify({ id, method, params, sessionId: this.sessionId })}\0`);
    const { error, result } = await Promise.race([answer, this.ended.then(() => ({ error: "Chromium has ended" }))]);
    if (error) throw new Error(`${method}: ${JSON.stringify(error)}`);
    return result;
  }

  async start() {
    const { targetId } = await this.call("Target.createTarget", { url: "about:blank" });
    this.sessionId = (await this.call("Target.attachToTarget", { targetId, flatten: true })).sessionId;
    for (const domain of ["Page", "Runtime", "Network", "Log"]) await this.call(`${domain}.enable`);
    await this.resize({});
    await this.call("Page.setInterceptFileChooserDialog", { enabled: true });
  }

  resize(screen) {
    this.screen = { ...SCREEN, ...screen };
    return this.call("Emulation.setDeviceMetricsOverride", this.screen);
  }

  async open(url, language) {
    await this.call("Emulation.setUserAgentOverride", { userAgent: "Phone", acceptLanguage: language });
    await this.call("Page.navigate", { url: "about:blank" });
    await this.call("Page.navigate", { url });
    await this.until(`document.querySelector("html[lang=${language}] body:not(.loading) main > *")`);
  }

  async evaluate(expression) {
    const { result, exceptionDetails } = await this.call("Runtime.evaluate", {
      expression,
      returnByValue: true,
      awaitPromise: true,
    });
    if (exceptionDetails) throw new Error(`${expression}: ${result.description}`);
    return result.value;
  }

  async until(condition) {
    const holds = typeof condition === "string" ? () => this.evaluate(`Boolean(${condition})`) : condition;
    for (const deadline = Date.now() + PATIENCE_MS; !(await holds()); await sleep(100)) {
      if (Date.now() > deadline) throw new Error(`Waited in vain for ${condition} among:\n${await this.text("body")}`);
    }
  }

  text(selector) {
    return this.evaluate(`document.querySelector(${JSON.stringify(selector)}).innerText`);
  }

  // Where it is on the screen, so that a covered button cannot be pressed.
  async placeOf(selector, [across, down] = [0.5, 0.5]) {
    await this.until(PICTURES_LOADED);
    return this.evaluate(`{
      const node = document.querySelector(${JSON.stringify(selector)});
      node.scrollIntoView({ block: "center" });
      const box = node.getBoundingClientRect();
      ({ x: box.x + box.width * ${across}, y: box.y + box.height * ${down} });
    }`);
  }

  async tapAt(at, timestamp) {
    for (const type of ["mousePressed", "mouseReleased"]) {
      await this.call("Input.dispatchMouseEvent", { type, ...at, button: "left", clickCount: 1, timestamp });
    }
  }

  // By its time, each tap is one of its own and no half of a double tap.
  async tap(selector, shares) {
    const at = await this.placeOf(selector, shares);
    await this.tapAt(at, (this.lastTap = Math.max(Date.now() / 1000, this.lastTap || 0) + 1));
    await this.until("!document.querySelector('[aria-busy=true]')");
  }

  async drag(selector, from, [right, down]) {
    const { x, y } = await this.placeOf(selector, from);
    for (const [type, share] of [["touchStart", 0], ["touchMove", 0.5], ["touchMove", 1], ["touchEnd"]]) {
      const touchPoints = share === undefined ? [] : [{ x: x + right * share, y: y + down * share }];
      await this.call("Input.dispatchTouchEvent", { type, touchPoints });
    }
  }

  pick(selector, value, event = "change") {
    return this.evaluate(`Object.assign(document.querySelector(${JSON.stringify(selector)}), { value: "${value}" })
      .dispatchEvent(new Event("${event}"))`);
  }

  async type(selector, text) {
    await this.tap(selector);
    await this.call("Input.insertText", { text });
  }

  photograph(file) {
    return this.choose("#take", [file]);
  }

  async choose(selector, files) {
    const choosers = () => this.events.filter((event) => event.method === "Page.fileChooserOpened");
    const before = choosers().length;
    await this.tap(selector);
    await this.until(() => choosers().length > before);
    const { backendNodeId } = choosers().pop().params;
    await this.call("DOM.setFileInputFiles", { files: files.map((file) => resolve(file)), backendNodeId });
  }

  // Fails on a broken picture or a page wider than the phone. Saves screenshots in $SLEUTH_SCREENSHOTS, if it is set.
  async inspect(name, { whole = false } = {}) {
    await this.until(PICTURES_LOADED);
    const broken = await this.evaluate("[...document.images].filter((each) => each.src && !each.naturalWidth).length");
    if (broken > 0) throw new Error(`${name} has a broken picture.`);
    const [width, height] = await this.evaluate("[document.documentElement.scrollWidth, document.body.scrollHeight]");
    if (width > this.screen.width) throw new Error(`${name} is wider than the phone.`);
    const folder = process.env.SLEUTH_SCREENSHOTS;
    if (!folder) return;
    mkdirSync(folder, { recursive: true });
    if (whole) await this.call("Emulation.setDeviceMetricsOverride", { ...this.screen, height });
    for (const value of ["dark", "light"]) {
      await this.call("Emulation.setEmulatedMedia", { features: [{ name: "prefers-color-scheme", value }] });
      writeFileSync(join(folder, `${name}-${value}.png`), (await this.call("Page.captureScreenshot")).data, "base64");
    }
    await this.call("Emulation.setDeviceMetricsOverride", this.screen);
  }

  checkThatNothingLeft(url) {
    for (const { method, params } of this.events) {
      assert.notEqual(method, "Runtime.exceptionThrown", JSON.stringify(params));
      if (method === "Log.entryAdded") assert.notEqual(params.entry.source, "security", params.entry.text);
      if (method !== "Network.requestWillBeSent" || /^(blob|data|about):/.test(params.request.url)) continue;
      assert.ok(params.request.url.startsWith(url), params.request.url);
      assert.ok(!params.request.headers.Referer, params.request.url);
    }
  }

  async close() {
    this.browser.kill();
    await this.ended;
  }
}
