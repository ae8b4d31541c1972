import type { InstanceKey } from "@ubx/ir";
import type { Expression, NestedBlock, ResolvedRef } from "@ubx/parser";
import { fieldName, labelOf } from "./syntax.ts";

/** Terraform's address of a block within its module: `aws_vpc.main`, `data.aws_ami.linux`, `module.network`. */
export function addressOfBlock(block: NestedBlock): string | undefined {
  const { name } = block.name;
  const labels = block.labels.map(({ value }) => value);
  if (name === "resource") return labels.join(".");
  if (name === "variable") return `var.${labelOf(block)}`;
  return name === "data" || name === "module" ? [name, ...labels].join(".") : undefined;
}

/** The address that a reference would name if it named a block, and how many of its steps that takes. */
export function addressOfReference({ root, steps }: ResolvedRef): { address: string; consumed: number } {
  const consumed = root.name === "data" ? 2 : 1;
  return { address: [root.name, ...steps.slice(0, consumed).map(fieldName)].join("."), consumed };
}

export interface PathPart<Key = InstanceKey> {
  /** As `addressOfBlock` gives it. */
  readonly block: string;
  readonly key?: Key;
}

/** The parts of `module.a["x"].aws_vpc.main[0]`, with each key as it is written. */
export function readPath(node: Expression | undefined): PathPart<Expression>[] | undefined {
  if (node?.kind !== "ResolvedRef") return undefined;
  const steps = [...node.steps];
  const parts: PathPart<Expression>[] = [];
  for (let word: string | undefined = node.root.name; word !== undefined; word = fieldName(steps.shift())) {
    const name = fieldName(steps.shift());
    if (name === undefined || word === "data") return undefined;
    const [next] = steps;
    if (next?.kind === "IndexStep") steps.shift();
    parts.push({ block: `${word}.${name}`, key: next?.kind === "IndexStep" ? next.index : undefined });
  }
  return parts;
}

/** Like `readPath`, where every key is a literal. */
export function readLiteralPath(node: Expression | undefined): PathPart[] | undefined {
  const parts: PathPart[] = [];
  for (const { block, key } of readPath(node) ?? []) {
    if (key && key.kind !== "StringLiteral" && key.kind !== "NumberLiteral") return undefined;
    parts.push({ block, key: key?.value });
  }
  return parts.length > 0 ? parts : undefined;
}

export const formatPath = (path: readonly PathPart[]): string =>
  path.map(({ block, key }) => (key === undefined ? block : `${block}[${JSON.stringify(key)}]`)).join(".");
