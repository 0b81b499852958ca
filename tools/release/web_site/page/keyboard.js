// Keys, and typed text. Text goes through a real text box, which is what brings up a soft keyboard.
import { send, sendNow } from "./loop.js";
import { canvas, isTouched } from "./screen.js";

const box = document.querySelector("input");
// The box always holds this, so that Backspace changes it even before anything is typed.
const START = " ";
const BROWSERS_OWN = /^(F[3-9]|F12|Shift|Control|Alt|Meta|Unidentified|Process|Dead)$/;
let typing = false;
let known = START;

function empty() {
  box.value = known = START;
}

// A soft keyboard hides half of a phone's screen, so it waits for a second call, at a tap.
export function setTyping(wanted) {
  const now = wanted && (typing || !isTouched());
  typing = wanted;
  box.hidden = !wanted;
  empty();
  // A soft keyboard that was put away comes back only with a change of focus.
  box.blur();
  if (now) box.focus({ preventScroll: true });
}

// A soft keyboard rewrites whole words, so its edits are found by comparing the text.
function edited() {
  const [before, after] = [[...known], [...box.value]];
  let same = 0;
  while (same < before.length && before[same] === after[same]) same++;
  for (let gone = same; gone < before.length; gone++) send("key", "Backspace");
  if (same < after.length) send("text", after.slice(same).join(""));
  known = box.value;
  if (!known) empty();
}

function pressed(event) {
  const { key = "Unidentified", code, shiftKey, ctrlKey, metaKey, altKey } = event;
  const typed = typing && ([...key].length === 1 || key === "Backspace");
  if (typed) return box.focus({ preventScroll: true });
  const pasting = key === "Insert" && shiftKey;
  if (ctrlKey || metaKey || altKey || pasting || event.isComposing) return;
  if (BROWSERS_OWN.test(key) || event.target instanceof HTMLButtonElement) return;
  event.preventDefault();
  if (event.repeat) return;
  empty();
  // Some layouts need Shift for digits, so the top row is read by position.
  const name = code === "NumpadAdd" ? "=" : (/^Digit(\d)$/.exec(code)?.[1] ?? key);
  sendNow("key", name, shiftKey);
}

export function listen() {
  addEventListener("keydown", pressed);
  box.addEventListener("input", edited);
  canvas.addEventListener("pointerdown", empty);
}
