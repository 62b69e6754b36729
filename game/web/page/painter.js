// Puts a frame's stamps on a canvas, repainting only where they differ from the last frame's.

import { made, penFor } from "./images.js";

const EDGE = 2; // pixels; a letter may lean this far out of its place

/**
 * @typedef {import("./images.js").Pen} Pen
 * @typedef {import("./images.js").Described & {paint: import("./images.js").Paint}} Kept
 * @typedef {{image: Kept, left: number, top: number, width: number, height: number,
 *   opacity: number, cut: Box | null}} Stamp
 * @typedef {{size: [number, number], kept: number[] | null, order: number[],
 *   images: import("./images.js").Described[],
 *   stamps: [number, number, number, number, number, number | null, [number, number] | null][]}} Written
 */

export class Painter {
  /** @type {Map<number, Kept>} */ #images = new Map();
  /** @type {Map<number, Stamp>} */ #stamps = new Map();
  /** @type {Stamp[]} */ #wanted = [];
  /** @type {Stamp[]} */ #painted = [];
  #size = [0, 0];
  #afterFirstFrame;

  /** @param {HTMLCanvasElement | OffscreenCanvas} canvas @param {() => void} [afterFirstFrame] */
  constructor(canvas, afterFirstFrame) {
    this.canvas = canvas;
    this.pen = penFor(canvas, false);
    this.#afterFirstFrame = afterFirstFrame;
    canvas.addEventListener("contextrestored", () => this.#paintAgain());
  }

  /** @param {string} text */
  show(text) {
    this.take(text);
    this.paint();
  }

  /** Every frame must be taken, for it may use what an earlier one described. @param {string} text */
  take(text) {
    /** @type {Written} */
    const frame = JSON.parse(text);
    this.#size = frame.size;
    this.#wanted = this.#stampsIn(frame);
  }

  /** The last frame that was taken. */
  paint() {
    const { canvas, pen } = this;
    const [width, height] = this.#size;
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
      this.#painted = [];
    }
    for (const patch of patches(differences(this.#painted, this.#wanted))) {
      pen.save();
      clipTo(pen, patch);
      this.#wanted.filter((stamp) => touch(stamp, patch)).forEach((stamp) => paintStamp(pen, stamp));
      pen.restore();
    }
    this.#painted = this.#wanted;
    this.#afterFirstFrame?.();
    this.#afterFirstFrame = undefined;
  }

  /** After the browser has dropped the canvas's picture, and with it those of the figures. */
  #paintAgain() {
    this.#images.forEach((image) => (image.paint = made(image)));
    this.#painted = [];
    this.paint();
  }

  /** @param {Written} frame @returns {Stamp[]} */
  #stampsIn({ kept, images, stamps, order }) {
    if (kept) {
      const wanted = new Set(kept);
      for (const known of [this.#images, this.#stamps]) {
        known.forEach((_, number) => wanted.has(number) || known.delete(number));
      }
    }
    for (const image of images) {
      this.#images.set(image.number, { ...image, paint: made(image) });
    }
    for (const [number, imageNumber, left, top, opacity, shown, rows] of stamps) {
      const image = /** @type {Kept} */ (this.#images.get(imageNumber));
      const [width, height] = [shown ?? image.size[0], image.size[1]];
      const [first, last] = rows ?? [top, top + height];
      const cut = shown === null && !rows ? null : { left: 0, top: first - top, width, height: last - first };
      this.#stamps.set(number, { image, left, top, width, height, opacity, cut });
    }
    return order.map((number) => /** @type {Stamp} */ (this.#stamps.get(number)));
  }
}

/** @param {Pen} pen @param {Stamp} stamp */
function paintStamp(pen, stamp) {
  pen.setTransform(1, 0, 0, 1, stamp.left, stamp.top);
  pen.globalAlpha = stamp.opacity;
  if (stamp.cut) {
    pen.save();
    clipTo(pen, stamp.cut);
  }
  stamp.image.paint(pen);
  if (stamp.cut) {
    pen.restore();
  }
}

/** @typedef {{left: number, top: number, width: number, height: number}} Box */

/** Those that came, went, or changed places from front to back. */
function differences(/** @type {Stamp[]} */ before, /** @type {Stamp[]} */ now) {
  const first = now.findIndex((stamp, index) => stamp !== before[index]);
  [before, now] = [before, now].map((stamps) => stamps.slice(first < 0 ? now.length : first));
  const [was, is] = [new Set(before), new Set(now)];
  const [stayed, stay] = [before.filter((stamp) => is.has(stamp)), now.filter((stamp) => was.has(stamp))];
  return [
    ...before.filter((stamp) => !is.has(stamp)),
    ...now.filter((stamp) => !was.has(stamp)),
    ...stayed.filter((stamp, index) => stamp !== stay[index]),
    ...stay.filter((stamp, index) => stamp !== stayed[index]),
  ];
}

/** They cover all of the boxes. Two are joined where one is no larger than both. @param {Box[]} boxes */
function patches(boxes) {
  /** @type {Box[]} */
  const found = [];
  for (const { left, top, width, height } of boxes) {
    let patch = { left: left - EDGE, top: top - EDGE, width: width + 2 * EDGE, height: height + 2 * EDGE };
    for (let at; (at = found.findIndex((other) => areWorthJoining(other, patch))) >= 0; ) {
      patch = union(patch, found.splice(at, 1)[0]);
    }
    found.push(patch);
  }
  return found;
}

/** @param {Box} one @param {Box} other */
function touch(one, other) {
  return one.left - EDGE < other.left + other.width && other.left - EDGE < one.left + one.width &&
    one.top - EDGE < other.top + other.height && other.top - EDGE < one.top + one.height;
}

/** @param {Box} one @param {Box} other */
function areWorthJoining(one, other) {
  const area = (/** @type {Box} */ box) => box.width * box.height;
  return area(union(one, other)) <= area(one) + area(other);
}

/** @param {Box} one @param {Box} other */
function union(one, other) {
  const [left, top] = [Math.min(one.left, other.left), Math.min(one.top, other.top)];
  const right = Math.max(one.left + one.width, other.left + other.width);
  const bottom = Math.max(one.top + one.height, other.top + other.height);
  return { left, top, width: right - left, height: bottom - top };
}

/** @param {Pen} pen @param {Box} box */
function clipTo(pen, box) {
  pen.beginPath();
  pen.rect(box.left, box.top, box.width, box.height);
  pen.clip();
}
