import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const PACKAGES = join(ROOT, "node_modules");
export const ASSETS = join(ROOT, "generator/fightbook/assets");

/** Replaces a file in one step, so that a site build or a second asset build never reads half of it. */
export function writeAsset(name, content) {
  const path = join(ASSETS, name);
  if (existsSync(path) && readFileSync(path).equals(Buffer.from(content))) return;
  mkdirSync(dirname(path), { recursive: true });
  const draft = join(ASSETS, `.${randomUUID()}`);
  writeFileSync(draft, content);
  renameSync(draft, path);
}
