// Reports what the player does. `inputs.py` and `launch.py` say what it means.

import { buttonName, focus, root } from "./mirror.js";
import { bringIntoView, isPannable, pageScrolls, pointOf, watchPanning } from "./panning.js";

const canvas = document.getElementsByTagName("canvas")[0];
const LINE = 34; // pixels, for a wheel that counts in lines
const CLICK_FOLLOWS = 700; // milliseconds after a pointer's own press
const ROUNDING = 6; // pixels

/** @type {unknown[][]} */
let reports = [];
let wake = () => {};
let zoom = 1;
let measured = { density: devicePixelRatio, across: innerWidth * devicePixelRatio };

export function takeReports() {
  const taken = JSON.stringify(reports);
  reports = [];
  return taken;
}

/** @param {unknown[]} details */
export function report(...details) {
  reports.push(details);
  wake();
}

/** The link, and the mark that the game left with it if it has been here before. */
export function address() {
  return [location.hash.slice(1), String(history.state?.mark ?? "")];
}

/** The canvas's size in pixels, its size in points, and the zoom since the page was opened. */
export function measures() {
  const [density, across] = [devicePixelRatio, innerWidth * devicePixelRatio];
  if (Math.abs(across - measured.across) <= ROUNDING) {
    zoom *= density / measured.density; // the same pixels now hold another number of points
  }
  measured = { density, across };
  const { width, height } = canvas.getBoundingClientRect();
  return [...[width * density, height * density, width, height].map(Math.round), zoom];
}

/** The browser keeps its own shortcuts. @param {KeyboardEvent} event */
function isForTheGame(event) {
  const pressesAButton = focus.isReached && buttonName(event.target) && [" ", "Enter"].includes(event.key);
  const down = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (pressesAButton || event.key === "Tab" || (down && pageScrolls(down))) {
    return false;
  }
  if (event.getModifierState("AltGraph")) {
    return true;
  }
  if (event.ctrlKey || event.metaKey) {
    const letter = /^[a-z]$/i.test(event.key) ? event.key : event.code.slice(3);
    return !event.altKey && /^[yz]$/i.test(letter);
  }
  return !event.altKey && (/^F[12]$/.test(event.key) || !/^(F\d|Browser|Audio|Media)/.test(event.key));
}

/**
 * A press is passed on at once, for only then may a page copy, download or fill the screen.
 * @param {() => void} now
 * @param {() => void} soon
 */
export function listen(now, soon) {
  wake = soon;

  /** @param {unknown[]} details */
  function reportNow(...details) {
    reports.push(details);
    now();
  }

  /** @param {PointerEvent} event */
  function pointer(event) {
    const finger = event.pointerType === "mouse" ? null : event.pointerId;
    return [...pointOf(event), finger, Math.min(event.width, event.height)];
  }

  let pointedAt = -Infinity;
  const hasJustPointed = () => performance.now() - pointedAt < CLICK_FOLLOWS;

  root.addEventListener("pointerdown", (event) => {
    // A screen reader may feign a press on a button that has scrolled away. Its click will do.
    if (/** @type {Element} */ (event.target).classList.contains("scrolled-away") || !event.pointerType) {
      return;
    }
    pointedAt = performance.now();
    focus.isReached &&= event.target === document.activeElement;
    if (event.button === 0) {
      root.setPointerCapture(event.pointerId);
      reportNow("down", ...pointer(event));
    } else if (event.button === 2) {
      reportNow("right", ...pointOf(event));
    }
  });
  root.addEventListener("click", (event) => {
    const name = buttonName(event.target);
    if (name !== null && (event.detail === 0 || !hasJustPointed())) {
      reportNow("activate", name);
    }
  });
  root.addEventListener("focusin", (event) => {
    if (!focus.isMovedByGame && !hasJustPointed()) {
      focus.isReached = buttonName(event.target) !== null;
      reportNow("focused", buttonName(event.target));
      bringIntoView(/** @type {HTMLElement} */ (event.target));
    }
  });
  root.addEventListener("focusout", () => {
    setTimeout(() => root.contains(document.activeElement) || report("focused", null));
  });
  root.addEventListener("pointermove", (event) => report("move", ...pointer(event)));
  root.addEventListener("pointerup", (event) => {
    if (root.hasPointerCapture(event.pointerId)) {
      pointedAt = performance.now();
      reportNow("up", ...pointer(event));
    }
  });
  root.addEventListener("pointercancel", (event) => report("cancel", ...pointer(event)));
  root.addEventListener("mouseleave", () => report("leave"));
  root.addEventListener("contextmenu", (event) => event.preventDefault());
  for (const kind of ["touchstart", "gesturestart"]) {
    root.addEventListener(kind, (event) => {
      if (!isPannable() && /** @type {Element} */ (event.target).matches(".board, .target")) {
        event.preventDefault();
      }
    }, { passive: false });
  }
  root.addEventListener("wheel", (event) => {
    if (!event.ctrlKey && !pageScrolls(event.deltaY, pointOf(event))) {
      report("wheel", event.deltaY * (event.deltaMode ? LINE : 1));
      if (isPannable()) {
        event.preventDefault();
      }
    }
  }, { passive: false });
  watchPanning(root);

  addEventListener("keydown", (event) => {
    pointedAt = -Infinity;
    if (isForTheGame(event)) {
      event.preventDefault();
      const control = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
      reportNow("key", event.key, event.code, event.shiftKey, control, event.repeat);
    }
  });
  // Firefox presses a focused button as Space comes up.
  addEventListener("keyup", (event) => event.key === " " && isForTheGame(event) && event.preventDefault());
  addEventListener("paste", (event) => {
    reportNow("paste", wellFormed(event.clipboardData?.getData("text") ?? ""));
  });

  addEventListener("blur", () => reportNow("focus", false));
  addEventListener("focus", () => reportNow("focus", true));
  document.addEventListener("visibilitychange", () => reportNow("focus", !document.hidden));
  addEventListener("pageshow", (event) => event.persisted && reportNow("focus", true));
  addEventListener("popstate", () => reportNow("address", ...address()));
  document.addEventListener("fullscreenchange", () => {
    report("fullscreen", document.fullscreenElement !== null);
  });
  matchMedia("(prefers-reduced-motion)").onchange = (event) => report("motion", event.matches);

  new ResizeObserver(() => report("size", ...measures())).observe(canvas);
  (function watchDensity() {
    report("size", ...measures());
    const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    density.addEventListener("change", watchDensity, { once: true });
  })();
  if (window === window.top) {
    root.focus({ preventScroll: true }); // a game inside another page waits to be asked
  }
}

/** Half of a character would not pass as JSON in Python. @param {string} text */
export function wellFormed(text) {
  return new TextDecoder().decode(new TextEncoder().encode(text));
}
