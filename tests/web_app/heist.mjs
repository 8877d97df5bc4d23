// A Museum Room in the web app, watched through Chromium's fake camera.
import { execFileSync } from "node:child_process";
import { dirname, join } from "node:path";

// The film begins as the camera opens, and its hand waits for the check and the timer's first 35 seconds.
const LEAD_IN_S = 46;
const SETUP = ["--level", "museum", "--seed", "7"]; // As in tests/capture/museum_heist.h.

export const fakeCamera = (lens) => ["--use-fake-device-for-media-stream", `--use-file-for-fake-video-capture=${lens}`];

export function filmTheHeist(program, file, leadInS = LEAD_IN_S) {
  execFileSync(join(dirname(program), "film_heist"), [file, "--lead-in", String(leadInS)]);
}

// The page offers no way to choose a seed, so the game is begun on the desktop.
export async function startWatching(phone, program, folder) {
  const game = join(folder, "museum.sleuth-game");
  execFileSync(program, ["game", "new", ...SETUP, "--game", game], { env: { ...process.env, SLEUTH_DATA_DIR: folder } });
  await phone.tap("#tabs [value=shelf]");
  await phone.choose("#choose-import", [game]);
  await phone.until("/Museum: Room 1/.test(content.innerText)");
  await phone.tap("[id='watch::on']");
  await phone.until("viewfinder.open && /timer/.test(shutter.innerText) && !shutter.disabled");
  await phone.inspect("watch-check");
  await phone.tap("#shutter");
}
