// Draws the game's own SVG at once. An <img> would take until a later frame.

export function drawSvg(pen, drawing) {
  const root = new DOMParser().parseFromString(drawing, "image/svg+xml").documentElement;
  const [, , w, h] = root.getAttribute("viewBox").split(" ");
  pen.save();
  pen.scale(pen.canvas.width / w, pen.canvas.height / h);
  pen.lineCap = pen.lineJoin = "round";
  drawElement(pen, root);
  pen.restore();
}

function drawElement(pen, element) {
  const value = (name) => element.getAttribute(name);
  pen.save();
  if (value("transform")) {
    const { a, b, c, d, e, f } = matrixOf(value("transform"));
    pen.transform(a, b, c, d, e, f);
  }
  const path = new Path2D(value("d") ?? "");
  if (value("r")) path.arc(value("cx"), value("cy"), value("r"), 0, 2 * Math.PI);
  if (value("fill") && value("fill") !== "none") {
    pen.fillStyle = value("fill");
    pen.fill(path);
  }
  if (value("stroke")) {
    Object.assign(pen, { strokeStyle: value("stroke"), lineWidth: value("stroke-width") });
    pen.stroke(path);
  }
  for (const child of element.children) drawElement(pen, child);
  pen.restore();
}

function matrixOf(transform) {
  const group = document.createElementNS("http://www.w3.org/2000/svg", "g");
  group.setAttribute("transform", transform);
  return group.transform.baseVal.consolidate().matrix;
}
