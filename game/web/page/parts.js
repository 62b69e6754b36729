// Pyodide, the game and its sounds, whether they are in the page or beside it on a site.

import { packedPart } from "./packed.js";
import { siteParts } from "./site.js";

const release = document.getElementById("release")?.textContent;

/** Each can be had once, by its name. */
export const part = release && cover.canRun ? siteParts(JSON.parse(release)) : packedPart;

/** Returns an address to run it from. @param {string} name */
export async function scriptPart(name) {
  const script = new Blob([await (await part(name)).arrayBuffer()], { type: "text/javascript" });
  return URL.createObjectURL(script);
}

/**
 * A part that holds files begins with one line of JSON, which has their paths and sizes.
 * @param {string} name
 */
export async function filesIn(name) {
  const bytes = new Uint8Array(await (await part(name)).arrayBuffer());
  let start = bytes.indexOf("\n".charCodeAt(0)) + 1;
  /** @type {Record<string, number>} */
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)));
  /** @type {Map<string, Uint8Array<ArrayBuffer>>} */
  const files = new Map();
  for (const [path, size] of Object.entries(sizes)) {
    files.set(path, bytes.subarray(start, start + size));
    start += size;
  }
  return files;
}
