// All that the game may ask of the browser, as `browser.py` names it.

import { askForFiles } from "./files.js";
import { report, wellFormed } from "./inputs.js";
import { textWidth } from "./lettering.js";
import { announce, describe, root } from "./mirror.js";
import { Painter } from "./painter.js";
import { storage } from "./storage.js";
import { reportVoice, speak, watchVoices } from "./voice.js";

const KEEP_DOWNLOAD = 60_000; // milliseconds

/** @param {string} name @param {Blob} blob */
function download(name, blob) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_DOWNLOAD);
}

/** @param {import("./easel.js").Show} paint @param {import("./speaker.js").Speaker} speaker */
export function makeBrowser(paint, speaker) {
  watchVoices();

  return {
    address: location.protocol.startsWith("http") ? location.origin + location.pathname : "",
    is_mostly_touched: matchMedia("(pointer: coarse)").matches,
    languages: navigator.languages.join(","),
    wants_less_motion: () => matchMedia("(prefers-reduced-motion)").matches,

    text_width: textWidth,
    paint,
    set_title(/** @type {string} */ title) {
      document.title = title;
    },
    set_language(/** @type {string} */ spoken, /** @type {string} */ chosen) {
      document.documentElement.lang = spoken.replace("_", "-");
      storage.keepLanguage(chosen);
      reportVoice();
    },
    describe,
    announce,
    speak,
    show_hand(/** @type {boolean} */ hand) {
      root.style.cursor = hand ? "pointer" : "";
    },
    set_fullscreen(/** @type {boolean} */ isOn) {
      if (document.fullscreenEnabled) {
        const change = isOn ? document.documentElement.requestFullscreen() : document.exitFullscreen();
        change.catch(() => report("fullscreen", document.fullscreenElement !== null));
      }
      return Boolean(document.fullscreenEnabled);
    },
    set_address(/** @type {string} */ link, /** @type {string} */ mark, /** @type {boolean} */ isStep) {
      const address = Object.assign(new URL(location.href), { hash: link });
      try {
        history[isStep ? "pushState" : "replaceState"]({ mark }, "", address);
        return true;
      } catch {
        return false;
      }
    },
    go_back: () => history.back(),

    play: (/** @type {string} */ sound) => speaker.play(sound),
    set_speaker: (/** @type {boolean} */ isOn) => speaker.switch(isOn),

    ...storage,

    download(/** @type {string} */ name, /** @type {{toJs(): Uint8Array<ArrayBuffer>}} */ data) {
      download(name, new Blob([data.toJs()], { type: "application/octet-stream" }));
    },
    download_picture(/** @type {string} */ name, /** @type {string} */ frame) {
      const picture = document.createElement("canvas");
      new Painter(picture).show(frame);
      picture.toBlob((png) => png && download(name, png));
    },
    // The newer way to copy is missing on a host without https, and does not answer at once.
    copy(/** @type {string} */ text) {
      const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
      const focused = /** @type {HTMLElement | null} */ (document.activeElement);
      field.className = "unseen";
      document.body.append(field);
      field.select();
      field.setSelectionRange(0, text.length);
      const isCopied = document.execCommand("copy");
      field.remove();
      focused?.focus();
      return isCopied;
    },
    ask_for_clipboard() {
      (navigator.clipboard?.readText?.() ?? Promise.reject()).then(
        (text) => report("clipboard", wellFormed(text)),
        () => report("clipboard", null),
      );
    },
    ask_for_files: askForFiles,
  };
}
