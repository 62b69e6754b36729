// Reading aloud. Only a voice that is on the device will do, for any other sends the text away.

import { report } from "./inputs.js";

/** @type {SpeechSynthesis | undefined} */
const synthesis = window.speechSynthesis;

function voice() {
  const main = (/** @type {string} */ code) => code.split(/[-_]/)[0];
  const language = main(document.documentElement.lang);
  const usable = synthesis?.getVoices().filter((each) => each.localService && main(each.lang) === language);
  return usable?.find((each) => each.default) ?? usable?.[0];
}

/** @param {string} text nothing only stops what is being said */
export function speak(text) {
  const chosen = voice();
  if (synthesis && chosen) {
    synthesis.cancel();
    const utterance = new SpeechSynthesisUtterance(text);
    synthesis.speak(Object.assign(utterance, { voice: chosen, lang: chosen.lang }));
  }
}

export function reportVoice() {
  report("voice", voice() !== undefined);
}

export function watchVoices() {
  synthesis?.addEventListener?.("voiceschanged", reportVoice);
  // An iPad speaks only if its first speech began inside a press.
  addEventListener("pointerup", () => synthesis?.speaking || speak(""), { once: true });
}
