// The browser's storage, any use of which may be refused.

const TAB_PLAYER = "towers-and-rings/player";

let isKept = false; // the browser has promised not to clear it
let hasAsked = false;
navigator.storage?.persisted?.().then((answer) => (isKept = answer), () => {});

/** @template T @param {() => T} use */
function unlessRefused(use) {
  try {
    return use() ?? undefined;
  } catch {
    return undefined;
  }
}

export const storage = {
  stored_names: () => JSON.stringify(unlessRefused(() => Object.keys(localStorage)) ?? []),
  read: (/** @type {string} */ name) => unlessRefused(() => localStorage.getItem(name)),
  write(/** @type {string} */ name, /** @type {string} */ text) {
    try {
      localStorage.setItem(name, text);
    } catch (error) {
      return /** @type {Error} */ (error).name;
    }
    if (!hasAsked) { // not before there is something to keep, for Firefox asks the player
      hasAsked = true;
      navigator.storage?.persist?.().then((answer) => (isKept = answer), () => {});
    }
    return undefined;
  },
  keepLanguage: (/** @type {string} */ code) =>
    unlessRefused(() => (code ? localStorage.setItem(cover.LANGUAGE, code) : localStorage.removeItem(cover.LANGUAGE))),
  may_forget: () => !isKept,
  tab_player: () => unlessRefused(() => sessionStorage.getItem(TAB_PLAYER)),
  keep_tab_player: (/** @type {string} */ slot) => unlessRefused(() => sessionStorage.setItem(TAB_PLAYER, slot)),
};
