// Writes tables/*/provider.tsv by asking the real providers. Name some of them (`aws google`) to write only theirs.
//   --opentofu FOLDER  a conda environment that has the providers; without it, one is installed
//   --answers FOLDER   keeps the providers' answers, so that the next run asks only what is new
//   --types PATTERN    probes only the Terraform types that match, for a quick trial; the table then holds only those
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { openRegistry } from "@ubx/schema";
import { installOpenTofu, TERRAFORM_PROVIDERS } from "../../schema/scripts/providers.ts";
import type { Limits, TypeLimits } from "../src/limits/limits.ts";
import { rowKey } from "../src/limits/tables.ts";
import { readStored, store } from "./probe/answers.ts";
import { inferAttribute } from "./probe/attributes.ts";
import { QUALIFIED_NAMES } from "./probe/corpus.ts";
import { Interview } from "./probe/interview.ts";
import { lineage, ubxPath } from "./probe/places.ts";
import { executableIn, Provider, type Schemas } from "./probe/provider.ts";
import { findRelations } from "./probe/relations.ts";
import { Tally } from "./probe/tally.ts";
import { forEachType, probedTypes } from "./probe/types.ts";
import { writeRows } from "./write-rows.ts";

const { values: options, positionals: chosen } = parseArgs({
  options: { opentofu: { type: "string" }, answers: { type: "string" }, types: { type: "string" } },
  allowPositionals: true,
});
const scratch = mkdtempSync(path.join(tmpdir(), "ubx-probe-"));
const registry = openRegistry();

async function inferType(interview: Interview, qualified: readonly string[], tally: Tally): Promise<TypeLimits> {
  const relations = await findRelations(interview, tally);
  const named = interview.outline.places.filter(({ field }) => field);
  const attributes = await Promise.all(
    named.map(async (place): Promise<[string, Limits]> => {
      return [ubxPath(lineage(place)), await inferAttribute(interview, place, qualified, tally)];
    }),
  );
  interview.save();
  return {
    attributes: Object.fromEntries(attributes.filter(([, limits]) => Object.keys(limits).length > 0)),
    relations,
  };
}

function summary(rows: ReadonlyMap<string, TypeLimits>, kind: string): string {
  const own = [...rows].flatMap(([key, row]) => (key.startsWith(kind) ? row : []));
  const attributes = own.flatMap((row) => Object.keys(row.attributes));
  const relations = own.flatMap((row) => row.relations);
  return `${own.length} ${kind} types with ${attributes.length} limited attributes and ${relations.length} relations`;
}

async function probe(provider: Provider, name: string, version: string): Promise<void> {
  const folder = path.join(options.answers ?? scratch, `${name}-${version}`);
  const schemaFile = path.join(folder, "schemas");
  const schemas = readStored<Schemas>(schemaFile) ?? store(schemaFile, await provider.schemas());
  const rows = new Map<string, TypeLimits>();
  const tallies: Tally[] = [];
  await forEachType(probedTypes(registry, name, schemas), options.types, async ({ kind, type, terraform, outline }) => {
    const interview = new Interview(provider, kind, terraform, outline(), path.join(folder, kind, terraform));
    const tally = new Tally();
    const row = await inferType(interview, QUALIFIED_NAMES[name] ?? [], tally);
    if (Object.keys(row.attributes).length + row.relations.length > 0) rows.set(rowKey(type), row);
    tallies.push(tally);
    console.error(`${kind} ${terraform}: ${interview.calls} calls`);
    for (const note of tally.notes) console.error(`  missed ${terraform}.${note}`);
  });
  const sum = (count: "candidates" | "thrownOut" | "refused" | "missed"): number =>
    tallies.reduce((total, tally) => total + tally[count], 0);
  writeRows(registry.package(name)?.name ?? name, "provider", rows);
  console.log(`${name}: ${summary(rows, "resource")}; ${summary(rows, "lookup")}`);
  console.log(`${name}: ${sum("thrownOut")} of ${sum("candidates")} candidate rules were thrown out`);
  console.log(`${name}: the rules miss ${sum("missed")} of the ${sum("refused")} values that were refused`);
}

try {
  const prefix = options.opentofu ?? installOpenTofu(scratch);
  for (const { name, version } of TERRAFORM_PROVIDERS) {
    // ubx's Kubernetes types have the API's shapes, and not the provider's.
    if (name === "kubernetes" || name === "helm" || (chosen.length > 0 && !chosen.includes(name))) continue;
    const provider = new Provider(executableIn(prefix, name, version));
    await probe(provider, name, version).finally(() => provider.stop());
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
