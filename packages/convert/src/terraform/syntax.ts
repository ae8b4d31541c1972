// Questions about the tree that `.tf` and `.iac` share.
import {
  childNodes,
  type Attribute,
  type Body,
  type Expression,
  type NestedBlock,
  type Node,
  type ObjectEntry,
  type Step,
} from "@ubx/parser";

export function attributeOf(body: Body, name: string): Attribute | undefined {
  return body.items.find((item): item is Attribute => item.kind === "Attribute" && item.name.name === name);
}

export function blocksOf(body: Body, name?: string): NestedBlock[] {
  return body.items.filter(
    (item): item is NestedBlock => item.kind === "NestedBlock" && (name === undefined || item.name.name === name),
  );
}

export const labelOf = (block: NestedBlock, index = 0): string => block.labels[index]?.value ?? "";

export function textOf(body: Body, name: string): string | undefined {
  const value = attributeOf(body, name)?.value;
  return value?.kind === "StringLiteral" ? value.value : undefined;
}

/** A setting such as `sensitive`, which Terraform also takes in quotes. */
export function flagOf(body: Body, name: string): boolean | undefined {
  const value = attributeOf(body, name)?.value;
  return value?.kind === "BoolLiteral" || value?.kind === "StringLiteral" ? String(value.value) === "true" : undefined;
}

export const bare = (node: Expression): Expression => (node.kind === "ParenExpr" ? bare(node.inner) : node);

export const fieldName = (step: Step | undefined): string | undefined =>
  step?.kind === "FieldStep" ? step.name.name : undefined;

export function keyOf({ key }: ObjectEntry): string | undefined {
  if (key.kind === "Identifier") return key.name;
  return key.kind === "StringLiteral" || key.kind === "NumberLiteral" ? String(key.value) : undefined;
}

/** The value under a key of an object that is written out. */
export const entryOf = (node: Expression | undefined, key: string): Expression | undefined =>
  node?.kind === "ObjectExpr" ? node.entries.find((entry) => keyOf(entry) === key)?.value : undefined;

export const isNumber = (node: Expression | undefined, value: number): boolean =>
  node?.kind === "NumberLiteral" && node.value === value;

export const isFirstIndex = (step: Step | undefined): boolean => step?.kind === "IndexStep" && isNumber(step.index, 0);

export const isCallOf = (node: Node | undefined, ...names: string[]): node is Expression & { kind: "FunctionCall" } =>
  node?.kind === "FunctionCall" && !node.spread && names.includes(node.name.name);

/** Whether an operator's result needs parentheses to stand directly inside this node. */
export const bindsTightly = (parent: Node | undefined): boolean =>
  parent?.kind === "OperatorExpr" || parent?.kind === "UnaryExpr" || parent?.kind === "AccessExpr";

/** Visits a node and all inside it. `ancestors` ends with the parent, and is good only during the visit. */
export function visitAll(
  node: Node,
  visit: (node: Node, ancestors: readonly Node[]) => void,
  ancestors: Node[] = [],
): void {
  visit(node, ancestors);
  ancestors.push(node);
  for (const child of childNodes(node)) visitAll(child, visit, ancestors);
  ancestors.pop();
}
