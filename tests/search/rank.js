// Ranks queries as the search box does. In: {index, queries: [[query, system being read]]}. Out: ten results each.
import { json } from "node:stream/consumers";
import { Ranking } from "../../generator/browser/search/ranking.js";

const { index, queries } = await json(process.stdin);
const ranking = new Ranking(index);
await ranking.ready;
const brief = ({ entry, section, sentence }) => ({ url: entry.url, anchor: section?.anchor, sentence });
console.log(JSON.stringify(queries.map(([query, here]) => ranking.search(query, here).slice(0, 10).map(brief))));
