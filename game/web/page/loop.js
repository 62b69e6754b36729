// The loop: one call into Python for each frame, and one for each press.

import { listen, takeReports } from "./inputs.js";

const IDLE_FRAME = 1000 / 15; // milliseconds
const LONGEST_FRAME = 200;

/**
 * @param {{frame(now: number, reports: string): boolean,
 *   take_input(now: number, reports: string): void, close(): void}} game
 */
export function run(game) {
  const gameFrame = game.frame; // each look into a Python object makes a new proxy
  let animation = 0;
  let lastFrameAt = 0;
  let isInGame = false;
  let hasFailed = false;

  /** @param {unknown} error */
  function fail(error) {
    console.error(error);
    hasFailed = true;
    cover.say(cover.words.BROKEN);
  }

  /** The game may itself cause an event, as copying moves the focus. @param {() => void} call */
  function enter(call) {
    if (!hasFailed && !isInGame) {
      isInGame = true;
      try {
        call();
      } catch (error) {
        fail(error);
      }
      isInGame = false;
    }
  }

  function frame() {
    lastFrameAt = performance.now();
    enter(() => gameFrame(lastFrameAt, takeReports()) && soon());
  }

  function soon() {
    animation ||= requestAnimationFrame(() => {
      animation = 0;
      frame();
    });
  }

  /** A page that is covered gets no animation frames, which must not pass for a freeze. */
  function keepTime() {
    const isDue = !animation || performance.now() - lastFrameAt > LONGEST_FRAME;
    if (isDue && !document.hidden) {
      frame();
    }
  }

  function now() {
    enter(() => {
      game.take_input(performance.now(), takeReports());
      if (document.hidden) {
        game.close();
      }
    });
    soon();
  }

  addEventListener("unhandledrejection", (event) => fail(event.reason));
  addEventListener("pagehide", () => enter(() => game.close()));
  listen(now, soon);
  setInterval(keepTime, IDLE_FRAME);
  soon();
}
