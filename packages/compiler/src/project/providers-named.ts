import { hasErrors } from "@ubx/diagnostics";
import type { SchemaSource } from "@ubx/ir";
import type { Block } from "@ubx/parser";
import type { CompileOptions, Findings } from "../api.ts";
import { withComponents } from "../host/blocks-within.ts";
import type { Lock } from "../lock/lock-file.ts";
import { Reader } from "../reading/reader.ts";
import { written, type Requirement } from "../versions/requirements.ts";
import { placeInWorkspace } from "../workspace/placement.ts";
import { chosenEngine } from "./engine.ts";
import { listEnvironments } from "./list-environments.ts";
import { openStack } from "./open-stack.ts";
import { readSources, requirementsIn } from "./stack-sources.ts";

export interface NamedProviders {
  /** Those of the directory's own stack and environment come first. */
  readonly requirements: readonly Requirement[];
  /** The other providers that stacks on Pulumi name, each with the constraints that are written for it. */
  readonly sdks: ReadonlyMap<string, ReadonlySet<string>>;
  /** Of each stack that has an error which may hide or spoil a requirement. */
  readonly doubts: readonly Findings[];
}

/** The provider that a block names, itself or by a type that ubx lacks, and then its version constraint. */
function providerIn(block: Block, schemas: SchemaSource): [name: string, ...constraints: string[]][] {
  if (block.kind === "ProviderBlock") {
    const versions = written([block], "version").map(({ text }) => text);
    return [[schemas.package(block.name.value)?.name ?? block.name.value, ...versions]];
  }
  if (block.kind !== "UnitBlock" && block.kind !== "DataBlock") return [];
  const { value: type } = block.type;
  return schemas.type(block.kind === "UnitBlock" ? "resource" : "lookup", type) ? [] : [[type.replace(/_.*/, "")]];
}

/** The providers that any environment names: of the directory's stack, and with `all` of each that shares its `ubx.lock`. */
export function providersNamed(
  given: CompileOptions,
  lock: Lock | undefined,
  schemas: SchemaSource,
  stacksWanted: "own" | "all",
): NamedProviders {
  const { reader, workspace, member } = placeInWorkspace({ ...given, allowEmpty: true });
  const options = { ...given, cache: reader.cache, allowEmpty: true };
  // A workspace's own directory stands for all its stacks.
  const members = member && stacksWanted === "own" ? [] : (workspace?.members ?? []);
  const others = members.filter(({ label }) => label !== member?.label);
  const stacks = [options, ...others.map(({ directory, label }) => ({ ...options, directory, stack: label }))];
  const requirements = new Map<string, Requirement>();
  const sdks = new Map<string, Set<string>>();
  const doubts: Findings[] = [];
  for (const stack of stacks) {
    const opened = [stack, ...listEnvironments(stack).map((environment) => ({ ...stack, environment }))].map((one) =>
      openStack(one),
    );
    for (const one of opened) {
      const files = readSources(one);
      const parsed = files.sources.flatMap((source) => (source ? one.reader.parse(source) : []));
      for (const { diagnostics } of parsed) diagnostics.forEach(one.reader.report);
      const chosen = requirementsIn(one, files, schemas);
      const own = parsed.flatMap(({ file }) => file.blocks);
      const { binding } = chosenEngine(one, lock).manifest;
      // What is wrong in a component is for a compile to say, so it goes to another reader.
      const apart = { ...one, reader: new Reader({ ...stack, directory: one.reader.directory }) };
      const context = { stack: apart, options: { ...stack, offline: !given.modules }, lock, schemas, binding };
      const blocks = binding === "pulumi" ? withComponents(own, context) : [];
      for (const [name, ...constraints] of blocks.flatMap((block) => providerIn(block, schemas)))
        if (!chosen.some((other) => other.name === (schemas.package(name)?.terraform ?? name)))
          sdks.set(name, new Set([...(sdks.get(name) ?? []), ...constraints]));
      for (const found of chosen) {
        const key = JSON.stringify([found.name, found.source, found.constraint]);
        if (!requirements.has(key)) requirements.set(key, found);
      }
    }
    const doubtful = opened.find(({ reader }) => hasErrors(reader.diagnostics));
    if (doubtful) doubts.push(doubtful.reader.findings());
  }
  return { requirements: [...requirements.values()], sdks, doubts };
}
