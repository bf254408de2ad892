// The service worker. The site build puts `SITE` before this script: its version, and each file's SHA-256 by path.
// One version's files are stored whole before any is served, so pages never mix two versions. A version that can't be
// stored is read from the host, and the last stored one stays for when there is no connection.
import { updatesAreHeld } from "../offline/held-updates.js";

const FAMILY = `fightbook-site:${registration.scope}:`;
const CACHE = FAMILY + SITE.version;
const AT_ONCE = 6;
const DIGEST = "Fightbook-Digest";
const SAVED = addressOf(".saved"); // Stored last. No file of a site has a hidden name.

/** The connection has failed, or the host is in the middle of an upload. */
class TryLater extends Error {}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(takeOver()));

addEventListener("message", (event) => {
  const reply = (answer) => event.ports[0].postMessage(answer);
  if (event.data === "take over") skipWaiting();
  if (event.data === "version") reply(SITE.version);
  if (event.data === "saved?") event.waitUntil(isSaved().then(reply));
  if (event.data === "save") event.waitUntil(saveLate().then(reply));
});

addEventListener("fetch", (event) => {
  const path = event.request.method === "GET" && sitePath(event.request.url);
  if (path && Object.hasOwn(SITE.files, path)) event.respondWith(answer(path, event));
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

function stored(address, cacheName = CACHE) {
  return caches.match(address, { cacheName });
}

async function isSaved() {
  return Boolean(await stored(SAVED));
}

async function answer(path, event) {
  if (await isSaved()) return (await stored(addressOf(path))) ?? fetch(event.request);
  const { request, clientId, resultingClientId } = event;
  const isNewPage = request.mode === "navigate";
  const [older] = await olderNames();
  // A page, and any worker that it starts, keeps to the version that it opened in.
  const olderReader = (id) => addressOf(`.reader/${id}`);
  const fromOlder = async () => {
    if (resultingClientId) await (await caches.open(older)).put(olderReader(resultingClientId), new Response());
    return (await stored(addressOf(path), older)) ?? absent(path);
  };
  if (isNewPage) return fetch(request).catch(() => (older ? fromOlder() : absent(path)));
  return older && (await stored(olderReader(clientId), older)) ? fromOlder() : fetch(request);
}

function absent(path) {
  const what = path.endsWith(".pdf") ? "PDFs need a connection." : "This page is not stored on this device.";
  const page = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Offline</title>
<body style="font:1.1rem/1.5 system-ui;margin:2rem"><h1>You are offline</h1><p>${what}
<p><a href="${registration.scope}">Back to the book</a>`;
  return new Response(page, { status: 503, headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/** A worker that fails here leaves the last one serving its book. So a fault that may never pass must not fail it. */
async function install() {
  if (registration.active && (await updatesAreHeld(location.href))) throw new TryLater("The data saver is on.");
  try {
    await storeAll();
  } catch (error) {
    if (error instanceof TryLater || !registration.active) throw error;
  }
}

/** Tries again to store a version that was installed unsaved. Resolves to whether it is saved now. */
async function saveLate() {
  try {
    await storeAll();
    await dropOlder();
    return true;
  } catch {
    return false;
  }
}

async function storeAll() {
  const cache = await caches.open(CACHE);
  const family = await Promise.all((await familyNames()).map((name) => caches.open(name)));
  const waiting = Object.keys(SITE.files);
  const storeSome = async () => {
    while (waiting.length) {
      const path = waiting.pop();
      const copies = await Promise.all(family.map((each) => each.match(addressOf(path))));
      const unchanged = copies.find((copy) => copy?.headers.get(DIGEST) === SITE.files[path]);
      await cache.put(addressOf(path), unchanged ?? (await downloaded(path, copies)));
    }
  };
  try {
    await Promise.all(Array.from({ length: AT_ONCE }, storeSome));
  } finally {
    waiting.length = 0;
  }
  await cache.put(SAVED, new Response());
}

/** Rejects unless the host gives this version's file. `copies` are the file as earlier versions had it. */
async function downloaded(path, copies) {
  let file = await fetched(path, "force-cache");
  if (file.digest !== SITE.files[path]) file = await fetched(path, "reload");
  // A new response, because a page can't be answered with one that was redirected.
  const headers = { "Content-Type": file.type, [DIGEST]: file.digest };
  if (file.digest === SITE.files[path]) return new Response(file.body, { headers });
  if (copies.some((copy) => copy?.headers.get(DIGEST) === file.digest)) throw new TryLater(`${path} is still old.`);
  throw new Error(`The host has altered ${path}, or lacks it.`);
}

async function fetched(path, cache) {
  try {
    const response = await fetch(addressOf(path), { cache });
    const body = await response.arrayBuffer();
    const digest = btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", body))));
    return { body, digest, type: response.headers.get("Content-Type") ?? "" };
  } catch {
    throw new TryLater("The connection has failed.");
  }
}

async function takeOver() {
  await dropOlder();
  await clients.claim();
}

/** Until this version is saved, the oldest copy stays: later ones were never finished. */
async function dropOlder() {
  if (registration.installing || registration.waiting) return; // One of the caches is that newer worker's.
  for (const name of (await olderNames()).slice((await isSaved()) ? 0 : 1)) await caches.delete(name);
}

async function olderNames() {
  return (await familyNames()).filter((name) => name !== CACHE);
}

async function familyNames() {
  return (await caches.keys()).filter((name) => name.startsWith(FAMILY));
}
