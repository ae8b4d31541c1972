// A program in which several units import the same object, each with other attributes.
import type { Expr, Input, Program, Resource, Type, Value } from "@ubx/plugin-sdk";
import { build, type Builder, type Setting } from "./settings.ts";
import type { Omitted } from "./shortest.ts";

export interface Trials {
  readonly program: Program;
  /** The object's secrets, which so reach OpenTofu in variables, and stand in no file. */
  readonly secretInputs: Readonly<Record<string, Value>>;
  readonly addresses: readonly string[];
}

const ANY: Type = { kind: "any" };
const literal = (value: Value): Expr => ({ kind: "literal", type: ANY, value });

export function withUnits(program: Program, unit: Resource, replacements: readonly Resource[]): Program {
  return {
    ...program,
    resources: [...program.resources.filter(({ address }) => address !== unit.address), ...replacements],
    order: program.order.flatMap((entry) => (entry === unit.address ? replacements.map((one) => one.address) : entry)),
  };
}

export function trialsOf(
  program: Program,
  unit: Resource,
  settings: readonly Setting[],
  variants: readonly Omitted[],
): Trials {
  const secrets = new Map<string, { readonly input: Input; readonly value: Value }>();
  const builder: Builder<Expr> = {
    known: literal,
    secret(value, type, path) {
      const name = `imported ${JSON.stringify(path)}`;
      const input = { name, type, sensitive: true, ephemeral: false, validations: [], location: unit.location };
      secrets.set(name, { input, value });
      return { kind: "input", name, type: { kind: "pending", of: type, secret: true, origin: name } };
    },
    list: (items) => ({ kind: "list", type: ANY, items }),
    object: (entries) => ({
      kind: "object",
      type: ANY,
      entries: entries.map(([key, value]) => ({ key: literal(key), value })),
    }),
  };
  const units = variants.map((omitted, at): Resource => {
    const props = build(settings, omitted, builder).map(([key, value]) => ({ key, value }));
    return { ...unit, name: `${unit.name}-trial-${at}`, address: `${unit.address}-trial-${at}`, props };
  });
  const inputs = [...program.inputs, ...[...secrets.values()].map(({ input }) => input)];
  return {
    program: { ...withUnits(program, unit, units), inputs },
    secretInputs: Object.fromEntries([...secrets].map(([name, { value }]) => [name, value])),
    addresses: units.map(({ address }) => address),
  };
}
