// Writes the IR's definition as the data that src/rules.ts reads. Every launch of a plugin pays for validation: loading
// zod would double its time, and a validator compiled to code would be a quarter of all that it parses.
import { writeFileSync } from "node:fs";
import * as z from "zod";
import { programJsonSchema } from "../src/definition/json-schema.ts";
import type { Rule, Rules } from "../src/rules.ts";

const type = z.enum(["string", "number", "boolean", "null"]);
const nested: z.ZodType<Rule> = z.lazy(() => rule);
const named = z.strictObject({ $ref: z.string().startsWith("#/$defs/") });

function kindsOf(option: Rule): string[] {
  const kind = option.is === "object" ? option.fields.find(({ name }) => name === "kind") : undefined;
  if (kind?.required && kind.rule.is === "choice") return kind.rule.values.map(String);
  throw new Error("each option of a union must be an object with a fixed `kind`");
}

/** Each form is strict, so a keyword that no rule enforces fails the build. */
const rule: z.ZodType<Rule> = z.union([
  z.strictObject({}).transform((): Rule => ({ is: "anything" })),
  z
    .strictObject({ type: z.union([type, z.array(type)]) })
    .transform(({ type: types }): Rule => ({ is: "scalar", types: [types].flat() })),
  z
    .strictObject({ type, const: z.union([z.string(), z.boolean()]) })
    .transform(({ const: value }): Rule => ({ is: "choice", values: [value] })),
  z.strictObject({ type, enum: z.array(z.string()) }).transform(({ enum: values }): Rule => ({ is: "choice", values })),
  z
    .strictObject({ anyOf: z.tuple([nested, z.strictObject({ type: z.literal("null") })]) })
    .transform(({ anyOf: [of] }): Rule => ({ is: "nullable", of })),
  z
    .strictObject({ type: z.literal("array"), items: nested })
    .transform(({ items }): Rule => ({ is: "array", of: items })),
  z
    .strictObject({
      type: z.literal("object"),
      propertyNames: z.strictObject({ type: z.literal("string") }),
      additionalProperties: nested,
    })
    .transform(({ additionalProperties }): Rule => ({ is: "record", of: additionalProperties })),
  z
    .strictObject({
      type: z.literal("object"),
      properties: z.record(z.string(), nested),
      required: z.array(z.string()).default([]),
    })
    .transform(({ properties, required }): Rule => {
      const fields = Object.entries(properties).map(([name, of]) => ({
        name,
        required: required.includes(name),
        rule: of,
      }));
      return { is: "object", fields };
    }),
  z.strictObject({ oneOf: z.array(nested) }).transform(({ oneOf }): Rule => {
    const entries = oneOf.flatMap((option) => kindsOf(option).map((kind) => [kind, option] as const));
    return { is: "union", byKind: Object.fromEntries(entries) };
  }),
  named.transform(({ $ref }): Rule => ({ is: "named", name: $ref.slice("#/$defs/".length) })),
]);

const { $defs, $schema: _dialect, title: _title, ...root } = programJsonSchema();
const rules: Rules = { root: rule.parse(root), named: z.record(z.string(), rule).parse($defs) };
writeFileSync(
  new URL("../src/rules.built.ts", import.meta.url),
  `import type { Rules } from "./rules.ts";\n\nexport const rules: Rules = JSON.parse(${JSON.stringify(JSON.stringify(rules))});\n`,
);
