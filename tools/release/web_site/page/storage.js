// Keeps the game's home folder in IndexedDB. Only the tab that was opened last may write there.
import { showStop, warn } from "./notices.js";

const EXPORT = "Export your games from Settings to keep them.";
const REFUSED = `This browser does not let Gridiron store anything, so your games will be lost when you leave. ${EXPORT}`;
const FULL = `This browser's storage is full, so your games are not being saved. Free some space. ${EXPORT}`;
const ELSEWHERE = "Gridiron is now open in another tab, and your games have gone there.";
const RETRY_MILLISECONDS = 3000;

const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

// Each file's path and its node in Pyodide's memory. A lock means nothing after a reload.
function* filesIn(folder, prefix = "") {
  for (const [name, node] of Object.entries(folder.contents)) {
    if (node.isFolder) yield* filesIn(node, `${prefix}${name}/`);
    else if (!name.endsWith(".lock")) yield [prefix + name, node];
  }
}

const stampOf = (node) => `${node.id} ${node.mtime} ${node.usedBytes}`;

export class Storage {
  #database;
  #turn;
  #stamps = new Map();
  #problem = "";
  #stop;
  #FS;
  #home;

  // `stop` is called when another tab takes over.
  constructor(stop) {
    this.#stop = stop;
  }

  async open(FS, home) {
    [this.#FS, this.#home] = [FS, home];
    FS.mkdirTree(home);
    try {
      for (const { path, bytes, changed } of await this.#takeOver()) {
        FS.mkdirTree(`${home}/${path}`.replace(/\/[^/]*$/, ""));
        FS.writeFile(`${home}/${path}`, bytes);
        FS.utime(`${home}/${path}`, changed, changed);
      }
    } catch {
      this.#database = null;
      return warn(REFUSED);
    }
    for (const [path, node] of this.#files()) this.#stamps.set(path, stampOf(node));
  }

  #files() {
    return filesIn(this.#FS.lookupPath(this.#home).node);
  }

  async #takeOver() {
    const opening = indexedDB.open("gridiron", 1);
    opening.onupgradeneeded = () => {
      opening.result.createObjectStore("files", { keyPath: "path" });
      opening.result.createObjectStore("turns");
    };
    this.#database = await answer(opening);
    const reading = this.#database.transaction(["files", "turns"], "readwrite");
    const turns = reading.objectStore("turns");
    this.#turn = await answer(turns.count());
    turns.add(true, this.#turn);
    const files = await answer(reading.objectStore("files").getAll());
    // Some browsers ask the player whether to keep the files for good, so a first visit is spared.
    if (files.length) navigator.storage?.persist?.().catch(() => {});
    this.tabs = new BroadcastChannel("gridiron");
    this.tabs.onmessage = ({ data: turn }) => turn > this.#turn && this.#giveWay();
    this.tabs.postMessage(this.#turn);
    return files;
  }

  #giveWay() {
    this.#database = null;
    this.#stop();
    showStop(ELSEWHERE, "Play here");
  }

  // Stores all that has changed, or none of it.
  save() {
    if (!this.#database) return;
    const [now, before, changed] = [Date.now(), this.#stamps, []];
    this.#stamps = new Map();
    for (const [path, node] of this.#files()) {
      if (before.get(path) !== stampOf(node)) changed.push([path, node.mtime]);
      // A file could change again within this millisecond, and keep its stamp.
      this.#stamps.set(path, node.mtime === now ? "" : stampOf(node));
    }
    const gone = [...before.keys()].filter((path) => !this.#stamps.has(path));
    if (!changed.length && !gone.length) return;
    const failed = (error) => this.#failed(error, [...changed.map(([path]) => path), ...gone]);
    try {
      const writing = this.#write(changed, gone);
      writing.oncomplete = () => this.#tell("");
      writing.onabort = () => failed(writing.error);
    } catch (error) {
      failed(error);
    }
  }

  #write(changed, gone) {
    const writing = this.#database.transaction(["files", "turns"], "readwrite");
    const [files, turns] = ["files", "turns"].map((name) => writing.objectStore(name));
    // This fails, and undoes the rest, if a later tab has taken the next turn.
    turns.add(true, this.#turn + 1);
    turns.delete(this.#turn + 1);
    for (const [path, time] of changed) {
      files.put({ path, bytes: this.#FS.readFile(`${this.#home}/${path}`), changed: time });
    }
    for (const path of gone) files.delete(path);
    writing.commit();
    return writing;
  }

  #failed(error, paths) {
    if (error?.name === "ConstraintError") return this.#giveWay();
    for (const path of paths) this.#stamps.set(path, "");
    this.#tell(error?.name === "QuotaExceededError" ? FULL : REFUSED);
    clearTimeout(this.retry);
    this.retry = setTimeout(() => this.save(), RETRY_MILLISECONDS);
  }

  #tell(problem) {
    if (problem !== this.#problem) warn(problem);
    this.#problem = problem;
  }
}
