// The small providers among ubx's own features. e2e/services/small-providers.test.ts compares their values with the real ones.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { openRegistry } from "@ubx/schema";
import { SMALL_PACKAGES } from "../../packages/schema/scripts/providers.ts";
import { smallLookups, smallResourceTypes } from "../../packages/engine-pulumi/src/built-in/small/table.ts";
import { brief, deployable, filesHolding } from "../support/deploy.ts";

const sha1 = (content: string | Buffer): string => createHash("sha1").update(content).digest("hex");

test("the built-in provider serves each type that ships, and gives each of a resource's attributes", () => {
  const registry = openRegistry();
  const shipped = (kind: "resource" | "lookup") =>
    SMALL_PACKAGES.flatMap(({ name }) => registry.names(kind, name)).flatMap((name) => registry.type(kind, name) ?? []);
  expect(new Set(smallLookups("/").keys())).toEqual(new Set(shipped("lookup").map(({ token }) => token)));
  const served = [...smallResourceTypes("/")].map(([token, type]) => [token, new Set(Object.keys(type.preview({})))]);
  const declared = shipped("resource").map(({ token, outputs }) => [
    token,
    new Set(["__id", ...registry.object(outputs).fields.map(({ pulumi }) => pulumi)]),
  ]);
  expect(Object.fromEntries(served)).toEqual(Object.fromEntries(declared));
});

test("a secret stays out of state, plans, ids and errors, and so does all that is made from it", async () => {
  const source = (value: string): string => `
    input "token" { sensitive = true }
    unit "terraform_data" "value" { input = { token = ${value} } }
    unit "local_file" "file" { filename = "../file"; content = ${value} }
    unit "archive_file" "zip" { type = "zip"; output_path = "../zip"; source { filename = "a"; content = ${value} } }
    unit "cloudinit_config" "boot" { gzip = false; base64_encode = false; part { content = ${value} } }
    unit "local_sensitive_file" "key" { filename = "../key"; content = upper("marker-key") }
    data "local_sensitive_file" "key" { filename = "../key"; depends_on = [unit.local_sensitive_file.key] }
    unit "terraform_data" "copy" { input = [~unit.local_file.file.id, ~data.local_sensitive_file.key.content] }
    output "copy" { value = ~unit.terraform_data.copy.output; sensitive = true }`;
  const stack = await deployable({ "main.iac": source('upper("marker-token")') });
  const options = { env: { UBX_INPUT_token: "marker-token" } };
  await stack.succeed(["apply", "--yes"], options);

  stack.write({ "main.iac": source("upper(input.token)") });
  stack.printed.length = 0;
  expect(new Set((await stack.changes(["apply", "--yes"], options)).map(({ action }) => action))).toEqual(
    new Set(["update"]),
  );
  const state = (await stack.succeed(["state", "export"])).stdout;
  await stack.succeed(["state", "show", "unit.local_file.file"]);
  expect(filesHolding(stack.directory, "MARKER-KEY")).toEqual([]);
  expect(state).toContain("ubx:local:File");

  const failing =
    'data "external" "fails" { program = ["sh", "-c", "cat >&2; exit 1"]; query = { a = upper(input.token) } }';
  stack.write({ "main.iac": `input "token" { sensitive = true }\n${failing}` });
  expect(await stack.fail(["plan"], options)).toMatch(/data.external.fails: .* exited with code 1: {"a":"\[secret\]"}/);
  const digests = [sha1("MARKER-TOKEN"), sha1(readFileSync(stack.path("../zip")))];
  for (const hidden of ["MARKER-", ...digests])
    expect(stack.printed.filter((text) => text.includes(hidden))).toEqual([]);
  expect(JSON.parse((await stack.succeed(["output", "--show-secrets", "--format", "json"])).stdout)).toEqual({
    copy: [sha1("MARKER-TOKEN"), "MARKER-KEY"],
  });
}, 180_000);

test("lookups decide and wait, provider blocks are harmless, times are imported, and a new name keeps its file", async () => {
  const source = (name: string): string => `
    provider "null" { version = "~> 3.0" }
    provider "time" { alias = "each"; for_each = ["a"] }
    data "external" "names" { program = ["cat", "names.json"] }
    component "part" {
      source    = "./part"
      for_each  = ~data.external.names.result
      providers = { "time.near" = provider.time.each["a"] }
    }
    unit "null_resource" "marker" {}
    unit "local_file" "${name}" { filename = "out/id"; content = "${name}" }
    data "local_file" "again" { filename = "out/id"; depends_on = [unit.local_file.${name}] }
    data "local_command" "key" { command = "sh"; arguments = ["-c", "printf [$PULUMI_CONFIG_PASSPHRASE]"] }
    unit "time_offset" "old" { offset_days = 1 }
    import "time_offset" "old" { id = "2020-01-01T00:00:00Z,,,1,,," }
    unit "time_rotating" "old" { rotation_years = 900 }
    import "time_rotating" "old" { id = "2020-01-01T00:00:00Z,900,0,0,0,0" }
    output "all" {
      value = [~data.local_file.again.content, ~data.local_command.key.stdout, ~unit.time_offset.old.rfc3339, ~unit.time_rotating.old.year]
    }`;
  const stack = await deployable({
    "main.iac": source("first"),
    "names.json": '{"one":""}',
    "part/main.iac": 'provider "time" { alias = "near" }\nunit "time_static" "now" { provider = provider.time.near }',
  });
  await stack.succeed(["validate", "--compile"]);
  expect(brief(await stack.changes(["apply", "--yes"])).sort()).toEqual([
    'create component.part["one"].unit.time_static.now',
    "create unit.local_file.first",
    "create unit.null_resource.marker",
    "import unit.time_offset.old",
    "import unit.time_rotating.old",
  ]);

  stack.write({ "main.iac": source("second") });
  const { changes, outputs } = JSON.parse((await stack.succeed(["apply", "--yes", "--format", "json"])).stdout);
  expect(brief(changes).sort()).toEqual(["create unit.local_file.second", "delete unit.local_file.first"]);
  expect([outputs.all, stack.read("out/id")]).toEqual([["second", "[]", "2020-01-02T00:00:00Z", 2920], "second"]);
}, 180_000);
