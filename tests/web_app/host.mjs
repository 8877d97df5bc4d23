// A plain static host on loopback, with the site in a folder of its own and no special headers.
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const FOLDER = "/some/folder/";
const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml" };

export class Host {
  constructor(site) {
    this.site = site;
    this.requests = [];
    this.server = createServer((request, response) => {
      const name = request.url.slice(FOLDER.length).replace(/\?.*/, "") || "index.html";
      const file = join(this.site, name);
      this.requests.push({ method: request.method, file });
      if (!request.url.startsWith(FOLDER) || !existsSync(file)) return response.writeHead(404).end();
      const type = name.endsWith(".wasm") ? "application/wasm" : TYPES[extname(name)] || "application/octet-stream";
      response.writeHead(200, { "Content-Type": type }).end(readFileSync(file));
    });
  }

  // Again on the same port, since a browser's storage belongs to it.
  async start() {
    await once(this.server.listen(this.port || 0, "127.0.0.1"), "listening");
    this.port = this.server.address().port;
    return `http://127.0.0.1:${this.port}${FOLDER}`;
  }

  stop() {
    this.server.close().closeAllConnections();
  }
}
