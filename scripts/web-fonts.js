// The site's fonts. Each face is cut up, so that a reader fetches accents and other alphabets only where they are used.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import subsetFont from "subset-font";
import { ASSETS, writeAsset } from "./files.js";

const FOLDER = "web-fonts";
// The fonts' licence forbids a cut copy the name Source. One of the same length can be written over it.
const [RESERVED_NAME, OWN_NAME] = ["Source", "Tatami"];
const NAMING_IDS = [1, 3, 4, 6, 16]; // In the name table. The others include the notices, which stay as they are.
const FAMILIES = { SourceSerif4: `${OWN_NAME} Serif`, SourceSans3: `${OWN_NAME} Sans` };
const STYLES = { Regular: ["normal", "400"], It: ["italic", "400"], Semibold: ["normal", "600 900"] };
const SIGNS = "2013-2014,2018-2019,201C-201D,2022,2026,2039-203A,2190-2193,2212,2264-2265";
// Each cut's style sheet and characters. Where the ranges overlap, browsers take the later one.
const CUTS = {
  more: ["fonts.css", "100-24F,2B0-36F,370-52F,1E00-1EFF,2000-2BFF"],
  latin: ["fonts.css", `20-7E,A0-FF,14D,16B,${SIGNS}`],
  plain: ["english.css", `20-7E,A0,A9,B0-B1,B7,BC-BE,D7,F7,${SIGNS}`],
};
const OPTIONS = {
  targetFormat: "woff2",
  keepFeatures: ["kern", "liga", "ccmp", "mark", "tnum", "pnum"],
  preserveNameIds: [13, 14], // The licence.
  noHinting: true,
};

export async function cutWebFonts() {
  const sheets = { "fonts.css": [], "english.css": [] };
  const names = new Set(Object.keys(sheets));
  for (const [file, family] of Object.entries(FAMILIES)) {
    for (const [style, [slant, weight]] of Object.entries(STYLES)) {
      const font = renamed(readFileSync(join(ASSETS, `fonts/${file}-${style}.ttf`)));
      for (const [cut, [sheet, ranges]] of Object.entries(CUTS)) {
        const digest = createHash("sha256")
          .update(font)
          .update(JSON.stringify([ranges, OPTIONS]))
          .digest("hex");
        const name = `${family.replace(" ", "")}-${style}-${cut}-${digest.slice(0, 8)}.woff2`;
        names.add(name);
        if (!existsSync(join(ASSETS, FOLDER, name))) {
          writeAsset(`${FOLDER}/${name}`, await subsetFont(font, characters(ranges), OPTIONS));
        }
        sheets[sheet].push(
          `@font-face{font-family:"${family}";font-style:${slant};font-weight:${weight};font-display:swap;` +
            `src:url(fonts/${name});unicode-range:U+${ranges.replaceAll(",", ",U+")}}\n`,
        );
      }
    }
  }
  for (const [sheet, rules] of Object.entries(sheets)) writeAsset(`${FOLDER}/${sheet}`, rules.join(""));
  for (const name of readdirSync(join(ASSETS, FOLDER))) {
    if (!names.has(name)) rmSync(join(ASSETS, FOLDER, name), { force: true });
  }
}

/** Changes a TrueType font in place. Cutting it works out the checksums again. */
function renamed(font) {
  const table = font.readUInt32BE(font.indexOf("name", 12) + 8);
  const strings = table + font.readUInt16BE(table + 4);
  const [before, after] = [RESERVED_NAME, OWN_NAME].map((name) => Buffer.from(name, "utf16le").swap16());
  for (let index = 0; index < font.readUInt16BE(table + 2); index++) {
    const [id, length, offset] = [6, 8, 10].map((field) => font.readUInt16BE(table + 6 + 12 * index + field));
    const text = font.subarray(strings + offset, strings + offset + length);
    if (NAMING_IDS.includes(id) && text.includes(before)) after.copy(text, text.indexOf(before));
  }
  return font;
}

function characters(ranges) {
  return ranges
    .split(",")
    .flatMap((range) => {
      const [first, last = first] = range.split("-").map((hex) => Number.parseInt(hex, 16));
      return Array.from({ length: last - first + 1 }, (_, offset) => String.fromCodePoint(first + offset));
    })
    .join("");
}
