// Writes tables/*/replacement.tsv for AWS, random and TLS, by asking the real providers, and for Google. It reads
// provider.tsv. Name some providers (`aws google`) to write only theirs.
//   --opentofu FOLDER       a conda environment that has the providers; without it, one is installed
//   --magic-modules FOLDER  a checkout of GoogleCloudPlatform/magic-modules, which Google's table needs
//   --types PATTERN         plans only the Terraform types that match, for a quick trial
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import type { SchemaType } from "@ubx/ir";
import { openRegistry } from "@ubx/schema";
import { installOpenTofu, TERRAFORM_PROVIDERS } from "../../schema/scripts/providers.ts";
import { configuration } from "./probe/places.ts";
import { decodeSchema, executableIn, Provider } from "./probe/provider.ts";
import { forEachType, probedTypes } from "./probe/types.ts";
import { readMagicModules } from "./replacement/google.ts";
import { planReplacements } from "./replacement/plans.ts";
import { resourcesOf, writeReplacements, type Source } from "./replacement/tree.ts";

const { values: options, positionals: chosen } = parseArgs({
  options: { opentofu: { type: "string" }, "magic-modules": { type: "string" }, types: { type: "string" } },
  allowPositionals: true,
});
const registry = openRegistry();
const isChosen = (name: string): boolean => chosen.length === 0 || chosen.includes(name);

/** With these, a provider starts without asking its cloud anything. */
const SETTINGS: Readonly<Record<string, object>> = {
  aws: {
    region: "us-east-1",
    access_key: "test",
    secret_key: "test",
    skip_credentials_validation: true,
    skip_requesting_account_id: true,
    skip_metadata_api_check: "true",
    max_retries: 1,
  },
  random: {},
  tls: {},
};

async function fromPlans(provider: Provider, name: string): Promise<Map<SchemaType, Source>> {
  const schemas = await provider.schemas();
  const unset = configuration({ block: decodeSchema(schemas.provider), places: [] }, new Map());
  await provider.configure({ ...unset, ...SETTINGS[name] });
  const sources = new Map<SchemaType, Source>();
  const resources = probedTypes(registry, name, schemas).filter(({ kind }) => kind === "resource");
  await forEachType(resources, options.types, async (probed) => {
    const verdicts = await planReplacements(provider, probed);
    sources.set(probed.type, (way) => verdicts.get(way.map((field) => field.name).join(".")));
    console.error(`${probed.terraform}: ${verdicts.size} attributes`);
  });
  return sources;
}

function fromMagicModules(checkout: string | undefined): Map<SchemaType, Source> {
  if (!checkout) throw new Error("Google's table needs --magic-modules");
  const types = readMagicModules(checkout);
  const sourceOf =
    ({ terraform = "" }: SchemaType): Source =>
    (way) =>
      types.get(terraform)?.get(way.map((field) => field.terraform).join("."));
  return new Map(resourcesOf(registry, "gcp").map((type) => [type, sourceOf(type)]));
}

const scratch = mkdtempSync(path.join(tmpdir(), "ubx-probe-"));
try {
  if (isChosen("google")) writeReplacements(registry, "gcp", fromMagicModules(options["magic-modules"]));
  let prefix = options.opentofu;
  for (const { name, version } of TERRAFORM_PROVIDERS) {
    if (!(name in SETTINGS) || !isChosen(name)) continue;
    const provider = new Provider(executableIn((prefix ??= installOpenTofu(scratch)), name, version));
    writeReplacements(registry, name, await fromPlans(provider, name).finally(() => provider.stop()));
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
