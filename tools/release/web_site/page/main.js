// Loads everything, and starts the game.
import * as audio from "./audio.js";
import * as background from "./background.js";
import { BYTES } from "./build.js";
import * as exchange from "./exchange.js";
import * as keyboard from "./keyboard.js";
import * as loop from "./loop.js";
import { showFault, showProgress, uncover } from "./notices.js";
import * as painter from "./painter.js";
import * as pointer from "./pointer.js";
import { fetchFiles, HOME, startPython } from "./python.js";
import * as screen from "./screen.js";
import { Storage } from "./storage.js";

// The share of the bar that is for downloading.
const DOWNLOADS = 0.8;
const REST_MILLISECONDS = 20;

// Pyodide fetches its own files and reports nothing, so every download is counted as it passes.
function countDownloads() {
  const plainFetch = globalThis.fetch;
  let received = 0;
  const count = async (reader) => {
    for (let part; !(part = await reader.read()).done; ) {
      const share = Math.min(1, (received += part.value.length) / BYTES);
      showProgress(DOWNLOADS * share, share < 1 ? "Downloading…" : "Starting…");
    }
  };
  return new Promise((_, reject) => {
    // Pyodide would only log a failed download, and wait for ever.
    globalThis.fetch = async (...request) => {
      const response = await plainFetch(...request).catch(reject);
      if (!response?.ok) reject(new Error(`${request[0]} could not be downloaded.`));
      else count(response.clone().body.getReader()).catch(reject);
      return response;
    };
  });
}

function loadFonts(files) {
  const fonts = [...files].flatMap(([path, bytes]) => {
    const name = /([^/]+)\.ttf$/.exec(path)?.[1];
    return name ? [new FontFace(name, bytes)] : [];
  });
  return Promise.all(fonts.map(async (font) => document.fonts.add(await font.load())));
}

const rest = (milliseconds = 0) => new Promise((resolve) => setTimeout(resolve, milliseconds));

async function play() {
  const failure = countDownloads();
  const files = fetchFiles();
  const loading = Promise.all([startPython(files), files.then(loadFonts)]);
  const [python] = await Promise.race([loading, failure]);
  showProgress(0.9, "Starting…");
  const storage = new Storage(loop.stop);
  await storage.open(python.FS, HOME);
  loop.afterFrame.push(() => storage.save());
  const page = { audio, background, exchange, keyboard, loop, painter, screen };
  python.registerJsModule("gridiron_page", page);
  for (const part of [exchange, keyboard, pointer, screen]) part.listen();
  python.pyimport("gc").disable();
  const game = python.pyimport("gridiron.ui.web_launch").WebGame();
  // For the browser's console, the tests and the benchmark.
  globalThis.gridiron = { python, game };
  const followLink = () => {
    game.follow_link(exchange.takeLinkedCode());
    loop.wake();
  };
  followLink();
  addEventListener("hashchange", followLink);
  addEventListener("pagehide", () => {
    game.rescue();
    storage.save();
  });
  uncover();
  performance.mark("title");
  do await rest(REST_MILLISECONDS);
  while (game.warm_up());
  performance.mark("warm");
  // Last, so that its copies of the files come from the browser's cache. A frame may be refused.
  navigator.serviceWorker?.register("offline.js").catch(console.warn);
}

play().catch((error) => showFault("Gridiron could not start. Check your connection.", error));
