import { isList, isMap, type Attributes, type Deferral, type ExprOf, type PartialValue } from "@ubx/plugin-sdk";
import { expectKind } from "./conversion.ts";
import { call, tuple, when, withVariable } from "./syntax.ts";
import { ANY, asValue, elementOf, INT, kindOf, STRING } from "./term.ts";
import type { Translator } from "./translator.ts";

/** A collection whose keys are known is walked here, so that the evaluator sees each element. */
export function translateFor(expr: ExprOf<"for">, deferral: Deferral, translator: Translator): string {
  /** What one element adds to the result, which for a map is a pair. */
  const step = (key: PartialValue, value: PartialValue): { item: string; condition: string | undefined } => {
    const variables: Attributes = {
      ...(expr.key_variable === undefined ? {} : { [expr.key_variable]: key }),
      [expr.value_variable]: value,
    };
    const test = expr.condition && translator.part(deferral, expr.condition, variables);
    if (test?.known === false) return { item: "null", condition: "false" };
    const { code } = translator.part(deferral, expr.value, variables);
    const item = expr.key ? tuple([translator.part(deferral, expr.key, variables).code, code]) : code;
    return { item, condition: test && expectKind(test, "bool") };
  };

  const items = ((): string => {
    const collection = translator.valueOf(deferral, expr.collection);
    if (isList(collection) || isMap(collection)) {
      const entries = isList(collection) ? [...collection.entries()] : Object.entries(collection).sort(byKey);
      const steps = entries.map(([key, value]) => step(key, value));
      return call(
        "concat",
        "[]",
        ...steps.map(({ item, condition }) => (condition ? when(condition, item) : `[${item}]`)),
      );
    }
    const { code, type } = translator.term(collection);
    return translator.inLoop((name) => {
      const kind = kindOf(type);
      const key = asValue({ code: `${name}k`, type: kind === "list" ? INT : kind === "map" ? STRING : ANY });
      const { item, condition } = step(key, asValue({ code: name, type: elementOf(type) }));
      return `[for ${name}k, ${name} in ${code} : ${item}${condition ? ` if ${condition}` : ""}]`;
    });
  })();
  if (!expr.key) return items;
  return withVariable((pair) => `{for ${pair} in ${items} : ${pair}[0] => ${pair}[1]${expr.group ? "..." : ""}}`);
}

/** By code point, which is the order of UTF-8's bytes. */
function byKey([a]: readonly [string, unknown], [b]: readonly [string, unknown]): number {
  return Buffer.compare(Buffer.from(a), Buffer.from(b));
}
