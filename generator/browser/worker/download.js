const REPORT_EVERY_MS = 100;

/**
 * Starts both of the engine's files at once, and gives a stream of each. They come from the site, or from `given`
 * (gzipped, in base64) when the page was opened from disk.
 */
export function download(given, onProgress) {
  if (given) return { wasm: gunzip(decoded(given.wasm)), library: gunzip(decoded(given.library)) };

  let received = 0;
  let reported = 0;
  const count = (chunk, output) => {
    received += chunk.length;
    if (performance.now() - reported > REPORT_EVERY_MS) {
      reported = performance.now();
      onProgress(Math.min(1, received / BUILD.bytes));
    }
    output.enqueue(chunk);
  };
  const fromSite = (name) => bodyOf(new URL(name, location.href), new TransformStream({ transform: count }));
  return { library: gunzip(fromSite(BUILD.library)), wasm: fromSite(BUILD.wasm) };
}

function decoded(base64) {
  return bodyOf(`data:;base64,${base64}`, new TransformStream());
}

function bodyOf(address, { readable, writable }) {
  fetch(address)
    .then((response) => {
      if (!response.ok) throw new Error(`${response.url} answered ${response.status}.`);
      return response.body.pipeTo(writable);
    })
    .catch((error) => writable.abort(error));
  return readable;
}

function gunzip(stream) {
  return stream.pipeThrough(new DecompressionStream("gzip"));
}
