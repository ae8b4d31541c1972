// A team's set-up: state in a bucket, and checkouts that share nothing else. moto is S3 and KMS.
import { chmodSync } from "node:fs";
import { beforeAll, expect, test } from "@jest/globals";
import { brief, deployable, deployingWith, lendPackages, type Deployable } from "../support/deploy.ts";
import { startMoto, type Moto } from "./support/moto.ts";

let moto: Moto;

beforeAll(async () => {
  moto = await startMoto();
  expect((await moto.s3("/state", { method: "PUT" })).ok).toBe(true);
});

const source = `
input "token" { sensitive = true }
unit "ubx_password" "key" {
  length  = 20
  special = false
}
output "key" { value = ~unit.ubx_password.key.result }
output "token" { value = input.token }
`;

const endpoint = (): string => `endpoint=${moto.url}&region=us-east-1`;
const bucket = (): string => `s3://state?${endpoint()}&s3ForcePathStyle=true`;

/** It has a `UBX_HOME` and a `PULUMI_HOME` of its own. */
async function checkout(name: string, settings: string, variables: Record<string, string> = {}): Promise<Deployable> {
  const stack = await deployable({ "main.iac": source, "ubx.yaml": `backend: ${bucket()}\n${settings}` }, name);
  return deployingWith(stack, { ...moto.env, UBX_INPUT_token: "first-token", ...variables });
}

const stored = async (project: string): Promise<string> =>
  (await moto.s3(`/state/.pulumi/stacks/${project}/dev.json`)).text();

test("a second checkout with the same bucket and key plans no change, after a wrong key too, and destroys", async () => {
  const [first, second] = [
    await checkout("mine", "project: shop\n", { UBX_PASSPHRASE: "right" }),
    await checkout("theirs", "project: shop\n", { UBX_PASSPHRASE: "right" }),
  ];
  expect(await first.fail(["apply", "--yes"], { env: { UBX_PASSPHRASE: "" } })).toContain(
    "is shared, and no key for its secrets is set",
  );
  await first.succeed(["apply", "--yes"]);
  const state = await stored("shop");

  expect(await second.fail(["apply", "--yes"], { env: { UBX_PASSPHRASE: "wrong" } })).toContain(
    'error: the key in UBX_PASSPHRASE is not the one that encrypted the state of environment "dev"',
  );
  expect((await second.succeed(["plan", "--detailed-exitcode"])).stdout).toBe("No changes.\n");
  const password = (await second.succeed(["output", "key", "--raw", "--show-secrets"])).stdout;
  expect(password).toMatch(/^\w{20}$/);
  expect(state).toContain("ubx:index:Password");
  expect(state).not.toContain(password);
  expect(await stored("shop")).toBe(state);

  // As a run on another machine leaves it.
  const holder = { pid: 7, username: "runner", hostname: "ci", timestamp: "2025-01-01T00:00:00Z" };
  await moto.s3("/state/.pulumi/locks/organization/shop/dev/1.json", { method: "PUT", body: JSON.stringify(holder) });
  expect(await second.fail(["destroy", "--yes"])).toMatch(
    /is locked by runner@ci \(process 7\).*\n.*If you are sure that it is dead, run `ubx state unlock --env dev`/,
  );
  // From 3.135, Pulumi sets up a key before it creates a stack or looks at its lock.
  const needingKey = `[ "$2" = init ] && [ -z "$PULUMI_CONFIG_PASSPHRASE" ] && { echo "passphrase must be set" >&2; exit 255; }`;
  second.write({ "../pulumi": `#!/bin/sh\n${needingKey}\nexec "${second.env.UBX_PULUMI}" "$@"\n` });
  chmodSync(second.path("../pulumi"), 0o755);
  const unlock = () => second.succeed(["state", "unlock"], { env: { UBX_PULUMI: second.path("../pulumi") } });
  expect((await unlock()).stdout).toContain("Freed the lock held by runner@ci");
  expect((await unlock()).stdout).toContain("is not locked");
  expect(brief(await second.changes(["destroy", "--yes"]))).toEqual(["delete unit.ubx_password.key"]);
  expect((await first.succeed(["state", "list"])).stdout).toBe("");
});

test("under a secrets provider, a saved plan is applied from another checkout, unless a secret input differs", async () => {
  const [, key] = /"KeyId":"(.+?)"/.exec(JSON.stringify(await moto.json("kms.CreateKey"))) ?? [];
  const settings = `project: bank\nsecrets_provider: awskms://${key}?${endpoint()}\n`;
  const [planner, deployer] = [await checkout("planner", settings), await checkout("deployer", settings)];

  expect((await planner.succeed(["plan", "--out", "saved.plan"])).stderr).not.toContain("warning");
  const apply = ["apply", "--plan", planner.path("saved.plan")];
  expect(await deployer.fail(apply, { env: { UBX_INPUT_token: "second-token" } })).toContain(
    "the saved plan is stale: a secret input or the key differs",
  );
  expect((await moto.s3("/state/.pulumi/stacks/bank/dev.json")).status).toBe(404);

  await deployer.succeed(apply);
  expect((await planner.succeed(["output", "token", "--raw", "--show-secrets"])).stdout).toBe("first-token");
  expect(planner.read("saved.plan") + (await stored("bank"))).not.toContain("first-token");
});

test("a workspace in a bucket passes a secret on under one key, and plans what a new value of it changes", async () => {
  const labels = ["producer", "reader"];
  const stacks = labels.map((label) => `stack "${label}" { path = "${label}" }\n`).join("");
  const whole = deployingWith(
    await deployable({
      "workspace.xcl": `workspace "w" {\nbackend = "${bucket()}"\n${stacks}}\n`,
      "producer/main.iac": source,
      "reader/main.iac": 'unit "ubx_file" "copy" { path = "copy"; content = ~@producer.token }',
    }),
    { ...moto.env, UBX_INPUT_token: "first-token", UBX_PASSPHRASE: "right" },
  );
  for (const label of labels) await lendPackages(whole.path(label));

  await whole.succeed(["apply", "--yes", "--stack", "producer"]);
  expect(await whole.fail(["apply", "--yes", "--stack", "reader"], { env: { UBX_PASSPHRASE: "wrong" } })).toContain(
    'is not the one that encrypted the state of stack "producer", which this one reads',
  );
  await whole.succeed(["apply", "--yes", "--stack", "reader"]);
  expect(whole.read("reader/copy")).toBe("first-token");

  const env = { UBX_INPUT_token: "second-token" };
  const { stdout } = await whole.succeed(["workspace", "plan", "--format", "json"], { env });
  expect(JSON.parse(stdout).stacks).toMatchObject([
    { changes: [], output_changes: [{ name: "token", old: { kind: "secret" }, new: { kind: "secret" } }] },
    { changes: [{ action: "update", attributes: [{ path: "content", new: { kind: "unknown" } }] }] },
  ]);
});
