// The Python engine, in a Web Worker that starts once and lives until the tab is reloaded.
import { abandonLoads, loadData, siteUrl } from "./load.js";

const STALLED_AFTER_MS = 20_000; // Without any sign of life from the worker.
const changes = new EventTarget();
const queue = [];
let current = null;
let worker = null;
let sent = new Set(); // The programs and games that the worker has.
let watchdog;

export const engine = {
  /** "idle", "loading", "ready" or "failed". After `hold()` it is "held", and "wanted" once a request waits for it. */
  state: "idle",
  /** From 0 to 1 while loading. */
  progress: 0,
  /** What to tell the user once it has failed. */
  problem: "",

  /** Keeps requests from starting the engine. They wait for `start()`. */
  hold() {
    setState("held", 0);
  },

  /** Starts the engine before it is needed, unless it is held. */
  warmUp() {
    if (engine.state === "idle") engine.start();
  },

  /** Starts the engine even if it is held, or starts it again after a failure. */
  start() {
    if (engine.state === "loading" || engine.state === "ready") return;
    sent = new Set();
    setState("loading", 0);
    expectLife();
    try {
      startWorker();
    } catch (error) {
      fail(error);
    }
  },

  /**
   * Calls `listener()` when the state or the progress changes, until `signal` aborts.
   * @param {() => void} listener
   * @param {AbortSignal} [signal]
   */
  watch(listener, signal) {
    changes.addEventListener("change", () => listener(), { signal });
  },
};

/**
 * Answers a request of engine/worker.py, starting the engine if need be. A `program`, like each of
 * `programs`, is given as "system/id", and a `game` by its id.
 * A value that the rules refuse rejects with an error named "RollError", whose `field` names the input at fault.
 * `background` requests let others go first. One whose `signal` aborts before its turn rejects with "AbortError".
 * @param {Record<string, any>} request
 * @param {{background?: boolean, signal?: AbortSignal}} [options]
 * @returns {Promise<any>}
 */
export function ask(request, { background = false, signal } = {}) {
  return new Promise((resolve, reject) => {
    queue.push({ request, background, signal, resolve, reject });
    if (engine.state === "held" || engine.state === "wanted") return setState("wanted", 0);
    engine.start();
    unsent(request).catch(() => {}); // Starts the downloads. The request's turn will report a failure.
    next();
  });
}

/** All that can be rolled in a system, by id: each one's `program`, and its `form` with default inputs. */
export async function loadRollers(system) {
  const data = await loadData(`rollers/${system}`);
  const { rollers, pieces } = data;
  const programs = pieces ? Object.values(rollers).map(({ program }) => program) : [];
  const holders = programs.flatMap(({ inputs, steps, names, outcomes }) => [inputs, steps, names, outcomes]);
  for (const holder of [...holders, ...(pieces ?? []).map(({ steps }) => steps ?? [])]) {
    for (const [key, number] of Object.entries(holder)) holder[key] = pieces[number];
  }
  delete data.pieces; // They are put back only once.
  return rollers;
}

async function next() {
  if (current || engine.state !== "ready" || !queue.length) return;
  const urgent = queue.findIndex((job) => !job.background);
  const [job] = queue.splice(Math.max(urgent, 0), 1);
  current = job;
  expectLife();
  try {
    job.signal?.throwIfAborted();
    const lessons = await unsent(job.request);
    if (current !== job) return;
    worker.postMessage(JSON.stringify({ ...job.request, ...lessons }));
    const { program, programs = [], game } = job.request;
    for (const name of [program, ...programs, game]) sent.add(name);
  } catch (error) {
    if (current === job) finish().reject(error);
  }
}

/** The rules that a request names and the worker has yet to learn. */
async function unsent({ program, programs = [], game }) {
  const isNew = (name) => name && !sent.has(name);
  const [learn, learn_game, ...others] = await Promise.all([
    isNew(program) ? loadProgram(program) : undefined,
    isNew(game) ? loadData(`game/${game}`) : undefined,
    ...programs.filter(isNew).map(async (address) => [address, await loadProgram(address)]),
  ]);
  return { learn, learn_game, learn_all: others.length ? Object.fromEntries(others) : undefined };
}

async function loadProgram(address) {
  const [system, id] = address.split("/");
  const rollable = (await loadRollers(system))[id];
  if (!rollable) throw Object.assign(new Error("That roll is no longer in the book."), { name: "RollError" });
  return rollable.program;
}

function finish() {
  const job = current;
  current = null;
  clearTimeout(watchdog);
  next();
  return job;
}

function startWorker() {
  if (location.protocol === "file:") {
    // A page on disk may start a worker only from a data: address, and that worker can't read files: it is sent them.
    loadData("engine").then(({ script, files }) => {
      if (engine.state === "loading" && !worker) listenTo(`data:text/javascript;base64,${script}`, { files });
    }, fail);
  } else {
    listenTo(siteUrl("assets/fightbook/engine/worker.js"), {});
  }
}

function listenTo(address, greeting) {
  worker = new Worker(address, { type: "module" });
  worker.onerror = (event) => fail(event.message ?? "The worker's script did not load.");
  worker.onmessage = ({ data }) => receive(data);
  worker.postMessage({ ...greeting, maxTouchPoints: navigator.maxTouchPoints });
}

function receive(message) {
  if (typeof message === "string") {
    const { result, error } = JSON.parse(message);
    if (error) finish().reject(Object.assign(new Error(error.message), { name: "RollError", field: error.field }));
    else finish().resolve(result);
  } else if (message.failed) {
    fail(message.failed);
  } else if (message.ready) {
    clearTimeout(watchdog);
    setState("ready", 1);
    next();
  } else {
    expectLife();
    setState("loading", message.progress);
  }
}

function expectLife() {
  clearTimeout(watchdog);
  watchdog = setTimeout(() => {
    abandonLoads();
    fail("It stalled.");
  }, STALLED_AFTER_MS);
}

function fail(cause) {
  if (engine.state === "failed") return;
  console.warn("The roller stopped:", cause);
  clearTimeout(watchdog);
  worker?.terminate();
  worker = null;
  const jobs = [current, ...queue.splice(0)];
  current = null;
  engine.problem = explanation();
  setState("failed", 0);
  for (const job of jobs) job?.reject(new Error(engine.problem));
}

function explanation() {
  if (engine.state === "ready") return "The roller stopped working.";
  if (location.protocol === "file:") return "The roller could not load. Opened from disk, it needs a portable build.";
  return "The roller could not load. Check your connection.";
}

function setState(state, progress) {
  Object.assign(engine, { state, progress });
  changes.dispatchEvent(new Event("change"));
}
