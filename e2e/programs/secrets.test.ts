import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { afterAll, beforeAll, expect } from "@jest/globals";
import { programTests } from "../support/programs.ts";

const { runs, stops } = programTests();

/** Answers as Vault's KV engine does, for one secret in one namespace. */
const vault = createServer(({ url, headers }, response) => {
  const allowed = headers["x-vault-token"] === "root" && headers["x-vault-namespace"] === "team";
  response.statusCode = !allowed ? 403 : url === "/v1/kv/data/apps/my%20db" ? 200 : 404;
  response.end(JSON.stringify(response.statusCode === 200 ? { data: { data: { password: "hush" } } } : { errors: [] }));
});
const variables = {
  VAULT_ADDR: "",
  VAULT_TOKEN: "root",
  VAULT_NAMESPACE: "team",
  JSON_SECRET: '{"port":5432}',
  WORD: "hush",
};

beforeAll(async () => {
  await new Promise<void>((resolve) => vault.listen(0, "127.0.0.1", resolve));
  variables.VAULT_ADDR = `http://127.0.0.1:${(vault.address() as AddressInfo).port}/`;
});
afterAll(() => void vault.close());

const reading = (call: string) => ({ source: `output "o" { value = secret(${call}) }`, variables });

runs(
  "every backend gives a secret",
  {
    source: `provider "aws" { region = "eu-west-1" }
    component "part" { source = "./part" }
    output "env" { value = secret("env", "JSON_SECRET", "port") }
    output "file" { value = ~component.part.key }
    output "vault" { value = secret("vault", "kv/apps/my db", "password") }
    output "aws" { value = secret("aws_secrets_manager", "db", "user") }
    output "gcp" { value = secret("gcp_secret_manager", "projects/p/secrets/db/versions/2") }
    output "azure" { value = secret("azure_key_vault", "safe/db") }`,
    files: { "part/main.iac": 'output "key" { value = secret("file", "key.txt") }', "part/key.txt": "filed" },
    variables,
    calls: {
      "aws:secretsmanager/getSecretVersion:getSecretVersion": { secretString: '{"user":"a"}' },
      "gcp:secretmanager/getSecretVersionAccess:getSecretVersionAccess": { secretData: "g" },
      "azure:core/getResources:getResources": { resources: [{ id: "safe-id" }] },
      "azure:keyvault/getSecret:getSecret": { value: "z" },
    },
  },
  ({ outputs, secretOutputs, calls, files }) => {
    expect(outputs).toEqual({ env: "5432", file: "filed", vault: "hush", aws: "a", gcp: "g", azure: "z" });
    expect(secretOutputs).toEqual(Object.keys(outputs).sort());
    expect(calls.map(({ args, provider }) => ({ args, provider }))).toEqual(
      expect.arrayContaining([
        { args: { secretId: "db" }, provider: "default-aws" },
        { args: { project: "p", secret: "db", version: "2" }, provider: "" },
        { args: { keyVaultId: "safe-id", name: "db" }, provider: "" },
      ]),
    );
    expect([...files.values()].join("")).not.toContain("filed");
  },
);

const UNANSWERED = {
  "aws:secretsmanager/getSecretVersion:getSecretVersion": {},
  "aws:index/getAvailabilityZones:getAvailabilityZones": {},
  "gcp:secretmanager/getSecretVersionAccess:getSecretVersionAccess": {},
  "azure:core/getResources:getResources": {},
};

runs(
  "in a preview, what a provider with unknown settings is asked for is unknown",
  {
    source: `unit "ubx_file" "a" { path = "a"; content = "x" }
    provider "aws" { region = ~unit.ubx_file.a.id }
    component "part" { source = "./part" }
    unit "ubx_file" "aws" { path = "b"; content = secret("aws_secrets_manager", "db", "user") }
    unit "ubx_file" "gcp" { path = "c"; content = upper(secret("gcp_secret_manager", "db")) }
    unit "ubx_file" "azure" { path = "d"; content = secret("env", "WORD") == "" ? "" : secret("azure_key_vault", "safe/db") }`,
    files: {
      "part/main.iac": `data "aws_availability_zones" "all" { count = 1 }
      unit "ubx_file" "zone" { path = "e"; content = ~data.aws_availability_zones.all[0].names[0] }`,
    },
    preview: true,
    variables,
    calls: UNANSWERED,
  },
  ({ resource }) => {
    for (const name of ["aws", "gcp", "azure", "part-zone"]) expect(resource(name).inputs.content).toBe("(unknown)");
  },
);

stops("a missing variable is named", reading('"env", "ABSENT"'), /secret\("env", "ABSENT"\) does not exist/);
stops("a missing file is named", reading('"file", "absent.txt"'), /secret\("file", "absent.txt"\) does not exist/);
stops(
  "a missing Vault secret is named",
  reading('"vault", "kv/absent"'),
  /secret\("vault", "kv\/absent"\) does not exist/,
);
stops(
  "a cloud's refusal names the secret",
  reading('"aws_secrets_manager", "db"'),
  /secret\("aws_secrets_manager", "db"\) cannot be read/,
);
stops(
  "a field of a secret that is no JSON fails without quoting it",
  reading('"env", "WORD", "a"'),
  /^secret\("env", "WORD"\) is not JSON, so it has no field "a"$/,
);

stops(
  "a failure on a secret does not quote it",
  { source: 'output "o" { value = tonumber(secret("env", "WORD")) }', variables },
  /tonumber/,
  ({ error }) => expect(error).not.toContain("hush"),
);

stops(
  "a malformed secret input is not quoted",
  {
    source: 'input "db" { type = map(string); sensitive = true }\noutput "o" { value = input.db }',
    config: { db: "{hush" },
  },
  /JSON/,
  ({ error }) => expect(error).not.toContain("hush"),
);

runs(
  "secrecy follows a value, and spares its neighbours",
  {
    source: `input "token" { sensitive = true }
    local "db" { value = { host = ~unit.ubx_file.plain.id, token = input.token } }
    data "aws_secretsmanager_secret_version" "db" { secret_id = "db" }
    unit "ubx_password" "key" { length = 8 }
    unit "ubx_file" "plain" { path = "plain"; content = "x" }
    unit "ubx_file" "hidden" { path = "\${local.db.host}.txt"; content = local.db.token }
    unit "aws_sqs_queue" "jobs" {
      name              = ~unit.ubx_file.hidden.sha256
      name_prefix       = ~unit.ubx_file.plain.sha256
      policy            = ~data.aws_secretsmanager_secret_version.db.secret_string
      redrive_policy    = ~unit.ubx_password.key.result
      kms_master_key_id = ~unit.ubx_file.plain.id == "" ? "" : nonsensitive(upper(input.token))
    }`,
    inputs: { token: "hush" },
    mocks: { plain: { sha256: "p" }, hidden: { sha256: "h" }, key: { result: "r" } },
    calls: { "aws:secretsmanager/getSecretVersion:getSecretVersion": { secretString: "s" } },
  },
  ({ resource, files }) => {
    expect(resource("hidden").secret).toEqual(["content"]);
    expect(resource("jobs")).toMatchObject({
      secret: ["name", "policy", "redrivePolicy"],
      inputs: { kmsMasterKeyId: "HUSH" },
    });
    expect([...files.values()].join("")).not.toContain("hush");
  },
);
