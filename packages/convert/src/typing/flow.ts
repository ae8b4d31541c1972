// Follows a value back through locals, inputs and outputs to the expressions that it comes from.
import type { Type } from "@ubx/ir";
import type { Expression, InputBlock, Node } from "@ubx/parser";
import { attributeOf, bare, isCallOf, keyOf, visitAll } from "../terraform/syntax.ts";
import { typeOfValue } from "./open-collections.ts";
import { typeOf, type Round } from "./site.ts";
import { argumentFor } from "./stack.ts";
import { isReference, keyOfStep, type Reference } from "./tree.ts";

/** The input of the stack itself that a reference reads. Its value may be given after the conversion. */
export function stackInputOf(node: Node, { tree }: Round): InputBlock | undefined {
  const binding = isReference(node) ? tree.bindingOf(node) : undefined;
  const block = binding?.kind === "block" ? binding.block : undefined;
  return block?.kind === "InputBlock" && tree.homeOf(block)?.callers.length === 0 ? block : undefined;
}

/** The types of the values that an input of the stack has now: its default, and those of `.tfvars` files. */
export function typesGivenTo({ name, body }: InputBlock, round: Round): Type[] {
  const fallback = attributeOf(body, "default")?.value;
  return [(fallback && typeOf(fallback, { round })) ?? [], round.given(name.value).map(typeOfValue)].flat();
}

/** What a reference reads. `isWhole` says that it is one of these values, and not a part of one. */
function definitionsOf(reference: Reference, { tree }: Round): { values: Expression[]; isWhole: boolean } {
  const binding = tree.bindingOf(reference);
  if (binding?.kind === "variable") {
    const entries = binding.objects.map((object) =>
      object.kind === "ObjectExpr" ? object.entries.findLast((one) => keyOf(one) === reference.root.name) : undefined,
    );
    const values = binding.objects.map((object, index) => entries[index]?.value ?? object);
    return { values, isWhole: reference.steps.length === 0 && entries.length > 0 && !entries.includes(undefined) };
  }
  if (binding?.kind !== "block")
    return { values: binding?.kind === "element" ? [binding.collection] : [], isWhole: false };
  const { block } = binding;
  const steps = reference.steps.slice(binding.consumed);
  if (block.kind === "InputBlock") {
    const fallback = attributeOf(block.body, "default")?.value;
    const callers = tree.homeOf(block)?.callers ?? [];
    const values = callers.flatMap((caller) => argumentFor(block, caller) ?? fallback ?? []);
    return { values, isWhole: steps.length === 0 && callers.length > 0 };
  }
  const holders =
    block.kind === "ComponentBlock"
      ? steps.flatMap((step) => tree.inside(block, `output.${keyOfStep(step)}`) ?? [])
      : [block];
  const values = holders.slice(0, 1).flatMap(({ body }) => attributeOf(body, "value")?.value ?? []);
  return { values, isWhole: values.length > 0 && steps.length === (block.kind === "ComponentBlock" ? 1 : 0) };
}

/** The expressions whose value this one may be, as a whole. */
export function originsOf(start: Expression, round: Round): Expression[] {
  const origins: Expression[] = [];
  const reached = new Set([bare(start)]);
  for (const node of reached) {
    const found = isReference(node) ? definitionsOf(node, round) : undefined;
    const earlier = found?.isWhole ? found.values : isCallOf(node, "try") ? node.arguments : undefined;
    if (earlier) for (const value of earlier) reached.add(bare(value));
    else origins.push(node);
  }
  return origins;
}

/** All that any part of a value is computed from. */
export function nodesBehind(start: Expression, round: Round): Node[] {
  const nodes: Node[] = [];
  const reached = new Set([start]);
  for (const value of reached)
    visitAll(value, (node) => {
      nodes.push(node);
      if (isReference(node)) for (const earlier of definitionsOf(node, round).values) reached.add(earlier);
    });
  return nodes;
}

export const stackInputsBehind = (node: Expression, round: Round): InputBlock[] =>
  nodesBehind(node, round).flatMap((part) => stackInputOf(part, round) ?? []);

export const mayBeGivenLater = (node: Expression, round: Round): boolean => stackInputsBehind(node, round).length > 0;

/** Whether it is null, `[]` or `{}`, written out. */
export function isWrittenEmpty(given: Expression): boolean {
  const node = bare(given);
  if (isCallOf(node, "tolist", "toset", "tomap")) return node.arguments.every(isWrittenEmpty);
  if (node.kind === "ListExpr") return node.items.length === 0;
  return node.kind === "ObjectExpr" ? node.entries.length === 0 : node.kind === "NullLiteral";
}
