// Usage: node web/app/assemble.mjs CORE_FOLDER SITE_FOLDER
// Writes the static site. The core itself makes the Rooms' fingerprints, since their bytes are not portable.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, extname, join, resolve } from "node:path";

const [coreFolder, siteFolder] = process.argv.slice(2);
const LINKS = `<link rel="manifest" href="app.webmanifest">
  <link rel="apple-touch-icon" href="icon-192.png">`;

/** @type {Map<string, Buffer>} */
const site = new Map();

/** @param {Buffer | string} bytes @param {"hex" | "base64"} encoding */
const digestOf = (bytes, encoding) => createHash("sha256").update(bytes).digest(encoding);

/** The files that the core finds, with the fingerprints that it would otherwise make on the phone. */
async function bundledFiles() {
  const core = await createRequire(resolve(coreFolder, "core.js"))("./core.js")();
  core.FS.mkdir("/bundled");
  for (const name of readdirSync("room_maps").filter(extname)) {
    core.FS.writeFile(`/bundled/${name}`, readFileSync(join("room_maps", name)));
    core.FS.utime(`/bundled/${name}`, 0, 0);
  }
  if (core.ccall("sleuthAsk", "number", ["string", "string"], ["maps", "en"]) !== 200) throw new Error("No map was read.");
  return ["/bundled", ...["summaries", "glances", "fingerprints"].map((kind) => `/kept/cache/${kind}`)].flatMap((folder) =>
    core.FS.readdir(folder).filter(extname).sort().map((name) =>
      ({ path: `${folder}/${name}`, bytes: Buffer.from(core.FS.readFile(`${folder}/${name}`)) })));
}

/** What every search reads goes in one pack, and the rest is fetched as it is needed. */
async function addRooms() {
  let pack = Buffer.alloc(0);
  const list = (await bundledFiles()).map(({ path, bytes }) => {
    if (/\.json$|\/(summaries|glances)\//.test(path)) {
      pack = Buffer.concat([pack, bytes]);
      return { path, size: bytes.length, offset: pack.length - bytes.length };
    }
    const url = `rooms/${digestOf(bytes, "hex").slice(0, 16)}${extname(path)}`;
    site.set(url, bytes);
    return { path, size: bytes.length, url };
  });
  site.set("rooms.json", Buffer.from(JSON.stringify(list))).set("rooms.pack", pack);
}

function addCode() {
  const sources = ["web/page", "web/app"].flatMap((folder) => readdirSync(folder)
    .filter((name) => /\.(html|css|js|svg|png|webmanifest)$/.test(name)).map((name) => join(folder, name)));
  for (const file of [...sources, "samples/manor-2.jpg", join(coreFolder, "core.wasm")]) {
    site.set(basename(file), readFileSync(file));
  }
  site.set("core.js", Buffer.from(`${readFileSync(join(coreFolder, "core.js"))}\nexport default makeCore;\n`));
  site.set("index.html", Buffer.from(String(site.get("index.html")).replace(/<!-- The web app's.*-->/, LINKS)));
}

function addServiceWorker() {
  const digests = [...site].map(([url, bytes]) => ({ url, integrity: `sha256-${digestOf(bytes, "base64")}` }));
  // Some hosts add to a page.
  const files = digests.filter(({ url }) => url !== "offline.js")
    .map((file) => (file.url === "index.html" ? { ...file, integrity: "" } : file));
  const version = digestOf(JSON.stringify(digests), "hex").slice(0, 16);
  site.set("offline.js", Buffer.from(`const SITE = ${JSON.stringify({ version, files })};\n${site.get("offline.js")}`));
}

addRooms().then(() => {
  addCode();
  addServiceWorker();
  rmSync(siteFolder, { recursive: true, force: true });
  mkdirSync(join(siteFolder, "rooms"), { recursive: true });
  for (const [url, bytes] of site) writeFileSync(join(siteFolder, url), bytes);
  console.log(`The site is in ${siteFolder}.`);
});
