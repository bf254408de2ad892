// A worker with Pyodide as it comes, and Python sources from an archive.
import { loadPyodide } from "./pyodide/pyodide.mjs";

const options = new URLSearchParams(location.search);
const starting = Promise.all([
  loadPyodide(),
  fetch(options.get("archive")).then((answer) => answer.arrayBuffer()),
]).then(([python, archive]) => {
  python.unpackArchive(archive, "zip");
  return python;
});

self.onmessage = async ({ data: code }) => postMessage((await starting).runPython(code));
