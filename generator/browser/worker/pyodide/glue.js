// The megabyte of script that Pyodide's WebAssembly needs. It is packed with that, and not bundled into the worker.
export { default } from "pyodide/pyodide.asm.mjs";
