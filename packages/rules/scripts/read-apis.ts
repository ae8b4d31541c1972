// Writes tables/aws/{api,arn,actions,lists}.tsv from public descriptions of AWS's APIs.
//   --sources FOLDER  a folder that an earlier run installed the sources in, or an empty one to keep them in
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { openRegistry } from "@ubx/schema";
import { rowKey } from "../src/limits/tables.ts";
import { readActions } from "./apis/actions.ts";
import { readLists } from "./apis/lists.ts";
import { limitsFromModels } from "./apis/models.ts";
import { ServiceSpec } from "./apis/service-spec.ts";
import { installSources } from "./apis/sources.ts";
import { resourcesOf } from "./replacement/tree.ts";
import { writeRows } from "./write-rows.ts";

const { values: options } = parseArgs({ options: { sources: { type: "string" } } });
const folder = options.sources ?? mkdtempSync(path.join(tmpdir(), "ubx-apis-"));
try {
  const sources = installSources(folder);
  const registry = openRegistry();
  const types = resourcesOf(registry, "aws");
  const spec = new ServiceSpec(sources);
  const limits = limitsFromModels(registry, types, sources, spec);
  const services = new Map(
    types.flatMap((type) =>
      [spec.arnService(type)].flatMap((service) => (service ? [[rowKey(type), service] as const] : [])),
    ),
  );
  const actions = readActions(sources);
  writeRows("aws", "api", limits);
  writeRows("aws", "arn", services);
  writeRows("aws", "actions", actions);
  writeRows("aws", "lists", readLists(sources, [...actions.keys()]));
  const attributes = [...limits.values()].flatMap((row) => Object.keys(row)).length;
  console.log(
    `${limits.size} of ${types.length} types have ${attributes} limited attributes, and ${services.size} an ARN`,
  );
} finally {
  if (!options.sources) rmSync(folder, { recursive: true, force: true });
}
