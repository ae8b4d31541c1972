import { diagnostic, type Reporter } from "@ubx/diagnostics";
import type { Attribute, Body, ExtendBlock } from "@ubx/parser";
import { duplicate } from "./changes.ts";

/** An attribute that steers an extend, and the extend without it. */
export function takeAttribute(
  extend: ExtendBlock,
  name: string,
  report: Reporter,
): [Attribute | undefined, ExtendBlock] {
  const [first, ...repeats] = attributesNamed(extend.body, name);
  if (!first) return [undefined, extend];
  for (const repeat of repeats) report(duplicate(first, repeat));
  const items = extend.body.items.filter((item) => item.kind !== "Attribute" || item.name.name !== name);
  return [first, { ...extend, body: { ...extend.body, items } }];
}

export function attributesNamed(body: Body, name: string): Attribute[] {
  return body.items.filter((item) => item.kind === "Attribute").filter((item) => item.name.name === name);
}

/** For an extend outside `envs/`: itself without its `env`, if that names the environment. */
export function activate(extend: ExtendBlock, environment: string, report: Reporter): ExtendBlock | undefined {
  const [env, rest] = takeAttribute(extend, "env", report);
  if (!env) {
    const message = "this extend does not say which environment it is for";
    const help = 'add env = "prod" (or a list of names), or move the block to a file under envs/prod/';
    if (!extend.body.incomplete) report(diagnostic("invalid-block", extend.header, message, { help }));
    return undefined;
  }
  const names = env.value.kind === "ListExpr" ? env.value.items : [env.value];
  const computed = names.find(({ kind }) => kind !== "StringLiteral" && kind !== "InvalidExpr");
  if (computed) {
    const help = 'write env = "prod", or env = ["stage", "prod"]';
    report(diagnostic("invalid-block", computed.span, "the env of an extend must be plain text in quotes", { help }));
    return undefined;
  }
  return names.some((name) => name.kind === "StringLiteral" && name.value === environment) ? rest : undefined;
}
