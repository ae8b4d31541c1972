// In Terraform a template that is one `${}` gives that value, whatever its type. In ubx a template always gives text.
import path from "node:path";
import { allSignatures } from "@ubx/checker";
import { mayBeNull } from "@ubx/ir";
import { parseTemplate, type Block, type Expression, type FunctionCall, type Node } from "@ubx/parser";
import { attributeOf, bare, isCallOf, keyOf, visitAll } from "../terraform/syntax.ts";
import { scalarOf } from "./conversions.ts";
import { originsOf } from "./flow.ts";
import { typeOf, type Place } from "./site.ts";
import { isReference } from "./tree.ts";

export const isTemplate = (node: Node): node is FunctionCall => isCallOf(node, "templatefile", "templatestring");

/** The text of a literal, or of the local that holds one. */
function writtenText(node: Expression | undefined, place: Place): string | undefined {
  if (node?.kind === "StringLiteral") return node.value;
  const binding = isReference(node) && node.steps.length === 1 ? place.round.tree.bindingOf(node) : undefined;
  const block = binding?.kind === "block" && binding.block.kind === "LocalBlock" ? binding.block : undefined;
  const value = block && attributeOf(block.body, "value")?.value;
  return value?.kind === "StringLiteral" ? value.value : undefined;
}

/** The template of a call, where it is known. A `file` is given by its path in the stack. */
export function templateOf(node: FunctionCall, place: Place): { text: string; file?: string } | undefined {
  const written = writtenText(node.arguments[0], place);
  if (written === undefined) return undefined;
  if (node.name.name !== "templatefile") return { text: written };
  const file = path.posix.join(path.posix.dirname(place.draft.target), written);
  const text = place.round.source(file)?.text;
  return text === undefined ? undefined : { text, file };
}

function unwrapLoneTemplate(node: FunctionCall, place: Place): void {
  const { draft, round } = place;
  const [, variables] = node.arguments;
  const { text, file } = templateOf(node, place) ?? {};
  if (file !== undefined && text?.includes("\r\n"))
    draft.note(node.span, "Terraform keeps the CRLF line ends of this template, and ubx gives LF");
  if (!variables || !text?.startsWith("${") || !text.endsWith("}")) return;
  const { expression } = parseTemplate(text, { path: file ?? "" });
  const [part, second] = expression.kind === "Interpolation" ? expression.parts : [];
  if (part?.kind !== "TemplateValue" || second) return;

  const value = bare(part.value);
  const entry =
    variables.kind === "ObjectExpr" && isReference(value) && value.steps.length === 0
      ? variables.entries.findLast((one) => keyOf(one) === value.root.name)
      : undefined;
  // A call has no type while its arguments lack their conversions.
  const result = value.kind === "FunctionCall" ? allSignatures().get(value.name.name)?.result : undefined;
  const type = typeOf(entry?.value ?? value, place) ?? (typeof result === "object" ? result : undefined);
  const mayBeOther = entry && ((type && mayBeNull(type)) || originsOf(entry.value, round).some(isTemplate));
  if (scalarOf(type) === "string" && !mayBeOther) return;
  const isPlain = isReference(value) && value.steps.every(({ kind }) => kind === "FieldStep");
  if (entry) {
    const isLoose = ["OperatorExpr", "ConditionalExpr", "UnaryExpr"].includes(entry.value.kind);
    draft.unwrap(node.span, entry.value.span, isLoose ? "(" : "", isLoose ? ")" : "");
  } else if (isPlain) draft.unwrap(node.span, variables.span, "(", `).${text.slice(value.span.start, value.span.end)}`);
  else if (file !== undefined)
    draft.note(
      node.span,
      "this template is one ${}, so Terraform gave that value with its own type, and ubx gives text",
    );
}

/** Writes the value in the place of each such template. It must come before any conversion that takes the result for text. */
export function unwrapLoneTemplates(block: Block, place: Place): void {
  visitAll(block, (node) => {
    if (isTemplate(node)) unwrapLoneTemplate(node, place);
  });
}
