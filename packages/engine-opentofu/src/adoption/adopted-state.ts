// The state that an apply of the source would have left, put together from Terraform's objects and from plans that are never applied.
import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { isMap, type Value } from "@ubx/plugin-sdk";
import { BUILT_IN_PROVIDER } from "../built-in/names.ts";
import type { ResourceChange, TofuPlan } from "../changes/tofu-plan.ts";
import type { Translation } from "../configuration/from-program.ts";
import { decodeName, isRecord, RECORD_TYPE, recordAddress } from "../names.ts";
import type { PlanFile } from "../state/plan-file.ts";
import { OWN_PROVIDER, storedProvider } from "../state/provider-addresses.ts";
import { MANIFEST, packManifest, providerRecordName } from "../state/records.ts";
import type { Marks, StateFile, StateInstance, StateResource } from "../state/snapshot.ts";
import { markedPaths, staysSecret } from "./marks.ts";
import type { Match } from "./matching.ts";
import { pathsFromWorkdir, respeltPaths } from "./paths.ts";
import { commandAsRun, unknownArguments } from "./provisioners.ts";
import { retyped } from "./retyping.ts";

export interface ReadPlan extends PlanFile {
  readonly plan: TofuPlan;
}

/** Two plans may give the same marks in another order. */
const inOrder = (marks: Marks = []): Marks =>
  marks.toSorted((one, other) => (JSON.stringify(one) < JSON.stringify(other) ? -1 : 1));

export class AdoptedState {
  readonly #translation: Translation;
  readonly #matches: readonly Match[];
  /** By address, the value of each one's trigger. */
  readonly #provisioners: ReadonlyMap<string, Value>;
  readonly #lineage = randomUUID();
  /** By OpenTofu's address. */
  readonly #resources = new Map<string, StateResource>();

  constructor(translation: Translation, matches: readonly Match[], provisioners: ReadonlyMap<string, Value>) {
    this.#translation = translation;
    this.#matches = matches;
    this.#provisioners = provisioners;
    this.#addRecord(recordAddress(MANIFEST), packManifest(translation.manifest));
    // The record of a validation holds nothing.
    for (const [address, block] of this.#missingRecords())
      if (isMap(block) && block.input === undefined) this.#addRecord(address, null);
    for (const { object, unit } of matches) {
      const instances = object.instances.map(({ attributes, ...instance }) => ({
        ...instance,
        attributes: { ...attributes, ...pathsFromWorkdir(attributes, unit.address, translation.catalog) },
        dependencies: [],
      }));
      this.#add(unit.tofuAddress, unit.provider, instances);
    }
  }

  has(tofuAddress: string): boolean {
    return this.#resources.has(tofuAddress);
  }

  file(outputs: StateFile["outputs"] = {}): StateFile {
    return { version: 4, serial: 1, lineage: this.#lineage, outputs, resources: [...this.#resources.values()] };
  }

  #add(tofuAddress: string, provider: string, instances: StateInstance[]): void {
    const [type = "", name = ""] = tofuAddress.split(".");
    const stored = storedProvider(this.#translation.providers, provider);
    this.#resources.set(tofuAddress, { mode: "managed", type, name, provider: stored, instances });
  }

  #addRecord(tofuAddress: string, text: Value, marks: Marks = []): void {
    const input = text === null ? null : { value: text, type: "string" };
    const attributes = { id: randomUUID(), input, output: input, triggers_replace: null };
    this.#add(tofuAddress, OWN_PROVIDER.name, [{ schema_version: 0, attributes, sensitive_attributes: marks }]);
  }

  /** The records of the configuration that this state still lacks, each with its block. */
  #missingRecords(): (readonly [string, Value])[] {
    const { resource = null } = this.#translation.blocks;
    const blocks = (isMap(resource) && resource[RECORD_TYPE]) || {};
    return Object.entries(blocks)
      .map(([name, block]) => [`${RECORD_TYPE}.${name}`, block] as const)
      .filter(([address]) => isRecord(address) && !this.has(address));
  }

  /** The records of providers' settings that only a plan can still give. */
  missingRecords(): string[] {
    return this.#missingRecords().map(([address]) => address);
  }

  /** Takes the records whose values the plan knows. Like the next two methods, it says whether a new plan could differ. */
  takeRecords({ plan, marks }: ReadPlan): boolean {
    const before = this.#resources.size;
    for (const { address, change } of plan.resource_changes) {
      const { actions, after, after_unknown: unknown } = change;
      const isKnown = !markedPaths(unknown).some(([name]) => name === "input");
      if (isRecord(address) && actions.join() !== "no-op" && isKnown && isMap(after))
        this.#addRecord(address, after.input ?? null, marks.get(address));
    }
    // One that holds a token may change with every plan.
    return this.#resources.size > before;
  }

  /** Records provisioners as already run. One whose arguments are not all known is taken only with `isLastChance`. */
  takeCommands({ plan, marks }: ReadPlan, isLastChance: boolean): boolean {
    const before = this.#resources.size;
    for (const { address, name, change } of plan.resource_changes) {
      const trigger = this.#provisioners.get(decodeName(name));
      if (trigger === undefined || this.has(address) || (!isLastChance && unknownArguments(change).length > 0))
        continue;
      const instance = commandAsRun(change, trigger);
      if (instance)
        this.#add(address, BUILT_IN_PROVIDER.name, [{ ...instance, sensitive_attributes: marks.get(address) }]);
    }
    return this.#resources.size > before;
  }

  /** Takes the differences that are none to the real object: how a path or a type is written, and that a value is now secret. */
  takeSpellings({ plan, marks }: ReadPlan): boolean {
    return plan.resource_changes.filter((change) => this.#respell(change, marks.get(change.address))).length > 0;
  }

  #respell(planned: ResourceChange, marks: Marks | undefined): boolean {
    const { address, name, deposed, change } = planned;
    const resource = this.#resources.get(address);
    const current = resource?.instances.find((instance) => !instance.deposed);
    if (!resource || !current || deposed || isRecord(address)) return false;
    const isOnlyMarked =
      change.actions.join() === "update" &&
      isDeepStrictEqual(change.before, change.after) &&
      markedPaths(change.after_unknown).length === 0 &&
      staysSecret(change.before_sensitive, change.after_sensitive);
    const paths = respeltPaths(current.attributes, change.after, decodeName(name), this.#translation.catalog);
    const next = isOnlyMarked
      ? { ...current, sensitive_attributes: inOrder(marks) }
      : retyped({ ...current, attributes: { ...current.attributes, ...paths } }, planned);
    resource.instances = resource.instances.map((instance) => (instance === current ? next : instance));
    return !isDeepStrictEqual(current, next);
  }

  /**
   * Takes each object as its provider has upgraded it, which a targeted run needs, and its dependencies, which decide the order
   * of a destroy. An object that will change keeps Terraform's, which name whole blocks.
   */
  takeObjects(read: readonly StateResource[]): void {
    const blocks = new Map<string, string[]>();
    for (const { object, unit } of this.#matches)
      if (!blocks.get(object.block)?.push(unit.tofuAddress)) blocks.set(object.block, [unit.tofuAddress]);
    const matches = new Map(this.#matches.map((match) => [match.unit.tofuAddress, match]));
    const objects = new Map(read.map(({ mode, type, name, instances }) => [`${mode} ${type}.${name}`, instances]));
    for (const [address, resource] of this.#resources) {
      const { object, unit } = matches.get(address) ?? {};
      resource.instances = resource.instances.map((given, at) => {
        const instance = objects.get(`managed ${address}`)?.find(({ deposed }) => deposed === given.deposed) ?? given;
        if (isRecord(address)) return { ...given, dependencies: instance.dependencies };
        if (instance.dependencies?.length || !object || !unit) return instance;
        const theirs = object.instances[at]?.dependencies?.flatMap((block) => blocks.get(block) ?? []) ?? [];
        const record = recordAddress(providerRecordName(unit.provider));
        return { ...instance, dependencies: [record, ...theirs.filter((other) => other !== address)] };
      });
    }
  }
}
