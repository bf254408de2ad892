import { XzReadableStream } from "xz-decompress";
import { kept } from "./kept.js";

const REPORT_EVERY_MS = 100;

/**
 * The bytes of both of the engine's files, unpacked as they arrive. They come from an earlier visit, from the site,
 * or from `given` (by name, in base64) when the page was opened from disk.
 */
export async function download(given, onProgress) {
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

  const unpacked = async (name) => {
    const response = await fetch(given ? `data:;base64,${given[name]}` : new URL(name, location.href));
    if (!response.ok) throw new Error(`${response.url} answered ${response.status}.`);
    // The decoder takes one file at a time. The other's download must not wait for it.
    const arriving = new TransformStream({ transform: count }, undefined, { highWaterMark: Infinity });
    return new Uint8Array(await new Response(new XzReadableStream(response.body.pipeThrough(arriving))).arrayBuffer());
  };

  const names = [BUILD.library, BUILD.runtime];
  const [library, runtime] = await Promise.all(names.map(async (name) => (await kept(name)) ?? unpacked(name)));
  return { library, runtime };
}
