// Hands the input to Python, and asks it for a frame whenever there is something to draw.
import { showFault } from "./notices.js";

// Python's function, which takes the events and says whether anything is still moving.
let step;
let events = [];
let due = false;
let unseen = false;
export const afterFrame = [];

export function start(function_) {
  step = function_;
  events = events.filter(([kind]) => kind === "resized");
  frame();
}

export function stop() {
  step = null;
}

export function wake() {
  if (due) return;
  due = true;
  requestAnimationFrame(() => {
    due = false;
    // What a press drew is shown before any more is drawn.
    if (unseen) wake();
    else frame();
    unseen = false;
  });
}

export function send(...event) {
  events.push(event);
  wake();
}

// A browser allows fullscreen, the clipboard and the soft keyboard only during a press.
export function sendNow(...event) {
  events.push(event);
  frame();
  unseen = true;
  wake();
}

let drawing = false;

function frame() {
  if (!step) return;
  // Moving the focus raises events in the middle of a frame.
  if (drawing) return wake();
  drawing = true;
  try {
    if (step(JSON.stringify(events.splice(0)))) wake();
  } catch (error) {
    stop();
    showFault("Gridiron has stopped. Your game was saved after your last move.", error);
  }
  drawing = false;
  for (const follow of afterFrame) follow();
}
