// The SDK of most providers takes an unknown collection for one that is not set. If the provider may also fill it in, as it
// does a VPC endpoint's route_table_ids, it plans no change. A workspace's plan would then lack a step that its apply needs.
import { isList, isMap, type Value } from "@ubx/plugin-sdk";
import { AWAITED_OUTPUT } from "../configuration/outside.ts";
import type { Body } from "../configuration/writing.ts";
import { holdsMark } from "../state/marked.ts";
import type { ResourceChange, TofuPlan } from "./tofu-plan.ts";

const fieldsOf = (value: Value = null): Body => (isMap(value) ? value : {});

function readsAwaitedOutput(code: Value, locals: Body): boolean {
  const texts = new Set([JSON.stringify(code)]);
  for (const text of texts) {
    if (text.includes(AWAITED_OUTPUT)) return true;
    for (const [, name = ""] of text.matchAll(/\blocal\.([\w-]+)/g)) texts.add(JSON.stringify(locals[name] ?? null));
  }
  return false;
}

function isIgnored(name: string, block: Body): boolean {
  const { ignore_changes: ignored = [] } = fieldsOf(block.lifecycle);
  return ignored === "all" || (isList(ignored) && ignored.some((path) => /^\w+/.exec(String(path))?.[0] === name));
}

/** The collections of a unit that read an awaited output, and that the provider has planned as if they were known. */
function hiddenUpdates({ change, mode, type, name }: ResourceChange, blocks: Body): string[] {
  if (mode !== "managed" || !change.actions.every((action) => action === "no-op" || action === "update")) return [];
  const block = fieldsOf(fieldsOf(fieldsOf(blocks.resource)[type])[name]);
  const unknown = fieldsOf(change.after_unknown);
  return Object.entries(fieldsOf(change.after)).flatMap(([key, value]) =>
    (isList(value) || isMap(value)) &&
    !holdsMark(unknown[key]) &&
    !isIgnored(key, block) &&
    readsAwaitedOutput(block[key] ?? null, fieldsOf(blocks.locals))
      ? [key]
      : [],
  );
}

function withHiddenUpdate(resource: ResourceChange, blocks: Body): ResourceChange {
  const hidden = hiddenUpdates(resource, blocks);
  if (hidden.length === 0) return resource;
  const marks = { ...fieldsOf(resource.change.after_unknown), ...Object.fromEntries(hidden.map((key) => [key, true])) };
  return { ...resource, change: { ...resource.change, actions: ["update"], after_unknown: marks } };
}

/** Makes each collection unknown that reads an output which another stack is yet to change. `blocks` is the configuration. */
export function withAwaitedOutputs(plan: TofuPlan, blocks: Body): TofuPlan {
  return { ...plan, resource_changes: plan.resource_changes.map((resource) => withHiddenUpdate(resource, blocks)) };
}

/** The configuration, in which whatever reads such a collection awaits it too. OpenTofu has given those its old value. */
export function withAwaitingReaders<Blocks extends Body>(plan: TofuPlan, blocks: Blocks): Blocks {
  const stale = new Set(
    plan.resource_changes.flatMap((resource) =>
      hiddenUpdates(resource, blocks).map((key) => `${resource.address}.${key}`),
    ),
  );
  const text = JSON.stringify(blocks).replace(/\b\w+\.[\w-]+\.\w+/g, (read) =>
    stale.has(read) ? AWAITED_OUTPUT : read,
  );
  return JSON.parse(text) as Blocks;
}
