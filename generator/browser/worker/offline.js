// The service worker. The site build puts `SITE` before this script: its version, and each file's SHA-256 by path.
// One version's files are stored whole before any is served, so pages never mix two versions.
import { updatesAreHeld } from "../offline/held-updates.js";

const FAMILY = `fightbook-site:${registration.scope}:`;
const CACHE = FAMILY + SITE.version;
const AT_ONCE = 6;
const DIGEST = "Fightbook-Digest";

addEventListener("install", (event) => event.waitUntil(storeAll()));
addEventListener("activate", (event) => event.waitUntil(takeOver()));

addEventListener("message", ({ data, ports }) => {
  if (data === "take over") skipWaiting();
  if (data === "version") ports[0].postMessage(SITE.version);
});

addEventListener("fetch", (event) => {
  const path = event.request.method === "GET" && sitePath(event.request.url);
  if (path && Object.hasOwn(SITE.files, path)) event.respondWith(stored(path, event.request));
  else if (path && Object.hasOwn(SITE.files, `${path}/index.html`)) event.respondWith(toFolder(event.request.url));
  else if (path && event.request.mode === "navigate") event.respondWith(fetch(event.request).catch(() => absent(path)));
});

function sitePath(address) {
  if (!address.startsWith(registration.scope)) return null;
  try {
    const path = decodeURIComponent(address.slice(registration.scope.length).split(/[?#]/)[0]);
    if (path === "" || path.endsWith("/")) return `${path}index.html`;
    return Object.hasOwn(SITE.files, `${path}.html`) ? `${path}.html` : path; // Some hosts drop the ending.
  } catch {
    return null;
  }
}

/** A host adds a folder's missing slash, without which the page's relative links would miss. */
function toFolder(address) {
  const url = new URL(address);
  url.pathname += "/";
  return Response.redirect(url);
}

function addressOf(path) {
  return registration.scope + path.split("/").map(encodeURIComponent).join("/");
}

async function stored(path, request) {
  return (await caches.match(addressOf(path), { cacheName: CACHE })) ?? fetch(request);
}

function absent(path) {
  const what = path.endsWith(".pdf") ? "PDFs need a connection." : "This page is not part of the book.";
  const page = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Offline</title>
<body style="font:1.1rem/1.5 system-ui;margin:2rem"><h1>You are offline</h1><p>${what}
<p><a href="${registration.scope}">Back to the book</a>`;
  return new Response(page, { status: 503, headers: { "Content-Type": "text/html; charset=utf-8" } });
}

async function storeAll() {
  if (registration.active && (await updatesAreHeld(location.href))) throw new Error("The data saver is on.");
  const cache = await caches.open(CACHE);
  const family = await Promise.all((await familyNames()).map((name) => caches.open(name)));
  const waiting = Object.keys(SITE.files);
  const storeSome = async () => {
    while (waiting.length) {
      const path = waiting.pop();
      await cache.put(addressOf(path), (await unchanged(path, family)) ?? (await downloaded(path)));
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, storeSome));
}

async function unchanged(path, family) {
  for (const cache of family) {
    const response = await cache.match(addressOf(path));
    if (response?.headers.get(DIGEST) === SITE.files[path]) return response;
  }
  return null;
}

/** Rejects unless the host gives this version's file, as it may not while a new one is being uploaded. */
async function downloaded(path) {
  const integrity = `sha256-${SITE.files[path]}`;
  const response = await fetch(addressOf(path), { integrity, cache: "force-cache" }).catch(() =>
    fetch(addressOf(path), { integrity, cache: "reload" }),
  );
  // A new response, because a page can't be answered with one that was redirected.
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "", [DIGEST]: SITE.files[path] };
  return new Response(response.body, { headers });
}

async function takeOver() {
  const newerOnItsWay = registration.installing || registration.waiting;
  for (const name of await familyNames()) if (name !== CACHE && !newerOnItsWay) await caches.delete(name);
  await clients.claim();
}

async function familyNames() {
  return (await caches.keys()).filter((name) => name.startsWith(FAMILY));
}
