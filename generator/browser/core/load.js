// Data and bundles are classic scripts, the only files that a page opened from disk may load.
const root = new URL("../../", document.currentScript.src);
const loads = new Map();

/** The absolute address of a path that is relative to the site's root. */
export function siteUrl(path) {
  return new URL(path, root).href;
}

/** The JSON that the build registered under this name. */
export async function loadData(name) {
  return (await loadScript(`data/${name}`)).data;
}

/** The exports of an area's lazy.js. */
export async function loadBundle(area) {
  await loadScript(area);
  return globalThis.fightbook.bundles[area];
}

/** Forgets the loads that are still under way, so that asking again starts afresh. */
export function abandonLoads() {
  for (const load of loads.values()) load.abandon();
}

function loadScript(name) {
  if (!loads.has(name)) {
    const script = document.createElement("script");
    const load = {};
    load.done = new Promise((resolve, reject) => {
      load.abandon = () => {
        loads.delete(name);
        reject(new Error("Part of the site could not be loaded. Check your connection."));
      };
      script.onerror = () => load.abandon();
      script.onload = () => {
        load.abandon = () => {};
        resolve(script);
      };
    }).finally(() => script.remove());
    script.src = siteUrl(`assets/fightbook/${name.split("/").map(encodeURIComponent).join("/")}.js`);
    document.head.append(script);
    loads.set(name, load);
  }
  return loads.get(name).done;
}
