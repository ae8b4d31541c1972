import type { Span } from "@ubx/diagnostics";
import type { Expr } from "@ubx/ir";
import type { Expression, ObjectEntry, ObjectExpr } from "@ubx/parser";
import { text } from "@ubx/stdlib";
import { fail, type CheckContext } from "../context.ts";
import { computedFrom, mapOf, SCALAR } from "../types/basic.ts";
import { joinAll } from "../types/unify.ts";
import { literal, record, typesOf } from "./build.ts";
import { checkOperand } from "./expect.ts";
import { keepingInstances, withoutInstances } from "./instances.ts";

/** The key, if it is written out rather than computed. */
export function writtenKey({ key }: ObjectEntry): string | undefined {
  if (key.kind === "Identifier") return key.name;
  return key.kind === "StringLiteral" || key.kind === "NumberLiteral" ? text(key.value) : undefined;
}

export function checkObject(
  node: ObjectExpr,
  context: CheckContext,
  checkEntry: (value: Expression, key: string | undefined) => Expr,
): Expr {
  const seen = new Map<string, Span>();
  const keys: Expr[] = [];
  const values: Expr[] = [];
  for (const entry of node.entries) {
    const name = writtenKey(entry);
    const value = checkEntry(entry.value, name);
    const earlier = name === undefined ? undefined : seen.get(name);
    if (earlier) {
      fail(context, "duplicate-attribute", entry.key.span, `the key "${name}" is set twice`, {
        related: [{ span: earlier, message: "it is first set here" }],
      });
      continue;
    }
    if (name !== undefined) seen.set(name, entry.key.span);
    keys.push(
      name !== undefined || entry.key.kind === "Identifier"
        ? literal(name ?? "")
        : checkOperand(entry.key, SCALAR, "a key", context),
    );
    values.push(value);
  }
  if (seen.size === keys.length)
    return record([...seen.keys()].map((name, index) => [name, values[index] ?? literal(null)]));

  const waits = keys.some(({ type }) => type.kind === "pending");
  return keepingInstances(
    waits ? values.map((value) => withoutInstances(value, context.scope)) : values,
    context.scope,
    (parts): Expr => {
      const entries = keys.map((key, index) => ({ key, value: parts[index] ?? literal(null) }));
      return { kind: "object", type: computedFrom(mapOf(joinAll(typesOf(parts))), typesOf(keys)), entries };
    },
  );
}
