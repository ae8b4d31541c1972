// Terraform reads a file as soon as its path is known, which may be during apply. ubx's file functions run at compile time.
import type { Diagnostic } from "@ubx/diagnostics";
import { findField, type SchemaSource } from "@ubx/ir";
import { parse, type Expression, type FunctionCall, type Node } from "@ubx/parser";
import type { Draft } from "../editing/draft.ts";
import { quote } from "../editing/quote.ts";
import { isCallOf, visitAll } from "../terraform/syntax.ts";

const FORMS = /^file(|base64|md5|sha1|(?:base64)?sha(?:256|512))$/;

const READ_LATE =
  "this path is known only during apply, so readfile reads the file: on Pulumi, what is given the result changes in every plan";

interface Waiting {
  readonly call: FunctionCall;
  readonly path: Expression;
  readonly ancestors: readonly Node[];
}

/** The calls that the checker has refused because their first argument is Pending. */
function callsThatWait(diagnostics: readonly Diagnostic[], draft: Draft): Waiting[] {
  const spans = diagnostics.flatMap(({ code, span }) =>
    code === "pending-not-allowed" && span?.file === draft.target ? span : [],
  );
  const calls: Waiting[] = [];
  for (const block of spans.length > 0 ? parse(draft.text, draft.target).file.blocks : [])
    visitAll(block, (call, ancestors) => {
      const path = call.kind === "FunctionCall" ? call.arguments[0] : undefined;
      if (call.kind !== "FunctionCall" || !path) return;
      if (spans.some(({ start, end }) => start === path.span.start && end === path.span.end))
        calls.push({ call, path, ancestors: [...ancestors] });
    });
  return calls;
}

function readLate({ call: { name, span }, path }: Waiting, draft: Draft): void {
  const asksWhether = name.name === "fileexists";
  const form = asksWhether ? "md5" : FORMS.exec(name.name)?.[1];
  if (form === undefined) return;
  const after = form === "" ? ")" : `, ${quote(form)})`;
  draft.unwrap(span, path.span, asksWhether ? "can(readfile(" : "readfile(", asksWhether ? `${after})` : after);
  draft.note(span, READ_LATE);
}

/** A Terraform provider takes the path itself, from the stack's directory. */
function passPath({ call, path, ancestors }: Waiting, draft: Draft, schemas: SchemaSource): void {
  const [block] = ancestors;
  const attribute = ancestors.findLast((node) => node.kind === "Attribute");
  const type = block?.kind === "UnitBlock" ? schemas.type("resource", block.type.value) : undefined;
  const field = type && attribute && findField(schemas.object(type.inputs), attribute.name.name);
  if (field?.type.kind !== "union" || !field.type.options.some(({ kind }) => kind === "string")) return;
  // The only choice around the call is the one that spared it a null.
  const parent = ancestors.at(-1);
  const plain = (isCallOf(path, "abspath") && path.arguments[0]) || path;
  // A value of type `any` might be an asset, which the engine cannot choose during apply.
  const [before, after] = isCallOf(plain, "tostring") ? [] : ["tostring(", ")"];
  draft.unwrap((parent?.kind === "ConditionalExpr" ? parent : call).span, plain.span, before, after);
}

const isUpload = ({ call }: Waiting): boolean => ["fileasset", "filearchive"].includes(call.name.name);

export function readFilesLate(diagnostics: readonly Diagnostic[], draft: Draft, schemas: SchemaSource): void {
  for (const waiting of callsThatWait(diagnostics, draft))
    if (isUpload(waiting)) passPath(waiting, draft, schemas);
    else readLate(waiting, draft);
}

/** Pulumi's providers are handed the file itself, which must be there before anything is applied. */
export const uploadsLateFile = (diagnostics: readonly Diagnostic[], draft: Draft): boolean =>
  callsThatWait(diagnostics, draft).some(isUpload);
