// Code that has the built-in provider compute a value, where OpenTofu's own functions would not give ubx's result.
import { innerTypes, type AttributePath, type Type } from "@ubx/plugin-sdk";
import { BUILT_IN_PROVIDER } from "../built-in/names.ts";
import { Refusal } from "../refusal.ts";
import { call, quote, tuple } from "./syntax.ts";
import type { ObjectLookup, Term } from "./term.ts";
import type { Translator } from "./translator.ts";
import { isRespelled } from "./verbatim.ts";

/** Each takes a text that says what to do, and a value in JSON. OpenTofu makes the result as secret as that value. */
export type ServedFunction = "call" | "convert" | "keep" | "merge" | "secret";

function served(name: ServedFunction, subject: string, value: string, translator: Translator): string {
  translator.callsBuiltInProvider = true;
  return call(`provider::${BUILT_IN_PROVIDER.name}::${name}`, quote(subject), call("jsonencode", value));
}

/** `args` is the code of a list. */
export const servedCall = (name: string, args: string, translator: Translator): string =>
  served("call", name, args, translator);

/** For the backends that the engine itself reads. `path` and `field` are code. */
export const servedSecret = (backend: string, path: string, field: string, translator: Translator): string =>
  call("sensitive", served("secret", backend, tuple([path, field]), translator));

/** What `withPartsOf` gives. `prior` is code. */
export const servedKeeping = (
  { code, type }: Term,
  prior: string,
  path: AttributePath,
  translator: Translator,
): Term => ({
  code: served("keep", JSON.stringify(path), tuple([code, prior]), translator),
  type,
});

/** What `mergedValues` gives. `earlier` is the code of a list, and `last` that of one more document. */
export const servedMerging = (earlier: string, last: string, translator: Translator): string =>
  served("merge", "", call("concat", earlier, tuple([last])), translator);

/** The configuration gets code for every attribute that the value may have. Some schemas nest to millions, or without end. */
const MOST_FIELDS = 5000;

function hasTooManyFields(whole: Type, objects: ObjectLookup): boolean {
  const types = [whole];
  let count = 0;
  for (const type of types) {
    const fields = type.kind === "named" ? objects(type.name).fields.filter(isRespelled) : [];
    if ((count += fields.length) > MOST_FIELDS) return true;
    types.push(...innerTypes(type), ...fields.map((field) => field.type));
  }
  return false;
}

export function servedConversion({ code }: Term, to: Type, translator: Translator): Term {
  if (hasTooManyFields(to, translator.objects))
    throw new Refusal(
      `the fields of this Pending value are not known, and the schema has more than ${MOST_FIELDS} that it could set`,
      { help: "write the object out, with Pending values for its fields" },
    );
  return { code: served("convert", JSON.stringify(to), code, translator), type: to };
}

/** The message of an error of these functions, from the detail of OpenTofu's error. */
export const servedMessage = (detail: string): string | undefined =>
  /^Invalid value for "\w+" parameter: ubx: (.*)\.$/s.exec(detail)?.[1];
