// Starts Python with the game's files, for the page and for its Web Worker alike.
import { PYODIDE } from "./build.js";

export const HOME = "/home/gridiron";

// The pack is gzip of: the length of an index, the index as JSON, and each file's bytes in turn.
export async function unpack(response) {
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}.`);
  const stream = response.body.pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  let at = 4 + new DataView(bytes.buffer).getUint32(0);
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(4, at)));
  return new Map(index.map(([path, size]) => [path, bytes.subarray(at, (at += size))]));
}

export const fetchFiles = () => fetch(new URL("game.pack", import.meta.url)).then(unpack);

export async function startPython(files) {
  const indexURL = new URL(`../${PYODIDE}/`, import.meta.url).href;
  const { loadPyodide } = await import(`${indexURL}pyodide.mjs`);
  const install = async (FS) => {
    for (const [path, bytes] of await files) {
      FS.mkdirTree(path.replace(/\/[^/]*$/, ""));
      FS.writeFile(path, bytes, { canOwn: true });
    }
  };
  return loadPyodide({
    indexURL,
    // The standard library is in the pack, so Pyodide is given an empty archive.
    stdLibURL: "data:application/zip;base64,UEsFBgAAAAAAAAAAAAAAAAAAAAAAAA==",
    fsInit: install,
    env: { PYTHONPATH: "/game:/standard", GRIDIRON_HOME: HOME, PYDANTIC_DISABLE_PLUGINS: "1" },
  });
}
