import { describeType } from "@ubx/checker";
import { awaited } from "@ubx/ir";
import { isIdentifier } from "@ubx/lexer";
import { CompletionItemKind } from "vscode-languageserver";
import type { Cursor } from "../cursor/cursor.ts";
import { choicesOf, dynamicField, type Field } from "../cursor/fields.ts";
import { asTexts, escapeSnippet, NOTHING, type Offer, type Offers } from "./offer.ts";

export function describeField({ type, required, secret, deprecated, labels }: Field): string {
  const shape = type ? describeType(type) : labels && "block";
  return [shape, required && "required", secret && "secret", deprecated && "deprecated"].filter(Boolean).join(", ");
}

/** How a field is set, with `stop` where its value goes. */
export function statementFor(field: Field, name: string, stop: string, asBlock: boolean): string {
  const { type, holds, labels } = field;
  const key = isIdentifier(name) ? name : escapeSnippet(JSON.stringify(name));
  if (labels && asBlock)
    return `${[key, ...labels.map(() => `"${stop}"`)].join(" ")} {\n\t${labels.length > 0 ? "$0" : stop}\n}`;
  const kind = type ? awaited(type).kind : holds;
  if (kind === "list" || kind === "set" || kind === "addresses" || kind === "paths") return `${key} = [${stop}]`;
  if (kind === "map" || kind === "object" || kind === "named") return `${key} = {\n\t${stop}\n}`;
  return `${key} = ${stop}`;
}

/** The fields that are not set yet, the required ones first. */
export function keyOffers(cursor: Cursor, all: readonly Field[]): Offers {
  const { frame, tree, word, quoted } = cursor;
  const inBlock = frame.kind === "block";
  const repeatable = all.filter(({ type, labels }) => type && labels);
  if (frame.typed.length > 0) {
    if (frame.typed.length > 1 || tree.word(frame.typed[0]) !== "dynamic") return NOTHING;
    const names = repeatable.flatMap(({ name, alias }) => [name, alias ?? []].flat());
    return asTexts(
      names.map((label) => ({ label, kind: CompletionItemKind.Struct })),
      quoted,
    );
  }

  const settings = ({ name, alias }: Field): (readonly number[])[] =>
    [frame.others.get(name), frame.others.get(alias ?? name)].filter((value) => value !== undefined);
  const isOpen = (field: Field): boolean =>
    settings(field).every(([value]) => inBlock && field.repeats === true && tree.kind((value ?? 0) - 1) !== "=");
  const fields = [...all, ...(inBlock && repeatable.length > 0 ? [dynamicField] : [])].filter(isOpen);
  const isMissing = (field: Field): boolean => field.required === true && settings(field).length === 0;
  const standsAlone = !quoted && !/^[ \t]*[=:{"]/.test(tree.text.slice(word.end, word.end + 200));

  const offers = fields.flatMap((field) =>
    [field.name, field.alias ?? []].flat().map((label): Offer => {
      const detail = describeField(field) + (label === field.name ? "" : ` (Terraform's name for ${field.name})`);
      const rank = field.deprecated ? 4 : field.meta ? 3 : isMissing(field) ? 0 : 2;
      const kind = field.meta ? CompletionItemKind.Keyword : CompletionItemKind.Property;
      const offer = { label, kind, detail, rank, documentation: field.summary, deprecated: field.deprecated };
      if (!standsAlone) return offer;
      const text = field.labels && inBlock ? label : `${label} = `;
      const leadsOn = choicesOf(field).length > 0;
      return { ...offer, text, snippet: statementFor(field, label, "$1", inBlock), leadsOn };
    }),
  );
  const missing = fields.filter(isMissing);
  if (missing.length < 2 || !standsAlone) return { offers, range: quoted };
  const together: Offer = {
    label: "required attributes",
    kind: CompletionItemKind.Snippet,
    detail: missing.map(({ name }) => name).join(", "),
    snippet: missing.map((field, index) => statementFor(field, field.name, `$${index + 1}`, inBlock)).join("\n"),
    rank: 1,
  };
  return { offers: [...offers, together] };
}
