// The worker that paints. `easel.js` sends it the fonts, then the canvas, and then each frame.

import { addFonts } from "./lettering.js";
import { Painter } from "./painter.js";

const worker = /** @type {Worker & {fonts: FontFaceSet}} */ (/** @type {unknown} */ (self));

/** @returns {Promise<any>} */
function nextMessage() {
  return new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
}

async function work() {
  await addFonts(worker.fonts, await nextMessage());
  worker.postMessage("ready");
  const painter = new Painter(await nextMessage(), () => worker.postMessage("painted"));
  let animation = 0;
  worker.onmessage = ({ data }) => {
    painter.take(data);
    // If frames come faster than they can be painted, only the latest is.
    animation ||= requestAnimationFrame(() => {
      animation = 0;
      painter.paint();
    });
  };
}

work().catch(reportError);
