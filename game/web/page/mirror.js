// The game's headings, text and buttons as real ones, unseen over the canvas. `reader.py` lists them.

import { bringIntoView, noteScrolls } from "./panning.js";

/**
 * @typedef {[id: string, role: string, name: string, place: import("./painter.js").Box, isDisabled: boolean, isChosen: boolean]} Item
 * @typedef {{items: Item[], scrolls: import("./panning.js").Scroll[], scale: number, focused: string | null, scene: number}} Description
 */

const TAGS = { heading: "h2", text: "p", picture: "div", board: "div", button: "button" };
const MOST_ANNOUNCEMENTS = 3;

export const root = /** @type {HTMLElement} */ (document.getElementById("game"));
const mirror = /** @type {HTMLElement} */ (document.getElementById("mirror"));

/** @type {Map<string, {element: HTMLElement, said: string, style: string}>} */
const known = new Map();
/** @type {Description | null} */
let last = null;

/** Whether the player has come to a button by Tab or by a screen reader, so that Space presses it. */
export const focus = { isReached: false, isMovedByGame: false };

/** @param {EventTarget | null} target */
export function buttonName(target) {
  return target instanceof HTMLButtonElement ? (target.dataset.name ?? null) : null;
}

/** @param {string} text */
export function describe(text) {
  /** @type {Description} */
  const description = JSON.parse(text);
  const active = document.activeElement;
  const [hadFocus, index] = [root.contains(active), [...mirror.children].findIndex((each) => each === active)];
  const isNewScene = description.scene !== last?.scene;
  const hadTargets = !isNewScene && mirror.querySelector(".target") !== null;
  focus.isMovedByGame = true;
  update(description, isNewScene);
  if (hadFocus) {
    const wanted = known.get(description.focused ?? "")?.element;
    if (isNewScene) {
      moveFocus(wanted ?? mirror.querySelector("h2") ?? root);
    } else if (wanted && description.focused !== last?.focused) {
      moveFocus(wanted);
    } else if (active instanceof HTMLElement && active.isConnected) {
      active.focus({ preventScroll: true }); // an element that changes places loses it
    } else {
      // The button has gone, as an answer does, so stay near where it was. Its heir is not pressed.
      const near = [...mirror.children].slice(0, index + 1).reverse().find((each) => !buttonName(each));
      /** @type {HTMLElement} */ (near ?? root).focus({ preventScroll: true });
    }
  }
  if (hadFocus && !focus.isReached && !hadTargets && mirror.querySelector(".target")) {
    bringIntoView(mirror.querySelector(".board")); // play begins
  }
  mirror.classList.toggle("reached", focus.isReached);
  focus.isMovedByGame = false;
  noteScrolls(description);
  last = description;
}

/** @param {HTMLElement} element */
function moveFocus(element) {
  element.focus({ preventScroll: true });
  bringIntoView(element);
}

/** An element is changed only if its item has changed. @param {Description} description @param {boolean} isNewScene */
function update({ items, scale }, isNewScene) {
  const ids = new Set(items.map(([id]) => id));
  for (const [id, { element }] of known) {
    if (isNewScene || !ids.has(id)) {
      element.remove();
      known.delete(id);
    }
  }
  let next = mirror.firstElementChild;
  for (const [id, role, name, place, isDisabled, isChosen] of items) {
    const was = known.get(id);
    const element = was?.element ?? made(id, role);
    const [said, style] = [`${name} ${isDisabled} ${isChosen}`, styleFor(place, scale)];
    known.set(id, { element, said, style });
    if (said !== was?.said) {
      label(element, name);
      if (buttonName(element)) {
        element.setAttribute("aria-disabled", String(isDisabled));
        element.setAttribute("aria-current", String(isChosen));
      }
    }
    if (style !== was?.style) {
      element.style.cssText = style;
      element.classList.toggle("scrolled-away", place.height < 1);
    }
    if (element === next) {
      next = next.nextElementSibling;
    } else {
      mirror.insertBefore(element, next);
    }
  }
}

/** @param {string} id @param {string} role */
function made(id, role) {
  const element = document.createElement(TAGS[/** @type {keyof TAGS} */ (role)] ?? "button");
  element.className = role;
  if (element instanceof HTMLButtonElement) {
    element.dataset.name = id;
  } else {
    element.tabIndex = -1;
  }
  if (element.tagName === "DIV") {
    element.setAttribute("role", "img");
  }
  return element;
}

/**
 * What is on a board changes at each move. As text, it would make the browser lay it out again.
 * @param {HTMLElement} element @param {string} name
 */
function label(element, name) {
  if (element.matches(".picture, .board, .target")) {
    element.setAttribute("aria-label", name);
  } else if (element.textContent !== name) {
    element.textContent = name;
  }
}

/** @param {import("./painter.js").Box} place @param {number} scale from its units to points */
function styleFor({ left, top, width, height }, scale) {
  [left, top, width, height] = [left, top, width, height].map((units) => Math.round(scale * units));
  return `left:${left}px;top:${top}px;width:${width}px;height:${height || 1}px`;
}

/** Each is a new element, so that the same words are said again. @param {string} text */
export function announce(text) {
  const region = /** @type {HTMLElement} */ (document.getElementById("message"));
  const news = document.createElement("div");
  news.append(...text.split("\n").map((line) => Object.assign(document.createElement("p"), { textContent: line })));
  region.append(news);
  if (region.children.length > MOST_ANNOUNCEMENTS) {
    region.firstElementChild?.remove();
  }
}
