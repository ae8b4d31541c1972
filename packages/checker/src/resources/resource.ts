import type { Prop, Resource, SchemaType, Type } from "@ubx/ir";
import type { Body, DataBlock, UnitBlock } from "@ubx/parser";
import { ownBlocks } from "../blocks/block-table.ts";
import { INVALID, locate, type CheckContext, type InstanceShape } from "../context.ts";
import { checkExpression } from "../expressions/expression.ts";
import { titleOf, type ResourceBlock } from "../scope/declarations.ts";
import type { Edge } from "../scope/dependencies.ts";
import { listOf, mapOf, nullable } from "../types/basic.ts";
import { lowerComponent } from "./component.ts";
import { withDefaultTags } from "./default-tags.ts";
import { lowerDeploy } from "./deploy.ts";
import { checkImport } from "./import.ts";
import { checkLifecycle, checkTimeouts } from "./lifecycle.ts";
import { checkDependsOn, checkLoop, checkWhen, splitBody } from "./meta-arguments.ts";
import { checkProviderArgument } from "./providers.ts";
import { checkSchemaBody } from "./schema-body.ts";
import { findType } from "./schema-type.ts";
import { lowerSync } from "./sync.ts";
import { checkSecretData } from "./terraform-advice.ts";

/** What is particular to one kind of block, once its meta-arguments are taken out. */
export interface Lowered extends Pick<Resource, "props" | "module" | "npm"> {
  /** Absent for a component. */
  readonly type?: SchemaType;
  readonly shape: InstanceShape;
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

function lower(block: ResourceBlock, own: Own, context: CheckContext): Lowered | undefined {
  switch (block.kind) {
    case "UnitBlock":
    case "DataBlock":
      return lowerTyped(block, own, context);
    case "ComponentBlock":
      return lowerComponent(block, own, context);
    case "DeployBlock":
      return lowerDeploy(block, own, context);
    case "SyncBlock":
      return lowerSync(block, own, context);
  }
}

/** A block's place among the others. */
export interface Position {
  readonly address: string;
  readonly edges: readonly Edge[];
  readonly dependencies: readonly string[];
}

/** Checks a unit, data, component, deploy or sync block, and makes its name known to the blocks after it. */
export function checkResource(
  block: ResourceBlock,
  { address, edges, dependencies }: Position,
  outer: CheckContext,
): Resource[] {
  const { scope } = outer;
  const body = splitBody(
    block.body,
    block.kind === "ComponentBlock" ? Object.keys(ownBlocks.component.attributes) : [],
    outer,
  );
  const when = checkWhen(body.attribute("when"), outer);
  const loop = checkLoop(body, outer);
  const dependsOn = checkDependsOn(body.attribute("depends_on"), outer);
  // With both count and for_each it is not clear which was meant, so neither's variables are a further mistake.
  const torn = body.attribute("count") !== undefined && body.attribute("for_each") !== undefined;
  const context: CheckContext = {
    scope,
    report: outer.report,
    loop: loop ?? undefined,
    names: torn
      ? (name) => (name === "each" || name === "count" ? { expr: INVALID, consumed: 0 } : undefined)
      : undefined,
  };

  const lowered = lower(block, body.own, context);
  if (!lowered) return [];
  const { type, shape, companion, ...particular } = lowered;
  checkProviderArgument(body.attribute("provider"), type?.path[0], outer);

  const instance: Type = { kind: "instance", block: address };
  const bound = !loop ? nullable(instance, when !== null) : loop.kind === "count" ? listOf(instance) : mapOf(instance);
  if (!torn) scope.blocks.set(address, { type: bound, shape });

  const resource: Resource = {
    address,
    kind: block.kind === "ComponentBlock" ? "component" : block.kind === "DataBlock" ? "data" : "unit",
    name: block.name.value,
    type: type?.name ?? "ubx_component",
    type_path: type?.path ?? ["ubx", "component"],
    ...particular,
    for_clause: loop,
    when,
    providers: [...new Set(edges.map(({ to }) => to).filter((to) => to.startsWith("provider.")))],
    lifecycle: checkLifecycle(body.block("lifecycle"), type, context),
    timeouts: checkTimeouts(body.block("timeouts"), context),
    import_id: block.kind === "UnitBlock" ? checkImport(address, context) : undefined,
    depends_on: dependsOn,
    dependencies,
    location: locate(scope.session, block.header),
  };
  if (!companion) return [resource];
  scope.blocks.set(companion.address, { type: bound, shape });
  return [
    { ...resource, ...companion },
    { ...resource, depends_on: [...dependsOn, companion.address], dependencies: [...dependencies, companion.address] },
  ];
}
