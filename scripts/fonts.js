// The book's two typefaces: WOFF2 for the site and TTF for the PDFs.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PACKAGES, writeAsset } from "./files.js";

const FAMILIES = { "source-serif": "SourceSerif4", "source-sans": "SourceSans3" };
const STYLES = ["Regular", "It", "Semibold", "SemiboldIt", "Bold", "BoldIt"];

export const FONT_PACKAGES = Object.keys(FAMILIES);

export function copyFonts() {
  for (const [npmPackage, family] of Object.entries(FAMILIES)) {
    const copy = (from, to) => writeAsset(`fonts/${to}`, readFileSync(join(PACKAGES, npmPackage, from)));
    copy("LICENSE.md", `${family}-LICENSE.txt`);
    for (const style of STYLES) {
      copy(`WOFF2/TTF/${family}-${style}.ttf.woff2`, `${family}-${style}.woff2`);
      copy(`TTF/${family}-${style}.ttf`, `${family}-${style}.ttf`);
    }
  }
}
