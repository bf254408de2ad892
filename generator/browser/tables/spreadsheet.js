// Writes CSV that a spreadsheet reads as written. A leading apostrophe is how spreadsheets mark text.

const BYTE_ORDER_MARK = "\uFEFF"; // Without it, Excel garbles everything beyond ASCII.
const PLAIN_NUMBER = /^(0|[1-9]\d{0,14})(\.\d+)?%?$/;
const FORMULA = /^[=+\-−@＝＋－＠]/;
// What would be turned into a date, a time, an amount or a truth value: 4-8, 1/2, 007, 1e3, (5), 3 May, 2 pm, true.
const MONTH =
  "jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|(nov|dec)(ember)?";
const CONVERTED = new RegExp(`^(?=.*\\d)([\\d\\s.,:/()%+\\-−\\p{Sc}e]|${MONTH}|[ap]m?)+$|^(true|false|#.*)$`, "iu");
const LONGEST_CONVERTED = 30;

export function toCsv(rows) {
  return BYTE_ORDER_MARK + rows.map((cells) => `${cells.map(field).join(",")}\r\n`).join("");
}

function field(text) {
  if (PLAIN_NUMBER.test(text)) return text;
  const atRisk = FORMULA.test(text) || (text.length <= LONGEST_CONVERTED && CONVERTED.test(text));
  return `"${atRisk ? "'" : ""}${text.replaceAll('"', '""')}"`;
}
