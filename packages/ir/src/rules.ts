// The IR's definition as plain data, and the walk that holds a value to it.

/** `scripts/generate.ts` makes these from the zod definition. Objects are open: a field that no rule names is fine. */
export type Rule =
  | { readonly is: "anything" }
  | { readonly is: "scalar"; readonly types: readonly string[] }
  | { readonly is: "choice"; readonly values: readonly unknown[] }
  | { readonly is: "nullable" | "array" | "record"; readonly of: Rule }
  | { readonly is: "object"; readonly fields: readonly Field[] }
  | { readonly is: "union"; readonly byKind: Readonly<Record<string, Rule>> }
  | { readonly is: "named"; readonly name: string };

export interface Field {
  readonly name: string;
  readonly required: boolean;
  readonly rule: Rule;
}

export interface Rules {
  readonly root: Rule;
  readonly named: Readonly<Record<string, Rule>>;
}

/** `place` is a JSON pointer. `demand` goes on from it, and quotes nothing of the value. */
export interface Breach {
  readonly place: string;
  readonly demand: string;
}

const must = (demand: string): Breach => ({ place: "", demand: `must ${demand}` });

const under = (key: string | number, { place, demand }: Breach): Breach => ({ place: `/${key}${place}`, demand });

const oneOf = (values: readonly unknown[]): Breach =>
  must(`be ${values.length > 1 ? "one of " : ""}${values.map((value) => JSON.stringify(value)).join(", ")}`);

const isObject = (value: unknown): value is Readonly<Record<string, unknown>> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** The first way in which parsed JSON departs from the rules. */
export function firstBreach({ root, named }: Rules, data: unknown): Breach | undefined {
  function check(rule: Rule, value: unknown): Breach | undefined {
    switch (rule.is) {
      case "anything":
        return undefined;
      case "scalar":
        return rule.types.includes(value === null ? "null" : typeof value)
          ? undefined
          : must(`be ${rule.types.join(" or ")}`);
      case "choice":
        return rule.values.includes(value) ? undefined : oneOf(rule.values);
      case "nullable":
        return value === null ? undefined : check(rule.of, value);
      case "array":
        if (!Array.isArray(value)) return must("be array");
        for (let index = 0; index < value.length; index++) {
          const breach = check(rule.of, value[index]);
          if (breach) return under(index, breach);
        }
        return undefined;
      case "record":
        if (!isObject(value)) return must("be object");
        for (const [key, entry] of Object.entries(value)) {
          const breach = check(rule.of, entry);
          if (breach) return under(key, breach);
        }
        return undefined;
      case "object":
        if (!isObject(value)) return must("be object");
        for (const field of rule.fields) {
          const given = value[field.name];
          if (given === undefined && field.required) return must(`have required property '${field.name}'`);
          const breach = given === undefined ? undefined : check(field.rule, given);
          if (breach) return under(field.name, breach);
        }
        return undefined;
      case "union": {
        if (!isObject(value)) return must("be object");
        const { kind } = value;
        const option = typeof kind === "string" && Object.hasOwn(rule.byKind, kind) && rule.byKind[kind];
        return option ? check(option, value) : under("kind", oneOf(Object.keys(rule.byKind)));
      }
      case "named": {
        const definition = named[rule.name];
        if (!definition) throw new Error(`there is no rule called ${rule.name}`);
        return check(definition, value);
      }
    }
  }
  return check(root, data);
}
