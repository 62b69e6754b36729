// Chooses where frames are painted. A worker does it while Python goes on to the next frame.

import { Painter } from "./painter.js";
import { scriptPart } from "./parts.js";

// Some releases of Safari show nothing of what a worker paints: see WebKit's bug 290042.
const IS_WEBKIT = navigator.vendor.startsWith("Apple");

/** @typedef {(frame: string) => void} Show */

/**
 * @param {import("./lettering.js").Fonts} fonts
 * @param {() => void} uncover is called when the first frame has been painted
 * @returns {Promise<Show>}
 */
export async function setUpEasel(fonts, uncover) {
  const canvas = document.getElementsByTagName("canvas")[0];
  const worker = IS_WEBKIT ? null : await startWorker(fonts).catch(() => null); // a host may forbid it
  if (worker) {
    const handedOver = canvas.transferControlToOffscreen();
    worker.postMessage(handedOver, [handedOver]);
    worker.onmessage = uncover;
    worker.onerror = () => cover.say(cover.words.BROKEN);
    return (frame) => worker.postMessage(frame);
  }
  const painter = new Painter(canvas, uncover);
  return (frame) => painter.show(frame);
}

/** @param {import("./lettering.js").Fonts} fonts */
async function startWorker(fonts) {
  const worker = new Worker(await scriptPart("painter.js"));
  worker.postMessage(fonts);
  await new Promise((onmessage, onerror) => Object.assign(worker, { onmessage, onerror }));
  return worker;
}
