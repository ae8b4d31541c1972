// Terraform providers that a stack chooses with `source`, against real servers.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, expect, test } from "@jest/globals";
import { project } from "../support/cli.ts";
import { brief, filesHolding } from "../support/deploy.ts";
import { startConsul } from "./support/consul.ts";
import { onOpenTofu, outputsOf } from "./support/opentofu.ts";
import { installed, SETUP_TIMEOUT } from "./support/programs.ts";
import { startVault, type Vault } from "./support/vault.ts";

const objects = new Map<string, string>();
const rest = createServer(async (request, response) => {
  const body = await text(request);
  const url = request.method === "POST" ? `${request.url}/${JSON.parse(body).id}` : (request.url ?? "");
  if (request.method === "POST" || request.method === "PUT") objects.set(url, body);
  response.writeHead(objects.has(url) || url === "/things" ? 200 : 404);
  response.end(url === "/things" ? `[${[...objects.values()].join()}]` : objects.get(url));
  if (request.method === "DELETE") objects.delete(url);
});

let vault: Vault;
let consul: string;
let mirrors: Record<"older" | "both", { TF_CLI_CONFIG_FILE: string }>;
beforeAll(async () => {
  [vault, consul] = await Promise.all([startVault(), startConsul(), once(rest.listen(0, "127.0.0.1"), "listening")]);
  const folders = [await installed("other-providers"), await installed("opentofu")];
  const settings = (prefixes: string[]) => {
    const lines = prefixes.map(
      (prefix) => `  filesystem_mirror { path = ${JSON.stringify(path.join(prefix, "plugins"))} }\n`,
    );
    return { TF_CLI_CONFIG_FILE: project({ tofurc: `provider_installation {\n${lines.join("")}}\n` }).path("tofurc") };
  };
  mirrors = { older: settings(folders.slice(0, 1)), both: settings(folders) };
}, SETUP_TIMEOUT);
afterAll(() => void rest.close());

test("three providers that ubx does not ship go through create, update, drift and destroy", async () => {
  const stack = await onOpenTofu(
    {
      "main.iac": `
        provider "vault" { source = "hashicorp/vault"; version = "~> 5.0" }
        provider "consul" { source = "hashicorp/consul"; address = "${consul}" }
        provider "restapi" {
          source               = "hashicorp/restapi"
          uri                  = "http://127.0.0.1:${(rest.address() as AddressInfo).port}"
          write_returns_object = true
        }
        input "turn" { default = "one" }
        unit "vault_kv_secret_v2" "db" {
          mount     = "secret"
          name      = "db"
          data_json = jsonencode({ password = "marker-\${input.turn}" })
          custom_metadata { max_versions = 3 }
        }
        unit "vault_policy" "read" { name = "read"; policy = "# \${input.turn}" }
        unit "consul_keys" "app" { key { path = "app/secret"; value = "\${~unit.vault_kv_secret_v2.db.path} \${input.turn}"; delete = true } }
        unit "restapi_object" "thing" {
          path        = "/things"
          data        = jsonencode({ id = "a", turn = input.turn })
          read_search = { search_key = "id", search_value = ~unit.vault_policy.read.id == "" ? "" : "a" }
        }
        output "secret" { value = ~unit.vault_kv_secret_v2.db.data_json }
        output "versions" { value = ~unit.vault_kv_secret_v2.db.custom_metadata[0].max_versions }`,
    },
    { ...vault.env, ...mirrors.older },
  );
  const inVault = (route: string, init: RequestInit = {}) =>
    fetch(`${vault.env.VAULT_ADDR}/v1/${route}`, { ...init, headers: { "x-vault-token": vault.env.VAULT_TOKEN } });
  const real = async () => [
    (await (await inVault("secret/data/db")).json()).data?.data?.password,
    await (await fetch(`${consul}/v1/kv/app/secret?raw`)).text(),
    JSON.parse(objects.get("/things/a") ?? "{}").turn,
  ];

  await stack.succeed(["schema", "sync"]);
  const offline = { env: { UBX_TOFU: "/nowhere" } };
  expect((await stack.succeed(["schema", "sync"], offline)).stdout).toContain("No schema is lacking");
  await stack.succeed(["validate", "--strict"], offline);
  expect((await stack.succeed(["docs", "vault_policy"], offline)).stdout).toMatch(/policy +string, required\n +\w/);

  stack.write({
    "more.iac": `
      unit "vault_kv_secret_v2" "b" { mount = "m"; name = "b"; lifecycle { replace_on_changes = [data_json_wo] } }
      unit "vault_identity_group" "c" { lifecycle { ignore_changes = [policies[0]] } }`,
  });
  const refused = await stack.run(["validate"], offline);
  expect(refused.stdout + refused.stderr).toMatch(/which is write-only.*which is a set/s);
  stack.write({ "more.iac": "" });

  await stack.succeed(["apply", "--yes"]);
  expect(await real()).toEqual(["marker-one", "secret/data/db one", "one"]);
  await stack.succeed(["apply", "--yes", "--input", "turn=two"]);
  expect(await real()).toEqual(["marker-two", "secret/data/db two", "two"]);

  await inVault("sys/policy/read", { method: "PUT", body: JSON.stringify({ policy: "# by hand" }) });
  await fetch(`${consul}/v1/kv/app/secret`, { method: "PUT", body: "by hand" });
  objects.set("/things/a", JSON.stringify({ id: "a", turn: "by hand" }));
  const drift = await stack.run(["drift", "--format", "json"]);
  expect(drift.stderr).not.toContain("error");
  expect(brief(JSON.parse(drift.stdout).changes)).toEqual([
    "update unit.consul_keys.app",
    "update unit.restapi_object.thing",
    "update unit.vault_policy.read",
  ]);
  await stack.succeed(["apply", "--yes", "--refresh", "--input", "turn=two"]);
  expect(await real()).toEqual(["marker-two", "secret/data/db two", "two"]);
  expect([stack.printed.join(), filesHolding(stack.path(".ubx/state"), "marker-")]).toEqual([
    expect.not.stringContaining("marker-"),
    [],
  ]);
  expect(await outputsOf(stack)).toEqual({ secret: '{"password":"marker-two"}', versions: 3 });

  stack.write({ "main.iac": "" });
  await stack.succeed(["destroy", "--yes"]);
  expect(await real()).toEqual([undefined, "", undefined]);
});

test("a shipped provider moves between versions, and replaces nothing", async () => {
  const units = 'unit "random_pet" "p" {}\noutput "pet" { value = ~unit.random_random_pet.p.id }\n';
  const stack = await onOpenTofu(
    { "main.iac": `provider "random" { source = "hashicorp/random"; version = "~> 3.1" }\n${units}` },
    mirrors.both,
  );
  const locked = () => JSON.parse(stack.read("ubx.lock")).terraform_providers?.["hashicorp/random"]["~> 3.1"].version;
  await stack.succeed(["schema", "sync"], { env: mirrors.older });
  await stack.succeed(["apply", "--yes"]);

  const elsewhere = { env: { UBX_HOME: stack.path("../other-home") } };
  await stack.succeed(["schema", "sync"], elsewhere);
  expect(locked()).toBe("3.1.0");
  await stack.succeed(["schema", "sync", "--upgrade"]);
  expect(locked()).toBe("3.9.0");
  await stack.succeed(["plan", "--detailed-exitcode"]);

  stack.write({ "main.iac": units });
  await stack.succeed(["plan", "--detailed-exitcode"]);
  await stack.succeed(["schema", "sync"]);
  expect(locked()).toBeUndefined();
});

test("a version that changes a type's schema can be planned with lookups that decide, and refuses --target until it is applied", async () => {
  const source = (version: string, length: number) => `
    provider "random" { source = "hashicorp/random"; version = "${version}" }
    data "local_file" "name" { filename = "name" }
    unit "random_password" "p" { length = 8 }
    unit "random_pet" "q" { for_each = [~data.local_file.name.content] }
    unit "terraform_data" "d" { input = ${length}; lifecycle { ignore_changes = [triggers_replace] } }`;
  const stack = await onOpenTofu({ "main.iac": source("3.1.0", 1), name: "a" }, mirrors.both);
  await stack.succeed(["schema", "sync"]);
  await stack.succeed(["apply", "--yes"]);

  stack.write({ "main.iac": source("3.9.0", 2) });
  await stack.succeed(["schema", "sync"]);
  const targeted = ["plan", "--target", "unit.random_pet.q"];
  expect(await stack.fail(targeted)).toContain("Apply once without --target");
  expect(await stack.changes(["apply", "--yes"])).toContainEqual(
    expect.objectContaining({ action: "update", address: "unit.terraform_data.d" }),
  );
  await stack.succeed(targeted);
});
