// What the browser keeps so that later visits skip unpacking and starting up: the engine's files, unpacked, and
// Python's memory with the engine imported. It only saves time, so a browser that won't keep them is no error.
const CACHE = `fightbook-python:${location.pathname}`;

export const SNAPSHOT = `snapshot-${BUILD.runtime}-${BUILD.library}`;

export async function kept(name) {
  try {
    const found = await caches.match(addressOf(name), { cacheName: CACHE });
    return found && new Uint8Array(await found.arrayBuffer());
  } catch {
    return undefined;
  }
}

/** Replaces all that is kept with what `make()` gives, by name. `make` is called at once, or not at all. */
export async function keep(make) {
  try {
    if (!globalThis.caches || location.protocol === "data:") return; // Over plain HTTP, and from disk.
    const files = make();
    await forgetAll();
    const cache = await caches.open(CACHE);
    for (const [name, bytes] of Object.entries(files)) await cache.put(addressOf(name), new Response(bytes));
  } catch {}
}

export async function forgetAll() {
  try {
    await caches.delete(CACHE);
  } catch {}
}

function addressOf(name) {
  return new URL(`unpacked/${name}`, location.href);
}
