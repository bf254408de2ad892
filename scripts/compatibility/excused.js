// @ts-check

/**
 * Features that a target lacks, and why the site may use them all the same. One covers the features under it in
 * MDN's data. `in` limits it to the file that has the fallback.
 * @type {Record<string, {why: string, in?: string}>}
 */
export const EXCUSED = {
  "api.HTMLElement.hidePopover": { in: "site/back.js", why: "It is called only on an open popover." },
  "api.HTMLElement.showPopover": { in: "site/back.js", why: "It is called only on a popover that was open." },
  "api.Window.beforeunload_event": { in: "site/back.js", why: "The view is also noted after each scroll and tap." },
  "api.Window.requestIdleCallback": { in: "core/page.js", why: "A timer takes its place." },
  "css.at-rules.media.scripting": { why: "With scripts off, the Roll buttons stay on show." },
  "css.at-rules.page": { why: "The sheet prints with the browser's margins." },
  "css.properties.break-after.avoid": { why: "A printed heading may end a page." },
  "css.properties.cursor": { why: "A phone has no cursor." },
  "css.properties.forced-color-adjust": { why: "Safari never forces colours." },
  "css.properties.print-color-adjust.exact": { why: "esbuild adds the prefix that Chrome needs." },
  "css.properties.scrollbar-width": { why: "The scroll bar has its usual width." },
  "css.properties.text-wrap": { why: "Lines break in the usual way." },
  "css.properties.zoom": { why: "Trees stay at their size for a phone." },
  "css.selectors.popover-open": { in: "site/frame.css", why: "The menu goes under the page." },
};
