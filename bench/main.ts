// `npm run bench -- [--quick] [--runs N] [--only PATTERN]` prints Markdown tables. It exits 1 if a goal is missed.
import { availableParallelism, cpus } from "node:os";
import { parseArgs } from "node:util";
import type { Row, Runs } from "./row.ts";
import { deployRows } from "./rows/deploy.ts";
import { diffRows } from "./rows/diff.ts";
import { growthRows } from "./rows/growth.ts";
import { languageServerRow } from "./rows/language-server.ts";
import { mistakesRow } from "./rows/mistakes.ts";
import { moduleRow } from "./rows/modules.ts";
import { offlineRows } from "./rows/offline.ts";
import { openTofuRows } from "./rows/opentofu.ts";

interface Table {
  readonly heading: string;
  readonly rows: readonly Row[];
}

const TABLES: readonly Table[] = [
  {
    heading: "| Work | ubx | Against | Result | Goal |",
    rows: [mistakesRow, ...offlineRows, ...diffRows, moduleRow, ...deployRows, ...openTofuRows, languageServerRow],
  },
  { heading: "| Work | Cost | Against a tenth of it | CPU time | Goal |", rows: growthRows },
];
const FULL: Runs = { short: 21, long: 5, slowPeer: 3 };
const QUICK: Runs = { short: 7, long: 3, slowPeer: 1 };

function refuse(message: string): never {
  console.error(message);
  process.exit(1);
}

const { values } = parseArgs({
  options: { quick: { type: "boolean" }, runs: { type: "string" }, only: { type: "string", default: "" } },
});
if (values.runs !== undefined && !/^[1-9]\d*$/.test(values.runs)) refuse("--runs takes a whole number, from 1");
const count = Number(values.runs);
const runs: Runs = count ? { short: count, long: count, slowPeer: count } : values.quick ? QUICK : FULL;
const allRows = TABLES.flatMap(({ rows }) => rows);
// As a pattern, `validate-1000` would also choose `validate-10000`.
const named = allRows.find(({ name }) => name === values.only);
const isChosen = (row: Row): boolean =>
  named ? row === named : !row.isOnRequest && new RegExp(values.only).test(row.name);
if (!allRows.some(isChosen)) refuse(`--only matches none of: ${allRows.map(({ name }) => name).join(", ")}`);

console.log(
  `Node ${process.versions.node} on ${availableParallelism()} cores of ${cpus()[0]?.model}. Medians of ${runs.short} runs ` +
    `for short commands, ${runs.long} for long ones, and ${runs.slowPeer} for \`tofu\` on AWS and on 10,000 resources.`,
);
for (const { heading, rows } of TABLES.filter((table) => table.rows.some(isChosen))) {
  console.log(`\n${heading}\n| --- | --- | --- | --- | --- |`);
  for (const row of rows.filter(isChosen)) {
    for (const { work, ours, peer, result, goal, isReached } of await row.measure(runs)) {
      console.log(`| ${[work, ours, peer, result, isReached ? goal : `${goal}: **missed**`].join(" | ")} |`);
      if (!isReached) process.exitCode = 1;
    }
  }
}
