// How each kind of image is painted. `painter.py` describes them.

import { setFont } from "./lettering.js";
import { paintSvg } from "./shapes.js";

/**
 * @typedef {{number: number, size: [number, number]} & (
 *   {kind: "text", text: string, font: string, baseline: number, colour: string} |
 *   {kind: "figure", svg: string, is_round: boolean} |
 *   {kind: "panel", fill: string | null, radius: number, edge: string | null, line: number,
 *     fill_opacity: number} |
 *   {kind: "glow", stops: [number, string][]} |
 *   {kind: "gradient", colours: string[]}
 * )} Described
 * @typedef {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} Pen
 * @typedef {(pen: Pen) => void} Paint with its corner at the origin
 */

/** @param {HTMLCanvasElement | OffscreenCanvas} canvas @param {boolean} alpha */
export function penFor(canvas, alpha = true) {
  return /** @type {Pen} */ (canvas.getContext("2d", { alpha }));
}

/** @param {Described} image @returns {Paint} */
export function made(image) {
  const [width, height] = image.size;
  switch (image.kind) {
    case "figure": {
      const sprite = new OffscreenCanvas(width, height);
      const own = penFor(sprite);
      paintSvg(own, image.svg);
      if (image.is_round) {
        own.globalCompositeOperation = "destination-in";
        own.ellipse(width / 2, height / 2, width / 2, height / 2, 0, 0, 2 * Math.PI);
        own.fill();
      }
      return (pen) => pen.drawImage(sprite, 0, 0);
    }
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
      return (pen) => {
        const glow = pen.createRadialGradient(0.5, 0.5, 0, 0.5, 0.5, 0.5);
        image.stops.forEach(([at, colour]) => glow.addColorStop(at, colour));
        pen.scale(width, height);
        pen.fillStyle = glow;
        pen.fillRect(0, 0, 1, 1);
      };
    case "gradient":
      return (pen) => {
        const band = height / image.colours.length;
        image.colours.forEach((colour, index) => {
          pen.fillStyle = colour;
          pen.fillRect(0, index * band, width, band);
        });
      };
  }
}
