import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, describe, expect, test } from "@jest/globals";
import type { SchemaField, SchemaSource } from "@ubx/ir";
import { extractPackage, readDescriptions } from "../src/extract/index.ts";
import { snakeCase } from "../src/extract/snake-case.ts";
import { openRegistry } from "../src/index.ts";
import { orchardSdk, resourceFiles, sdkFrame, type SdkFiles } from "./fixture-sdk.ts";

const scratch = mkdtempSync(path.join(tmpdir(), "ubx-extract-"));
afterAll(() => rmSync(scratch, { recursive: true }));

function unpack(files: SdkFiles): string {
  const folder = mkdtempSync(path.join(scratch, "sdk-"));
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
    writeFileSync(path.join(folder, file), text);
  }
  return folder;
}

function extracted(files: SdkFiles): string {
  const sdk = unpack(files);
  extractPackage(sdk, `${sdk}-schemas`);
  return `${sdk}-schemas`;
}

const sync = (files: SdkFiles): SchemaSource => openRegistry({ folders: [extracted(files)] });

const byName = (schemas: SchemaSource, key = ""): Record<string, SchemaField> =>
  Object.fromEntries(schemas.object(key).fields.map((field) => [field.name, field]));

describe("an SDK that ubx does not ship", () => {
  const schemas = sync(orchardSdk());
  const tree = schemas.type("resource", "orchard_cloud_trees_apple_tree");
  const inputs = byName(schemas, tree?.inputs);

  test("gives its resources, lookups and provider, named by package and module", () => {
    expect(schemas.package("orchard_cloud")?.npm).toEqual({ name: "@pulumi/orchard-cloud", version: "1.2.3" });
    expect(tree).toMatchObject({
      path: ["orchard_cloud", "trees", "apple_tree"],
      token: "orchard-cloud:trees/appleTree:AppleTree",
      member: ["trees", "AppleTree"],
    });
    const harvest = schemas.type("lookup", "orchard_cloud_harvest");
    expect(harvest?.member).toEqual(["getHarvest"]);
    expect(Object.keys(byName(schemas, harvest?.outputs))).toEqual(["total_kg", "pressed"]);
    const provider = schemas.type("provider", "orchard_cloud");
    expect(provider?.token).toBe("pulumi:providers:orchard-cloud");
    expect(byName(schemas, provider?.inputs).api_token?.secret).toBe(true);
  });

  test.each([
    [
      "row_ids",
      { pulumi: "rowIDs", also: "row_id", type: { kind: "list", element: { kind: "string" } }, required: true },
    ],
    ["variety", { type: { kind: "string" }, suggestions: ["cox", "gala"] }],
    ["rootstock", { type: { kind: "string", values: ["cox", "gala"] } }],
    ["port", { type: { kind: "union", options: [{ kind: "number" }, { kind: "string" }] } }],
    ["policy", { type: { kind: "string" } }],
    ["keeper", { type: { kind: "string" } }],
    ["photo", { type: { kind: "union", options: [{ kind: "asset" }, { kind: "archive" }] } }],
    ["notes", { type: { kind: "map", element: { kind: "any" } } }],
    ["height", { type: { kind: "number" }, deprecated: true }],
  ])("reads the input %s", (name, expected) => {
    expect(inputs[name]).toEqual({ name, pulumi: name, ...expected });
  });

  test.each(["orchard_cloud_trees_appletree", "orchard_cloud_apple_tree_trees"])(
    "takes %s for Terraform's name",
    (name) => expect(schemas.type("resource", name)).toBe(tree),
  );

  test("outputs have an id, and say what is secret and what may be absent", () => {
    const { id, gate_code, crown } = byName(schemas, tree?.outputs);
    expect([id?.required, gate_code?.required, gate_code?.secret, crown?.required]).toEqual([
      true,
      true,
      true,
      undefined,
    ]);
  });

  test("an object may contain itself", () => {
    const type = inputs.crown?.type;
    const branch = byName(schemas, type?.kind === "named" ? type.name : "");
    expect(branch.side_branches?.type).toEqual({ kind: "list", element: type });
  });

  test("a component has no id, and two properties never share a name", () => {
    const grove = schemas.type("resource", "orchard_cloud_trees_grove");
    expect(grove?.deprecated).toBe(true);
    expect(byName(schemas, grove?.outputs)).toEqual({});
    expect(Object.keys(byName(schemas, grove?.inputs))).toEqual(["$ref", "ref"]);
  });

  test("its prose stays out of the schemas, and is read from the SDK", () => {
    expect(readFileSync(path.join(extracted(orchardSdk()), "objects.tsv"), "utf8")).not.toContain("stands");
    const descriptions = tree && readDescriptions(unpack(orchardSdk()), tree);
    expect(descriptions?.text).toBe("Plants one tree.");
    expect(descriptions?.inputs("rowIDs")?.text).toBe("Where it stands.");
    expect(descriptions?.inputs("crown")?.fields("lengthCm")?.text).toBe("How far it reaches.");
  });
});

test("a package without a provider gives nothing", () => {
  const sdk = unpack({ "package.json": '{ "name": "plain", "version": "1.0.0" }', "index.d.ts": "" });
  expect(extractPackage(sdk, `${sdk}-schemas`)).toBeUndefined();
  expect(existsSync(`${sdk}-schemas`)).toBe(false);
});

test("schemas in another format are refused", () => {
  const folder = extracted(orchardSdk());
  writeFileSync(path.join(folder, "manifest.json"), '{ "format": 2, "name": "orchard_cloud" }');
  expect(() => openRegistry({ folders: [folder] })).toThrow(/format 2/);
});

describe("another version of a shipped package", () => {
  const schemas = sync({
    ...sdkFrame("aws", "6.0.0", ["sns", "s3", "rds"]),
    ...resourceFiles("sns/topicSubscription", {
      name: "TopicSubscription",
      token: "aws:sns/topicSubscription:TopicSubscription",
      inputs: "topic: string; protocol: string; endpoint: string; sinceRemoved?: string;",
    }),
    ...resourceFiles("s3/bucketVersioningV2", {
      name: "BucketVersioningV2",
      token: "aws:s3/bucketVersioningV2:BucketVersioningV2",
      inputs: "bucket: string; versioningConfiguration: inputs.Versioning;",
    }),
    ...resourceFiles("rds/instance", {
      name: "Instance",
      token: "aws:rds/instance:Instance",
      inputs: "unlike: string;",
    }),
    "types/input.d.ts": "export interface Versioning { mfaDelete?: string; }",
  });

  test("takes the place of the shipped one", () => {
    expect(schemas.package("aws")?.npm?.version).toBe("6.0.0");
    expect(schemas.type("resource", "aws_sqs_queue")).toBeUndefined();
  });

  test("has the shipped one's Terraform provider, which its own manifest does not name", () => {
    expect(schemas.package("aws")?.terraform_providers).toEqual([
      { name: "aws", source: "hashicorp/aws", version: expect.stringMatching(/^\d+\.\d+\.\d+$/) },
    ]);
  });

  test("keeps Terraform's names for what both versions have", () => {
    const inputs = byName(schemas, schemas.type("resource", "aws_sns_topic_subscription")?.inputs);
    expect([inputs.topic?.terraform, inputs.since_removed?.terraform]).toEqual(["topic_arn", undefined]);
  });

  test("gives a Terraform name to the twin, where the current type did not exist yet", () => {
    const versioning = schemas.type("resource", "aws_s3_bucket_versioning");
    expect(versioning?.name).toBe("aws_s3_bucket_versioning_v2");
    expect(byName(schemas, versioning?.inputs).versioning_configuration?.terraform_form).toBe("list_block");
  });

  test("gives none to a type whose attributes disagree", () => {
    expect(schemas.type("resource", "aws_db_instance")).toBeUndefined();
  });
});

test.each([
  ["ipv6CidrBlock", "ipv6_cidr_block"],
  ["podCIDRs", "pod_cidrs"],
  ["externalIPs", "external_ips"],
  ["openAPIV3Schema", "open_api_v3_schema"],
  ["hostIPC", "host_ipc"],
  ["s3Bucket", "s3_bucket"],
  ["EC2Fleet", "ec2_fleet"],
  ["BucketV2", "bucket_v2"],
  ["IAMMember", "iam_member"],
  ["VMwareCluster", "vmware_cluster"],
  ["CNameRecord", "cname_record"],
])("%s is %s in snake_case", (name, expected) => {
  expect(snakeCase(name)).toBe(expected);
});
