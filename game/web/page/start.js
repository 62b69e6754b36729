// Starts Python from its parts, and hands it the browser.

import { makeBrowser } from "./browser.js";
import { address, measures } from "./inputs.js";
import { run } from "./loop.js";
import { filesIn, part } from "./parts.js";

const HOME = "/game";
const NOWHERE = "http://packed.invalid/"; // what Pyodide asks for here is answered with a part

/** @param {string} name */
async function importPart(name) {
  const script = new Blob([await (await part(name)).arrayBuffer()], { type: "text/javascript" });
  return import(URL.createObjectURL(script));
}

/** Any sentence that is showing already knows the cause better. @param {unknown} error */
function fail(error) {
  console.error(error);
  if (!cover.hasSpoken) {
    cover.say(error instanceof WebAssembly.CompileError ? cover.words.TOO_OLD : cover.words.BROKEN);
  }
}

/** If its WebAssembly does not start, Pyodide tells nobody and waits for ever. */
function watchWebAssembly() {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (source, imports) => {
    const starting = instantiate(source, imports);
    starting.catch(fail);
    return starting;
  };
}

async function startPython() {
  watchWebAssembly();
  globalThis.fetch = (url) => part(String(url).replace(NOWHERE, ""));
  const [loader, runtime] = await Promise.all(["pyodide.mjs", "pyodide.asm.mjs"].map(importPart));
  return loader.loadPyodide({
    indexURL: NOWHERE,
    createPyodideModule: runtime.default,
    lockFileContents: await (await part("pyodide-lock.json")).text(),
  });
}

/** @param {Map<string, Uint8Array<ArrayBuffer>>} files */
async function addFonts(files) {
  for (const [path, bytes] of files) {
    const family = path.match(/([^/]+)\.ttf$/)?.[1];
    if (family) {
      document.fonts.add(await new FontFace(family, bytes).load());
    }
  }
}

async function start() {
  const unpacking = filesIn("game");
  const [python, files] = await Promise.all([startPython(), unpacking, unpacking.then(addFonts)]);
  cover.showProgress(0.9);
  await new Promise((resume) => setTimeout(resume));
  for (const [path, bytes] of files) {
    python.FS.mkdirTree(`${HOME}/${path}`.replace(/\/[^/]*$/, ""));
    python.FS.writeFile(`${HOME}/${path}`, bytes, { canOwn: true });
  }
  python.pyimport("sys").path.insert(0, HOME);
  python.pyimport("no_pillow");
  const browser = makeBrowser(() => filesIn("sounds"));
  const { GameInPage } = python.pyimport("game.web.launch");
  const game = GameInPage(browser, ...address(), JSON.stringify(measures()));
  Object.assign(globalThis, { python, game }); // for a developer's console, and for the tests
  run(game);
}

if (cover.canRun) {
  start().catch(fail);
}
