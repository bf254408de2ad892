// Python's memory with the engine imported, kept in the browser so that later visits skip starting up.
// It only saves time, so a browser that won't keep it is no error.
const CACHE = `fightbook-python:${location.pathname}`;

export async function keptSnapshot() {
  try {
    const kept = await caches.match(key(), { cacheName: CACHE });
    return kept && new Uint8Array(await kept.arrayBuffer());
  } catch {
    return undefined;
  }
}

export async function keepSnapshot(make) {
  try {
    const [address, memory] = [key(), make()];
    await forgetSnapshots();
    await (await caches.open(CACHE)).put(address, new Response(memory));
  } catch {}
}

export function forgetSnapshots() {
  return caches.delete(CACHE);
}

function key() {
  return new URL(`snapshot-${BUILD.digest}`, location.href);
}
