// Files that the player chooses, or drops on the page.

import { report, wellFormed } from "./inputs.js";

const ENOUGH = 1_000_001; // bytes, to tell that a file is too large for a save

// On an iPad, a chooser that is not in the document never answers.
const chooser = /** @type {HTMLInputElement} */ (document.getElementById("chooser"));

/** With its bytes in base64, or null if they cannot be read. @param {File} file */
function read(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve([wellFormed(file.name), String(reader.result).split(",")[1] ?? ""]);
    reader.onerror = () => resolve([wellFormed(file.name), null]);
    reader.readAsDataURL(file.slice(0, ENOUGH));
  });
}

/** @param {FileList | null | undefined} files */
async function handOver(files) {
  if (files?.length) {
    report("files", await Promise.all(Array.from(files, read)));
  }
}

export function askForFiles() {
  chooser.value = "";
  chooser.click();
}

chooser.addEventListener("change", () => handOver(chooser.files));
// Or else the browser would leave the game, to show the file.
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  handOver(event.dataTransfer?.files);
});
