// @ts-check

/** The oldest browsers that the site is for. esbuild rewrites syntax for them; scripts/compatibility checks the rest. */
export const TARGETS = { chrome: "112", firefox: "121", safari: "16.4", ios: "16.4" };

export const ESBUILD_TARGET = Object.entries(TARGETS).map(([browser, version]) => browser + version);
