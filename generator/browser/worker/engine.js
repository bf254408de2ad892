// @ts-check
// The Web Worker that runs engine/worker.py. Requests and answers are strings; any other message is about starting up.
// The site build puts `BUILD` before this script: the names of its two files, and their size together.
import { download } from "./download.js";
import { forgetAll } from "./kept.js";
import { startPython } from "./pyodide/start.js";

self.onmessage = async ({ data: { files, maxTouchPoints } }) => {
  try {
    const unpacked = await download(files, (/** @type {number} */ progress) => postMessage({ progress }));
    const answer = await startPython(unpacked, maxTouchPoints);
    self.onmessage = ({ data: request }) => postMessage(answer(request));
    postMessage({ ready: true });
  } catch (error) {
    await forgetAll(); // In case what was kept is at fault.
    postMessage({ failed: String(error) });
  }
};
