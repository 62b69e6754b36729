// The page's own contents. Each part is gzipped, and arrives as pieces of base64 in script tags.

const ARRIVING = 0.7; // the share of the progress bar that is for the file to arrive

/** @type {Map<string, TransformStream<BufferSource, BufferSource>>} */
const streams = new Map();

/** @param {string} name */
function streamOf(name) {
  const stream = streams.get(name) ?? new TransformStream();
  streams.set(name, stream);
  return stream;
}

/** @param {string} text */
function decoded(text) {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let index = 0; index < letters.length; index++) {
    bytes[index] = letters.charCodeAt(index);
  }
  return bytes;
}

/**
 * The page calls this after each piece, so Python can start before the last one has come.
 * @param {string} name
 * @param {boolean} isLast
 * @param {number} share of the whole file that has come
 */
function arrived(name, isLast, share) {
  const piece = /** @type {Element} */ (document.querySelector("script[type='text/plain']"));
  const writer = streamOf(name).writable.getWriter();
  writer.write(decoded(piece.textContent));
  if (isLast) {
    writer.close();
  }
  writer.releaseLock();
  piece.remove();
  cover.showProgress(ARRIVING * share);
}
Object.assign(globalThis, { arrived });

/** Each can be had once. @param {string} name */
export async function part(name) {
  const unzipped = streamOf(name).readable.pipeThrough(new DecompressionStream("gzip"));
  const type = name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
  return new Response(unzipped, { headers: { "Content-Type": type } });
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
