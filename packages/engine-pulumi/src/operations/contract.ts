// Pulumi runs the program again to apply it. This is what a plan keeps, so that the apply takes the same steps.
import { createHash } from "node:crypto";
import { lstatSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import { evaluate, formatAddress } from "@ubx/ir";
import type { Change } from "@ubx/plugin-sdk/engine";
import { isCovered, withDependentInstances } from "@ubx/plugin-sdk/rules";
import type { RunRecord, Sighting } from "../changes/run-record.ts";
import {
  AWAITED,
  declarationKey,
  OTHER_STACK,
  secretSource,
  type Approval,
  type Reading,
  type Registration,
} from "../child/protocol.ts";
import { isRecord, isSpecial, partsOf } from "../properties.ts";
import { parseUrn } from "../state/urn.ts";
import type { Declarations } from "./declarations.ts";
import type { Preparation } from "./preparation.ts";

export interface Contract {
  readonly changes: readonly Change[];
  readonly readings: readonly Reading[];
  readonly givenOutputs: Preparation["givenOutputs"];
  readonly approvals: ReadonlyMap<string, readonly Approval[]>;
  /** By URN, the objects that the plan has read, and that the apply cannot take from state as it is. */
  readonly sightings: ReadonlyMap<string, Sighting>;
  /** Whether the files that Pulumi or a provider reads by itself have been touched since. */
  filesHaveChanged(): boolean;
}

/** The answers that cannot depend on a step of this very plan. Any other is read again, once that step is done. */
function reusable(
  readings: readonly Reading[],
  { program, evaluation: { instances } }: Declarations,
  changes: readonly Change[],
): Reading[] {
  const sources = new Set([OTHER_STACK, AWAITED]);
  // The evaluator asks only for the secrets whose paths are not Pending.
  if (readings.length > 0)
    evaluate(program, { secret: (backend, name) => void sources.add(secretSource(backend, name)) });

  const changed = new Set(changes.map(({ address }) => address));
  const changing = instances.filter(({ address, resource }) =>
    resource.kind === "unit"
      ? changed.has(address)
      : !resource.module && changes.some((change) => isCovered(change.address, [address])),
  );
  const waiting = new Set(
    [...withDependentInstances(instances, changing)].flatMap(({ resource }) =>
      resource.kind === "data" ? resource.type : [],
    ),
  );
  for (const { kind, name, token } of program.schema.types)
    if (kind === "lookup" && token && !waiting.has(name)) sources.add(token);
  return readings.filter(({ source }) => sources.has(source));
}

function approvalsOf({ registrations, steps }: RunRecord, { book, operation }: Preparation): Contract["approvals"] {
  const approvals = new Map<string, Approval[]>();
  const approve = (key: string, approval: Approval): unknown =>
    approvals.get(key)?.push(approval) ?? approvals.set(key, [approval]);
  const targets = operation.target && new Set(operation.target);
  for (const { urn, key, inputs } of registrations) {
    const address = formatAddress(book.after(urn));
    const step = steps.get(urn);
    const isHeld = (!step || step.op === "same" || step.op === "update") && targets?.has(urn) !== false;
    const changing = [
      ...(step?.diffs ?? []),
      ...Object.keys(step?.detailedDiff ?? {}).map((at) => at.split(/[.[]/)[0] ?? ""),
    ];
    approve(key, isHeld ? { address, inputs, changing } : { address });
  }
  // A TypeScript component may register a part only once a value is known. A preview then takes that part as deleted.
  for (const [urn, { op, type }] of steps)
    if (op === "delete")
      approve(declarationKey(type, parseUrn(urn).name), { address: formatAddress(book.before(urn)) });
  return approvals;
}

const assetPaths = (value: unknown): string[] =>
  isRecord(value) && isSpecial(value) && typeof value.path === "string"
    ? [value.path]
    : partsOf(value).flatMap(assetPaths);

function filesOf({ key, inputs }: Registration): string[] {
  const isChart = key.startsWith("kubernetes:helm.sh/") && typeof inputs.chart === "string";
  return [...assetPaths(inputs), ...(isChart ? [String(inputs.chart)] : [])];
}

function stampOf(file: string): string {
  if (!lstatSync(file, { throwIfNoEntry: false })?.isDirectory()) {
    const status = statSync(file, { throwIfNoEntry: false });
    return `${status?.size} ${status?.ctimeMs}`;
  }
  const names = readdirSync(file).filter((name) => name !== ".ubx");
  const stamps = names.map((name) => `${name}/${stampOf(path.join(file, name))}`);
  return createHash("sha256").update(stamps.join()).digest("hex");
}

export interface Previewed {
  readonly changes: readonly Change[];
  readonly record: RunRecord;
  /** Those of this preview, and of any refresh before it. */
  readonly sightings: ReadonlyMap<string, Sighting>;
}

/** `directory` is where the program runs. */
export function contractOf(
  { changes, record, sightings }: Previewed,
  prepared: Preparation,
  directory: string,
): Contract {
  const ignoring = new Set(record.updatedWhileIgnoring.map((urn) => record.steps.get(urn)?.old?.urn ?? urn));
  const files = [...new Set(record.registrations.flatMap(filesOf))];
  const stamp = (): string => files.map((file) => stampOf(path.resolve(directory, file))).join();
  const stamped = stamp();
  return {
    changes,
    readings: [
      ...(prepared.operation.program.readings ?? []),
      ...reusable(record.readings, prepared.declarations, changes),
    ],
    givenOutputs: prepared.givenOutputs,
    approvals: approvalsOf(record, prepared),
    sightings: new Map([...sightings].filter(([urn, { isAsStored }]) => !isAsStored || ignoring.has(urn))),
    filesHaveChanged: () => stamp() !== stamped,
  };
}
