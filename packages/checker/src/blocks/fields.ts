import { diagnostic, missingAttribute, type Span } from "@ubx/diagnostics";
import type { Attribute, Body, BodyItem, Expression, NestedBlock } from "@ubx/parser";
import { didYouMean, fail, type CheckContext } from "../context.ts";
import { writtenKey } from "../expressions/object.ts";
import type { BlockSpec } from "./block-table.ts";

type Reporting = Pick<CheckContext, "report">;

export function findAttribute(body: Body, name: string): Attribute | undefined {
  return body.items.find((item): item is Attribute => item.kind === "Attribute" && item.name.name === name);
}

export function reportSetTwice(item: BodyItem, earlier: BodyItem, context: Reporting): void {
  const [name, other] = [item.name.name, earlier.name.name];
  const message =
    name === other
      ? `"${name}" is set twice`
      : `"${name}" and "${other}" are two names of one attribute, and both are set`;
  context.report(
    diagnostic("duplicate-attribute", item.name.span, message, {
      related: [{ span: earlier.name.span, message: "it is first set here" }],
    }),
  );
}

/** An object literal read as the body of a block, if all its keys are written out. */
export function bodyOfLiteral(node: Expression): Body | undefined {
  if (node.kind !== "ObjectExpr") return undefined;
  const items: Attribute[] = [];
  for (const entry of node.entries) {
    const name = writtenKey(entry);
    if (name === undefined) return undefined;
    items.push({
      kind: "Attribute",
      span: entry.span,
      name: { kind: "Identifier", name, span: entry.key.span },
      value: entry.value,
    });
  }
  return { kind: "Body", span: node.span, items, incomplete: false };
}

/** The body of `name { ... }` or of `name = { ... }`. */
export function nestedBody(item: BodyItem, context: Reporting): Body | undefined {
  if (item.kind === "NestedBlock") {
    refuseLabels(item, context);
    return item.body;
  }
  const body = bodyOfLiteral(item.value);
  if (!body && item.value.kind !== "InvalidExpr" && item.value.kind !== "NullLiteral")
    fail(context, "invalid-block", item.span, `"${item.name.name}" is a block`, {
      help: `write ${item.name.name} { ... }`,
    });
  return body;
}

export function refuseLabels({ labels: [label], name }: NestedBlock, context: Reporting): void {
  if (label) fail(context, "invalid-block", label.span, `a "${name.name}" block takes no label`);
}

export interface FieldRules<Name extends string> {
  /** How messages name the block, and where they point when something is missing from it. */
  readonly owner: string;
  readonly at: Span;
  readonly spec: BlockSpec<Name>;
  /** The code for a missing field. A block of ubx's own with the wrong fields is `invalid-block`. */
  readonly missing?: "missing-attribute";
}

export interface Fields<Name extends string> {
  readonly values: { readonly [Key in Name]?: Expression };
  readonly blocks: readonly NestedBlock[];
}

/** Reads the body of one of ubx's own blocks, whose fields are fixed. */
export function readFields<Name extends string>(body: Body, rules: FieldRules<Name>, context: Reporting): Fields<Name> {
  const { owner, spec } = rules;
  const attributes = Object.keys(spec.attributes).filter((word): word is Name => word in spec.attributes);
  const blockNames = Object.keys(spec.blocks ?? {});
  const seen = new Map<Name, Attribute>();
  const values: { [Key in Name]?: Expression } = {};
  const blocks: NestedBlock[] = [];
  /** A field that is misspelt, or has the wrong form, is not also missing. */
  const meant = new Set<string | undefined>();

  for (const item of body.items) {
    const word = item.name.name;
    const name = attributes.find((candidate) => candidate === word);
    const earlier = name && seen.get(name);
    if (item.kind === "NestedBlock" && blockNames.includes(word)) blocks.push(item);
    else if (item.kind === "Attribute" && earlier) reportSetTwice(item, earlier, context);
    else if (item.kind === "Attribute" && name) {
      seen.set(name, item);
      values[name] = item.value;
    } else if (name ?? blockNames.includes(word)) {
      meant.add(word);
      fail(context, "invalid-block", item.name.span, `"${word}" is ${name ? "an attribute" : "a block"}`, {
        help: `write ${word} ${name ? "= ..." : "{ ... }"}`,
      });
    } else {
      const all = [...attributes, ...blockNames];
      const details = didYouMean(word, all, item.name.span);
      meant.add(details.fix?.text);
      fail(context, "invalid-block", item.name.span, `${owner} has no field "${word}"`, {
        help: `its fields are ${all.join(", ")}`,
        ...details,
      });
    }
  }
  for (const name of body.incomplete ? [] : attributes) {
    if (spec.attributes[name].required && !seen.has(name) && !meant.has(name))
      context.report({ ...missingAttribute(name, owner, rules.at), code: rules.missing ?? "invalid-block" });
  }
  return { values, blocks };
}

/** For a field that is read before anything is evaluated. */
export function writtenText(node: Expression | undefined, name: string, context: Reporting): string | undefined {
  if (node?.kind === "StringLiteral") return node.value;
  if (node && node.kind !== "InvalidExpr" && node.kind !== "NullLiteral")
    fail(context, "invalid-block", node.span, `"${name}" must be written out as text, in quotes and without \${}`);
  return undefined;
}

export function writtenFlag(node: Expression | undefined, name: string, context: Reporting): boolean {
  if (node && node.kind !== "BoolLiteral" && node.kind !== "InvalidExpr")
    fail(context, "invalid-block", node.span, `"${name}" must be written out as true or false`);
  // A flag that cannot be read counts as set, so that a mistake in `sensitive` shows no secret.
  return node !== undefined && (node.kind !== "BoolLiteral" || node.value);
}
