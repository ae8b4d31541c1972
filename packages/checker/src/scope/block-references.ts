import { joinSpans, nearest, type Span } from "@ubx/diagnostics";
import type { SchemaSource } from "@ubx/ir";
import { blockKinds, hasTrait, type PendingRef, type ResolvedRef, type Step } from "@ubx/parser";
import { didYouMean, fail, sourceText, type CheckContext } from "../context.ts";

export const fieldName = (step: Step | undefined): string | undefined =>
  step?.kind === "FieldStep" ? step.name.name : undefined;

/** Both spellings of a type give one name. An unknown type keeps its own. */
export function canonicalType(keyword: string, type: string, schemas: SchemaSource): string {
  return (
    (keyword === "unit" || keyword === "data"
      ? schemas.type(keyword === "unit" ? "resource" : "lookup", type)?.name
      : undefined) ?? type
  );
}

export interface NameReference {
  readonly address: string;
  readonly name: string;
  readonly span: Span;
  readonly nameSpan: Span | undefined;
}

export interface BlockReference extends NameReference {
  /** How many steps the address takes up. */
  readonly consumed: number;
}

/** The block that a reference starts with, if its first words are the address of a block that has instances. */
export function blockReference(
  { root, steps, stack, span }: ResolvedRef | PendingRef,
  schemas: SchemaSource,
): BlockReference | undefined {
  const keyword = root.name;
  const consumed = hasTrait(keyword, "resource") ? blockKinds[keyword].labels.length : 0;
  const type = fieldName(steps[0]);
  const last = steps[consumed - 1];
  if (stack || type === undefined || last?.kind !== "FieldStep") return undefined;
  const { name } = last.name;
  const address = consumed === 1 ? `${keyword}.${name}` : `${keyword}.${canonicalType(keyword, type, schemas)}.${name}`;
  return { address, name, consumed, span: joinSpans(span, last.span), nameSpan: last.name.span };
}

/** Says that a name is not declared, unless it is and its block has a mistake of its own. */
export function reportUndeclared({ address, name, span, nameSpan }: NameReference, context: CheckContext): void {
  const { declarations, session, caller } = context.scope;
  if (declarations.byAddress.has(address) || declarations.brokenNames.has(name) || declarations.incomplete) return;

  const prefix = address.slice(0, -name.length);
  const addresses = [...declarations.byAddress.keys()].filter(
    (other) => !/^(import|output|policy|interface)\./.test(other),
  );
  const namesake = addresses.find((other) => other.endsWith(`.${name}`));
  const near = didYouMean(
    name,
    addresses.filter((other) => other.startsWith(prefix)).map((other) => other.slice(prefix.length)),
    nameSpan,
  );
  const outside = caller?.declarations.byAddress.has(address)
    ? "a component cannot see its caller's names: pass the value as an input"
    : undefined;
  const other = namesake ?? nearest(address, addresses);
  const details = outside
    ? { help: outside }
    : near.help && !namesake
      ? near
      : { help: other && `did you mean ${other}?` };
  fail(
    context,
    "unknown-reference",
    span,
    `${sourceText(session, span).replace(/^~/, "") || address} is not declared`,
    details,
  );
}
