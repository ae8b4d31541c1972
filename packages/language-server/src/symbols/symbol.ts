import type { Span } from "@ubx/diagnostics";
import type { SchemaSource } from "@ubx/ir";
import { blockKinds, hasTrait, keywordOf, type Block } from "@ubx/parser";

/** Something with a name. */
export type Named =
  /** `address` is canonical: `input.size`, `unit.aws_ec2_vpc.main`. A workspace's stack is `stack.NAME`. */
  | { readonly kind: "block"; readonly directory: string; readonly address: string }
  /** `scope` is the loop. A name is `fixed` if it is a `dynamic` block's label, or if no loop declares it. */
  | { readonly kind: "variable"; readonly scope: Span; readonly name: string; readonly fixed?: boolean };

export interface Occurrence {
  readonly symbol: Named;
  /** The name alone, without quotes. */
  readonly span: Span;
  /** `history` is an address in `moved` or `removed`. It names what is in state, so a rename leaves it. */
  readonly role: "declaration" | "reference" | "history";
}

export function idOf(symbol: Named): string {
  return symbol.kind === "block"
    ? `${symbol.directory}\0${symbol.address}`
    : `${symbol.scope.file}\0${symbol.scope.start}\0${symbol.name}`;
}

/** How many words an address has, its keyword included. It is 0 for a word that starts none. */
export function addressLength(keyword: string): number {
  return hasTrait(keyword, "addressed") ? 1 + blockKinds[keyword].labels.length : 0;
}

/** Joins a keyword and labels, so that both spellings of a type give one address. */
export function addressOf([keyword = "", first, ...rest]: readonly string[], schemas: SchemaSource): string {
  if (first === undefined) return keyword;
  const kind = keyword === "unit" ? "resource" : keyword === "data" ? "lookup" : undefined;
  const known = keyword === "provider" ? schemas.package(first) : kind && schemas.type(kind, first);
  return [keyword, known?.name ?? first, ...rest].join(".");
}

/** A block's keyword and labels, as written. */
export function labelsOf(block: Block): string[] {
  if (block.kind === "InvalidBlock") return [keywordOf(block), ...block.labels.map(({ value }) => value)];
  const labels = [
    "target" in block && block.target,
    "type" in block && block.type?.value,
    "name" in block && block.name.value,
  ];
  return [keywordOf(block), ...labels.filter((label) => typeof label === "string")];
}
