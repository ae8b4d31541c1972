import { awaited, type Input, type Value } from "@ubx/ir";
import { EngineError } from "../engine.ts";

export type Variables = Readonly<Record<string, string | undefined>>;
export type SecretInputs = Readonly<Record<string, Value>>;

const PREFIX = "UBX_INPUT_";

/** The names, with commas, of the secret inputs that are not text. Each is JSON, or has no variable if it is null. */
const JSON_INPUTS = "UBX_PLUGIN_JSON_INPUTS";

/** The variables that carry these inputs to a plugin. Inherited ones go: what was checked is what is deployed. */
export function withSecretInputs(variables: Variables, inputs: SecretInputs): Variables {
  const inherited = Object.entries(variables).filter(([name]) => !name.startsWith(PREFIX));
  const given = Object.entries(inputs).flatMap(([name, value]): [string, string][] => {
    const text = typeof value === "string" ? value : JSON.stringify(value);
    if (text.includes("\0"))
      throw new EngineError(`input "${name}" holds a NUL character, which cannot reach a plugin in a variable`);
    return value === null ? [] : [[PREFIX + name, text]];
  });
  const notText = Object.keys(inputs).filter((name) => typeof inputs[name] !== "string");
  return { ...Object.fromEntries([...inherited, ...given]), [JSON_INPUTS]: notText.join(",") };
}

function fromJson(name: string, text: string): Value {
  try {
    return JSON.parse(text) as Value;
  } catch {
    throw new EngineError(`${PREFIX}${name} must be JSON, because that input is not a string`);
  }
}

/** Where no host has said which inputs are JSON, the declared types decide. */
export function secretInputsFrom(variables: Variables, declared: readonly Input[] | undefined): SecretInputs {
  const listed = variables[JSON_INPUTS]?.split(",").filter((name) => name !== "");
  const inputs = new Map<string, Value>(listed?.map((name) => [name, null]));
  for (const [variable, text] of Object.entries(variables)) {
    if (!variable.startsWith(PREFIX) || text === undefined) continue;
    const name = variable.slice(PREFIX.length);
    const input = declared?.find((candidate) => candidate.name === name);
    if (declared && !input?.sensitive) continue;
    const isJson = listed?.includes(name) ?? (input && !["string", "any"].includes(awaited(input.type).kind));
    inputs.set(name, isJson ? fromJson(name, text) : text);
  }
  return Object.fromEntries(inputs);
}
