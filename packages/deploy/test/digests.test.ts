import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "@jest/globals";
import { compile } from "@ubx/compiler";
import { planJson } from "../src/plan-json.ts";
import { changesDigest, COUNTED_FIELDS, isSameProgram, programDigest } from "../src/saved-plan/digests.ts";

const repository = fileURLToPath(new URL("../../..", import.meta.url));
const { program } = compile({ directory: path.join(repository, "examples/aws-network"), variables: {} }).checked;
const sha256 = (value: unknown) => createHash("sha256").update(JSON.stringify(value)).digest("hex");

/** Rewrites every object of the IR. Users' own values and the keys of `schema.objects` are data, and stay. */
function rewritten<Node>(node: Node, rewrite: (entries: [string, unknown][]) => [string, unknown][], at = ""): Node {
  if (Array.isArray(node)) return node.map((item) => rewritten(item, rewrite, at)) as Node;
  if (typeof node !== "object" || node === null) return node;
  const holdsValue = at === "inputs" || ("kind" in node && node.kind === "literal");
  const entries = Object.entries(node).map(([key, part]): [string, unknown] => {
    const isData = key === "default" || key === "result" || (key === "value" && holdsValue);
    return [key, isData ? part : rewritten(part, rewrite, key)];
  });
  return Object.fromEntries(at === "objects" ? entries : rewrite(entries)) as Node;
}

test("fields that are added to the IR, and the order of its keys, leave a program's digest alone", () => {
  const digest = programDigest(program, true);
  const grown = rewritten(program, (entries) => [["added_later", { a: 1 }], ...entries.toReversed()]);
  expect(JSON.stringify(grown).length).toBeGreaterThan(JSON.stringify(program).length);
  expect(isSameProgram(digest, grown, true)).toBe(true);
});

test("the first release's digest, of the whole program in any key order, fits after fields are added", () => {
  const released = {
    stack_name: "shop",
    locals: [
      {
        name: "a",
        value: { kind: "literal", type: { kind: "string", nullable: true, values: ["x"] }, value: { z: 1, kind: 2 } },
      },
    ],
    schema: { objects: { "aws:Tag": { fields: [{ name: "key", pulumi: "key" }] } } },
  } as never;
  const grown = rewritten(released, (entries) => [...entries, ["added_later", true]]);
  expect(isSameProgram(sha256(released), grown, true)).toBe(true);
});

test("a change to any field that the source decides gives another digest", () => {
  const digest = programDigest(program, true);
  const fields = new Set<string>();
  const source = { ...program, schema: undefined, answers: undefined };
  rewritten(source, (entries) => {
    for (const [key, value] of entries) if (value !== undefined) fields.add(key);
    return entries;
  });
  expect(fields.size).toBeGreaterThan(50);
  const unnoticed = [...fields].filter((field) => {
    const edited = rewritten(source, (entries) => entries.filter(([key]) => key !== field));
    return isSameProgram(digest, { ...edited, schema: program.schema }, true);
  });
  expect(unnoticed).toEqual([]);
});

test("every field of the IR counts, apart from what was added to describe providers", () => {
  const schema = JSON.parse(readFileSync(path.join(repository, "packages/plugin-sdk/ir.schema.json"), "utf8"));
  const missing = new Set<string>();
  const seen = new Set<string>();
  function visit(node: typeof schema, kind: string): void {
    if (node.$ref && !seen.has(node.$ref + kind)) {
      seen.add(node.$ref + kind);
      visit(node.$ref === "#" ? schema : schema.$defs[node.$ref.split("/").at(-1)], kind);
    }
    for (const inner of [node.items ?? [], node.anyOf ?? [], node.oneOf ?? [], node.allOf ?? []].flat())
      visit(inner, kind);
    const listed = COUNTED_FIELDS[node.properties?.kind?.const === "literal" ? "literal" : kind].split(" ");
    for (const [name, inner] of Object.entries(node.properties ?? {})) {
      const [found, holds] = listed.map((field) => field.split(":")).find(([other]) => other === name) ?? [];
      if (!found) missing.add(`${kind}.${name}`);
      if (holds && holds !== "schema") visit(inner, holds);
    }
  }
  visit(schema, "program");
  expect([...seen].join(" ")).toMatch(/expression.*type|type.*expression/);
  // A new field must be listed in COUNTED_FIELDS, or named here with the reason why it cannot change what is deployed.
  // `also` follows from the expressions that are counted, and a saved plan compares `answers` by themselves.
  expect([...missing].sort()).toEqual(["program.answers", "type.also"]);
});

test("fields that are added to a plan leave its digest alone, and a changed value does not", () => {
  const planOf = (value: object, more = {}) => ({
    changes: [
      {
        address: "unit.ubx_file.a",
        action: "update" as const,
        attributes: [{ path: "tags", new: { kind: "known" as const, value: value as never, ...more }, ...more }],
        ...more,
      },
    ],
    ...more,
  });
  const digest = sha256(planJson(planOf({ a: 1 })));
  expect(changesDigest(planOf({ a: 1 }, { reason: "later" }))).toBe(digest);
  expect(changesDigest(planOf({ a: 1, reason: "later" }))).not.toBe(digest);
});
