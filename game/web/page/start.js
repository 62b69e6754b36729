// Starts Python from its parts, and hands it the browser.

import { makeBrowser } from "./browser.js";
import { setUpEasel } from "./easel.js";
import { address, measures } from "./inputs.js";
import { addFonts } from "./lettering.js";
import { run } from "./loop.js";
import { filesIn, part, scriptPart } from "./parts.js";
import { Speaker } from "./speaker.js";

const HOME = "/game";
const WASM_PART = "pyodide.asm.wasm";
const NOWHERE = "http://packed.invalid/"; // what Pyodide asks for here is answered with a part

/** Any sentence that is showing already knows the cause better. @param {unknown} error */
function fail(error) {
  console.error(error);
  if (!cover.hasSpoken) {
    cover.say(error instanceof WebAssembly.CompileError ? cover.words.TOO_OLD : cover.words.BROKEN);
  }
}

/**
 * It is compiled while Pyodide's scripts load.
 * If it did not start, Pyodide would tell nobody and wait for ever.
 */
function takeOverWebAssembly() {
  const compiling = WebAssembly.compileStreaming(part(WASM_PART));
  compiling.catch(fail);
  WebAssembly.instantiateStreaming = (_, imports) => {
    const starting = compiling.then(async (module) => ({
      module,
      instance: await WebAssembly.instantiate(module, imports),
    }));
    starting.catch(fail);
    return starting;
  };
}

async function startPython() {
  takeOverWebAssembly();
  globalThis.fetch = async (url) => {
    const name = String(url).replace(NOWHERE, "");
    return name === WASM_PART ? new Response() : part(name);
  };
  const imports = ["pyodide.mjs", "pyodide.asm.mjs"].map(async (name) => import(await scriptPart(name)));
  const [loader, runtime] = await Promise.all(imports);
  return loader.loadPyodide({
    indexURL: NOWHERE,
    createPyodideModule: runtime.default,
    lockFileContents: await (await part("pyodide-lock.json")).text(),
  });
}

/** @param {Map<string, Uint8Array<ArrayBuffer>>} files @returns {import("./lettering.js").Fonts} */
function fontsIn(files) {
  return [...files].flatMap(([path, bytes]) => {
    const family = path.match(/([^/]+)\.ttf$/)?.[1];
    return family ? [[family, bytes.slice()]] : []; // or a worker would be sent all the files
  });
}

/** @param {import("./lettering.js").Fonts} fonts */
async function prepareBrowser(fonts) {
  const speaker = new Speaker();
  function uncover() {
    cover.say(null);
    filesIn("sounds").then((files) => speaker.load(files));
  }
  const [show] = await Promise.all([setUpEasel(fonts, uncover), addFonts(document.fonts, fonts)]);
  return makeBrowser(show, speaker);
}

async function start() {
  const unpacking = filesIn("game");
  const preparing = unpacking.then(fontsIn).then(prepareBrowser);
  const [python, files, browser] = await Promise.all([startPython(), unpacking, preparing]);
  cover.showProgress(0.9);
  await new Promise((resume) => setTimeout(resume));
  for (const [path, bytes] of files) {
    python.FS.mkdirTree(`${HOME}/${path}`.replace(/\/[^/]*$/, ""));
    python.FS.writeFile(`${HOME}/${path}`, bytes, { canOwn: true });
  }
  python.pyimport("sys").path.insert(0, HOME);
  python.pyimport("no_pillow");
  const gc = python.pyimport("gc");
  gc.disable(); // starting makes many objects and no garbage
  const { GameInPage } = python.pyimport("game.web.launch");
  const { SimpleNamespace } = python.pyimport("types"); // quicker for Python to look names up in
  const game = GameInPage(SimpleNamespace.callKwargs(browser), ...address(), JSON.stringify(measures()));
  gc.freeze();
  gc.enable();
  Object.assign(globalThis, { python, game }); // for a developer's console, and for the tests
  run(game);
}

if (cover.canRun) {
  start().catch(fail);
}
