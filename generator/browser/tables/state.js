// A table's state lives in the page's query, so that it can be bookmarked, shared and returned to.

/** How many maneuvers `pick` may name. */
export const MOST_PICKS = 4;
/** Marks an entry of the history whose address was written from the reader's own stats, and so still follows them. */
export const OWN = "tables.own";

export function stateOf(key) {
  return new URLSearchParams(location.search).get(key) ?? "";
}

/** An empty value takes its key out of the address. */
export function setState(values) {
  const url = new URL(location.href);
  for (const [key, value] of Object.entries(values)) {
    if (value) url.searchParams.set(key, value);
    else url.searchParams.delete(key);
  }
  url.search = url.search.replaceAll("%2C", ",");
  if (url.href !== location.href) history.replaceState(history.state, "", url);
}
