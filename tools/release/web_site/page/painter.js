// Carries out the drawing orders of gridiron/ui/backend/browser/picture.py on 2D canvases.
import { drawSvg } from "./svg.js";

// Each is an area (x, y, w, h) of a canvas. A part shares the canvas of its whole.
const pictures = new Map();
const MOST_RULERS = 200;

function sheet(w, h, opaque = false) {
  // This asks for a canvas in ordinary memory, which a phone does not wipe when it sleeps.
  const options = { willReadFrequently: true, alpha: !opaque };
  const pen = new OffscreenCanvas(w || 1, h || 1).getContext("2d", options);
  return { pen, x: 0, y: 0, w, h, opaque };
}

function make(number, w, h, opaque) {
  pictures.set(number, sheet(w, h, opaque));
  return pictures.get(number).pen;
}

function put(pen, { pen: { canvas }, x, y, w, h }, left, top, width = w, height = h) {
  if (w && h) pen.drawImage(canvas, x, y, w, h, left, top, width, height);
}

function clip(pen, x, y, w, h) {
  pen.beginPath();
  pen.rect(x, y, w, h);
  pen.clip();
}

function on(number, draw) {
  const { pen, x, y, w, h, isPart, opaque } = pictures.get(number);
  if (!isPart) return draw(pen, opaque);
  pen.save();
  pen.translate(x, y);
  clip(pen, 0, 0, w, h);
  draw(pen, opaque);
  pen.restore();
}

// A shape replaces the pixels under it, so a colour that is not solid first cuts a hole.
function shape(number, colour, fill) {
  on(number, (pen, opaque) => {
    const solid = opaque || colour.length === 7;
    if (!solid) {
      pen.globalCompositeOperation = "destination-out";
      pen.fillStyle = "#000";
      fill(pen);
      pen.globalCompositeOperation = "lighter";
    }
    pen.fillStyle = solid ? colour.slice(0, 7) : colour;
    fill(pen);
    if (!solid) pen.globalCompositeOperation = "source-over";
  });
}

// Safari's canvas has no blur filter, so this adds up shifted copies.
function smear(source, radius, across, down) {
  const result = sheet(source.w, source.h);
  const shifts = Array.from({ length: 4 * radius + 1 }, (_, at) => at - 2 * radius);
  const weights = shifts.map((shift) => Math.exp(-((shift / radius) ** 2) / 2));
  const total = weights.reduce((sum, weight) => sum + weight);
  result.pen.save();
  result.pen.globalCompositeOperation = "lighter";
  shifts.forEach((shift, at) => {
    result.pen.globalAlpha = weights[at] / total;
    put(result.pen, source, shift * across, shift * down);
  });
  result.pen.restore();
  return result;
}

const overlap = (a, b) =>
  a[0] < b[0] + b[2] && b[0] < a[0] + a[2] && a[1] < b[1] + b[3] && b[1] < a[1] + a[3];

// Joins areas that overlap, so that no pixel is painted twice.
function merged(areas) {
  const apart = [];
  for (let area of areas) {
    for (let at; (at = apart.findIndex((other) => overlap(area, other))) >= 0; ) {
      const [[x, y, w, h]] = apart.splice(at, 1);
      const [left, top] = [Math.min(x, area[0]), Math.min(y, area[1])];
      const right = Math.max(x + w, area[0] + area[2]);
      area = [left, top, right - left, Math.max(y + h, area[1] + area[3]) - top];
    }
    apart.push(area);
  }
  return apart;
}

const orders = {
  screen(number, w, h) {
    const canvas = Object.assign(document.querySelector("canvas"), { width: w, height: h });
    const pen = canvas.getContext("2d", { alpha: false });
    pictures.set(number, { pen, x: 0, y: 0, w, h, opaque: true });
  },
  forget: (number) => pictures.delete(number),
  blank(number, w, h, colour, opaque) {
    const pen = make(number, w, h, opaque);
    if (!colour || colour.slice(7) === "00") return;
    pen.fillStyle = colour;
    pen.fillRect(0, 0, w, h);
  },
  gradient(number, w, h, top, bottom) {
    const pen = make(number, w, h);
    const shades = pen.createLinearGradient(0, 0, 0, h);
    shades.addColorStop(0, top);
    shades.addColorStop(1, bottom);
    pen.fillStyle = top === bottom ? top : shades;
    pen.fillRect(0, 0, w, h);
  },
  svg: (number, w, h, drawing) => drawSvg(make(number, w, h), drawing),
  part(number, w, h, whole, left, top) {
    const { pen, x, y, opaque } = pictures.get(whole);
    pictures.set(number, { pen, x: x + left, y: y + top, w, h, opaque, isPart: true });
  },
  scaled(number, w, h, from, smooth) {
    const source = pictures.get(from);
    const pen = make(number, w, h, source.opaque);
    // Up to a half, the quick way already mixes every pixel in.
    pen.imageSmoothingQuality = smooth && source.w > 2 * w ? "medium" : "low";
    put(pen, source, 0, 0, w, h);
  },
  turned(number, w, h, from, angle, across, down) {
    const [source, pen] = [pictures.get(from), make(number, w, h)];
    pen.translate(w / 2, h / 2);
    pen.rotate(angle);
    pen.scale(across, down);
    put(pen, source, -source.w / 2, -source.h / 2);
    pen.resetTransform();
  },
  blurred(number, w, h, from, radius) {
    pictures.set(number, smear(smear(pictures.get(from), radius, 1, 0), radius, 0, 1));
  },
  fill: (number, colour, ...area) => shape(number, colour, (pen) => pen.fillRect(...area)),
  polygon(number, colour, points) {
    shape(number, colour, (pen) => {
      pen.beginPath();
      for (const [x, y] of points) pen.lineTo(x, y);
      pen.fill("evenodd");
    });
  },
  rounded(number, colour, x, y, w, h, radius, line) {
    if (w <= 0 || h <= 0) return;
    shape(number, colour, (pen) => {
      pen.beginPath();
      pen.roundRect(x, y, w, h, Math.max(0, radius));
      if (line && 2 * line < Math.min(w, h)) {
        pen.roundRect(x + line, y + line, w - 2 * line, h - 2 * line, Math.max(0, radius - line));
      }
      pen.fill("evenodd");
    });
  },
  stroke(number, colour, points, lineWidth) {
    shape(number, colour, (pen) => {
      const strokeStyle = pen.fillStyle;
      Object.assign(pen, { strokeStyle, lineWidth, lineCap: "round", lineJoin: "round" });
      pen.beginPath();
      // The first point twice, so that a line of one point is a dot.
      for (const [x, y] of [...points.slice(0, 1), ...points]) pen.lineTo(x, y);
      pen.stroke();
    });
  },
  line(number, colour, x0, y0, x1, y1, width) {
    on(number, (pen) => {
      Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineCap: "butt" });
      pen.beginPath();
      pen.moveTo(x0 + 0.5, y0 + 0.5);
      pen.lineTo(x1 + 0.5, y1 + 0.5);
      pen.stroke();
    });
  },
  text(number, colour, font, words, ascent) {
    on(number, (pen) => Object.assign(pen, { fillStyle: colour, font }).fillText(words, 0, ascent));
  },
  draw(number, from, x, y, blend) {
    const source = pictures.get(from);
    on(number, (pen) => {
      if (blend === "source-over") return put(pen, source, x, y);
      pen.save();
      clip(pen, x, y, source.w, source.h);
      pen.globalCompositeOperation = blend;
      put(pen, source, x, y);
      pen.restore();
    });
  },
  repaint(number, pieces, areas) {
    const { pen } = pictures.get(number);
    for (const area of merged(areas)) {
      pen.save();
      clip(pen, ...area);
      for (const [from, [left, top], [x, y, w, h]] of pieces) {
        if (!overlap(area, [left, top, w, h])) continue;
        const source = pictures.get(from);
        put(pen, { pen: source.pen, x: source.x + x, y: source.y + y, w, h }, left, top);
      }
      pen.restore();
    }
  },
};

export function paint(list) {
  for (const [order, ...details] of JSON.parse(list)) orders[order](...details);
}

// Changing a canvas's font is slow, so each font has one of its own to measure with.
const rulers = new Map();

function measure(font, words = "") {
  if (rulers.size > MOST_RULERS) rulers.clear();
  if (!rulers.has(font)) rulers.set(font, Object.assign(sheet(1, 1).pen, { font }));
  return rulers.get(font).measureText(words);
}

export const ascent = (font) => Math.ceil(measure(font).fontBoundingBoxAscent);
export const lineHeight = (font) => ascent(font) + Math.ceil(measure(font).fontBoundingBoxDescent);

export function widthOf(font, words) {
  const { width, actualBoundingBoxRight } = measure(font, words);
  return Math.ceil(Math.max(width, actualBoundingBoxRight));
}

export function png(number) {
  const source = pictures.get(number);
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: source.w, height: source.h });
  put(canvas.getContext("2d"), source, 0, 0);
  return Uint8Array.from(atob(canvas.toDataURL().split(",")[1]), (byte) => byte.charCodeAt(0));
}
