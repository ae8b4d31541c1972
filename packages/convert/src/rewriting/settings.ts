import type { Attribute, NestedBlock } from "@ubx/parser";
import { requirementOf } from "../terraform/requirements.ts";
import type { RewriteContext } from "./context.ts";

function describeRequirement({ name: localName }: Attribute, { module, session }: RewriteContext): string {
  const { name, source, version } = requirementOf(localName.name, module);
  const info = session.schemas.package(name);
  const asked = [source, version ?? []].flat().join(" ").replace(/\s+/g, " ");
  if (session.engine === "opentofu") return `# This was written for ${asked}.`;
  const here = info?.npm ? `is ${info.npm.name} here` : info ? "ships with ubx" : "has no equal that ships with ubx";
  return `# Terraform's provider ${asked} ${here}.`;
}

/** The `terraform` block has no equal. What it says is kept in comments. */
export function rewriteSettings(block: NestedBlock, context: RewriteContext): void {
  const { draft, session } = context;
  const adopt = session.engine === "opentofu" ? "`ubx state import --from terraform`" : "--state";
  draft.unwrap(block.span, { start: block.body.span.start + 1, end: block.body.span.end - 1 });
  for (const item of block.body.items) {
    const { name } = item.name;
    if (name === "required_providers" && item.kind === "NestedBlock") {
      draft.unwrap(item.span, { start: item.body.span.start + 1, end: item.body.span.end - 1 }, "", "\n");
      for (const entry of item.body.items)
        if (entry.kind === "Attribute") draft.replace(entry.span, describeRequirement(entry, context));
    } else if (name === "backend" || name === "cloud")
      draft.setAside(
        item.span,
        `ubx keeps a state of its own, by default in .ubx/state: set backend and project in ubx.yaml, and adopt what exists with ${adopt}`,
      );
    else if (name === "required_version" || name === "provider_meta" || name === "experiments")
      draft.removeStatement(item.span);
    else draft.setAside(item.span, `ubx has no setting like ${name}`);
  }
}
