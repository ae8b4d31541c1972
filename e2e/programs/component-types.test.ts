// What TypeScript makes of a component's inputs and outputs, where it knows less or more than the IR.
import { expect } from "@jest/globals";
import { programTests } from "../support/programs.ts";

const { runs } = programTests();

const PASSWORD = 'unit "ubx_password" "p" { length = 8 }\n';
const ID = "~unit.ubx_password.p.id";

/** A type, a default, an argument, and that argument's value. */
const DEFAULTS: readonly (readonly [string, unknown, string, unknown])[] = [
  ["map(map(any))", {}, `{ read = { id = ${ID}, ports = [1] } }`, { read: { id: "p-id", ports: [1] } }],
  ["map(any)", { z: 1 }, `{ z = ${ID}, y = "a" }`, { z: "p-id", y: "a" }],
  ["map(string)", { q: "a" }, `{ r = ${ID} }`, { r: "p-id" }],
  ["list(map(string))", [{ z: "a" }], `[{ a = ${ID} }]`, [{ a: "p-id" }]],
  ["object({ a = map(string) })", { a: {} }, `{ a = { c = ${ID} } }`, { a: { c: "p-id" } }],
  ["map(object({ a = string }))", {}, `{ k = { a = ${ID} } }`, { k: { a: "p-id" } }],
];

for (const [type, fallback, argument, value] of DEFAULTS)
  runs(
    `an input of type ${type} takes a partly Pending argument of another shape than its default`,
    {
      source: `${PASSWORD}
      component "given" { source = "./m"; x = ${argument} }
      component "left" { source = "./m" }
      output "both" { value = [~component.given.x, ~component.left.x] }`,
      files: {
        "m/main.iac": `input "x" { type = ${type}; default = ${JSON.stringify(fallback)} }
        output "x" { value = input.x }`,
      },
    },
    ({ outputs }) => expect(outputs).toEqual({ both: [value, fallback] }),
  );

const MODULE = `${PASSWORD}
input "raw" { type = any; default = { name = "Web" } }
input "names" { type = map(string); default = { name = "web" } }
local "made" { value = { for k in ["name"] : k => lower(input.raw[k]) } }
local "listed" { value = [for k in ["name"] : local.made[k]] }
local "name" { value = local.made["name"] }
local "holder" { value = { name = lookup(input.names, "name", "x") } }
`;

/** Each is text to the IR, and `any` to TypeScript. */
const UNTYPED = [
  'local.made["name"]',
  "local.listed[0]",
  "local.name",
  "local.holder.name",
  'coalesce(input.names["name"], "x")',
  'local.made["name"] ?? "x"',
  'length(input.names) > 0 ? local.name : "x"',
  `lookup(input.names, ${ID}, "web")`,
];

for (const name of UNTYPED)
  runs(
    `an object output may hold ${name}`,
    {
      source: 'component "m" { source = "./m" }\noutput "all" { value = ~component.m }',
      files: {
        "m/main.iac": `${MODULE}
        local "object" { value = { name = ${name} } }
        output "plain" { value = { name = ${name}, raw = input.raw } }
        output "nested" { value = { inner = local.object } }
        output "chosen" { value = ${ID} == "" ? local.object : { name = ${name} } }`,
      },
    },
    ({ outputs }) =>
      expect(outputs.all).toEqual({
        plain: { name: "web", raw: { name: "Web" } },
        nested: { inner: { name: "web" } },
        chosen: { name: "web" },
      }),
  );

runs(
  "a default and an output that TypeScript takes as they are get no cast",
  {
    source: `${PASSWORD}component "m" { source = "./m"; tags = { a = ${ID} } }`,
    files: {
      "m/main.iac": `input "tags" { type = map(string); default = { a = "x" } }
      input "names" { type = map(string); default = { a = "x" } }
      output "o" { value = { a = input.names["a"], b = upper(input.names["a"]) } }`,
    },
  },
  ({ code }) => {
    expect(code).toContain('args.tags ?? { a: "x" };');
    expect(code).toContain("this.o = pulumi.output({ a: names.a, b: upper(names.a) });");
  },
);
