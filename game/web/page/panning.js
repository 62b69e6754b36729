// A page that is zoomed or pinched past its window moves about as any page does.
// The game's own long texts scroll first, and the page moves when they can go no further.

/** @typedef {[place: import("./painter.js").Box, canGoUp: boolean, canGoDown: boolean]} Scroll */

const canvas = document.getElementsByTagName("canvas")[0];

/** @type {{scrolls: Scroll[], scale: number}} */
let described = { scrolls: [], scale: 1 };

/** @param {typeof described} description */
export function noteScrolls(description) {
  described = description;
}

export const isPannable = () => document.body.classList.contains("pannable");

/**
 * From the game's top left corner, which may have moved out of view.
 * @param {{clientX: number, clientY: number}} pointer
 */
export function pointOf({ clientX, clientY }) {
  // Asking makes the browser lay the page out, which a drag cannot spare the time for.
  const { left, top } = isPannable() ? canvas.getBoundingClientRect() : { left: 0, top: 0 };
  return [clientX - left, clientY - top];
}

/**
 * Whether a text that is too long for its place can still scroll this way.
 * @param {number} down is less than 0 for up
 * @param {number[]} [point] if it has to be the text that is there
 */
function gameScrolls(down, point) {
  const [x, y] = (point ?? []).map((points) => points / described.scale);
  return described.scrolls.some(([{ left, top, width, height }, canGoUp, canGoDown]) => {
    const isThere = !point || (left <= x && x <= left + width && top <= y && y <= top + height);
    return isThere && (down < 0 ? canGoUp : canGoDown);
  });
}

/** Whether this scrolling is for the page, and not for the game. @type {typeof gameScrolls} */
export function pageScrolls(down, point) {
  return isPannable() && !gameScrolls(down, point);
}

/**
 * Of what is too tall, the foot shows, for there the disks are.
 * @param {HTMLElement | null} element
 */
export function bringIntoView(element) {
  if (element && !element.contains(canvas) && isPannable()) {
    const isTooTall = element.offsetHeight > (visualViewport?.height ?? innerHeight);
    element.scrollIntoView({ block: isTooTall ? "end" : "nearest", inline: "nearest" });
  }
}

/** @param {HTMLElement} root */
export function watchPanning(root) {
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
