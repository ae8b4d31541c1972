import { describeType } from "@ubx/checker";
import { awaited, findPending, innerTypes, mayBeNull, type Type } from "@ubx/ir";
import type { Expression } from "@ubx/parser";
import { attributeOf, flagOf, isCallOf } from "../terraform/syntax.ts";
import { elementsOf, isAny, kindOf, scalarOf } from "./conversions.ts";
import { fitExpression } from "./expressions.ts";
import { originsOf, stackInputOf } from "./flow.ts";
import { openingOf, unifiedType } from "./open-collections.ts";
import { holdsSchemaObject } from "./shapes.ts";
import { typeOf, type Demand, type Round } from "./site.ts";
import { argumentFor, suppliedTo, variableOf, type ConvertedModule } from "./stack.ts";

/** Whether null is written as one of its results, or is what `one` gives for an empty list. */
function mayGiveNull(given: Expression, round: Round): boolean {
  const reached = new Set(originsOf(given, round));
  for (const node of reached) {
    if (node.kind === "NullLiteral" || isCallOf(node, "one")) return true;
    const fallback = stackInputOf(node, round)?.body;
    const results =
      node.kind === "ConditionalExpr"
        ? [node.whenTrue, node.whenFalse]
        : isCallOf(node, "lookup")
          ? node.arguments.slice(2)
          : [(fallback && attributeOf(fallback, "default")?.value) ?? []].flat();
    for (const origin of results.flatMap((result) => originsOf(result, round))) reached.add(origin);
  }
  return false;
}

/**
 * In Terraform a null argument stays null, unless the variable says `nullable = false`. In ubx it gives the default.
 * So where an argument may be null, the default becomes null, and the callers that relied on it say it themselves.
 */
export function keepNullArguments(module: ConvertedModule, round: Round): void {
  const { inputs, callers } = module;
  for (const { draft, block } of inputs) {
    const name = block.name.value;
    const variable = variableOf(module, block);
    const fallback = attributeOf(block.body, "default")?.value;
    if (!variable || flagOf(variable, "nullable") === false || fallback?.kind === "NullLiteral") continue;
    const takesNull = callers.some((caller) => {
      const argument = argumentFor(block, caller);
      const type = argument && typeOf(argument, { round });
      // Without a default no value changes, and only a null that is meant needs the input's type to allow for it.
      if (!argument || !type || !mayBeNull(type)) return false;
      return fallback !== undefined || (type.kind !== "pending" && !isAny(type)) || mayGiveNull(argument, round);
    });
    if (!takesNull) continue;
    if (!fallback) {
      draft.addLines(block.body.span, "last", "default = null");
      continue;
    }
    const text = draft.slice(fallback.span);
    const was = /\n/.test(text) || flagOf(variable, "sensitive") ? "" : ` It was ${text}.`;
    draft.wrap(block.span, `# A caller may pass null, which must stay null, so there is no other default.${was}\n`);
    draft.replace(fallback.span, "null");
    for (const caller of callers.filter((other) => !argumentFor(block, other))) {
      const line = `${name} = ${text}`;
      caller.draft.addLines(
        caller.block.body.span,
        "last",
        ["when", "provider", "timeouts"].includes(name) ? `_ {\n${line}\n}` : line,
      );
    }
  }
}

/** Does to the values of an input that holds `any` what Terraform does, and lists those that change there. */
export function fitOpenInputs(module: ConvertedModule, round: Round): void {
  const { inputs, callers } = module;
  for (const { draft: home, block } of inputs) {
    const opening = openingOf(variableOf(module, block));
    const written = attributeOf(block.body, "type")?.value;
    const declared = written ? home.slice(written.span) : "";
    const values = [
      { draft: home, node: attributeOf(block.body, "default")?.value },
      ...callers.map((caller) => ({ draft: caller.draft, node: argumentFor(block, caller) })),
    ];
    for (const { draft, node } of values) {
      const type = node && typeOf(node, { round });
      if (!node || !type) continue;
      const unified = opening && unifiedType([type], opening);
      if (unified)
        fitExpression(node, unified, {
          round: { ...round, convertsAny: true },
          draft,
          demands: new Map(),
          caught: false,
        });
      else if (/\bany\b/.test(declared) && holdsSchemaObject(type, round.schemas))
        draft.note(
          node.span,
          `a whole resource or block has Pulumi's names and shapes, which "${block.name.value}" does not check: see that the component reads those`,
        );
    }
  }
}

/** A scalar, or a list or map of one, as it is written. */
function plainType(given: Type): string | undefined {
  const type = awaited(given);
  const element = type.kind === "list" || type.kind === "map" ? scalarOf(type.element) : undefined;
  return scalarOf(type) ?? (element && `${type.kind}(${describeType({ kind: element })})`);
}

function theOnly(names: readonly (string | undefined)[]): string | undefined {
  return new Set(names).size === 1 ? names[0] : undefined;
}

/**
 * A variable without a type starts as `any`, which would need a conversion at each use. It gets a type where all the
 * values that it is given have one, or where all its uses convert it to one anyway. `given` are those of `.tfvars` files.
 */
export function narrowUntyped(
  module: ConvertedModule,
  demands: ReadonlyMap<string, readonly Demand[]>,
  given: (input: string) => readonly unknown[],
  round: Round,
): void {
  const { inputs, callers } = module;
  for (const { draft, block } of inputs) {
    const name = block.name.value;
    const variable = variableOf(module, block);
    const written = attributeOf(block.body, "type")?.value;
    if (!variable || attributeOf(variable, "type") || !written || draft.slice(written.span) !== "any") continue;

    const supplied = [
      ...suppliedTo(block, callers).map((node) => scalarOf(typeOf(node, { round }))),
      ...given(name).map((value) =>
        typeof value === "object" ? undefined : (typeof value).replace("boolean", "bool"),
      ),
    ];
    const uses = (demands.get(name) ?? []).map((use) => (use === "text" ? "string" : use && plainType(use)));
    // A use that never runs may ask for text of what is a list.
    const isCollection =
      given(name).some((value) => typeof value === "object" && value !== null) ||
      suppliedTo(block, callers).some((node) => /list|map/.test(kindOf(typeOf(node, { round })) ?? ""));
    const type =
      theOnly(supplied) ?? theOnly(uses.map((use) => (isCollection && !use?.includes("(") ? undefined : use)));
    if (type !== undefined) draft.replace(written.span, type);
  }
}

/** Lists and maps of `any`, as deep as these types agree on them and hold something Pending. */
function outline(all: readonly Type[]): string {
  const types = all.filter(({ kind }) => kind !== "null");
  if (!types.some((type) => type.kind !== "pending" && findPending(type))) return "any";
  const shapes = types.map(awaited);
  const collection = theOnly(
    shapes.map((type) =>
      elementsOf(type) ? "list" : type.kind === "object" || type.kind === "map" ? "map" : undefined,
    ),
  );
  return collection && !shapes.some(({ kind }) => kind === "set")
    ? `${collection}(${outline(shapes.flatMap(innerTypes))})`
    : "any";
}

/**
 * As `any`, an argument with one Pending part is Pending as a whole, and cannot decide a count as it does in Terraform.
 * As a `map(any)` or a `list(any)` it keeps its keys and its length.
 */
export function outlinePendingArguments({ inputs, callers }: ConvertedModule, round: Round): void {
  for (const { draft, block } of inputs) {
    const written = attributeOf(block.body, "type")?.value;
    const text = written ? draft.slice(written.span) : "";
    if (!written || !/^((map|list)\()*any\)*$/.test(text)) continue;
    const type = outline(suppliedTo(block, callers).map((node) => typeOf(node, { round }) ?? { kind: "any" }));
    if (type !== text && type.startsWith(text.slice(0, text.indexOf("any")))) draft.replace(written.span, type);
  }
}
