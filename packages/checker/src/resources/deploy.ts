import { findPending, mayBeNull, type Expr, type Prop } from "@ubx/ir";
import type { Attribute, Body, DeployBlock } from "@ubx/parser";
import { ownBlocks, type BlockSpec } from "../blocks/block-table.ts";
import { readFields, reportSetTwice } from "../blocks/fields.ts";
import { INVALID, type CheckContext } from "../context.ts";
import { literal, record, template, unlessNull } from "../expressions/build.ts";
import { written } from "../expressions/expression.ts";
import { titleOf } from "../scope/declarations.ts";
import { BOOL, computedFrom, STRING } from "../types/basic.ts";
import { loweredUnit, type Lowered } from "./resource.ts";
import { checkSchemaBody, inside, type Place } from "./schema-body.ts";
import { kubernetesType } from "./schema-type.ts";
import { checkAgainst } from "./schema-value.ts";

type Own = Pick<Body, "items" | "incomplete">;

/** The name of what a `deploy` or `sync` block makes in the cluster. Instances of a loop add their keys, as they would collide. */
export function objectName(name: string, { loop }: CheckContext): Expr {
  return loop
    ? template([literal(`${name}-`), { kind: "loop_key", type: loop.kind === "count" ? { kind: "int" } : STRING }])
    : literal(name);
}

/** A path that the provider opens, which must not start from wherever the program happens to run. */
function localPath(path: Expr, context: CheckContext): Expr {
  if (path === INVALID || findPending(path.type)) return path;
  const { directory, session } = context.scope;
  const expr: Expr = {
    kind: "file",
    type: STRING,
    function: "localpath",
    directory,
    arguments: [path],
  };
  const span = session.spans.get(path);
  return span ? written(expr, { span }, context) : expr;
}

function lowerHelm(block: DeployBlock, own: Own, place: Place, context: CheckContext): Lowered | undefined {
  const type = kubernetesType("kubernetes_helm_v3_release", block.type, context);
  if (!type) return undefined;
  const shorthand = (name: string, longhand: string): Attribute | undefined => {
    const [first, ...others] = own.items.filter((item) => item.name.name === name);
    if (first?.kind !== "Attribute") return undefined;
    for (const other of [...others, ...own.items.filter((item) => item.name.name === longhand)])
      reportSetTwice(other, first, context);
    return first;
  };
  const repo = shorthand("repo", "repository_opts");
  const wait = shorthand("wait", "skip_await");
  const items = own.items.filter(({ name }) => name.name !== repo?.name.name && name.name !== wait?.name.name);
  const given = checkSchemaBody(
    { ...own, items },
    context.scope.session.objects(type.inputs),
    { ...place, type: type.name },
    context,
  );

  const hasRepository = repo !== undefined || given.some(({ key }) => key === "repository_opts");
  const props: Prop[] = given.map(({ key, value }) => ({
    key,
    value: key === "chart" && !hasRepository ? localPath(value, context) : value,
  }));
  if (!props.some(({ key }) => key === "name"))
    props.unshift({ key: "name", value: objectName(block.name.value, context) });
  if (repo)
    props.push({
      key: "repository_opts",
      value: record([["repo", checkAgainst(repo.value, STRING, inside(place, "repo", repo.span), context)]]),
    });
  if (wait) {
    const operand = checkAgainst(wait.value, BOOL, inside(place, "wait", wait.span), context);
    const skip: Expr =
      operand.kind === "literal" && operand.value !== null
        ? literal(!operand.value)
        : { kind: "unary", type: computedFrom(BOOL, [operand.type]), operator: "!", operand };
    props.push({
      key: "skip_await",
      value: written(mayBeNull(operand.type) ? unlessNull(operand, skip) : skip, wait.value, context),
    });
  }
  return loweredUnit(type, props);
}

export function lowerDeploy(block: DeployBlock, own: Own, context: CheckContext): Lowered | undefined {
  const owner = `${titleOf(block)} (${block.type.value})`;
  const place: Place = { owner, type: "", path: [], at: block.header };
  if (block.type.value === "helm") return lowerHelm(block, own, place, context);

  const kustomize = block.type.value === "kustomize";
  const [field, key] = kustomize ? ["path", "directory"] : ["file", "file"];
  const spec: BlockSpec = kustomize ? ownBlocks.kustomize : ownBlocks.manifest;
  const { values } = readFields(
    { ...block.body, ...own },
    { owner, at: block.header, spec, missing: "missing-attribute" },
    context,
  );
  const props = Object.keys(spec.attributes).flatMap((name): Prop[] => {
    const node = values[name];
    const value = node && checkAgainst(node, STRING, inside(place, name, node.span), context);
    return !value ? [] : name === field ? [{ key, value: localPath(value, context) }] : [{ key: name, value }];
  });
  const type = kubernetesType(
    kustomize ? "kubernetes_kustomize_v2_directory" : "kubernetes_yaml_v2_config_file",
    block.type,
    context,
  );
  return type && loweredUnit(type, props);
}
