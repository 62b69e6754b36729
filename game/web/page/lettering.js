// The game's typefaces, and how wide a line is in them.

const MEASURES_PER_RULER = 1000; // a canvas that is never shown remembers every text that it measures

/** @typedef {[family: string, bytes: Uint8Array<ArrayBuffer>][]} Fonts */

/** @type {import("./images.js").Pen} */
let ruler;
let measured = 0;

/** @param {FontFaceSet} known of the page, or of a worker @param {Fonts} fonts */
export async function addFonts(known, fonts) {
  for (const [family, bytes] of fonts) {
    known.add(await new FontFace(family, bytes).load());
  }
}

/** Letters keep their true widths at any size. @param {import("./images.js").Pen} pen */
export function setFont(pen, /** @type {string} */ font) {
  pen.font = font;
  pen.textRendering = "geometricPrecision";
}

/** @param {string} text @param {number} size @param {string} family */
export function textWidth(text, size, family) {
  if (measured++ % MEASURES_PER_RULER === 0) {
    ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
  }
  setFont(ruler, `${size}px ${family}`);
  return ruler.measureText(text).width;
}
