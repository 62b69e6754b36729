// A page that is zoomed or pinched past its window moves about as any page does.
// The game's own long texts scroll first, and the page moves when they can go no further.

import { gameScrolls, isPannable, root } from "./mirror.js";

/**
 * From the game's top left corner, which may have moved out of view.
 * @param {{clientX: number, clientY: number}} pointer
 */
export function pointOf({ clientX, clientY }) {
  // Asking makes the browser lay the page out, which a drag cannot spare the time for.
  const { left, top } = isPannable() ? root.getBoundingClientRect() : { left: 0, top: 0 };
  return [clientX - left, clientY - top];
}

/** Whether this scrolling is for the page, and not for the game. @type {typeof gameScrolls} */
export function pageScrolls(down, point) {
  return isPannable() && !gameScrolls(down, point);
}

export function watchPanning() {
  const { body } = document;
  function measure() {
    const overflows = body.scrollHeight > body.clientHeight || body.scrollWidth > body.clientWidth;
    body.classList.toggle("pannable", overflows || (visualViewport?.scale ?? 1) > 1.01);
  }
  addEventListener("resize", measure);
  visualViewport?.addEventListener("resize", measure);
  measure();

  let landed = [0, 0];
  root.addEventListener("touchstart", (event) => (landed = pointOf(event.touches[0])), { passive: true });
  root.addEventListener("touchmove", (event) => {
    if (isPannable() && event.cancelable && event.touches.length === 1) {
      const [across, down] = pointOf(event.touches[0]).map((now, axis) => landed[axis] - now);
      if (Math.abs(down) >= Math.abs(across) && gameScrolls(down, landed)) {
        event.preventDefault();
      }
    }
  }, { passive: false });
}
