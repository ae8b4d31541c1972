// What a comparison of two sources cannot know, said for each place where it matters.
import { covers, parseAddress, type ConfiguredProvider, type Instance, type Program, type SchemaSource } from "@ubx/ir";
import { entriesRead } from "@ubx/ir/internal";
import { replacementOf } from "@ubx/rules";
import type { Change, JudgedEdit } from "../changes/change.ts";
import type { Changes } from "../changes/changes.ts";
import { editsBetween, formatPath, type Doubt } from "../changes/compare.ts";
import { replaces } from "../changes/replacements.ts";
import { schemaOf, slotOf, type Slot } from "../changes/slot.ts";
import { blockDigest, blocksAlong } from "../changes/source-digest.ts";
import type { Version } from "../changes/walk.ts";
import { publicPart } from "./shown-edits.ts";
import type { Caveat } from "./stack-diff.ts";
import { isDeployed, slotOfChange } from "./unit-changes.ts";

const MOST_NAMES = 5;

function listed(names: Iterable<string>): string {
  const all = [...new Set(names)];
  return all.slice(0, MOST_NAMES).join(", ") + (all.length > MOST_NAMES ? ` and ${all.length - MOST_NAMES} more` : "");
}

const MAY_STAY: Readonly<Record<Doubt, string>> = {
  external: "comes from a lookup, a secret or another stack, and may turn out the same",
  reference: "is a reference in one version and a value in the other, which may be the same",
  unset: "comes from an input that has no value, and may turn out the same",
  opaque: "cannot be computed, and may turn out the same",
  order: "changes only by the order of a list, which is no change if the provider takes it for a set",
  unsure: "may turn out the same",
  volatile: "may turn out the same",
};

function aboutUnit(change: Change, slotOfUnit: () => Slot): Caveat[] {
  const { instance, action, edits, alike, trigger } = change;
  const found: Caveat[] = [];
  const say = (kind: Caveat["kind"], message: string, mayChange = false): number =>
    found.push({ kind, address: instance.address, message, mayChange });
  const names = (some: readonly JudgedEdit[]): string =>
    listed(some.map(({ path }) => formatPath(publicPart(path, slotOfUnit()).path)));

  if (instance.resource.npm) {
    if (action !== "no-change") say("component", "it is a TypeScript component, so its resources are not known");
    else if (change.was?.resource.npm?.version !== instance.resource.npm.version)
      say("component", "the version of its package changes, and its resources are not known", true);
    return found;
  }
  if (action === "update") {
    const unknown = edits.filter(({ effect }) => effect === "unknown");
    say("replacement", `it is not known whether a change to ${names(unknown)} replaces it`);
  }
  // One edit that is sure settles the action, whatever becomes of the others.
  const deciding = action === "replace" ? edits.filter(({ effect }) => replaces(effect)) : edits;
  const isUnset = ({ old, next, effect }: JudgedEdit): boolean =>
    effect === "replace" && (old === null || next === null);
  const [first] = deciding;
  if (first && !trigger?.isSure && deciding.every((edit) => edit.doubt ?? isUnset(edit))) {
    const why = first.doubt
      ? MAY_STAY[first.doubt]
      : "is set in one version only, and may equal what the provider chose";
    say("value", `${names(deciding.filter(({ doubt }) => doubt === first.doubt))} ${why}`);
  }

  const having = (...doubts: Doubt[]): JudgedEdit[] => alike.filter(({ doubt }) => doubt && doubts.includes(doubt));
  const [unsure, volatile] = [having("unsure", "opaque"), having("volatile")];
  const mayReplace = unsure.some(({ effect }) => effect !== "update-in-place");
  if (unsure.length > 0 && (action === "no-change" || (mayReplace && action !== "replace"))) {
    const outcome = mayReplace ? "may be replaced" : "is updated";
    say("value", `it ${outcome} if ${names(unsure)} gets a new value from a unit that changes`);
  }
  if (volatile.length > 0)
    say("always", `${names(volatile)} gets a new value at every apply, with or without this edit`);
  if (trigger && !trigger.isSure && action !== "replace")
    say("replacement", `it is replaced if ${trigger.watched} changes, which its replace_triggered_by watches`);
  return found;
}

function aboutUnexpanded(all: Changes, before: Program | undefined, after: Program | undefined): Caveat[] {
  const [earlier, later] = [new Set(all.earlier?.evaluation.unexpanded), new Set(all.later?.evaluation.unexpanded)];
  const renewed = all.changes.filter(({ action }) => action === "create" || action === "replace");
  return [...new Set([...later, ...earlier])].flatMap((address) => {
    const depth = parseAddress(address)?.length;
    const [old, next] = [before, after].map((program) => (program ? blocksAlong(program, address) : []));
    const say = (what: string): Caveat => ({
      kind: "instances",
      address,
      message: `${what}, and only a plan knows its instances`,
      mayChange: true,
    });
    const [last, lastOld] = [next?.at(-1), old?.at(-1)];
    if ((last ?? lastOld)?.resource.kind === "data") return [];
    if (!before || old?.length !== depth) return say("the block is new");
    if (!after || next?.length !== depth) return say("the block is gone");
    if (blockDigest(before, address, "whole") !== blockDigest(after, address, "whole"))
      return say("its source changes");

    const path = parseAddress(address) ?? [];
    const needed = (next ?? []).flatMap(({ resource }, at) =>
      resource.dependencies.map((other) => [...path.slice(0, at), ...(parseAddress(other) ?? [])]),
    );
    const cause = renewed.find(({ instance }) => needed.some((block) => covers(block, instance.path)));
    return cause ? say(`it depends on ${cause.instance.address}, which is new or replaced`) : [];
  });
}

/** Before Pulumi deletes an object that it has yet to create again, it deletes those that could not outlive it. */
function aboutDependents({ changes }: Changes, schemas: SchemaSource): Caveat[] {
  const inScope = ({ parent }: Instance, block: string): string => `${parent?.address} ${block}`;
  const replaced = new Map(
    changes
      .filter(({ action, instance }) => action === "replace" && instance.lifecycle.create_before_destroy !== true)
      .map(({ instance }) => [inScope(instance, instance.resource.address), instance.address]),
  );
  return changes.flatMap(({ instance, was, action }) => {
    const type = replaced.size > 0 && was && schemaOf(schemas, instance);
    if (!type || instance.resource.kind !== "unit" || ["replace", "delete", "forget"].includes(action)) return [];
    const forcing = instance.resource.props.filter(({ key }) => replacementOf(type, [key]) === "replace");
    const causes = [...entriesRead(forcing.map(({ value }) => value))].flatMap(
      (block) => replaced.get(inScope(instance, block)) ?? [],
    );
    const message = `Pulumi replaces it too if ${listed(causes)} is deleted before it is created again`;
    return causes.length > 0 ? { kind: "replacement", address: instance.address, message, mayChange: false } : [];
  });
}

/** A provider's settings reach its units in ways that only it knows: a region may replace them, and tags update them. */
function aboutProviders({ changes }: Changes, schemas: SchemaSource): Caveat[] {
  const found = new Map<string, Caveat>();
  const compared = new Map<ConfiguredProvider | undefined, Set<ConfiguredProvider | undefined>>();
  for (const { instance, was } of changes) {
    const [old, next] = [was?.providers[0], instance.providers[0]];
    const seen = compared.get(next) ?? new Set();
    if (!was || old === next || instance.resource.kind !== "unit" || seen.has(old)) continue;
    compared.set(next, seen.add(old));
    const edits = editsBetween(old?.props ?? {}, next?.props ?? {}, slotOf(schemas, []));
    const names = listed(edits.flatMap(({ path, isAlike }) => (isAlike ? [] : String(path[0]))));
    const address = (next ?? old)?.address ?? "";
    const subject = old && next && old.address !== next.address ? `units come to it from ${old.address}, and ` : "";
    const message = `${subject}a change to ${names} may update or replace the units that it serves`;
    if (names) found.set(address + message, { kind: "provider", address, message, mayChange: true });
  }
  return [...found.values()];
}

function aboutVersions(before: Program, after: Program): Caveat[] {
  const versionOf = ({ schema, providers, engine }: Program, name: string): string | undefined => {
    const found = schema.packages.find((one) => one.name === name);
    const chosen = found?.terraform_providers?.map(({ version }) => version).join(", ");
    const pinned = providers.find((provider) => provider.package === name && provider.version)?.version;
    return found && (engine === "opentofu" ? chosen : (pinned ?? found.npm?.version));
  };
  return after.schema.packages.flatMap(({ name }) => {
    const [old, next] = [versionOf(before, name), versionOf(after, name)];
    const message = `its version changes from ${old} to ${next}, which may change any unit that it serves`;
    return old && next && old !== next
      ? { kind: "provider", address: `provider.${name}`, message, mayChange: true }
      : [];
  });
}

function assumptions({ earlier, later }: Changes): Caveat[] {
  if (!earlier || !later) return [];
  const say = (kind: Caveat["kind"], names: readonly string[], sentence: (names: string) => string): Caveat[] =>
    names.length > 0 ? [{ kind, message: sentence(listed(names)), mayChange: false }] : [];
  const stacks = [...later.stacks].map((name) => `@${name}`);
  return [
    ...say("lookups", [...later.lookups], (names) => `lookups are taken to answer as they did before: ${names}`),
    ...say("stacks", stacks, (names) => `the outputs of other stacks are taken to be as they were: ${names}`),
    ...say("inputs", later.unset, (names) => `inputs that have no value are taken to be as they were: ${names}`),
  ];
}

export function aboutUntracked(files: readonly string[]): Caveat[] {
  const message = `files that git does not track are taken to be as they were: ${listed(files)}`;
  return files.length > 0 ? [{ kind: "files", message, mayChange: false }] : [];
}

export function caveatsOf(
  all: Changes,
  before: Version | undefined,
  after: Version | undefined,
  schemas: SchemaSource,
): Caveat[] {
  const [old, next] = [before?.checked.program, after?.checked.program];
  const units = all.changes.filter(({ instance }) => isDeployed(instance));
  const limit = [all.earlier, all.later]
    .flatMap((one) => one?.evaluation.failures ?? [])
    .find(({ kind }) => kind === "limit");
  return [
    ...(limit
      ? [{ kind: "instances", message: `the comparison is not whole: ${limit.message}`, mayChange: true } as const]
      : []),
    ...units.flatMap((change) => aboutUnit(change, () => slotOfChange(schemas, change))),
    ...(next?.engine.startsWith("pulumi") ? aboutDependents(all, schemas) : []),
    ...aboutUnexpanded(all, old, next),
    ...aboutProviders(all, schemas),
    ...(old && next ? aboutVersions(old, next) : []),
    ...assumptions(all),
  ];
}
