// What passes in and out of the page: the clipboard, links and files.
import { send } from "./loop.js";
import { warn } from "./notices.js";

// Python refuses a larger file by its size, so it is not read.
const LARGEST_FILE = 256 * 2 ** 20;
const DOWNLOAD_MILLISECONDS = 60_000;
let given;

// Unlike navigator.clipboard, this works in a frame, and says at once whether it did.
export function copy(text) {
  const fill = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return copied;
}

export async function paste() {
  try {
    send("text", await navigator.clipboard.readText());
  } catch {
    warn("The browser will not let Gridiron read the clipboard. Paste with the keyboard instead.");
  }
}

export const linkTo = (code) => new URL(`#${code}`, location).href;

// The code leaves the address, so that a reload resumes the game instead of starting it again.
export function takeLinkedCode() {
  const code = location.hash.slice(1);
  if (code) history.replaceState(null, "", location.href.split("#")[0]);
  return code;
}

export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}

export function pick(accept) {
  const picker = Object.assign(document.createElement("input"), { type: "file", accept });
  picker.onchange = () => give(picker.files[0]);
  picker.click();
}

async function give(file) {
  if (!file) return;
  const read = file.size && file.size <= LARGEST_FILE;
  given = read ? await file.arrayBuffer().catch(() => undefined) : undefined;
  send("file", file.name, file.size);
}

export const givenFile = () => given;

export function listen() {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    give(event.dataTransfer.files[0]);
  });
}
