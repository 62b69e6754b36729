// The loop: one call into Python for each frame, and one for each press.

import { listen, takeReports } from "./inputs.js";

const IDLE_FRAME = 1000 / 15; // milliseconds
const LONGEST_FRAME = 200;

/**
 * @param {{frame(now: number, reports: string): boolean,
 *   take_input(now: number, reports: string): void, close(): void}} game
 */
export function run(game) {
  let animation = 0;
  let timer = 0;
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
    cancelAnimationFrame(animation);
    clearTimeout(timer);
    animation = 0;
    enter(() => {
      if (game.frame(performance.now(), takeReports())) {
        soon();
      } else if (!document.hidden) {
        timer = setTimeout(frame, IDLE_FRAME);
      }
    });
  }

  /** A page that is covered gets no animation frames, which must not pass for a freeze. */
  function soon() {
    if (!animation) {
      clearTimeout(timer);
      animation = requestAnimationFrame(frame);
      timer = document.hidden ? 0 : setTimeout(frame, LONGEST_FRAME);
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
  soon();
}
