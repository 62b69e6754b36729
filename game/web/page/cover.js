// The loading picture. This file alone must run in any browser, however old, so it is ES5.

var cover = {
  TOO_OLD: "This browser is too old for Towers & Rings: please try a newer one.",
  BROKEN: "Something went wrong in the game, but your save is kept: reload the page to play on.",
  CUT_OFF: "The game did not arrive whole: reload the page, or download it again.",
  NOT_ALLOWED: "This site does not allow the game to run: download the file, and open that.",
  isWhole: false, // the last line of the page has been read
  hasSpoken: false,
  canRun: "WebAssembly" in window && "DecompressionStream" in window && "Path2D" in window &&
    "roundRect" in Path2D.prototype,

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

// The page says that it needs JavaScript until this takes that away.
/** @type {HTMLElement} */ (document.getElementById("sentence")).textContent = "";
document.getElementsByTagName("progress")[0].hidden = false;

if (!cover.canRun) {
  cover.say(cover.TOO_OLD);
}

document.addEventListener("readystatechange", function () {
  if (!cover.isWhole && !cover.hasSpoken) {
    cover.say(cover.CUT_OFF);
  }
});

document.addEventListener("securitypolicyviolation", function (event) {
  var isTheGames = /^(blob|wasm-eval)/.test(event.blockedURI);
  if (isTheGames && event.disposition === "enforce" && /^script/.test(event.effectiveDirective)) {
    cover.say(cover.NOT_ALLOWED);
  }
});
