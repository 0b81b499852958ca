// The mouse and the first finger. gridiron/ui/kit/touch.py decides what a finger means.
import { send, sendNow } from "./loop.js";
import { canvas } from "./screen.js";

// About one notch of a wheel.
const PIXELS_A_LINE = 100;

function place({ clientX, clientY }) {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  return [(clientX - left) / width, (clientY - top) / height];
}

const isFinger = (event) => event.pointerType !== "mouse";
const finger = (event) => [...place(event), canvas.clientWidth];

function on(kind, handle) {
  canvas.addEventListener(kind, (event) => event.isPrimary && handle(event));
}

export function listen() {
  on("pointerdown", (event) => {
    if (event.button) return;
    // In a frame, the keys would otherwise stay with the page around it.
    if (!document.hasFocus()) window.focus();
    canvas.setPointerCapture(event.pointerId);
    if (isFinger(event)) sendNow("touched", ...finger(event));
    else sendNow("pressed", ...place(event));
  });
  on("pointermove", (event) => {
    const held = Boolean(event.buttons & 1);
    if (isFinger(event) && held) send("slid", ...finger(event));
    else send("moved", ...place(event), held);
  });
  on("pointerup", (event) => {
    if (event.button) return;
    if (isFinger(event)) sendNow("lifted", ...finger(event));
    else send("pointer_released");
  });
  on("pointerleave", (event) => isFinger(event) || send("pointer_left"));
  on("pointercancel", () => send("pointer_left"));
  // These would take the focus from the text box, and open a menu at a long press.
  for (const kind of ["mousedown", "contextmenu"]) {
    canvas.addEventListener(kind, (event) => event.preventDefault());
  }
  let rolled = 0;
  const roll = (event) => {
    if (event.ctrlKey) return;
    event.preventDefault();
    rolled -= event.deltaMode ? Math.sign(event.deltaY) : event.deltaY / PIXELS_A_LINE;
    const lines = Math.round(rolled);
    rolled -= lines;
    if (lines) send("wheel", lines);
  };
  canvas.addEventListener("wheel", roll, { passive: false });
}
