import { asMap } from "../arguments.ts";
import { define } from "../definition.ts";
import { badValue } from "../errors.ts";
import { checkTextLength, sizeOf } from "../limits.ts";
import { sortedEntries } from "../order.ts";
import { isList, isRecord } from "../value.ts";
import { scalarWord } from "./jsonencode.ts";

/** One `--set`, as Argo CD's Application holds it. */
export interface HelmParameter {
  name: string;
  value: string;
  forceString?: true;
}

/** One parameter for each leaf of a chart's values, in the order of the keys. */
export function helmparameters(values: unknown): HelmParameter[] {
  sizeOf(values, "helmparameters: the values");
  const parameters: HelmParameter[] = [];
  let textLength = 0;
  const visitMap = (prefix: string, map: Readonly<Record<string, unknown>>): void => {
    for (const [key, value] of sortedEntries(map)) visit(prefix + key.replace(/[\\.,=[]/g, "\\$&"), value);
  };
  const visit = (name: string, value: unknown): void => {
    checkTextLength((textLength += name.length), "helmparameters: the result");
    if (isRecord(value)) visitMap(`${name}.`, value);
    else if (!isList(value)) parameters.push(parameter(name, value));
    else if (value.length > 0) value.forEach((item, index) => visit(`${name}[${index}]`, item));
    // Leaving it out would keep the chart's own list, in silence.
    else throw badValue("helmparameters: a Helm parameter cannot be an empty list (null removes a value)", name);
  };
  visitMap("", asMap(values ?? {}, "helmparameters: the values"));
  return parameters;
}

function parameter(name: string, value: unknown): HelmParameter {
  if (typeof value !== "string") return { name, value: scalarWord(value, "helmparameters: each value") };
  // Helm reads a backslash as an escape and a leading brace as a list. Argo CD escapes commas, but not after a backslash.
  const escaped = value.replace(/^\{|\\|(?<=\\),/g, "\\$&");
  const readAsAnotherType = /^(true|false|null|0|[-+]\d+|[1-9]\d*)$/i.test(value);
  return readAsAnotherType ? { name, value: escaped, forceString: true } : { name, value: escaped };
}

export const helmFunctions = {
  helmparameters: define(helmparameters, { values: "map(any)" }, "list(map(any))", {
    summary: "Helm's values as a list of parameters.",
  }),
};
