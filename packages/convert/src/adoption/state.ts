import { parseExpression } from "@ubx/parser";
import * as z from "zod/mini";
import { quote } from "../editing/quote.ts";
import { formatPath, readLiteralPath, type PathPart } from "../terraform/addresses.ts";
import { readJson, Refusal } from "../terraform/reading.ts";
import { importId } from "./import-ids.ts";

const LARGEST_STATE = 256 * 2 ** 20;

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
  return z.object({ version: z.literal(4), resources: z.array(resource) });
}

export function readState(file: string): StateEntry[] {
  const state = stateDefinition().safeParse(readJson(file, LARGEST_STATE)).data;
  if (!state)
    throw new Refusal({
      file,
      message: "this is not a Terraform state of version 4, as `terraform state pull` prints it",
    });

  return state.resources.flatMap(({ module, mode, type, name, instances }) => {
    if (mode !== "managed") return [];
    const modules = module === undefined ? [] : readLiteralPath(parseExpression(module).expression);
    if (!modules) throw new Refusal({ file, message: `${quote(module ?? "")} is not the address of a module` });
    return instances.map(
      ({ index_key: key, status, deposed, attributes = {}, sensitive_attributes: paths = [] }): StateEntry => {
        const path = [...modules, { block: `${type}.${name}`, key }];
        const id = importId(type, attributes);
        const secrets = paths.map(([first]) => attributes[String(first?.value)]);
        const refuse = (why: string): StateEntry => ({ kind: "unimportable", path, why: `${formatPath(path)} ${why}` });
        if (deposed !== undefined)
          return refuse("has an old object that Terraform has yet to destroy, which is not adopted");
        if (id === undefined)
          return refuse(
            "cannot be imported, or only by its secret, so ubx will make it anew: pass its present value as an input instead",
          );
        if (
          secrets
            .flat()
            .some(
              (secret) =>
                (typeof secret === "string" || typeof secret === "number") &&
                secret !== "" &&
                id.includes(String(secret)),
            )
        )
          return refuse("has an id that holds a sensitive value, which is not copied: write its import block yourself");
        return { kind: "importable", path, id, tainted: status === "tainted" };
      },
    );
  });
}
