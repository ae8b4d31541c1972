import type { Expr, Prop, Resource, SchemaType, Type } from "@ubx/ir";
import type { Body, DataBlock, UnitBlock } from "@ubx/parser";
import { ownBlocks } from "../blocks/block-table.ts";
import {
  INVALID,
  locate,
  type BlockFacts,
  type CheckContext,
  type InstanceShape,
  type Loop,
  type Scope,
} from "../context.ts";
import { again, type Mode } from "../early/state.ts";
import { checkExpression } from "../expressions/expression.ts";
import { titleOf, type ResourceBlock } from "../scope/declarations.ts";
import type { Edge } from "../scope/dependencies.ts";
import { listOf, mapOf, nullable } from "../types/basic.ts";
import { lowerComponent } from "./component.ts";
import { withDefaultTags } from "./default-tags.ts";
import { lowerDeploy } from "./deploy.ts";
import { checkImport } from "./import.ts";
import { checkLifecycle, checkTimeouts } from "./lifecycle.ts";
import { checkDependsOn, checkLoop, checkWhen, splitBody, type SplitBody } from "./meta-arguments.ts";
import { splitCall } from "./module-arguments.ts";
import { packagesOf } from "./packages.ts";
import { checkChoices, takesProviders } from "./provider-choices.ts";
import { checkSchemaBody } from "./schema-body.ts";
import { findType } from "./schema-type.ts";
import { lowerSync } from "./sync.ts";
import { checkSecretData } from "./terraform-advice.ts";

/** What is particular to one kind of block, once its meta-arguments are taken out. */
export interface Lowered extends Pick<Resource, "props" | "module" | "npm"> {
  /** Absent for a component. */
  readonly type?: SchemaType;
  readonly shape: InstanceShape;
  readonly callee?: Scope;
  /** A second resource of the same type, which the block's own needs. */
  readonly companion?: Pick<Resource, "address" | "props">;
}

export function loweredUnit(type: SchemaType, props: readonly Prop[]): Lowered {
  return {
    type,
    props,
    shape: { kind: "schema", type, props: new Map(props.map(({ key, value }) => [key, value.type])) },
  };
}

type Own = Pick<Body, "items" | "incomplete">;

function lowerTyped(block: UnitBlock | DataBlock, own: Own, context: CheckContext): Lowered | undefined {
  const type = findType(block.kind === "UnitBlock" ? "resource" : "lookup", block.type, context);
  if (!type) {
    for (const item of own.items) if (item.kind === "Attribute") checkExpression(item.value, context);
    return undefined;
  }
  if (block.kind === "UnitBlock") checkSecretData(block, type, context);
  const place = { owner: `${titleOf(block)} (${block.type.value})`, type: type.name, path: [], at: block.header };
  const props = checkSchemaBody(own, context.scope.session.objects(type.inputs), place, context);
  return loweredUnit(type, block.kind === "UnitBlock" ? withDefaultTags(props, type, context) : props);
}

function lower(block: ResourceBlock, own: Own, facts: BlockFacts, context: CheckContext): Lowered | undefined {
  switch (block.kind) {
    case "UnitBlock":
    case "DataBlock":
      return lowerTyped(block, own, context);
    case "ComponentBlock":
      return lowerComponent(block, own, facts, context);
    case "DeployBlock":
      return lowerDeploy(block, own, context);
    case "SyncBlock":
      return lowerSync(block, own, context);
  }
}

/** What says which instances a block has. */
export interface Head {
  readonly body: SplitBody;
  readonly when: Expr | null;
  readonly loop: Loop | undefined;
  /** An instance, or a list or map of them. */
  readonly type: Type;
}

export function checkHead(block: ResourceBlock, address: string, context: CheckContext): Head {
  const own = block.kind === "ComponentBlock" ? Object.keys(ownBlocks.component.attributes) : [];
  const more = own.filter((name) => name !== "providers" || takesProviders(block, context.scope));
  const body = block.kind === "ComponentBlock" ? splitCall(block, more, context) : splitBody(block.body, more, context);
  const when = checkWhen(body.attribute("when"), context);
  const loop = checkLoop(body, address, context);
  const instance: Type = { kind: "instance", block: address };
  const type = !loop ? nullable(instance, when !== null) : loop.kind === "count" ? listOf(instance) : mapOf(instance);
  return { body, when, loop, type };
}

/** A block's place among the others. */
export interface Position {
  readonly address: string;
  readonly edges: readonly Edge[];
  readonly dependencies: readonly string[];
  /** Present if it was checked ahead of the rest. */
  readonly head?: Head;
}

/** Checks a unit, data, component, deploy or sync block, and makes its name known to the blocks after it. */
export function checkResource(block: ResourceBlock, position: Position, outer: CheckContext): Resource[] {
  const { scope, report, entry } = outer;
  const { address, edges, dependencies } = position;
  const { body, when, loop, type: bound } = position.head ?? checkHead(block, address, outer);
  const named = checkDependsOn(body.attribute("depends_on"), outer);
  // With both count and for_each it is not clear which was meant, so neither's variables are a further mistake.
  const torn = body.attribute("count") !== undefined && body.attribute("for_each") !== undefined;
  const context: CheckContext = {
    scope,
    report,
    entry,
    loop,
    names: torn
      ? (name) => (name === "each" || name === "count" ? { expr: INVALID, consumed: 0 } : undefined)
      : undefined,
  };
  const serving = edges.filter(({ to, fillsSlot }) => !fillsSlot && scope.providers.has(to));
  const [expected] =
    block.kind === "ComponentBlock" || !body.attribute("provider") ? [] : packagesOf(block, scope).known;
  const facts: BlockFacts = {
    address,
    dependsOn: [...new Set([...named, ...(scope.early.blocks.get(address)?.dependsOn ?? [])])],
    providers: [...new Set(serving.map(({ to }) => to))],
    ...checkChoices(block, expected || undefined, context),
  };
  const lowered = lower(block, body.own, facts, context);
  if (!lowered) return [];

  const { type, shape, companion, callee, ...particular } = lowered;
  if (!torn) scope.blocks.set(address, { type: bound, shape });
  const lifecycle = checkLifecycle(body.block("lifecycle"), address, type, context);
  const dependsOn = [
    ...new Set([...facts.dependsOn, ...(lifecycle.replace_triggered_by ?? []).map((one) => one.block)]),
  ];
  const resource: Resource = {
    address,
    kind: block.kind === "ComponentBlock" ? "component" : block.kind === "DataBlock" ? "data" : "unit",
    name: block.name.value,
    type: type?.name ?? "ubx_component",
    type_path: type?.path ?? ["ubx", "component"],
    ...particular,
    for_clause: loop ? { kind: loop.kind, value: loop.value } : null,
    when,
    providers: facts.providers,
    ...(facts.picks && { picks: facts.picks }),
    lifecycle,
    timeouts: checkTimeouts(body.block("timeouts"), context),
    import_id: block.kind === "UnitBlock" ? checkImport(address, context) : undefined,
    depends_on: dependsOn,
    dependencies,
    location: locate(scope.session, block.header),
  };
  const propsIn = (mode: Mode): readonly Prop[] | undefined =>
    scope.early.once(`props ${address}${mode.suffix}`, () =>
      again(context, mode, (inner) => lower(block, body.own, facts, inner)?.props),
    );
  if (!torn) scope.blocks.set(address, { type: bound, shape, resource, callee, propsIn: type && propsIn });
  if (!companion) return [resource];
  scope.blocks.set(companion.address, { type: bound, shape });
  return [
    { ...resource, ...companion },
    { ...resource, depends_on: [...dependsOn, companion.address], dependencies: [...dependencies, companion.address] },
  ];
}
