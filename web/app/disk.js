// The core's files. Only their names are in memory: what is under /kept lies in IndexedDB, and the bundled Rooms are
// fetched as they are read.

const KEPT = "/kept";
const INCOMING = "/incoming";
const STORE = "files";
const IO_ERROR = 29; // Emscripten's EIO.

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const resultOf = (request) => new Promise((resolve, reject) => {
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

/** @param {Blob} blob */
const bytesOf = (blob) => new Uint8Array(new FileReaderSync().readAsArrayBuffer(blob));

/**
 * The core cannot wait for a promise.
 * @param {string} url
 */
function fetchNow(url) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw new Error(`${url}: ${request.status}`);
  return new Uint8Array(request.response);
}

export class Disk {
  /** @returns {Promise<Bundle>} */
  static async fetchBundle() {
    const [list, pack] = await Promise.all([fetch("rooms.json"), fetch("rooms.pack")]);
    return { files: await list.json(), pack: new Uint8Array(await pack.arrayBuffer()) };
  }

  /** @param {Files} files */
  constructor(files) {
    this.files = files;
    /** @type {IDBDatabase | null} */
    this.database = null;
    /** @type {Map<string, FileNode>} What the database holds. */
    this.stored = new Map();
    this.failedChanges = "";
    this.storeFault = "";
    this.fetchFailed = false;
    for (const folder of [KEPT, INCOMING]) files.mkdir(folder);
  }

  /** The code of a word, or none. */
  trouble() {
    return this.storeFault || (this.fetchFailed ? "app.missing" : "");
  }

  /**
   * Makes a file whose bytes are loaded each time that it is read.
   * @param {string} path @param {number} size @param {number} time @param {() => Uint8Array} load
   */
  place(path, size, time, load) {
    this.files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    this.files.writeFile(path, "");
    const { node } = this.files.lookupPath(path);
    /** @type {FileReading} */
    const read = (stream, buffer, offset, length, position) => {
      try {
        stream.loaded = stream.loaded || load();
      } catch (error) {
        throw new this.files.ErrnoError(IO_ERROR);
      }
      const part = stream.loaded.subarray(position, position + length);
      buffer.set(part, offset);
      return part.length;
    };
    return Object.assign(node, { contents: null, usedBytes: size, mtime: time, stream_ops: { ...node.stream_ops, read } });
  }

  /** @param {Bundle} bundle */
  placeBundle({ files, pack }) {
    for (const { path, size, url, offset = 0 } of files) {
      this.place(path, size, 0, () => {
        if (!url) return pack.subarray(offset, offset + size);
        this.fetchFailed = true;
        const bytes = fetchNow(url);
        this.fetchFailed = false;
        return bytes;
      }).isBundled = true;
    }
  }

  /** @param {StoredFile} file */
  placeStored({ path, time, blob }) {
    return this.place(path, blob.size, time, () => bytesOf(blob));
  }

  /** A store that cannot be read whole is left alone. */
  async open() {
    try {
      const opening = indexedDB.open("sleuth", 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: "path" });
      const database = await resultOf(opening);
      for (const file of await resultOf(database.transaction(STORE).objectStore(STORE).getAll())) {
        this.stored.set(file.path, this.placeStored(file));
      }
      this.database = database;
    } catch (error) {
      this.storeFault = "app.refused";
    }
  }

  /** @param {string} folder @returns {[string, FileNode][]} */
  below(folder) {
    return this.files.readdir(folder).filter((name) => name !== "." && name !== "..").flatMap((name) => {
      const path = `${folder}/${name}`;
      const { node } = this.files.lookupPath(path);
      return this.files.isDir(node.mode) ? this.below(path) : [[path, node]];
    });
  }

  /**
   * Puts these in the place of the last.
   * @param {File[]} chosen
   */
  receive(chosen) {
    for (const [path] of this.below(INCOMING)) this.files.unlink(path);
    for (const [index, blob] of chosen.entries()) {
      const name = blob.name.replace(/\//g, "-");
      const isTaken = this.files.readdir(INCOMING).includes(name);
      this.placeStored({ path: `${INCOMING}/${isTaken ? index : ""}${name}`, time: 0, blob });
    }
  }

  /** Stores all that has changed, or none of it. After a failure, the next change brings another try. */
  async store() {
    const present = new Map(this.below(KEPT).filter(([, node]) => !node.isBundled));
    const gone = [...this.stored.keys()].filter((path) => !present.has(path));
    const fresh = [...present].filter(([path, node]) => this.stored.get(path) !== node);
    const changes = [...gone, ...fresh.map(([, node]) => node.id)].join();
    if (!this.database || !changes || changes === this.failedChanges) return;
    try {
      const files = fresh.map(([path, node]) => ({ path, time: node.mtime, blob: new Blob([this.files.readFile(path)]) }));
      const transaction = this.database.transaction(STORE, "readwrite");
      for (const path of gone) transaction.objectStore(STORE).delete(path);
      for (const file of files) transaction.objectStore(STORE).put(file);
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      for (const path of gone) this.stored.delete(path);
      for (const file of files) this.stored.set(file.path, this.placeStored(file));
      this.storeFault = "";
    } catch (error) {
      this.failedChanges = changes;
      this.storeFault = error instanceof DOMException && error.name === "QuotaExceededError" ? "app.full" : "app.refused";
    }
  }
}
