// The canvas's size in pixels, and fullscreen.
import { send } from "./loop.js";

// The largest art is drawn at twice this each way, and must fit Safari's limit on a canvas.
const MOST_PIXELS = 2880 * 1800;
const SMALLEST = 200;
const SETTLE_MILLISECONDS = 120;
export const canvas = document.querySelector("canvas");
let wanted = false;

function pixels(length) {
  const most = Math.sqrt(MOST_PIXELS / (canvas.clientWidth * canvas.clientHeight || 1));
  return Math.max(SMALLEST, Math.round(length * Math.min(devicePixelRatio, most)));
}

export const width = () => pixels(canvas.clientWidth);
export const height = () => pixels(canvas.clientHeight);
export const isTouched = () => matchMedia("(pointer: coarse)").matches;
export const canFill = () => Boolean(document.fullscreenEnabled);

export function fill(filling) {
  wanted = filling && canFill();
  follow();
}

// A stored setting is refused until the player first presses something.
function follow() {
  if (wanted === Boolean(document.fullscreenElement)) return;
  const change = wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen();
  change.catch(() => {});
}

function watchPixelRatio(resized) {
  const changed = () => {
    resized();
    watchPixelRatio(resized);
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).onchange = changed;
}

export function listen() {
  let settling;
  // Each new size paints all the art again, so a dragged edge only stretches the last picture.
  const resized = () => {
    clearTimeout(settling);
    settling = setTimeout(() => {
      if (canvas.width !== width() || canvas.height !== height()) send("resized");
    }, SETTLE_MILLISECONDS);
  };
  new ResizeObserver(resized).observe(canvas);
  watchPixelRatio(resized);
  canvas.addEventListener("contextrestored", () => send("resized"));
  addEventListener("pointerup", follow);
  addEventListener("keyup", follow);
  document.addEventListener("fullscreenchange", () => {
    if (!wanted || document.fullscreenElement) return;
    // The player left by the browser's own means, so the game's setting is turned off too.
    wanted = false;
    send("key", "F11");
  });
}
