// Paints the few SVG elements that the game's figures are made of.
// A browser could show each figure as an image, but it would build a whole document for every one.
// That takes frames of waiting, and Chromium does not give the memory back.
// A worker cannot parse a document either, so the tags are read here.

const TAG = /<(\/?)(\w+)([^>]*?)(\/?)>/g;
const ATTRIBUTE = /([\w-]+)="([^"]*)"/g;
const TRANSFORM = /(\w+)\(([^)]*)\)/g;
const HOLDERS = ["svg", "g", "defs"];

/**
 * @typedef {import("./images.js").Pen} Pen
 * @typedef {Record<string, string | undefined>} Attributes
 */

/** A group hands down nothing but its transform. @param {Pen} pen @param {string} svg */
export function paintSvg(pen, svg) {
  /** @type {CanvasGradient | undefined} A figure has one at most, and it is a straight one. */
  let gradient;
  for (const [, endsEarlierTag, name, written, endsItself] of svg.matchAll(TAG)) {
    /** @type {Attributes} */
    const attributes = Object.fromEntries([...written.matchAll(ATTRIBUTE)].map((found) => found.slice(1)));
    if (!endsEarlierTag) {
      pen.save();
      transform(pen, attributes.transform ?? "");
      if (name === "linearGradient") {
        const [x1, y1, x2, y2] = numbers(attributes, "x1", "y1", "x2", "y2");
        gradient = pen.createLinearGradient(x1, y1, x2, y2);
      } else if (name === "stop") {
        gradient?.addColorStop(Number(attributes.offset ?? 0), attributes["stop-color"] ?? "");
      } else if (!HOLDERS.includes(name)) {
        paintShape(pen, outlineOf(name, attributes), attributes, gradient);
      }
    }
    if (endsEarlierTag || endsItself) {
      pen.restore();
    }
  }
}

/** @param {Attributes} attributes @param {string[]} names */
function numbers(attributes, ...names) {
  return names.map((name) => Number(attributes[name] ?? 0));
}

/** @param {Pen} pen @param {string} steps */
function transform(pen, steps) {
  for (const [, step, amounts] of steps.matchAll(TRANSFORM)) {
    const [first, ...others] = amounts.split(" ").map(Number);
    if (step === "translate") {
      pen.translate(first, others[0] ?? 0);
    } else if (step === "scale") {
      pen.scale(first, others[0] ?? first);
    } else if (step === "rotate") {
      const [x = 0, y = 0] = others;
      pen.translate(x, y);
      pen.rotate((first * Math.PI) / 180);
      pen.translate(-x, -y);
    } else {
      throw new Error(`the page cannot paint ${step}()`);
    }
  }
}

/** @param {Pen} pen @param {Path2D} outline @param {Attributes} attributes @param {CanvasGradient} [gradient] */
function paintShape(pen, outline, attributes, gradient) {
  const { fill = "black", stroke = "none" } = attributes;
  const opacity = Number(attributes.opacity ?? 1);
  if (fill !== "none") {
    pen.globalAlpha = opacity * Number(attributes["fill-opacity"] ?? 1);
    pen.fillStyle = gradient && fill.startsWith("url") ? gradient : fill;
    pen.fill(outline);
  }
  if (stroke !== "none") {
    pen.globalAlpha = opacity;
    pen.strokeStyle = stroke;
    pen.lineWidth = Number(attributes["stroke-width"] ?? 1);
    pen.lineCap = /** @type {CanvasLineCap} */ (attributes["stroke-linecap"] ?? "butt");
    pen.lineJoin = /** @type {CanvasLineJoin} */ (attributes["stroke-linejoin"] ?? "miter");
    pen.stroke(outline);
  }
}

/** @param {string} name @param {Attributes} attributes */
function outlineOf(name, attributes) {
  const [x, y, width, height] = numbers(attributes, "x", "y", "width", "height");
  const [cx, cy, r, rx, ry] = numbers(attributes, "cx", "cy", "r", "rx", "ry");
  const outline = new Path2D();
  switch (name) {
    case "path":
      return new Path2D(attributes.d);
    case "polygon":
      return new Path2D(`M${attributes.points}Z`);
    case "rect":
      outline.roundRect(x, y, width, height, rx);
      return outline;
    case "circle":
      outline.arc(cx, cy, r, 0, 2 * Math.PI);
      return outline;
    case "ellipse":
      outline.ellipse(cx, cy, rx, ry, 0, 0, 2 * Math.PI);
      return outline;
    default:
      throw new Error(`the page cannot paint <${name}>`);
  }
}
