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
