// Digests of compiled source, to which comments, layout and the names of files make no difference.
import { parseAddress, type Expr, type Module, type Program, type Resource, type Scope } from "@ubx/ir";
import { expressionsOfBody, expressionsOfHead, nodesOf } from "@ubx/ir/internal";
import { hashed } from "./symbols.ts";

const isRecord = (value: unknown): value is Readonly<Record<string, unknown>> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** `value` and `default` hold what the user wrote, in which any key may stand. */
const holdsData = (node: Readonly<Record<string, unknown>>, key: string): boolean =>
  key === "default" || key === "result" || (key === "value" && (node.kind === "literal" || "validations" in node));

/** A part of the IR without its locations and descriptions. */
export function withoutPlaces(node: unknown): unknown {
  if (Array.isArray(node)) return node.map(withoutPlaces);
  if (!isRecord(node)) return node;
  return Object.entries(node).flatMap(([key, part]) =>
    key === "location" || key === "origin" || key === "description" || part === undefined
      ? []
      : [[key, holdsData(node, key) ? part : withoutPlaces(part)]],
  );
}

/** The locals and inputs that some expressions read, directly or not. */
function reached(scope: Scope, exprs: readonly Expr[]): unknown[] {
  const found = new Set<unknown>();
  const queue = [...exprs];
  for (const root of queue) {
    for (const expr of nodesOf([root])) {
      if (expr.kind === "input") found.add(scope.inputs.find(({ name }) => name === expr.name));
      const local = expr.kind === "local" ? scope.locals.find(({ name }) => name === expr.name) : undefined;
      if (local && found.size < found.add(local).size) queue.push(local.value);
    }
  }
  return [...found];
}

function modulesOf(program: Program, resource: Resource): Module[] {
  const ids = new Set([resource.module]);
  return [...program.modules].reverse().filter((module) => {
    if (ids.has(module.id)) for (const inner of module.resources) ids.add(inner.module);
    return ids.has(module.id);
  });
}

/** The blocks that lead to a full address, outermost first, each with the scope that holds it. */
export function blocksAlong(program: Program, address: string): { resource: Resource; scope: Scope }[] {
  let scope: Scope | undefined = program;
  return (parseAddress(address) ?? []).flatMap(({ keyword, type, name }) => {
    const own = [keyword, type, name].filter((word) => word !== undefined).join(".");
    const holder = scope;
    const resource = holder?.resources.find((candidate) => candidate.address === own);
    scope = program.modules.find(({ id }) => id === resource?.module);
    return holder && resource ? [{ resource, scope: holder }] : [];
  });
}

/** For a block whose instances are not known. With `head`, it covers only what decides which instances there are. */
export function blockDigest(program: Program, address: string, part: "head" | "whole"): string {
  const blocks = blocksAlong(program, address);
  const parts = blocks.map(({ resource, scope }, at) => {
    const isLast = at === blocks.length - 1;
    if (part === "head") return isLast && [expressionsOfHead(resource), reached(scope, expressionsOfHead(resource))];
    const read = reached(scope, [...expressionsOfHead(resource), ...expressionsOfBody(resource)]);
    return [resource, read, isLast && modulesOf(program, resource)];
  });
  const results = part === "whole" ? [program.files, program.default_tags] : [];
  return hashed(withoutPlaces([parts, results]));
}
