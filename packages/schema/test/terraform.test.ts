import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, describe, expect, test } from "@jest/globals";
import { findField, type SchemaField, type SchemaSource } from "@ubx/ir";
import { openRegistry } from "../src/index.ts";
import { providerDescriptions, storeProvider } from "../src/terraform/index.ts";
import { withLikelyNames } from "../src/terraform/likely-names.ts";

const scratch = mkdtempSync(path.join(tmpdir(), "ubx-terraform-"));
afterAll(() => rmSync(scratch, { recursive: true }));

function choose(name: string, types: Record<string, object>, source = `acme/${name}`) {
  const folder = mkdtempSync(path.join(scratch, name));
  storeProvider(
    name,
    { resource_schemas: Object.fromEntries(Object.entries(types).map(([type, block]) => [type, { block }])) },
    folder,
  );
  return { folder, schemas: openRegistry({ providers: [{ name, source, version: "1.0.0", hashes: [], folder }] }) };
}

const text = { type: "string", optional: true };

/** The field at a dotted path. */
function at(schemas: SchemaSource, type: string, side: "inputs" | "outputs", dotted: string): SchemaField | undefined {
  let key = schemas.type("resource", type)?.[side];
  let field: SchemaField | undefined;
  for (const name of dotted.split(".")) {
    field = key === undefined ? undefined : findField(schemas.object(key), name);
    const inner = field && ("element" in field.type ? field.type.element : field.type);
    key = inner?.kind === "named" ? inner.name : undefined;
  }
  return field;
}

describe("a provider that ubx does not ship", () => {
  const { schemas, folder } = choose("orchard", {
    orchard_tree: {
      description: "A tree.\n\nMore.",
      attributes: {
        id: { ...text, computed: true },
        name: { type: "string", required: true },
        age: { type: "number", computed: true },
        token: { ...text, write_only: true },
        rows: { type: ["set", ["object", { n: "number" }]], optional: true },
        keeper: {
          optional: true,
          nested_type: {
            nesting_mode: "map",
            attributes: { pin: { ...text, sensitive: true, description: "Its code." } },
          },
        },
      },
      block_types: {
        crown: { nesting_mode: "list", min_items: 1, max_items: 1, block: { attributes: { shape: text } } },
        timeouts: { nesting_mode: "single", block: { attributes: { create: text } } },
      },
    },
    other_tree: {},
  });

  test.each([
    ["inputs", "name", { required: true, terraform: "name" }],
    ["inputs", "token", { secret: true }],
    ["inputs", "rows.n", { type: { kind: "number" } }],
    ["inputs", "keeper", { type: { kind: "map" } }],
    ["inputs", "keeper.pin", { secret: true }],
    ["inputs", "crown", { type: { kind: "list" }, terraform_form: "block", required: true, max_items: 1 }],
    ["inputs", "rows", { type: { kind: "list" }, unordered: true }],
    ["outputs", "rows", { type: { kind: "set" } }],
    ["outputs", "age", { required: true }],
    ["outputs", "id", { required: true }],
  ] as const)("has among its %s %s", (side, dotted, expected) =>
    expect(at(schemas, "orchard_tree", side, dotted)).toMatchObject(expected),
  );

  test.each([
    ["inputs", "id"],
    ["inputs", "age"],
    ["inputs", "timeouts"],
    ["outputs", "token"],
  ] as const)("lacks among its %s %s", (side, name) => expect(at(schemas, "orchard_tree", side, name)).toBeUndefined());

  test("has only the types of its name, its version, and its own descriptions", () => {
    expect(schemas.names("resource", "orchard")).toEqual(["orchard_tree"]);
    expect(schemas.package("orchard")?.terraform_providers).toMatchObject([
      { source: "acme/orchard", version: "1.0.0" },
    ]);
    const { text: said, inputs } = providerDescriptions(folder, schemas.type("resource", "orchard_tree"));
    expect([said, inputs("keeper")?.fields("pin")?.text]).toEqual(["A tree.", "Its code."]);
  });
});

describe("another version of a shipped provider", () => {
  const { schemas } = choose("aws", {
    aws_lambda_function: {
      attributes: { function_name: { type: "string", required: true }, filename: text, layers: text },
      block_types: { vpc_config: { nesting_mode: "list", max_items: 1, block: { attributes: { fresh: text } } } },
    },
    aws_db_instance: {},
    aws_brand_new: { attributes: { name: text } },
  });
  const lambda = (dotted: string) => at(schemas, "aws_lambda_function", "inputs", dotted);

  test("keeps both names of a type, adds its own types, and lacks the others", () => {
    expect(schemas.type("resource", "aws_db_instance")).toBe(schemas.type("resource", "aws_rds_instance"));
    expect(schemas.type("resource", "aws_db_instance")?.name).toBe("aws_rds_instance");
    expect(schemas.type("resource", "aws_brand_new")).toMatchObject({
      path: ["aws", "brand_new"],
      terraform: "aws_brand_new",
    });
    expect(schemas.type("resource", "aws_vpc")).toBeUndefined();
    expect(schemas.names("resource", "aws")).not.toContain("aws_vpc");
  });

  test("keeps ubx's names and shapes, and takes the rest from that version", () => {
    expect(lambda("function_name")).toMatchObject({ name: "name", required: true });
    expect(lambda("vpc_config")).toMatchObject({ type: { kind: "named" }, terraform_form: "list_block" });
    expect(lambda("vpc_config.fresh")?.terraform).toBe("fresh");
    expect(lambda("filename")?.terraform).toBe("filename");
    expect(lambda("layers")?.type.kind).toBe("string");
    expect(lambda("role")).toEqual({ name: "role", pulumi: "role", also: "role", type: { kind: "string" } });
  });

  test("helm runs at one version, for its own types and for charts", () => {
    const both = choose("helm", { helm_release: {} }).schemas;
    const versions = ["helm", "kubernetes"].map((name) => both.package(name)?.terraform_providers?.at(-1)?.version);
    expect(versions).toEqual(["1.0.0", "1.0.0"]);
  });
});

describe("google-beta", () => {
  test("and its types go by Terraform's names", () => {
    const shipped = openRegistry();
    expect(shipped.type("provider", "google-beta")?.name).toBe("gcp");
    expect(shipped.type("resource", "google_firebase_project")).toMatchObject({ name: "gcp_firebase_project" });
    expect(shipped.type("resource", "google_project_service_identity")?.name).toBe("gcp_projects_service_identity");
    expect(shipped.type("resource", "google_firebase_project")?.terraform).toBeUndefined();
  });

  test("as a source makes them deployable, at the addresses that they have on Pulumi", () => {
    const { schemas } = choose(
      "google",
      { google_firebase_project: { attributes: { project: text } } },
      "hashicorp/google-beta",
    );
    for (const name of ["google_firebase_project", "gcp_firebase_project"]) {
      expect(schemas.type("resource", name)).toMatchObject({
        name: "gcp_firebase_project",
        terraform: "google_firebase_project",
      });
      expect(at(schemas, name, "inputs", "project")?.terraform).toBe("project");
    }
  });
});

test.each([
  ["widgets", "widget"],
  ["policies", "policy"],
  ["addresses", "address"],
  ["statuses", "status"],
  ["databases", "database"],
  ["indices", "index"],
  ["cookies", "cookie"],
  ["access", undefined],
])("a list named %s in a synced SDK is also %s", (name, singular) => {
  const fields = [{ name, type: { kind: "list", element: { kind: "string" } } }];
  const schemas = withLikelyNames({ info: { name: "p" }, object: () => ({ fields }) } as never);
  expect(schemas.object("")?.fields[0]?.also).toBe(singular);
});
