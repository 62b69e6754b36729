// The loop: one call into Python for each frame.

import { listen, takeReports } from "./inputs.js";

const IDLE_FRAME = 1000 / 15; // milliseconds

/** @param {{frame(now: number, reports: string): boolean, close(): void}} game */
export function run(game) {
  let animation = 0;
  let timer = 0;
  let isInFrame = false;
  let hasFailed = false;

  /** @param {unknown} error */
  function fail(error) {
    console.error(error);
    hasFailed = true;
    cover.say(cover.BROKEN);
  }

  function frame() {
    if (hasFailed || isInFrame) {
      return;
    }
    cancelAnimationFrame(animation);
    clearTimeout(timer);
    animation = 0;
    isInFrame = true;
    try {
      const isBusy = game.frame(performance.now(), takeReports());
      if (document.hidden) {
        game.close();
      } else if (isBusy) {
        soon();
      } else {
        timer = setTimeout(frame, IDLE_FRAME);
      }
    } catch (error) {
      fail(error);
    }
    isInFrame = false;
  }

  function soon() {
    animation ||= requestAnimationFrame(frame);
  }

  addEventListener("unhandledrejection", (event) => fail(event.reason));
  listen(frame, soon);
  addEventListener("pagehide", () => hasFailed || game.close());
  frame();
}
