// Usage: node benchmark/film.mjs SITE SLEUTH
// A simulated heist, watched by the program and by the web app. docs/developers/speed.md says how to read it.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Phone } from "../tests/phone/chromium.mjs";
import { fakeCamera, filmTheHeist, startWatching } from "../tests/web_app/heist.mjs";
import { Host } from "../tests/web_app/host.mjs";

const [site, program] = process.argv.slice(2);
const scratch = mkdtempSync(join(tmpdir(), "sleuth-benchmark-"));
const [film, video, lens] = ["film.mp4", "video.mp4", "lens.mjpeg"].map((name) => join(scratch, name));
const ffmpeg = (...words) => execFileSync("ffmpeg", ["-v", "error", "-y", ...words]);
const lengthOf = (file) =>
  Number(execFileSync("ffprobe", ["-v", "error", "-show_entries", "format=duration", "-of", "csv=p=0", file]));

function watch(title) {
  const { stderr, status } = spawnSync("time", ["-f", "%e %M", program, "watch", video, "--json"], { encoding: "utf8" });
  if (status !== 0) throw new Error(stderr);
  const [seconds, kilobytes] = stderr.split(" ").map(Number);
  console.log(`${title}: ${(lengthOf(video) / seconds).toFixed(1)} times as fast as it was filmed,`,
    `in ${(kilobytes / 1000).toFixed(0)} MB`);
}

function natively() {
  filmTheHeist(program, film, 1);
  ffmpeg("-i", film, "-vf", "scale=1920:1080", "-preset", "superfast", video);
  watch("1080p at 30 frames a second");
  const slow = join(scratch, "slow.mp4");
  ffmpeg("-i", film, "-r", "10", "-preset", "superfast", slow);
  for (const minutes of [1, 10]) {
    ffmpeg("-stream_loop", String(Math.ceil(minutes * 60 / lengthOf(slow)) - 1), "-i", slow, "-c", "copy", video);
    watch(`720p at 10, over and over for ${minutes} min`);
  }
}

async function inBrowser(phone, url) {
  await phone.start();
  await phone.call("Browser.setPermission", { permission: { name: "camera" }, setting: "granted" });
  await phone.open(url, "en");
  await phone.evaluate(`import("./link.js").then(({ link }) => {
    const { ask } = link;
    window.frameMs = [];
    link.ask = async (target, ...rest) => {
      const start = performance.now();
      const answer = await ask(target, ...rest);
      if (target.startsWith("frame") && document.querySelector(".clock")) frameMs.push(performance.now() - start);
      return answer;
    };
  })`);
  await startWatching(phone, program, scratch);
  await phone.until("document.getElementById('total')");
  const times = await phone.evaluate("frameMs");
  const last = times.pop();
  const drawing = times.slice(-100).sort((a, b) => a - b);
  console.log(`WebAssembly, 720p: ${drawing[50].toFixed(0)} ms a frame, 95% within ${drawing[94].toFixed(0)} ms;`,
    `the last frame and the verdict ${last.toFixed(0)} ms`);
}

natively();
filmTheHeist(program, lens);
const host = new Host(site);
const phone = new Phone(join(scratch, "browser"), fakeCamera(lens));
host.start().then((url) => inBrowser(phone, url)).finally(async () => {
  host.stop();
  await phone.close();
  await rm(scratch, { recursive: true, force: true, maxRetries: 10 });
});
