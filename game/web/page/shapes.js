// Paints the few SVG elements that the game's figures are made of.
// A browser could show each figure as an image, but it would build a whole document for every one.
// That takes frames of waiting, and Chromium does not give the memory back.

const reader = document.createElement("template");

/** @param {CanvasRenderingContext2D} pen @param {string} svg */
export function paintSvg(pen, svg) {
  reader.innerHTML = svg;
  paintElement(pen, reader.content.children[0]);
}

/** A group hands down nothing but its transform. */
function paintElement(/** @type {CanvasRenderingContext2D} */ pen, /** @type {Element} */ element) {
  if (!(element instanceof SVGGraphicsElement) || element.tagName === "defs") {
    return;
  }
  pen.save();
  if (element.hasAttribute("transform")) {
    const { a, b, c, d, e, f } = element.transform.baseVal.consolidate()?.matrix ?? new DOMMatrix();
    pen.transform(a, b, c, d, e, f);
  }
  if (element instanceof SVGGeometryElement) {
    paintShape(pen, element);
  }
  for (const child of element.children) {
    paintElement(pen, child);
  }
  pen.restore();
}

/** @param {CanvasRenderingContext2D} pen @param {Element} shape */
function paintShape(pen, shape) {
  const outline = outlineOf(shape);
  const opacity = Number(shape.getAttribute("opacity") ?? 1);
  const fill = shape.getAttribute("fill") ?? "black";
  const stroke = shape.getAttribute("stroke") ?? "none";
  if (fill !== "none") {
    pen.globalAlpha = opacity * Number(shape.getAttribute("fill-opacity") ?? 1);
    pen.fillStyle = fill.startsWith("url") ? gradient(pen) : fill;
    pen.fill(outline);
  }
  if (stroke !== "none") {
    pen.globalAlpha = opacity;
    pen.strokeStyle = stroke;
    pen.lineWidth = Number(shape.getAttribute("stroke-width") ?? 1);
    pen.lineCap = /** @type {CanvasLineCap} */ (shape.getAttribute("stroke-linecap") ?? "butt");
    pen.lineJoin = /** @type {CanvasLineJoin} */ (shape.getAttribute("stroke-linejoin") ?? "miter");
    pen.stroke(outline);
  }
}

/** @param {Element} shape */
function outlineOf(shape) {
  const number = (/** @type {string} */ name) => Number(shape.getAttribute(name));
  const outline = new Path2D();
  switch (shape.tagName) {
    case "path":
      return new Path2D(shape.getAttribute("d") ?? "");
    case "polygon":
      return new Path2D(`M${shape.getAttribute("points")}Z`);
    case "rect":
      outline.roundRect(number("x"), number("y"), number("width"), number("height"), number("rx"));
      return outline;
    case "circle":
      outline.arc(number("cx"), number("cy"), number("r"), 0, 2 * Math.PI);
      return outline;
    case "ellipse":
      outline.ellipse(number("cx"), number("cy"), number("rx"), number("ry"), 0, 0, 2 * Math.PI);
      return outline;
    default:
      throw new Error(`the page cannot paint <${shape.tagName}>`);
  }
}

/** A figure has one at most, and it is a straight one. @param {CanvasRenderingContext2D} pen */
function gradient(pen) {
  const line = /** @type {Element} */ (reader.content.querySelector("linearGradient"));
  const [x1, y1, x2, y2] = ["x1", "y1", "x2", "y2"].map((name) => Number(line.getAttribute(name)));
  const shading = pen.createLinearGradient(x1, y1, x2, y2);
  for (const stop of line.children) {
    shading.addColorStop(Number(stop.getAttribute("offset")), stop.getAttribute("stop-color") ?? "");
  }
  return shading;
}
