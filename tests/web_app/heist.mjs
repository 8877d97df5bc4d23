// A Museum Room in the web app, watched through Chromium's fake camera.
import { execFileSync } from "node:child_process";
import { dirname, join } from "node:path";

// The film begins as the camera opens, and its hand waits for the check and the timer's first 35 seconds.
const LEAD_IN_S = 46;
const SETUP = { level: "museum", seed: 7 }; // As in tests/capture/museum_heist.h.

export const fakeCamera = (lens) => ["--use-fake-device-for-media-stream", `--use-file-for-fake-video-capture=${lens}`];

export function filmTheHeist(program, file, leadInS = LEAD_IN_S) {
  execFileSync(join(dirname(program), "film_heist"), [file, "--lead-in", String(leadInS)]);
}

// The page offers no way to choose a seed.
export async function startWatching(phone) {
  const begin = JSON.stringify({ do: "begin", value: JSON.stringify(SETUP) });
  await phone.evaluate(`import("./link.js").then(({ link }) => link.ask("act", ${JSON.stringify(begin)}))`);
  await phone.tap("#tabs [value=play]");
  await phone.until("/Museum/.test(heading.innerText)");
  await phone.tap("[id='watch::on']");
  await phone.until("viewfinder.open && /timer/.test(shutter.innerText) && !shutter.disabled");
  await phone.inspect("watch-check");
  await phone.tap("#shutter");
}
