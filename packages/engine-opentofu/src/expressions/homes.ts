// Locals, and the arguments and outputs of components, have no block in OpenTofu's configuration. Their code stands where
// it is read, so an error in it must be traced back.
import { children, type Deferral, type Expr, type Program } from "@ubx/plugin-sdk";

/** Where an expression is written in the source. */
export interface Home {
  readonly address: string;
  readonly attribute?: string;
}

export function homesIn(program: Program): (deferral: Deferral) => Home | undefined {
  const found = new Map<Expr, { readonly block: string | undefined; readonly attribute: string }>();
  const note = (whole: Expr, attribute: string, block?: string): void => {
    const parts = [whole];
    for (const part of parts) {
      found.set(part, { block, attribute });
      for (const child of children(part)) parts.push(child);
    }
  };
  for (const { locals, resources } of [program, ...program.modules]) {
    for (const { name, value } of locals) note(value, "value", `local.${name}`);
    for (const { props, module } of resources)
      for (const { key, value } of module === undefined ? [] : props) note(value, key);
  }
  for (const { name, value } of program.modules.flatMap(({ outputs }) => outputs))
    note(value, "value", `output.${name}`);
  return ({ expr, address }) => {
    const place = found.get(expr);
    return place && { address: [address, place.block].filter(Boolean).join("."), attribute: place.attribute };
  };
}
