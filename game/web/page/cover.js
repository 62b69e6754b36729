// The loading picture. This file alone must run in any browser, however old, so it is ES5.

var cover = {
  LANGUAGE: "towers-and-rings/language", // where the last player's choice is stored
  /** @type {Record<string, string>} `words/loading.py` has them */
  words: {},
  isWhole: false, // the last line of the page has been read
  hasSpoken: false,
  canRun: "WebAssembly" in window && "DecompressionStream" in window && "Path2D" in window &&
    "roundRect" in Path2D.prototype && "OffscreenCanvas" in window,

  /** @param {number} share */
  showProgress: function (share) {
    var bar = document.getElementsByTagName("progress")[0];
    bar.value = Math.max(bar.value, share);
  },

  /** @param {number} share of the bytes; the rest of the bar is for Python to start */
  showArrived: function (share) {
    this.showProgress(0.7 * share);
  },

  /** @param {string | null} sentence null takes the cover away */
  say: function (sentence) {
    var cover = /** @type {HTMLElement} */ (document.getElementById("cover"));
    var place = /** @type {HTMLElement} */ (document.getElementById("sentence"));
    this.hasSpoken = true;
    cover.hidden = sentence === null;
    place.textContent = sentence;
    document.getElementsByTagName("progress")[0].hidden = true;
  },
};

// In the link's language, or else the last player's, or else the browser's.
(function () {
  var all = JSON.parse(/** @type {HTMLElement} */ (document.getElementById("words")).textContent);
  var wishes = [(/[?&]language=([\w-]+)/i.exec(location.hash) || [""]).pop() || ""];
  try {
    wishes.push(localStorage.getItem(cover.LANGUAGE) || "");
  } catch (refusal) {
    void refusal;
  }
  wishes.concat(navigator.languages || [], "en").some(function (wish) {
    var whole = wish.toLowerCase().replace("-", "_");
    var code = whole in all ? whole : whole.split("_")[0];
    document.documentElement.lang = code.replace("_", "-");
    cover.words = all[code];
    return code in all;
  });
})();

// The page says that it needs JavaScript until this takes that away.
/** @type {HTMLElement} */ (document.getElementById("sentence")).textContent = "";
document.getElementsByTagName("progress")[0].hidden = false;
document.getElementsByTagName("progress")[0].setAttribute("aria-label", cover.words.LOADING);

if (!cover.canRun) {
  cover.say(cover.words.TOO_OLD);
}

document.addEventListener("readystatechange", function () {
  if (!cover.isWhole && !cover.hasSpoken) {
    cover.say(cover.words.CUT_OFF);
  }
});

document.addEventListener("securitypolicyviolation", function (event) {
  var isTheGames = /^(blob|wasm-eval)/.test(event.blockedURI);
  if (isTheGames && event.disposition === "enforce" && /^script/.test(event.effectiveDirective)) {
    cover.say(cover.words.NOT_ALLOWED);
  }
});
