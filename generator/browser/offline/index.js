// Keeps the whole book on the device, says when it is there, and moves to a new version all at once.
import { el, elementOf, engine, onPage, pause, siteUrl, tool, whenIdle } from "../core/index.js";
import { holdRoller, SAVES_DATA } from "./data-saver.js";
import { holdUpdates } from "./held-updates.js";
import { toast } from "./toast.js";

// The build sets this when it writes the service worker. A preview and a portable folder have none.
const VERSION = globalThis.FIGHTBOOK_VERSION;
const WORKER = siteUrl("sw.js");
const ICON = siteUrl("assets/fightbook/icon-192.png");
const TAKEOVER_MS = 1000;
const FIRST_ROLL_MS = 1000;
const NOT_SAVED = "Not saved for offline use.";
const workers = serviceWorkers();
let status = [];
let outdated = false;

if (VERSION) {
  document.head.append(
    el("link", { rel: "manifest", href: siteUrl("manifest.webmanifest") }),
    el("link", { rel: "apple-touch-icon", href: ICON }),
  );
}

if (SAVES_DATA && !isOurs(workers?.controller)) holdRoller(VERSION);

if (VERSION && workers) {
  onPage(() => say(...status));
  if (isOurs(workers.controller)) keepOffline();
  else if (SAVES_DATA) offer("Data saver is on, so this book is not stored.", "Save for offline use", keepOffline);
  else afterEngine(keepOffline); // On a first visit, the roller has the connection to itself.
}

function serviceWorkers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined; // Site data is blocked.
  }
}

function isOurs(worker) {
  return worker?.scriptURL === WORKER;
}

function afterEngine(task) {
  const watching = new AbortController();
  engine.watch(() => {
    if (engine.state === "loading") return;
    watching.abort();
    setTimeout(whenIdle, FIRST_ROLL_MS, task); // A roll may be waiting.
  }, watching.signal);
}

async function keepOffline() {
  const hadCopy = isOurs(workers.controller);
  if (hadCopy) await sayWhetherSaved(workers.controller);
  workers.addEventListener("controllerchange", controllerChanged);
  let registration;
  try {
    await holdUpdates(WORKER, SAVES_DATA);
    registration = await workers.register(WORKER, { updateViaCache: "none" });
  } catch {
    if (!hadCopy) say(NOT_SAVED); // The book still works online.
    return;
  }
  if (!registration) return;
  registration.addEventListener("updatefound", () => follow(registration));
  // Nothing is under way on a page that has only just loaded, so there is no need to ask.
  if (registration.waiting) updateTo(registration.waiting);
  else if (registration.installing) follow(registration);
  else if (!hadCopy && registration.active) sayWhetherSaved(registration.active);

  // An installed book may stay open for weeks.
  const look = () => document.hidden || lookForUpdate(registration);
  document.addEventListener("visibilitychange", look);
  addEventListener("online", look);
  if (hadCopy) whenIdle(look);
}

async function sayWhetherSaved(worker) {
  if (await ask(worker, "saved?")) return say("Ready offline");
  say(`${NOT_SAVED} Without a connection, you may get an older version.`);
  if (!SAVES_DATA) ask(worker, "save").then((isSaved) => isSaved && say("Ready offline"));
}

function follow(registration) {
  const worker = registration.installing;
  const first = !registration.active;
  if (first) say("Saving for offline use…");
  worker.onstatechange = () => {
    if (worker.state === "redundant" && first) say(`${NOT_SAVED} Reload to try again.`);
    else if (worker.state === "redundant" && SAVES_DATA) offerDownload(registration);
    else if (worker.state === "redundant") say("A new version is not saved yet. This is the older one.");
    if (worker.state === "installed" && !first) offerUpdate(worker);
    if (worker.state === "installed") worker.onstatechange = null;
  };
}

function offerDownload(registration) {
  offer("Ready offline. Data saver is holding back a new version.", "Download it", async () => {
    say("Ready offline. Downloading the new version…");
    await holdUpdates(WORKER, false);
    await registration.update().catch(() => offerDownload(registration));
  });
}

/**
 * Chromium puts off a takeover for minutes if it coincides with a request, and tries again at any navigation.
 * A hidden frame provides one. Reloading the page would too, but could load it from two versions.
 */
async function updateTo(worker) {
  worker.postMessage("take over");
  await pause(TAKEOVER_MS);
  while (worker.state === "installed") {
    const frame = document.body.appendChild(el("iframe", { src: ICON, hidden: true }));
    await pause(TAKEOVER_MS);
    frame.remove();
  }
}

async function offerUpdate(worker) {
  const isSaved = await ask(worker, "saved?");
  say(
    isSaved
      ? "Ready offline. A new version is waiting."
      : "A new version is waiting, but is not saved for offline use.",
  );
  const update = () => {
    dismiss(); // A page that is of the new version already is not reloaded.
    updateTo(worker);
  };
  const dismiss = toast("A new version of the book is ready.", { label: "Update", run: update });
}

async function controllerChanged() {
  if (!isOurs(workers.controller) || outdated) return;
  if ((await ask(workers.controller, "version")) === VERSION) {
    await sayWhetherSaved(workers.controller);
    if (await ask(workers.controller, "saved?")) toast("This book now works offline.");
    if (SAVES_DATA) engine.start(); // The engine was downloaded with the book.
  } else {
    outdated = true;
    location.reload(); // From here on it would be given files of another version.
  }
}

function ask(worker, question) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(question, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

async function lookForUpdate(registration) {
  try {
    await registration.update();
  } catch {
    // Without this, an address that now has a preview or another site would show the stored book for ever.
    const answer = await fetch(WORKER, { method: "HEAD", cache: "no-store" }).catch(() => null);
    const isOtherFile = answer?.ok && !answer.headers.get("Content-Type")?.includes("script");
    if (!isOtherFile && ![404, 410].includes(answer?.status)) return;
    await registration.unregister();
    say("");
    toast("This stored copy is out of date.", { label: "Reload", run: () => location.reload() });
  }
}

function offer(text, label, onclick) {
  say(`${text} `, elementOf(tool(label, onclick)));
}

function say(...content) {
  status = content;
  document.querySelector("[data-offline-status]")?.replaceChildren(...content);
}
