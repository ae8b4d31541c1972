import { diagnostic, type Diagnostic, type Reporter } from "@ubx/diagnostics";
import type { Block, ExtendBlock } from "@ubx/parser";
import { activate, takeAttribute } from "./activation.ts";
import { applyToBody } from "./apply.ts";
import { joinChanges, readChanges } from "./changes.ts";
import type { SchemaView } from "./schema-view.ts";
import { addressOf, aliasOf, describe, fieldsOf, targetMissing, targetOf, type Target } from "./targets.ts";

export interface MergeOptions {
  readonly environment: string;
  /** Whether a file, as spans name it, is under `envs/<environment>/`. */
  isOverride(file: string): boolean;
  readonly schema: SchemaView;
  /** Some text could not be read as blocks, so a target that seems missing is not reported. */
  readonly incomplete?: boolean;
}

export interface MergeResult {
  /** The blocks in their order, with no `ExtendBlock`. Each node keeps the span of the file that wrote it. */
  readonly blocks: readonly Block[];
  readonly diagnostics: readonly Diagnostic[];
}

interface Extension {
  readonly target: Target;
  readonly extend: ExtendBlock;
}

/** Applies the `extend` blocks that are active in one environment, and discards the others. */
export function merge(blocks: readonly Block[], options: MergeOptions): MergeResult {
  const { schema } = options;
  const diagnostics: Diagnostic[] = [];
  const report: Reporter = (found) => diagnostics.push(found);
  const others = blocks.filter((block) => block.kind !== "ExtendBlock");
  const extensions = activeExtensions(blocks, options, report);
  if (extensions.size === 0) return { blocks: others, diagnostics };

  // Of a block that is declared twice, only the first is extended: the checker refuses the second anyway.
  const merged = others.map((block) => {
    const target = targetOf(block);
    const address = target && addressOf(target, schema);
    const own = address && extensions.get(address);
    if (!own) return block;
    extensions.delete(address);
    return extendBlock(block, target, own, schema, report);
  });

  if (extensions.size > 0 && !options.incomplete) {
    const declared = others.flatMap((block) => targetOf(block) ?? []);
    const refused = new Set(
      others.flatMap((block) => (block.kind === "InvalidBlock" ? block.labels.map(({ value }) => value) : [])),
    );
    for (const { target, extend } of [...extensions.values()].flat()) {
      if (!refused.has(target.name)) report(targetMissing(extend, target, declared, schema));
    }
  }
  return { blocks: merged, diagnostics };
}

/** By the address of their target, and in an order that does not depend on the order of the files. */
function activeExtensions(blocks: readonly Block[], options: MergeOptions, report: Reporter): Map<string, Extension[]> {
  const extensions = new Map<string, Extension[]>();
  const written = blocks.filter((block) => block.kind === "ExtendBlock");
  written.sort(({ span: a }, { span: b }) => (a.file === b.file ? a.start - b.start : a.file < b.file ? -1 : 1));
  for (const block of written) {
    const active = options.isOverride(block.span.file) ? block : activate(block, options.environment, report);
    const extension = active && aim(active, report);
    if (!extension) continue;
    const address = addressOf(extension.target, options.schema);
    const earlier = extensions.get(address);
    if (earlier) earlier.push(extension);
    else extensions.set(address, [extension]);
  }
  return extensions;
}

function aim(block: ExtendBlock, report: Reporter): Extension | undefined {
  const target = { keyword: block.target, type: block.type?.value, name: block.name.value };
  if (block.target !== "provider") return { target, extend: block };
  const [attribute, extend] = takeAttribute(block, "alias", report);
  const alias = aliasOf(attribute);
  if (!attribute || alias !== undefined) return { target: { ...target, alias }, extend };
  if (attribute.value.kind !== "InvalidExpr") {
    report(diagnostic("invalid-block", attribute.value.span, "the alias of an extend must be plain text in quotes"));
  }
  return undefined;
}

function extendBlock(
  block: Block,
  target: Target,
  extensions: readonly Extension[],
  schema: SchemaView,
  report: Reporter,
): Block {
  const fields = fieldsOf(target, schema);
  const changes = extensions
    .map(({ extend }) => readChanges(extend.body.items, fields, report))
    .reduce((first, second) => joinChanges(first, second, describe(target), report));
  const body = applyToBody(block.body, changes, fields, target.keyword === "unit");
  const incomplete = body.incomplete || extensions.some(({ extend }) => extend.body.incomplete);
  return { ...block, body: { ...body, incomplete } };
}
