// Each folder of generator/browser is an area. Its index.js goes into main.js and its CSS into main.css;
// its lazy.js becomes a bundle of its own, which `loadBundle(area)` fetches. Its lazy.css becomes a style sheet of
// its own, for the one page that links to it.
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { build } from "esbuild";
import { ASSETS, PACKAGES, ROOT, writeAsset } from "./files.js";
import { ESBUILD_TARGET } from "./targets.js";

const SOURCE = join(ROOT, "generator/browser");

/** Resolves to the names of the npm packages that went into them. */
export async function buildBundles() {
  const lazy = areaFiles(/^lazy\.js$/).map((path) => {
    const area = basename(dirname(path));
    return bundle(path, `web/${area}.js`, { globalName: `fightbook.bundles["${area}"]`, plugins: [sharedCore] });
  });
  const sheets = areaFiles(/^lazy\.css$/).map((path) => bundle(path, `web/${basename(dirname(path))}.css`));
  const inputs = await Promise.all([
    bundle(join(SOURCE, "main.js"), "web/main.js", { plugins: [allAreas], external: ["*.woff2"] }),
    bundle(join(SOURCE, "worker/engine.js"), "workers/engine.js", {
      format: "esm",
      external: ["node:*", "ws"], // Pyodide imports these only under Node.
      define: { PYODIDE_INFO: JSON.stringify(pyodideInfo()) },
    }),
    bundle(join(SOURCE, "worker/offline.js"), "workers/offline.js"),
    ...lazy,
    ...sheets,
  ]);
  return inputs.flat().flatMap((path) => path.match(/.*node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1] ?? []);
}

function pyodideInfo() {
  return JSON.parse(readFileSync(join(PACKAGES, "pyodide/pyodide-lock.json"))).info;
}

async function bundle(entry, output, options = {}) {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    outfile: join(ASSETS, output),
    absWorkingDir: ROOT,
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    format: "iife",
    target: ESBUILD_TARGET,
    ...options,
  });
  for (const file of outputFiles) writeAsset(relative(ASSETS, file.path), file.contents);
  return Object.keys(metafile.inputs);
}

function areaFiles(pattern) {
  const areas = readdirSync(SOURCE, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return areas
    .flatMap(({ name }) => readdirSync(join(SOURCE, name)).map((file) => join(SOURCE, name, file)))
    .filter((path) => pattern.test(basename(path)))
    .sort();
}

function virtualModule(name, filter, contents) {
  return {
    name,
    setup(builder) {
      builder.onResolve({ filter }, () => ({ path: name, namespace: name }));
      builder.onLoad({ filter: /./, namespace: name }, () => ({ contents: contents(), resolveDir: SOURCE }));
    },
  };
}

const allAreas = virtualModule("areas", /^fightbook:areas$/, () =>
  areaFiles(/^index\.js$|(?<!^lazy)\.css$/)
    .map((path) => `import ${JSON.stringify(path)};`)
    .join("\n"),
);

// A second copy of the core would start a second engine.
const sharedCore = virtualModule("core", /^\.\.\/core\/index\.js$/, () => "module.exports = globalThis.fightbook;");
