// How each kind of image is painted. `painter.py` describes them.

import { paintSvg } from "./shapes.js";

const SMALL_GLOW = 64; // pixels; it has no edge to blur

/**
 * @typedef {{number: number, size: [number, number]} & (
 *   {kind: "text", text: string, font: string, baseline: number, colour: string} |
 *   {kind: "figure", svg: string, is_round: boolean} |
 *   {kind: "panel", fill: string | null, radius: number, edge: string | null, line: number,
 *     fill_opacity: number} |
 *   {kind: "glow", stops: [number, string][]} |
 *   {kind: "gradient", colours: string[]}
 * )} Described
 * @typedef {(pen: CanvasRenderingContext2D) => void} Paint with its corner at the origin
 */

/** @param {HTMLCanvasElement} canvas @param {boolean} alpha */
export function penFor(canvas, alpha = true) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha }));
}

/** Letters keep their true widths at any size. @param {CanvasRenderingContext2D} pen */
export function setFont(pen, /** @type {string} */ font) {
  pen.font = font;
  pen.textRendering = "geometricPrecision";
}

/** @param {Described} image @returns {Paint} */
export function made(image) {
  const [width, height] = image.size;
  switch (image.kind) {
    case "figure":
      return copied(width, height, image.size, (pen) => {
        paintSvg(pen, image.svg);
        if (image.is_round) {
          pen.globalCompositeOperation = "destination-in";
          pen.ellipse(width / 2, height / 2, width / 2, height / 2, 0, 0, 2 * Math.PI);
          pen.fill();
        }
      });
    case "text":
      return (pen) => {
        setFont(pen, image.font);
        pen.fillStyle = image.colour;
        pen.fillText(image.text, 0, image.baseline);
      };
    case "panel": {
      const inset = image.edge ? image.line / 2 : 0;
      const radius = Math.max(0, Math.min(image.radius, width / 2, height / 2) - inset);
      return (pen) => {
        const opacity = pen.globalAlpha;
        pen.beginPath();
        pen.roundRect(inset, inset, width - 2 * inset, height - 2 * inset, radius);
        if (image.fill) {
          pen.globalAlpha = opacity * image.fill_opacity;
          pen.fillStyle = image.fill;
          pen.fill();
        }
        if (image.edge) {
          pen.globalAlpha = opacity;
          pen.strokeStyle = image.edge;
          pen.lineWidth = image.line;
          pen.stroke();
        }
      };
    }
    case "glow":
      return copied(SMALL_GLOW, SMALL_GLOW, image.size, (pen) => {
        const middle = SMALL_GLOW / 2;
        const glow = pen.createRadialGradient(middle, middle, 0, middle, middle, middle);
        image.stops.forEach(([at, colour]) => glow.addColorStop(at, colour));
        pen.fillStyle = glow;
        pen.fillRect(0, 0, SMALL_GLOW, SMALL_GLOW);
      });
    case "gradient":
      return copied(1, image.colours.length, image.size, (pen) => {
        image.colours.forEach((colour, index) => {
          pen.fillStyle = colour;
          pen.fillRect(0, index, 1, 1);
        });
      });
  }
}

/**
 * It is painted once, at this width and height, and then copied at its true size.
 * @param {number} width @param {number} height @param {[number, number]} size @param {Paint} paint
 * @returns {Paint}
 */
function copied(width, height, size, paint) {
  const sprite = Object.assign(document.createElement("canvas"), { width, height });
  paint(penFor(sprite));
  return (pen) => pen.drawImage(sprite, 0, 0, ...size);
}
