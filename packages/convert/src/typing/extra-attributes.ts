// Terraform drops the attributes of an object that a variable's type does not name. So does ubx, but it reports them.
import type { Diagnostic } from "@ubx/diagnostics";
import type { Attribute } from "@ubx/parser";
import type { Round } from "./site.ts";
import { ownItems, type ConvertedModule } from "./stack.ts";

const IGNORE = "# ubx:ignore unknown-attribute: Terraform also leaves out what the input's type does not name\n";

/** Lets the arguments of components, and the defaults of inputs, have such attributes. One that looks misspelt is listed. */
export function allowExtraAttributes({ blocks }: ConvertedModule, round: Round): void {
  const extras = round.checked.diagnostics.filter(({ code }) => code === "unknown-attribute");
  for (const { draft, block } of extras.length > 0 ? blocks : []) {
    if (block.kind !== "ComponentBlock" && block.kind !== "InputBlock") continue;
    for (const { span } of ownItems(block.body).filter((item): item is Attribute => item.kind === "Attribute")) {
      const isInside = ({ span: at }: Diagnostic): boolean =>
        at?.file === span.file && at.start >= span.start && at.start < span.end;
      const found = extras.filter(isInside);
      if (found.length === 0 || !round.isFirst(draft, span.start, "ignore")) continue;
      const start = draft.lineStart(span.start);
      draft.wrap({ start, end: start }, IGNORE);
      for (const { message, help } of found) if (help) draft.note(span, `${message}, as it was in Terraform: ${help}`);
    }
  }
}
