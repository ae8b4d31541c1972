// The built-in provider's functions. They run the evaluator's own code on values that have become known.
import { encode } from "@msgpack/msgpack";
import { findField, isList, isMap, shapeOf, type AttributePath, type Type, type Value } from "@ubx/plugin-sdk";
import { checkSize, convert, EvaluationError, functions, valueLimits } from "@ubx/stdlib";
import { mergedValues, withPartsOf } from "../expressions/parts.ts";
import type { ServedFunction } from "../expressions/served.ts";
import { optionsOf, type ObjectLookup } from "../expressions/term.ts";
import { keyOf } from "../expressions/verbatim.ts";
import type { Call, Encoded, Returned, Signature } from "../generated/tfplugin6.ts";
import { LOCAL_SECRET_TYPE, VAULT_SECRET_TYPE } from "./names.ts";
import type { Served } from "./served-type.ts";
import { decodeText } from "./values.ts";

type Implementation = (subject: string, value: Value, served: Served) => Value | Promise<Value>;

/** The configuration has no code for an attribute that Terraform lacks, so it would be lost. */
function requireTerraformNames(value: Value, whole: Type, objects: ObjectLookup): void {
  for (const type of optionsOf(whole)) {
    for (const [key, part] of isList(value) || isMap(value) ? Object.entries(value) : []) {
      const field = type.kind === "named" ? findField(objects(type.name), key) : undefined;
      if (field && keyOf(field) === undefined)
        throw new EvaluationError(`the Terraform provider has no attribute for "${field.name}"`);
      const inner = "element" in type ? type.element : field?.type;
      if (inner) requireTerraformNames(part, inner, objects);
    }
  }
}

const IMPLEMENTATIONS: Readonly<Record<ServedFunction, Implementation>> = {
  call(name, args) {
    const compute = functions.get(name);
    if (!compute || !isList(args)) throw new EvaluationError(`${name} cannot be computed`);
    return compute(args) as Value;
  },
  convert(written, value, { objects }) {
    const type = JSON.parse(written) as Type;
    const converted: Value = convert(value, shapeOf(type, objects));
    requireTerraformNames(converted, type, objects);
    return converted;
  },
  keep(path, pair) {
    const [value = null, prior = null] = isList(pair) ? pair : [];
    return withPartsOf(value, prior, JSON.parse(path) as AttributePath) as Value;
  },
  async secret(backend, pair, { dataSources }) {
    const [path, field] = isList(pair) ? pair : [];
    const read = dataSources[backend === "vault" ? VAULT_SECRET_TYPE : LOCAL_SECRET_TYPE];
    const found = await read?.({ backend, path, field }).catch((error: Error) => {
      throw new EvaluationError(error.message);
    });
    return String(found?.value);
  },
  merge: (_subject, documents) => mergedValues(isList(documents) ? documents : [{}]) as Value,
};

const json = (value: unknown): Buffer => Buffer.from(JSON.stringify(value));

const SIGNATURE: Signature = {
  parameters: ["subject", "value"].map((name) => ({ name, type: json("string") })),
  result: { type: json("dynamic") },
};

export const SIGNATURES = Object.fromEntries(Object.keys(IMPLEMENTATIONS).map((name) => [name, SIGNATURE]));

function notNormal(): EvaluationError {
  return new EvaluationError("some text is not in Unicode's normal form C, so OpenTofu would change it");
}

/** OpenTofu normalises the JSON too, and so joins a combining mark to the letter of an escape such as `\n`. */
function parsed(text: string): Value {
  try {
    return JSON.parse(text) as Value;
  } catch {
    throw notNormal();
  }
}

function checkedText(text: string): string {
  if (text !== text.normalize("NFC") || /\p{Surrogate}/u.test(text)) throw notNormal();
  return text;
}

/** A tuple or an object, whose parts OpenTofu does not convert to one type. */
function wireType(value: Value): unknown {
  if (isList(value)) return ["tuple", value.map(wireType)];
  if (isMap(value))
    return [
      "object",
      Object.fromEntries(Object.entries(value).map(([key, part]) => [checkedText(key), wireType(part)])),
    ];
  if (typeof value === "string") checkedText(value);
  return value === null ? "dynamic" : typeof value === "boolean" ? "bool" : typeof value;
}

/** Not in JSON, whose numbers OpenTofu would read with more precision than a double has. */
function encoded(value: Value): Encoded {
  checkSize(value);
  const typed = value === null ? null : [json(wireType(value)), value];
  return { msgpack: Buffer.from(encode(typed, { maxDepth: valueLimits.depth + 2 })), json: Buffer.alloc(0) };
}

/** A provider is not told which arguments are secret, so an error quotes none but the path of a secret. */
export async function callFunction({ name, arguments: given }: Call, served: Served): Promise<Returned> {
  try {
    const [subject = "", value = ""] = given.map(decodeText);
    return {
      result: encoded(await IMPLEMENTATIONS[name as ServedFunction](subject, parsed(value), served)),
      error: undefined,
    };
  } catch (error) {
    const message = error instanceof EvaluationError ? error.message : "a value could not be computed";
    return { result: undefined, error: { text: `ubx: ${message}` } };
  }
}
