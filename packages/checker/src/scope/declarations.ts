import { diagnostic, type Reporter } from "@ubx/diagnostics";
import type { SchemaSource } from "@ubx/ir";
import type * as ast from "@ubx/parser";
import { isBlockWith, keywordOf } from "@ubx/parser";
import type { Blocks } from "../api.ts";
import { findAttribute } from "../blocks/fields.ts";
import { canonicalType } from "./block-references.ts";

export type ResourceBlock = ast.BlockWith<"resource">;

export type Declaration =
  | ResourceBlock
  | ast.InputBlock
  | ast.LocalBlock
  | ast.OutputBlock
  | ast.ProviderBlock
  | ast.RemoteBlock
  | ast.PolicyBlock
  | ast.InterfaceBlock
  | ast.ImportBlock;

/** The blocks of a stack or a component, sorted by what they declare. Nothing inside them is checked yet. */
export interface Declarations {
  /** In the order written, under canonical addresses: `input.size`, `unit.aws_ec2_vpc.main`, `import.aws_ec2_vpc.main`. */
  readonly byAddress: ReadonlyMap<string, Declaration>;
  readonly moved: readonly ast.MovedBlock[];
  readonly removed: readonly ast.RemovedBlock[];
  /** The labels of blocks too broken to tell what they declare. A reference to one of them is no second mistake. */
  readonly brokenNames: ReadonlySet<string>;
  readonly incomplete: boolean;
}

export const isResourceBlock = (block: Declaration): block is ResourceBlock => isBlockWith(block, "resource");

/** As messages name a block: `unit "main"`. */
export const titleOf = (block: Declaration): string => `${keywordOf(block)} "${block.name.value}"`;

export function aliasOf(block: ast.ProviderBlock): string | undefined {
  const value = findAttribute(block.body, "alias")?.value;
  return value?.kind === "StringLiteral" ? value.value : undefined;
}

function addressOf(block: Declaration, schemas: SchemaSource): string {
  const keyword = keywordOf(block);
  const name = block.name.value;
  if (block.kind === "ProviderBlock")
    return ["provider", schemas.package(name)?.name ?? name, aliasOf(block) ?? []].flat().join(".");
  return "type" in block
    ? `${keyword}.${canonicalType(keyword === "import" ? "unit" : keyword, block.type.value, schemas)}.${name}`
    : `${keyword}.${name}`;
}

const ONLY_IN_A_STACK: Partial<Record<ast.Block["kind"], string>> = {
  PolicyBlock: "declare it in the stack, whose policies also apply inside components",
  RemoteBlock: "read the other stack in this stack, and pass the value as an input",
  InterfaceBlock: "a component's interface is its input and output blocks",
};

export function declare(
  { blocks, incomplete }: Blocks,
  place: "stack" | "component",
  schemas: SchemaSource,
  report: Reporter,
): Declarations {
  const byAddress = new Map<string, Declaration>();
  const moved: ast.MovedBlock[] = [];
  const removed: ast.RemovedBlock[] = [];
  const brokenNames = new Set<string>();

  for (const block of blocks) {
    const misplaced = place === "component" ? ONLY_IN_A_STACK[block.kind] : undefined;
    if (misplaced)
      report(
        diagnostic("invalid-block", block.header, `a component cannot hold a ${keywordOf(block)} block`, {
          help: misplaced,
        }),
      );
    else if (block.kind === "MovedBlock") moved.push(block);
    else if (block.kind === "RemovedBlock") removed.push(block);
    else if (block.kind === "InvalidBlock") {
      for (const label of block.labels) brokenNames.add(label.value);
      if (block.keyword.name === "locals") for (const item of block.body.items) brokenNames.add(item.name.name);
    } else if (block.kind !== "TestBlock" && block.kind !== "WorkspaceBlock" && block.kind !== "ExtendBlock") {
      const address = addressOf(block, schemas);
      const earlier = byAddress.get(address);
      if (!earlier) byAddress.set(address, block);
      else {
        const related = [{ span: earlier.header, message: "it is first declared here" }];
        const help =
          block.kind === "ProviderBlock"
            ? "give one of them an alias"
            : isResourceBlock(block)
              ? "rename one; to change a block for one environment, use extend"
              : undefined;
        report(
          diagnostic("duplicate-declaration", block.header, `${titleOf(block)} is declared twice`, { related, help }),
        );
      }
    }
  }
  return { byAddress, moved, removed, brokenNames, incomplete };
}
