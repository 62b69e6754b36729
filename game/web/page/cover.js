// The loading picture. This file alone must run in any browser, however old, so it is ES5.

var cover = {
  TOO_OLD: "This browser is too old for Towers & Rings: please try a newer one.",
  BROKEN: "Something went wrong in the game, but your save is kept: reload the page to play on.",
  canRun: "WebAssembly" in window && "DecompressionStream" in window && "Path2D" in window &&
    "roundRect" in Path2D.prototype,

  /** @param {number} share */
  showProgress: function (share) {
    var bar = document.getElementsByTagName("progress")[0];
    bar.value = Math.max(bar.value, share);
  },

  /** @param {string | null} sentence null takes the cover away */
  say: function (sentence) {
    var cover = /** @type {HTMLElement} */ (document.getElementById("cover"));
    var place = /** @type {HTMLElement} */ (document.getElementById("sentence"));
    cover.hidden = sentence === null;
    place.textContent = sentence;
    document.getElementsByTagName("progress")[0].hidden = true;
  },
};

if (!cover.canRun) {
  cover.say(cover.TOO_OLD);
}
