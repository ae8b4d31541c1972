// OpenTofu's state file, decrypted. It exists only in memory.
import { createHash } from "node:crypto";
import { EngineError, type StackOutput, type Value } from "@ubx/plugin-sdk";
import { isCovered } from "@ubx/plugin-sdk/rules";
import * as z from "zod";
import { decodeName, isRecord } from "../names.ts";
import { unwrapLongNumbers, wrapLongNumbers } from "./long-numbers.ts";
import { providerName } from "./provider-addresses.ts";
import {
  EMPTY_MANIFEST,
  MANIFEST,
  parseProviderRecord,
  parseRecord,
  providerRecordName,
  unpackManifest,
  type Manifest,
  type ProviderRecord,
} from "./records.ts";

// Each object is loose, because the state commands write back what they have read.
const step = z.looseObject({ value: z.unknown() });

export const storedInstance = z.looseObject({
  attributes: z.custom<Readonly<Record<string, Value>>>(),
  sensitive_attributes: z.array(z.array(step)).optional(),
  dependencies: z.array(z.string()).optional(),
  deposed: z.string().optional(),
  /** `tainted`, if its creation failed part of the way. */
  status: z.string().optional(),
});

export const storedResource = z.looseObject({
  mode: z.string(),
  type: z.string(),
  name: z.string(),
  provider: z.string(),
  instances: z.array(storedInstance),
});

/** Every output is one of these, so that null, secrecy and each character of a text survive. */
export const outputValue = z.object({ secret: z.boolean(), json: z.string() });

const stateFile = z.looseObject({
  version: z.literal(4),
  serial: z.number(),
  lineage: z.string(),
  outputs: z.record(z.string(), z.looseObject({ value: outputValue })),
  resources: z.array(storedResource),
});
export type StateFile = z.infer<typeof stateFile>;
export type StateResource = z.infer<typeof storedResource>;
export type StateInstance = z.infer<typeof storedInstance>;

export type Marks = NonNullable<StateInstance["sensitive_attributes"]>;

export type Path = readonly (string | number)[];

export interface StoredUnit {
  readonly address: string;
  readonly tofuAddress: string;
  /** `aws`, or with an alias `aws.east`. */
  readonly provider: string;
  readonly attributes: Readonly<Record<string, Value>>;
  readonly secretPaths: readonly Path[];
  /** OpenTofu's addresses of all that it needs, directly or not. */
  readonly dependencies: readonly string[];
}

export interface Snapshot {
  /** For editing, and then for `stateText`. Absent if the environment was never deployed. */
  readonly file: StateFile | undefined;
  readonly units: readonly StoredUnit[];
  /** Of units and lookups. */
  readonly providersInUse: ReadonlySet<string>;
  readonly providers: ReadonlyMap<string, ProviderRecord>;
  readonly manifest: Manifest;
  readonly outputs: readonly Required<StackOutput>[];
}

function pathOf(steps: readonly z.infer<typeof step>[]): Path {
  const path: (string | number)[] = [];
  for (const { value } of steps) {
    const key = typeof value === "object" && value !== null && "value" in value ? value.value : value;
    // An element of a set has no key, so the whole set counts.
    if (typeof key !== "string" && typeof key !== "number") break;
    path.push(key);
  }
  return path;
}

export const stateText = (file: StateFile): string => unwrapLongNumbers(JSON.stringify(file));

export function snapshotOf(text: string): Snapshot {
  const wrapped = wrapLongNumbers(text);
  const file = text.trim() === "" ? undefined : parseRecord(stateFile, () => text);
  const all = file?.resources ?? [];
  const foreign = all.filter(({ type, name }) => !isRecord(`${type}.${name}`));
  const records = new Map(
    all.flatMap(({ type, name, instances: [one] }): [string, string][] => {
      const input = isRecord(`${type}.${name}`) ? one?.attributes.input : undefined;
      const { value } = z.object({ value: z.string() }).safeParse(input).data ?? {};
      return value === undefined ? [] : [[decodeName(name), value]];
    }),
  );
  const prefix = providerRecordName("");
  const manifest = records.get(MANIFEST);
  return {
    file: wrapped === text ? file : parseRecord(stateFile, () => wrapped),
    units: foreign.flatMap(({ mode, type, name, provider, instances }) => {
      const one = instances.find(({ deposed }) => !deposed) ?? instances[0];
      if (mode !== "managed" || !one) return [];
      return {
        address: decodeName(name),
        tofuAddress: `${type}.${name}`,
        provider: providerName({ type, provider }),
        attributes: one.attributes,
        secretPaths: (one.sensitive_attributes ?? []).map(pathOf),
        dependencies: one.dependencies ?? [],
      };
    }),
    providersInUse: new Set(foreign.map(providerName)),
    providers: new Map(
      [...records]
        .filter(([name]) => name.startsWith(prefix))
        .map(([name, json]) => [name.slice(prefix.length), parseProviderRecord(json)]),
    ),
    manifest: manifest === undefined ? EMPTY_MANIFEST : unpackManifest(manifest),
    outputs: Object.entries(file?.outputs ?? {}).map(([name, { value }]) => ({
      name: outputName(name),
      secret: value.secret,
      value: JSON.parse(value.json) as Value,
    })),
  };
}

/** An identifier cannot start as an encoded name may. */
export const OUTPUT_PREFIX = "output_";
export const outputName = (tofuName: string): string => decodeName(tofuName.slice(OUTPUT_PREFIX.length));

export const isDeployed = ({ units, outputs }: Snapshot): boolean => units.length + outputs.length > 0;

export function fingerprint({ file }: Snapshot): string {
  // Some backends store an empty state during the first plan.
  const isPlaceholder = file?.serial === 1 && file.resources.length + Object.keys(file.outputs).length === 0;
  return createHash("sha256")
    .update(file && !isPlaceholder ? `${file.lineage} ${file.serial}` : "")
    .digest("hex");
}

/** What the targets cover, or with none everything. Each must cover something. */
export function targeted<Unit extends { readonly address: string }>(
  units: readonly Unit[],
  targets: readonly string[],
): readonly Unit[] {
  const idle = targets.find((target) => !units.some(({ address }) => isCovered(address, [target])));
  if (idle !== undefined)
    throw new EngineError(`${idle} matches no resource`, "`ubx state list` shows what is deployed");
  return targets.length === 0 ? units : units.filter(({ address }) => isCovered(address, targets));
}
