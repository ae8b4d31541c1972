import type { Address, Program, SchemaSource } from "@ubx/ir";
import type { Shape } from "./attributes.ts";

export type Shapes = (token: string, address: Address) => Shape | undefined;

/** The program carries the schemas of what it declares. The registry has those of what only state still holds. */
export function shapesOf(program: Program | undefined, registry: (() => SchemaSource) | undefined): Shapes {
  const own = new Map(program?.schema.types.map((type) => [type.token, type]));
  return (token, address) => {
    const declared = own.get(token);
    if (declared)
      return { inputs: declared.inputs, outputs: declared.outputs, object: (key) => program?.schema.objects[key] };
    const source = registry?.();
    const known = source?.type("resource", address.at(-1)?.type ?? "");
    return known && { inputs: known.inputs, outputs: known.outputs, object: (key) => source?.object(key) };
  };
}
