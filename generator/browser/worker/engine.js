// @ts-check
// The Web Worker that runs engine/worker.py. Requests and answers are strings; any other message is about starting up.
// The site build puts `BUILD` before this script: the names and sizes of its files, and a digest of them all.
import { download } from "./download.js";
import { startPython } from "./pyodide/start.js";

self.onmessage = async ({ data: { files, maxTouchPoints } }) => {
  try {
    const streams = download(files, (/** @type {number} */ progress) => postMessage({ progress }));
    const answer = await startPython(streams, maxTouchPoints, failed);
    self.onmessage = ({ data: request }) => postMessage(answer(request));
    postMessage({ ready: true });
  } catch (error) {
    failed(error);
  }
};

/** @param {unknown} error */
function failed(error) {
  postMessage({ failed: String(error) });
}
