import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { afterAll, beforeAll, describe, expect, test } from "@jest/globals";
import { create } from "tar";
import { orchardSdk, type SdkFiles } from "../packages/schema/test/fixture-sdk.ts";
import { project, type Project, type RunResult } from "./support/cli.ts";

const under = (folder: string, files: SdkFiles): SdkFiles =>
  Object.fromEntries(Object.entries(files).map(([file, text]) => [`${folder}/${file}`, text]));

describe("browsing, outside any project", () => {
  const empty = project();

  test("schema list finds a type by either name", async () => {
    const { stdout } = await empty.run(["schema", "list", "AWS_DB_SUBNET"]);
    expect(stdout).toMatch(/^unit +aws_rds_subnet_group +aws_db_subnet_group\ndata +aws_rds_subnet_group /);
  });

  test("docs shows both spellings, nested fields, outputs and a link", async () => {
    const { stdout } = await empty.run(["docs", "aws_lambda_function"]);
    expect(stdout).toMatch(/^ {2}role +string, required$/m);
    expect(stdout).toMatch(/^ {2}name +string, forces replacement, Terraform: function_name$/m);
    expect(stdout).toMatch(/^ {2}environment +object\n {4}variables +map\(string\)$/m);
    expect(stdout).toMatch(/^Outputs\n[^]*^ {2}invoke_arn +string$/m);
    expect(stdout).toContain("/packages/aws/api-docs/lambda/function/");
  });

  test("docs shows limits, allowed values and what forces a replacement", async () => {
    const { stdout } = await empty.run(["docs", "aws_lambda_function"]);
    expect(stdout).toMatch(/ name +string, forces replacement/);
    expect(stdout).toMatch(/ timeout +number\n +Must be from 1 to 900\./);
    expect(stdout).toMatch(/All values:[^]+python3\.13/);
  });

  test("docs gives a lookup as JSON", async () => {
    const { stdout } = await empty.run(["docs", "data.aws_ssm_parameter", "--format", "json"]);
    expect(JSON.parse(stdout)).toMatchObject({
      kind: "lookup",
      outputs: expect.arrayContaining([expect.objectContaining({ name: "value", secret: true })]),
    });
  });

  test("docs suggests the type that was meant", async () => {
    const { code, stderr } = await empty.run(["docs", "aws_sqs_qeueu"]);
    expect([code, stderr]).toEqual([1, expect.stringContaining("did you mean aws_sqs_queue?")]);
  });
});

describe("schema sync", () => {
  const packages = new Map<string, SdkFiles>([
    ["/@pulumi/orchard-cloud", orchardSdk("1.2.3")],
    ["/@acme/plain", { "package.json": '{ "name": "@acme/plain", "version": "1.2.3" }' }],
  ]);
  const npmRegistry = createServer((request, response) => {
    const [name = "", tarball] = decodeURIComponent(request.url ?? "").split("/-/");
    const files = packages.get(name);
    if (!files) return void response.writeHead(404).end("{}");
    if (tarball) {
      const source = project(under("package", files));
      create({ gzip: true, sync: true, cwd: source.directory, file: source.path("sdk.tgz") }, ["package"]);
      return void response.end(readFileSync(source.path("sdk.tgz")));
    }
    const dist = { tarball: `http://${request.headers.host}${name}/-/sdk.tgz` };
    const versions = { "1.2.3": { ...JSON.parse(files["package.json"] ?? ""), dist } };
    response.end(JSON.stringify({ name: name.slice(1), "dist-tags": { latest: "1.2.3" }, versions }));
  });
  beforeAll(() => once(npmRegistry.listen(0, "127.0.0.1"), "listening"));
  afterAll(() => void npmRegistry.close());

  function sync(stack: Project, spec: string): Promise<RunResult> {
    const address = npmRegistry.address();
    const env = {
      NPM_CONFIG_REGISTRY: undefined,
      npm_config_registry: `http://127.0.0.1:${typeof address === "object" && address?.port}`,
      npm_config_noproxy: "127.0.0.1",
      npm_config_cache: stack.path("../npm-cache"),
      npm_config_update_notifier: "false",
    };
    return stack.run(["schema", "sync", spec], { env });
  }

  test("makes a provider known to validate and docs, and another machine is told to sync", async () => {
    const stack = project({ "main.iac": 'unit "orchard_cloud_trees_apple_tree" "a" { row_ids = ["1"] }\n' });
    expect(await sync(stack, "orchard-cloud@1")).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("2 resources and 1 lookup"),
    });
    expect(JSON.parse(stack.read("ubx.lock")).schemas).toEqual({
      orchard_cloud: { package: "@pulumi/orchard-cloud", version: "1.2.3" },
    });
    expect(await stack.run(["validate"])).toMatchObject({ code: 0 });

    stack.write(under(".ubx/node_modules/@pulumi/orchard-cloud", orchardSdk()));
    const { stdout } = await stack.run(["docs", "orchard_cloud_trees_apple_tree"]);
    expect(stdout).toMatch(/row_ids +list\(string\), required\n +Where it stands\./);
    expect(stdout).toMatch(/side_branches +list\(object\), with the fields of crown/);

    const elsewhere = await stack.run(["validate", "--format", "json"], {
      env: { UBX_HOME: stack.path("../other-home") },
    });
    expect(JSON.parse(elsewhere.stdout).diagnostics).toEqual([
      expect.objectContaining({ severity: "error", help: "run `ubx schema sync @pulumi/orchard-cloud@1.2.3`" }),
    ]);
  });

  test.each([
    ["@acme/plain", "is not the SDK of a Pulumi provider"],
    ["@acme/absent", "could not fetch @acme/absent@latest"],
    ["./folder", "is not the name of an npm package"],
    ["aws@file:../folder", "is not the name of an npm package"],
  ])("refuses %s, and locks nothing", async (spec, message) => {
    const stack = project();
    expect(await sync(stack, spec)).toMatchObject({ code: 1, stderr: expect.stringContaining(message) });
    expect(readdirSync(stack.directory)).toEqual([]);
  });
});
