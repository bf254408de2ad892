// @ts-check

/**
 * Aborts when the first of these does. `AbortSignal.any` would need Safari 17.4.
 * @param {...AbortSignal} signals
 */
export function anySignal(...signals) {
  const any = new AbortController();
  for (const signal of signals) {
    if (signal.aborted) any.abort(signal.reason);
    else signal.addEventListener("abort", () => any.abort(signal.reason), { signal: any.signal });
  }
  return any.signal;
}

/**
 * For work that a newer run makes pointless. Each call of the result aborts the signal that the last call gave, and
 * gives a new one, which also aborts with any of `outer`.
 * @param {...AbortSignal} outer
 */
export function restartable(...outer) {
  let latest = new AbortController();
  return () => {
    latest.abort();
    latest = new AbortController();
    return anySignal(latest.signal, ...outer);
  };
}
