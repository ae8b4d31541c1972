import { parseExpression } from "@ubx/parser";
import * as z from "zod/mini";
import { quote } from "../editing/quote.ts";
import { formatPath, readLiteralPath, type PathPart } from "../terraform/addresses.ts";
import { readJson, Refusal } from "../terraform/reading.ts";
import { SECRET_NAME } from "../values/input-files.ts";
import { importId, type Attributes } from "./import-ids.ts";

const LARGEST_STATE = 256 * 2 ** 20;
/** Shorter text turns up inside a secret by chance. */
const SHORTEST_SECRET = 8;

/** One object of the state. Of its attributes, only what makes its id is kept. */
export type StateEntry = { readonly path: readonly PathPart[] } & (
  | { readonly kind: "importable"; readonly id: string; readonly tainted: boolean }
  | { readonly kind: "unimportable"; readonly why: string }
);

function stateDefinition() {
  const instance = z.object({
    index_key: z.optional(z.union([z.string(), z.number()])),
    status: z.optional(z.string()),
    deposed: z.optional(z.string()),
    attributes: z.optional(z.record(z.string(), z.unknown())),
    sensitive_attributes: z.optional(z.array(z.array(z.object({ value: z.unknown() })))),
  });
  const resource = z.object({
    module: z.optional(z.string()),
    mode: z.string(),
    type: z.string(),
    name: z.string(),
    instances: z.array(instance),
  });
  const output = z.object({ value: z.unknown(), sensitive: z.optional(z.boolean()) });
  return z.object({
    version: z.literal(4),
    outputs: z.optional(z.record(z.string(), output)),
    resources: z.array(resource),
  });
}

type StateInstance = z.infer<ReturnType<typeof stateDefinition>>["resources"][number]["instances"][number];

/** The texts and numbers in a value, at any depth. */
function textsIn(value: unknown): string[] {
  const values = [value];
  for (const inner of values)
    if (typeof inner === "object" && inner !== null) Object.values(inner).forEach((part) => values.push(part));
  return values.flatMap((inner) =>
    (typeof inner === "string" && inner !== "") || typeof inner === "number" ? String(inner) : [],
  );
}

/** A step into a list or a map holds its key one level down, beside the key's type. */
function step(value: unknown, { value: key }: { value: unknown }): unknown {
  const name = typeof key === "object" && key !== null && "value" in key ? key.value : key;
  return typeof value === "object" && value !== null && Object.hasOwn(value, String(name))
    ? Reflect.get(value, String(name))
    : value;
}

const secretsOf = ({ attributes, sensitive_attributes: paths = [] }: StateInstance): string[] =>
  paths.flatMap((steps) => textsIn(steps.reduce(step, attributes)));

export function readState(file: string): StateEntry[] {
  const state = stateDefinition().safeParse(readJson(file, LARGEST_STATE)).data;
  if (!state)
    throw new Refusal({
      file,
      message: "this is not a Terraform state of version 4, as `terraform state pull` prints it",
    });

  // The id of a random_id is its value, which Terraform marks as sensitive only where it is used, and older versions not there.
  const secrets = [
    ...Object.values(state.outputs ?? {}).flatMap(({ value, sensitive }) => (sensitive ? textsIn(value) : [])),
    ...state.resources
      .flatMap(({ instances }) => instances)
      .flatMap((instance) => [
        ...secretsOf(instance),
        ...Object.entries(instance.attributes ?? {}).flatMap(([name, value]) =>
          SECRET_NAME.test(name) ? textsIn(value) : [],
        ),
      ]),
  ];
  const isUsedAsSecret = ({ id, hex, b64_std, b64_url, dec }: Attributes): boolean =>
    textsIn([id, hex, b64_std, b64_url, dec]).some(
      (text) => text.length >= SHORTEST_SECRET && secrets.some((secret) => secret.includes(text)),
    );

  return state.resources.flatMap(({ module, mode, type, name, instances }) => {
    if (mode !== "managed") return [];
    const modules = module === undefined ? [] : readLiteralPath(parseExpression(module).expression);
    if (!modules) throw new Refusal({ file, message: `${quote(module ?? "")} is not the address of a module` });
    return instances.map((instance): StateEntry => {
      const { index_key: key, status, deposed, attributes = {} } = instance;
      const path = [...modules, { block: `${type}.${name}`, key }];
      const id = importId(type, attributes);
      const refuse = (why: string): StateEntry => ({ kind: "unimportable", path, why: `${formatPath(path)} ${why}` });
      if (deposed !== undefined)
        return refuse("has an old object that Terraform has yet to destroy, which is not adopted");
      if (id === undefined)
        return refuse(
          "cannot be imported, or only by its secret, so ubx will make it anew: pass its present value as an input instead",
        );
      if (type.startsWith("random_") && textsIn(attributes.keepers).length > 0)
        return refuse(
          "has keepers, which an import leaves out, so ubx will make it anew: pass its present value as an input instead",
        );
      if (
        secretsOf(instance).some((secret) => id.includes(secret)) ||
        (type.startsWith("random_") && isUsedAsSecret(attributes))
      )
        return refuse("has an id that holds a sensitive value, which is not copied: write its import block yourself");
      return { kind: "importable", path, id, tainted: status === "tainted" };
    });
  });
}
