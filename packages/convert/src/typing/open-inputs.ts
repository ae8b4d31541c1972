// The value of a `list(any)`, a `map(any)` or a tuple may be given after the conversion, so it is converted where it is read.
import { arrived } from "@ubx/checker";
import { innerTypes, mayBeNull, type Type } from "@ubx/ir";
import { isIdentifier, type InputBlock } from "@ubx/parser";
import { quote, quoteKey } from "../editing/quote.ts";
import { attributeOf } from "../terraform/syntax.ts";
import type { Conversion } from "./conversions.ts";
import { isObserved } from "./observed.ts";
import { openingOf, type Opening } from "./open-collections.ts";
import { holdsSchemaObject } from "./shapes.ts";
import { typeOf, type Round } from "./site.ts";
import { suppliedTo, variableOf, type ConvertedModule } from "./stack.ts";
import { keyOfStep } from "./tree.ts";
import { mayChange } from "./unify-calls.ts";

const partsOf = (opening: Opening): Opening[] =>
  opening.kind === "elements" ? [opening.inner] : "parts" in opening ? [...opening.parts.values()] : [];

const holds = (opening: Opening, test: (part: Opening) => boolean): boolean =>
  test(opening) || partsOf(opening).some((part) => holds(part, test));

const isAnyPart = ({ kind }: Opening): boolean => kind === "any";
const isSet = (opening: Opening): boolean => opening.kind === "elements" && opening.collection === "set";

/** The types that these values have where the opening ends. */
function typesAtEnds(types: readonly Type[], opening: Opening): Type[] {
  if (opening.kind === "any") return [...types];
  return types.flatMap((type): Type[] => {
    if (type.kind === "any") return [type];
    if (opening.kind === "elements") return typesAtEnds(innerTypes(type), opening.inner);
    return partsOf(opening).flatMap((part) => (type.kind === "null" ? [] : typesAtEnds(innerTypes(type), part)));
  });
}

/** Whether all the values that a component's input is given are already what Terraform makes of them. */
function isAlwaysUnified(input: InputBlock, { callers }: ConvertedModule, opening: Opening, round: Round): boolean {
  if (callers.length === 0 || holds(opening, (part) => part.kind === "any" && part.hasDefault)) return false;
  const types = suppliedTo(input, callers).map((node): Type => typeOf(node, { round }) ?? { kind: "any" });
  if (types.some((type) => holdsSchemaObject(type, round.schemas))) return true;
  return types.every((type) => {
    const ends = typesAtEnds([arrived(type)], opening);
    return !mayChange({ kind: "tuple", elements: [...ends, ...ends] });
  });
}

const read = (value: string, name: string): string =>
  isIdentifier(name) ? `${value}.${name}` : `${value}[${quote(name)}]`;

/** `nullable` is about the value itself. Any of its parts may be null. */
function conversionFor(opening: Opening, nullable: boolean, depth = 1): Conversion | undefined {
  const guarded = (convert: Conversion): Conversion =>
    nullable ? (value) => `(${value} == null ? null : ${convert(value)})` : convert;
  const inner = (part: Opening): Conversion | undefined => conversionFor(part, true, depth + 1);
  switch (opening.kind) {
    case "any":
      return undefined;
    case "scalar":
      return (value) => `to${opening.name}(${value})`;
    case "tuple":
    case "record": {
      const isTuple = opening.kind === "tuple";
      const item = (value: string, key: string): string => {
        const part = opening.parts.get(key);
        const convert = (part && inner(part)) ?? String;
        return isTuple
          ? convert(`${value}[${key}]`)
          : `${quoteKey(key)} = ${convert(`lookup(${value}, ${quote(key)}, null)`)}`;
      };
      const items = (value: string): string => opening.keys.map((key) => item(value, key)).join(", ");
      return guarded((value) => (isTuple ? `[${items(value)}]` : `{ ${items(value)} }`));
    }
    case "fields": {
      const changes = [...opening.parts].flatMap(([name, part]): Conversion[] => {
        const convert = inner(part);
        return convert ? [(value) => `${quoteKey(name)} = ${convert(read(value, name))}`] : [];
      });
      if (changes.length === 0) return undefined;
      return guarded((value) => `merge(${value}, { ${changes.map((change) => change(value)).join(", ")} })`);
    }
    case "elements": {
      const [key, item] = depth === 1 ? ["key", "item"] : [`key${depth}`, `item${depth}`];
      const convert = inner(opening.inner);
      const each: Conversion = !convert
        ? String
        : guarded((value) =>
            opening.collection === "map"
              ? `{ for ${key}, ${item} in ${value} : ${key} => ${convert(item)} }`
              : `[for ${item} in ${value} : ${convert(item)}]`,
          );
      const unified: Conversion = holds(opening, isAnyPart) ? (value) => `unify(${each(value)})` : each;
      return isSet(opening) ? (value) => `toset(${unified(value)})` : unified;
    }
  }
}

/**
 * It must run once for the inputs that hold a tuple, before anything relies on their types, and once for the others, when
 * it is known which of their uses matter.
 */
export function unifyOpenInputs(module: ConvertedModule, which: "tuples" | "others", round: Round): void {
  const drafts = new Map(module.blocks.map(({ draft }) => [draft.target, draft]));
  for (const { block } of module.inputs) {
    const whole = openingOf(variableOf(module, block));
    const hasTuple = whole !== undefined && holds(whole, ({ kind }) => kind === "tuple");
    if (!whole || hasTuple !== (which === "tuples")) continue;
    if (!hasTuple && isAlwaysUnified(block, module, whole, round)) continue;
    const hasNoNull = attributeOf(block.body, "default")?.value.kind !== "NullLiteral";
    for (const use of round.tree.usesOf(block)) {
      // Only the field that is read needs converting.
      let [opening, end]: [Opening | undefined, number] = [whole, 0];
      while (opening?.kind === "fields" || opening?.kind === "tuple") {
        const step = use.steps[end + 1];
        const key = step && keyOfStep(step);
        if (key === undefined) break;
        [opening, end] = [opening.parts.get(key), end + 1];
      }
      // In a set, the type also decides the order and which elements are repeats.
      if (!opening || !(hasTuple || holds(opening, isSet) || isObserved(use, round))) continue;
      const span = { ...use.span, end: use.steps[end]?.span.end ?? use.span.end };
      const type = round.checked.view.typeAt(span);
      const convert = conversionFor(opening, end > 0 || !hasNoNull || !type || mayBeNull(type));
      const draft = drafts.get(span.file);
      if (draft && convert) draft.replace(span, convert(draft.slice(span)));
    }
  }
}
