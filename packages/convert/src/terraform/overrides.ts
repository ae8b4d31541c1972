import path from "node:path";
import type { Body, BodyItem, NestedBlock } from "@ubx/parser";
import type { Draft } from "../editing/draft.ts";
import type { TerraformFile } from "./configuration.ts";
import { Refusal } from "./reading.ts";
import { attributeOf, blocksOf, labelOf, textOf } from "./syntax.ts";

export const isOverride = ({ original }: Draft): boolean =>
  /(^|_)override\.(tf|tofu)(\.json)?$/.test(path.basename(original.path));

const identityOf = ({ name, labels, body }: NestedBlock): string =>
  JSON.stringify([name.name, labels.map(({ value }) => value), name.name === "provider" && textOf(body, "alias")]);

const settingOf = (item: BodyItem): string =>
  item.kind === "NestedBlock" && item.name.name === "dynamic" ? labelOf(item) : item.name.name;

/** Attributes replace their namesakes, and nested blocks all those of their kind. Only these blocks merge. */
const MERGING = new Set(["lifecycle", "required_providers"]);

function mergeItems(items: readonly BodyItem[], from: Draft, base: Body, draft: Draft): void {
  const added: string[] = [];
  for (const setting of new Set(items.map(settingOf))) {
    const overriding = items.filter((item) => settingOf(item) === setting);
    const [first, ...others] = base.items.filter((item) => settingOf(item) === setting);
    const text = overriding.map(({ span }) => from.slice(span)).join("\n");
    if (!first) added.push(text);
    else if (MERGING.has(setting) && first.kind === "NestedBlock")
      mergeItems(
        overriding.flatMap((item) => (item.kind === "NestedBlock" ? item.body.items : [])),
        from,
        first.body,
        draft,
      );
    else {
      draft.replace(first.span, text);
      for (const other of others) draft.removeStatement(other.span);
    }
  }
  if (added.length > 0) draft.addLines(base.span, "last", added.join("\n"));
}

/** Writes what an override file sets into the blocks that it overrides, as Terraform does before anything else. */
export function applyOverrides(
  override: TerraformFile,
  drafts: readonly Draft[],
  parsed: (draft: Draft) => TerraformFile,
): void {
  const file = override.draft.original.path;
  for (const block of blocksOf(override.body)) {
    const candidates = drafts
      .map(parsed)
      .flatMap(({ draft, body }) => blocksOf(body).map((base) => ({ draft, base })))
      .filter(({ base }) => identityOf(base) === identityOf(block));
    const isLocals = block.name.name === "locals";
    for (const items of isLocals ? block.body.items.map((item) => [item]) : [block.body.items]) {
      const found = candidates.find(
        ({ base }) => !isLocals || items.every(({ name }) => attributeOf(base.body, name.name)),
      );
      if (found) {
        mergeItems(items, override.draft, found.base.body, found.draft);
        found.draft.note(found.base.span, `what ${path.basename(file)} overrides here is now written into this block`);
      } else if (block.name.name === "terraform" || block.name.name === "provider")
        drafts[0]?.append(override.draft.slice(block.span));
      else {
        const position = override.draft.original.position(block.span.start);
        throw new Refusal({ file, position, message: "this overrides something that no other file declares" });
      }
    }
    for (const draft of drafts) draft.commit();
  }
}
