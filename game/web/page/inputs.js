// Reports what the player does. `inputs.py` and `launch.py` say what it means.

const canvas = document.getElementsByTagName("canvas")[0];
const LINE = 34; // pixels, for a wheel that counts in lines

/** @type {unknown[][]} */
let reports = [];
let wake = () => {};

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

/** The canvas's size in pixels, and then in points. */
export function measures() {
  const { width, height } = canvas.getBoundingClientRect();
  return [width * devicePixelRatio, height * devicePixelRatio, width, height].map(Math.round);
}

/** The browser keeps its own shortcuts. @param {KeyboardEvent} event */
function isForTheGame(event) {
  if (event.getModifierState("AltGraph")) {
    return true;
  }
  if (event.ctrlKey || event.metaKey) {
    const letter = /^[a-z]$/i.test(event.key) ? event.key : event.code.slice(3);
    return !event.altKey && /^[yz]$/i.test(letter);
  }
  return !event.altKey && (event.key === "F1" || !/^(F\d|Browser|Audio|Media)/.test(event.key));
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
    return [event.clientX, event.clientY, finger, Math.min(event.width, event.height)];
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button === 0) {
      canvas.setPointerCapture(event.pointerId);
      reportNow("down", ...pointer(event));
    } else if (event.button === 2) {
      reportNow("right", event.clientX, event.clientY);
    }
  });
  canvas.addEventListener("pointermove", (event) => report("move", ...pointer(event)));
  canvas.addEventListener("pointerup", (event) => {
    if (event.button === 0 || event.pointerType === "mouse") {
      reportNow("up", ...pointer(event));
    }
  });
  canvas.addEventListener("pointercancel", (event) => report("cancel", ...pointer(event)));
  canvas.addEventListener("mouseleave", () => report("leave"));
  for (const kind of ["contextmenu", "touchstart", "gesturestart"]) {
    canvas.addEventListener(kind, (event) => event.preventDefault(), { passive: false });
  }
  canvas.addEventListener("wheel", (event) => {
    if (!event.ctrlKey) {
      report("wheel", event.deltaY * (event.deltaMode ? LINE : 1));
    }
  }, { passive: true });

  addEventListener("keydown", (event) => {
    if (isForTheGame(event)) {
      event.preventDefault();
      const control = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
      reportNow("key", event.key, event.code, event.shiftKey, control, event.repeat);
    }
  });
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
  canvas.focus();
}

/** Half of a character would not pass as JSON in Python. @param {string} text */
export function wellFormed(text) {
  return new TextDecoder().decode(new TextEncoder().encode(text));
}
