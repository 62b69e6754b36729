// The parts of the one file. Each is gzipped, and arrives as pieces of base64 in script tags.

export const WASM = "application/wasm";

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
  cover.showArrived(share);
}
Object.assign(globalThis, { arrived });

/** @param {string} name @param {BodyInit} bytes */
export function asPart(name, bytes) {
  const type = name.endsWith(".wasm") ? WASM : "application/octet-stream";
  return new Response(bytes, { headers: { "Content-Type": type } });
}

/** @param {string} name */
export async function packedPart(name) {
  return asPart(name, streamOf(name).readable.pipeThrough(new DecompressionStream("gzip")));
}
