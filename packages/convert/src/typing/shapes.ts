// Terraform reads every nested block back as a list. Where there can be only one, ubx has the object, or null.
import { joinSpans } from "@ubx/diagnostics";
import { awaited, innerTypes, type SchemaObject, type SchemaSource, type Type } from "@ubx/ir";
import type { AccessExpr, Expression, PendingRef, ResolvedRef, Step } from "@ubx/parser";
import { findTerraformField } from "../terraform/schemas.ts";
import { bare, fieldName, isFirstIndex } from "../terraform/syntax.ts";
import { elementsOf } from "./conversions.ts";
import type { Site } from "./site.ts";

/** The schema of an instance's attributes, or of an object among them. */
export function schemaObjectOf(given: Type | undefined, schemas: SchemaSource): SchemaObject | undefined {
  const type = given && awaited(given);
  if (type?.kind === "named") return schemas.object(type.name);
  const [keyword, name = ""] = type?.kind === "instance" ? type.block.split(".") : [];
  const owner =
    keyword === "unit" || keyword === "data"
      ? schemas.type(keyword === "unit" ? "resource" : "lookup", name)
      : undefined;
  return owner && schemas.object(owner.outputs);
}

/** Of `.name` and of `["name"]`. */
const attributeName = (step: Step | undefined): string | undefined =>
  step?.kind === "IndexStep" && step.index.kind === "StringLiteral" ? step.index.value : fieldName(step);

/** Whether a value holds a resource, or an object of one, which Terraform names and shapes in its own way. */
export function holdsSchemaObject(given: Type, schemas: SchemaSource): boolean {
  const type = awaited(given);
  return (
    schemaObjectOf(type, schemas) !== undefined || innerTypes(type).some((inner) => holdsSchemaObject(inner, schemas))
  );
}

export function reshapeReads(node: ResolvedRef | PendingRef | AccessExpr, { round, draft, caught }: Site): void {
  const { steps } = node;
  const typeBefore = (index: number): Type | undefined => {
    const step = steps[index - 1];
    if (!step)
      return round.checked.view.typeAt(
        node.kind === "AccessExpr" ? bare(node.target).span : joinSpans(node.span, node.root.span),
      );
    if (step.kind !== "SplatStep") return round.checked.view.typeAt(joinSpans(node.span, step.span));
    const walked = typeBefore(index - 1);
    return elementsOf(walked)?.[0] ?? walked;
  };

  for (const [index, step] of steps.entries()) {
    const name = attributeName(step);
    if (name === undefined) continue;
    const object = schemaObjectOf(typeBefore(index), round.schemas);
    const found = object && findTerraformField(object, name);
    if (!found || !(found.single || found.respelling) || !round.isFirst(draft, step.span.start, "read")) continue;
    const [next, afterNext] = steps.slice(index + 1);
    const splatted = steps.slice(0, index).some(({ kind }) => kind === "SplatStep");
    // A Kubernetes secret takes plain text, but reads back only as base64.
    if (found.respelling === "string_data") {
      if (splatted) draft.note(step.span, "these values were plain text, and are now base64: use base64decode on each");
      else if (next) draft.wrap(joinSpans(node.span, next.span), "base64decode(", ")");
      else draft.wrap(node.span, "{ for key, value in ", " : key => base64decode(value) }");
    } else if (found.respelling) draft.replace(step.span, `.${found.respelling}`);
    if (!found.single || next?.kind === "SplatStep" || attributeName(next) !== undefined) continue;

    // `[*]` makes Terraform's list again: none for null, and else the one.
    if (!next) draft.wrap(node.span, "", "[*]");
    else if (splatted || (isFirstIndex(next) && (afterNext || !caught))) draft.replace(next.span, "");
    else draft.wrap(joinSpans(node.span, step.span), "(", "[*])");
  }
}

/** Writes the element in the place of a list of at most one, and says whether it did. */
export function unlistValue(node: Expression, { round, draft }: Site, at: number): boolean {
  if (node.kind === "NullLiteral" || !round.isFirst(draft, at, "write")) return false;
  const [only, second] = node.kind === "ListExpr" ? node.items : [];
  if (node.kind === "ListExpr" && !only) draft.replace(node.span, "null");
  else if (only && !second && !/#|\/\//.test(draft.slice(node.span))) draft.unwrap(node.span, only.span);
  else if (node.kind === "ObjectExpr") return false;
  else draft.wrap(node.span, "one((", ")[*])");
  return true;
}
