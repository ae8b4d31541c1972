// The state that an apply of the source would have left, put together from Terraform's objects and from plans that are never applied.
import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { isMap, type Value } from "@ubx/plugin-sdk";
import { BUILT_IN_PROVIDER } from "../built-in/names.ts";
import type { ResourceChange, TofuPlan } from "../changes/tofu-plan.ts";
import type { Translation } from "../configuration/from-program.ts";
import { decodeName, isRecord, RECORD_TYPE, recordAddress } from "../names.ts";
import { OWN_PROVIDER, storedProvider } from "../state/provider-addresses.ts";
import { MANIFEST, packManifest, providerRecordName } from "../state/records.ts";
import type { StateFile, StateInstance, StateResource } from "../state/snapshot.ts";
import { markedPaths, staysSecret, storedMarks } from "./marks.ts";
import type { Match } from "./matching.ts";
import { pathsFromWorkdir, respeltPaths } from "./paths.ts";
import { commandAsRun, unknownArguments } from "./provisioners.ts";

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
    this.#addRecord(recordAddress(MANIFEST), packManifest(translation.manifest), null);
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

  #addRecord(tofuAddress: string, text: Value, marks: Value): void {
    const input = text === null ? null : { value: text, type: "string" };
    const attributes = { id: randomUUID(), input, output: input, triggers_replace: null };
    this.#add(tofuAddress, OWN_PROVIDER.name, [
      { schema_version: 0, attributes, sensitive_attributes: storedMarks(marks) },
    ]);
  }

  /** The records of the configuration that this state still lacks. */
  missingRecords(): string[] {
    const { resource = null } = this.#translation.blocks;
    const blocks = (isMap(resource) && resource[RECORD_TYPE]) || {};
    return Object.keys(blocks)
      .map((name) => `${RECORD_TYPE}.${name}`)
      .filter((address) => isRecord(address) && !this.has(address));
  }

  /** Takes the missing records whose values the plan knows. Like each method that takes from a plan, it says if there were any. */
  takeRecords({ resource_changes: changes }: TofuPlan): boolean {
    const known = changes.filter(
      ({ address, change }) =>
        isRecord(address) &&
        !this.has(address) &&
        !markedPaths(change.after_unknown).some(([name]) => name === "input"),
    );
    for (const { address, change } of known)
      this.#addRecord(address, (isMap(change.after) && change.after.input) || null, change.after_sensitive);
    return known.length > 0;
  }

  /** Records provisioners as already run. One whose arguments are not all known is taken only with `isLastChance`. */
  takeCommands({ resource_changes: changes }: TofuPlan, isLastChance: boolean): boolean {
    const before = this.#resources.size;
    for (const { address, name, change } of changes) {
      const trigger = this.#provisioners.get(decodeName(name));
      if (trigger === undefined || this.has(address) || (!isLastChance && unknownArguments(change).length > 0))
        continue;
      const instance = commandAsRun(change, trigger);
      if (instance) this.#add(address, BUILT_IN_PROVIDER.name, [instance]);
    }
    return this.#resources.size > before;
  }

  /** Takes the differences that are none to the real object: how a path is written, and that a value is now secret. */
  takeSpellings({ resource_changes: changes }: TofuPlan): boolean {
    return changes.filter((change) => this.#respell(change)).length > 0;
  }

  #respell({ address, name, deposed, change }: ResourceChange): boolean {
    const resource = this.#resources.get(address);
    const current = resource?.instances.find((instance) => !instance.deposed);
    if (!resource || !current || deposed || isRecord(address)) return false;
    const isOnlyMarked =
      change.actions.join() === "update" &&
      isDeepStrictEqual(change.before, change.after) &&
      staysSecret(change.before_sensitive, change.after_sensitive);
    const paths = respeltPaths(current.attributes, change.after, decodeName(name), this.#translation.catalog);
    const next = {
      ...current,
      attributes: { ...current.attributes, ...paths },
      ...(isOnlyMarked && { sensitive_attributes: storedMarks(change.after_sensitive) }),
    };
    resource.instances = resource.instances.map((instance) => (instance === current ? next : instance));
    return !isDeepStrictEqual(current, next);
  }

  /**
   * They decide the order of a destroy. The plan has the source's for each object that does not change. The others keep
   * Terraform's, which name whole blocks.
   */
  takeDependencies({ prior_state: prior }: TofuPlan): void {
    const blocks = new Map<string, string[]>();
    for (const { object, unit } of this.#matches)
      if (!blocks.get(object.block)?.push(unit.tofuAddress)) blocks.set(object.block, [unit.tofuAddress]);
    const matches = new Map(this.#matches.map((match) => [match.unit.tofuAddress, match]));
    const planned = new Map(
      prior?.values?.root_module.resources?.flatMap((one) => (one.deposed_key ? [] : [[one.address, one.depends_on]])),
    );
    for (const [address, resource] of this.#resources) {
      const { object, unit } = matches.get(address) ?? {};
      resource.instances = resource.instances.map((instance, at) => {
        const own = instance.deposed ? [] : (planned.get(address) ?? []);
        if (own.length > 0 || !object || !unit) return { ...instance, dependencies: own };
        const theirs = object.instances[at]?.dependencies?.flatMap((block) => blocks.get(block) ?? []) ?? [];
        const record = recordAddress(providerRecordName(unit.provider));
        return { ...instance, dependencies: [record, ...theirs.filter((other) => other !== address)] };
      });
    }
  }
}
