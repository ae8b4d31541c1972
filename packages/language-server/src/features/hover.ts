import { allSignatures, describeType, type Timing } from "@ubx/checker";
import { evaluateText } from "@ubx/compiler";
import { findInstance, findPending, findSecret, type SchemaSource, type SchemaType, type Type } from "@ubx/ir";
import { parseExpression } from "@ubx/parser";
import type { Replacement } from "@ubx/rules";
import { describeField } from "../completion/keys.ts";
import { subjectOf, targetOf, type Cursor } from "../cursor/cursor.ts";
import { choicesOf, expectedAt, factsAbout, findIn, schemaTypeOf, specOf } from "../cursor/fields.ts";
import { variablesOf } from "../cursor/frames.ts";
import { textIn } from "../project/syntax.ts";
import { declarationsOf, occurrenceAt } from "../symbols/occurrences.ts";
import { addressLength } from "../symbols/symbol.ts";
import { signatureOf } from "./signature-help.ts";

const LONGEST_VALUE = 400;

const ON_CHANGE: Readonly<Record<Replacement, string>> = {
  replace: "A change **forces replacement**.",
  "update-in-place": "A change is made in place.",
  unknown: "It is not known whether a change forces replacement.",
};

/** The fence is longer than any that the text holds. */
function code(text: string): string {
  const fence = "`".repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return `${fence}ubx\n${text}\n${fence}`;
}

/** An author's text, which must not become a link or an image. */
const prose = (text: string | undefined): string | undefined => text?.replace(/[\\`*[\]<>]/g, "\\$&");

const paragraphs = (...parts: readonly (string | false | undefined)[]): string => parts.filter(Boolean).join("\n\n");
const listed = (names: readonly string[]): string => names.map((name) => `\`${name}\``).join(", ");

export function describeSchemaType(type: SchemaType, schemas: SchemaSource): string {
  const required = schemas.object(type.inputs).fields.filter((field) => field.required && type.kind !== "provider");
  const terraform = type.terraform === type.name && type.token ? undefined : type.terraform;
  const names = [type.token && `Pulumi's \`${type.token}\``, terraform && `Terraform's \`${terraform}\``];
  return paragraphs(
    code(type.name),
    `${names.filter(Boolean).join(", ")}.${type.deprecated ? " Deprecated." : ""}`,
    required.length > 0 && `Required: ${listed(required.map(({ name }) => name))}`,
    type.kind !== "provider" && `\`ubx docs ${type.name}\` lists its attributes.`,
  );
}

const DECIDES = "so it may decide what exists";

function timing(type: Type, inComponent: boolean, early: Timing | undefined): string {
  if (early?.moment === "plan")
    return `${findPending(type) ? "**Pending**, but known" : "Known"} **at plan**, ${DECIDES}`;
  if (early?.moment === "compile" && findPending(type)) return `**Pending**, but known **from the source**, ${DECIDES}`;
  if (findSecret(type))
    return `**Pending**, ${type.kind === "pending" ? "" : "in part "}**secret**: its value is never shown`;
  if (type.kind === "pending") return "**Pending**: known only during apply";
  if (findInstance(type)) return "Its attributes are **Pending**: known only during apply";
  if (findPending(type)) return "Partly **Pending**: its shape is known, and some values only during apply";
  return inComponent ? "**Resolved**, unless it comes from an argument that is Pending or secret" : "**Resolved**";
}

/** Only what is wholly Resolved is shown, and a secret never is. */
function shownValue({ project, home, loops }: Cursor, text: string, type: Type): string | undefined {
  const root = /^(input|local)\./.exec(text)?.[1];
  if (findPending(type) || root === undefined || loops.flatMap(variablesOf).includes(root)) return undefined;
  const { checked, settings } = project.analyses.of(home);
  const shown = checked && evaluateText(checked, text).shown;
  if (shown === undefined || shown.includes("(known after apply)")) return undefined;
  return paragraphs(
    `In \`${settings.environment}\`:`,
    code(shown.length > LONGEST_VALUE ? `${shown.slice(0, LONGEST_VALUE)}...` : shown),
  );
}

/** The declaration that the word under the cursor names, in this directory or another. */
function declarationUnder({
  project,
  file,
  offset,
}: Cursor): { address: string; directory: string; description?: string } | undefined {
  const symbol = occurrenceAt(project, file, offset)?.symbol;
  if (symbol?.kind !== "block") return undefined;
  const span = declarationsOf(project, symbol)[0]?.span;
  const block = span && project.texts.tree(span.file).blocks.findLast((one) => one.span.start <= span.start);
  return { ...symbol, description: block && textIn(block.body, "description") };
}

function describeValue(cursor: Cursor, text: string, type: Type | undefined): string | undefined {
  if (!type) return undefined;
  const description = prose(declarationUnder(cursor)?.description);
  // A component's values depend on its caller.
  const inComponent = cursor.project.layout.callersOf(cursor.home.directory).length > 0;
  const value = !inComponent && shownValue(cursor, text, type);
  const early = findSecret(type) ? undefined : cursor.view?.timingOf(parseExpression(text).expression, cursor.loops);
  const reasons = early?.reasons.map((reason) => prose(`${reason}.`)) ?? [];
  return paragraphs(
    code(`${text}: ${describeType(type)}`),
    timing(type, inComponent, early),
    ...reasons,
    description,
    value,
  );
}

function hoverOnReference(cursor: Cursor): string | undefined {
  const { tree, word, view, loops, schemas } = cursor;
  const start =
    targetOf(cursor)?.start ??
    word.start - (/~?@?$/.exec(tree.text.slice(Math.max(0, word.start - 2), word.start))?.[0].length ?? 0);
  let text = tree.text.slice(start, word.end);
  const words = text.replace(/^~/, "").split(".");
  const [root = ""] = words;
  const type = words.length === 2 ? schemaTypeOf(words, schemas) : undefined;
  if (type) return describeSchemaType(type, schemas);

  // On the first words of a reference, it is the shortest whole one that is described.
  const iterates =
    root === "each" || root === "count" || loops.some((loop) => loop.kind === "dynamic" && loop.iterator === root);
  const missing = Math.max(0, (iterates || root.startsWith("@") ? 2 : addressLength(root)) - words.length);
  text +=
    new RegExp(String.raw`^(\.[\p{ID_Continue}-]+){0,${missing}}`, "u").exec(
      tree.text.slice(word.end, word.end + 512),
    )?.[0] ?? "";
  const { expression } = parseExpression(text);
  if (!("steps" in expression)) return undefined;
  const found = view?.typeOf(expression, loops);
  const isUnknown =
    found?.kind === "any" && !iterates && !loops.length && !view?.declarations.has(words.slice(0, 2).join("."));
  return isUnknown ? undefined : describeValue(cursor, text, found);
}

function hoverOnHeader(cursor: Cursor, word: string): string | undefined {
  const { frame, tree, schemas, view, compilation } = cursor;
  const head = [...frame.typed.map((token) => tree.word(token) ?? ""), word];
  const subject = subjectOf(head);
  const [keyword = ""] = subject;
  const type = subject.length === 2 && keyword !== "deploy" ? schemaTypeOf(subject, schemas) : undefined;
  if (type) return describeSchemaType(type, schemas);
  if (head.length === 1 || subject.length < addressLength(keyword)) return specOf(word)?.summary;
  const address = subject.join(".");
  if (keyword !== "output")
    return addressLength(keyword) > 0
      ? describeValue(cursor, address, view?.typeOf(parseExpression(address).expression))
      : undefined;
  const output = compilation.checked?.program.outputs.find(({ name }) => name === word);
  const held = output?.value.type;
  return describeValue(
    cursor,
    address,
    held && output.sensitive ? { kind: "pending", of: held, secret: true, origin: address } : held,
  );
}

function hoverOnKey(cursor: Cursor, word: string): string | undefined {
  const field = findIn(expectedAt(cursor).fields, word);
  if (!field) return word === "dynamic" ? specOf(word)?.summary : undefined;
  const { limits = [], values = [], replacement } = factsAbout(field) ?? {};
  const choices = values.length > 0 ? [] : choicesOf(field);
  const other =
    word === field.name ? field.alias && `Terraform's \`${field.alias}\`` : `Terraform's name for \`${field.name}\``;
  return paragraphs(
    code([word, describeField(field)].filter(Boolean).join(": ")),
    prose(field.summary),
    other,
    choices.length > 0 && `Values: ${listed(choices.slice(0, 20))}${choices.length > 20 ? ", ..." : ""}`,
    ...limits.map((limit) => prose(`${limit}.`)),
    replacement && !(field.labels && replacement === "unknown") && ON_CHANGE[replacement],
  );
}

/** Markdown about the word under the cursor. */
export function hover(cursor: Cursor): string | undefined {
  const { tree, frame, quoted } = cursor;
  const word = tree.text.slice(cursor.word.start, cursor.word.end);
  if (word === "" || frame.kind === "text") return undefined;
  if (frame.kind === "file") return hoverOnHeader(cursor, word);
  if ((frame.kind === "block" || frame.kind === "object") && frame.key === undefined) return hoverOnKey(cursor, word);
  const { slot } = expectedAt(cursor);
  const kind = slot?.name === "data" ? "lookup" : "resource";
  const type = slot?.holds === "resource" ? cursor.schemas.type(kind, word) : undefined;
  if (type) return describeSchemaType(type, cursor.schemas);
  if (quoted || slot?.holds === "type" || slot?.holds === "paths") return undefined;
  const signature = tree.text[cursor.word.end] === "(" ? allSignatures().get(word) : undefined;
  return signature ? paragraphs(code(signatureOf(word, signature).label), signature.summary) : hoverOnReference(cursor);
}
