// A `remote` that names its own backend, and stacks that do not share a key. moto is the other account's S3.
import { beforeAll, expect, test } from "@jest/globals";
import type { Files } from "../support/cli.ts";
import { brief, deployable, deployingWith, filesHolding, type Deployable } from "../support/deploy.ts";
import { startMoto, type Moto } from "./support/moto.ts";
import { onOpenTofu } from "./support/opentofu.ts";
import { SETUP_TIMEOUT } from "./support/programs.ts";

let moto: Moto;

beforeAll(async () => {
  moto = await startMoto();
  expect((await moto.s3("/dev-state", { method: "PUT" })).ok).toBe(true);
}, SETUP_TIMEOUT);

const PRODUCER = `
  input "token" { sensitive = true }
  output "zones" { value = ["a"] }
  output "id" { value = "vpc-1" }
  output "token" { value = input.token }`;

const bucket = (env: string): string => `s3://${env}-state?endpoint=${moto.url}&region=us-east-1&s3ForcePathStyle=true`;

test.each(["pulumi", "opentofu"])(
  "on %s, outputs cross from another backend, and a new value makes a saved plan stale",
  async (engine) => {
    const variables = { ...moto.env, UBX_PASSPHRASE: "shared" };
    const stack = async (files: Files): Promise<Deployable> =>
      engine === "pulumi" ? deployingWith(await deployable(files), variables) : onOpenTofu(files, variables);
    const net = await stack({
      "main.iac": PRODUCER,
      "ubx.yaml": `engine: ${engine}\nproject: net\nbackend: ${bucket("dev")}`,
    });
    const remote = `remote "net" { source = "git.test/acme/net"; backend = "${bucket("${input.account}")}" }
    input "account" { default = "dev" }
    unit "ubx_file" "zone" { for_each = ~@net.zones; path = each.value; content = ~@net.id }\n`;
    const app = await stack({
      "main.iac": `${remote}unit "ubx_file" "token" { path = "token"; content = ~@net.token }`,
    });
    const deploy = (token: string) => net.succeed(["apply", "--yes"], { env: { UBX_INPUT_token: token } });

    await deploy("first-marker");
    expect((await app.succeed(["plan", "--out", "saved.plan"])).stdout).not.toContain("first-marker");
    await deploy("second-marker");
    expect(await app.fail(["apply", "--plan", "saved.plan"])).toMatch(/stale: .* an output from another backend/);
    await app.succeed(["plan", "--out", "saved.plan"]);
    await app.succeed(["apply", "--plan", "saved.plan"]);
    expect([app.read("a"), app.read("token")]).toEqual(["vpc-1", "second-marker"]);
    expect(filesHolding(app.path(".ubx"), "second-marker")).toEqual([]);
    expect(app.read("saved.plan")).not.toContain("second-marker");

    const stranger = await stack({ "main.iac": remote });
    const env = { UBX_PASSPHRASE: "another" };
    if (engine === "pulumi") expect((await stranger.succeed(["plan"], { env })).stdout).toContain("vpc-1");
    stranger.write({ "main.iac": app.read("main.iac") });
    expect(await stranger.fail(["plan"], { env })).toMatch(/stack "net"[^]*the same UBX_PASSPHRASE/);
  },
);

test("on Pulumi, a plain output in the same backend is read without its stack's key, and state still records the reading", async () => {
  const stack = await deployable({
    "workspace.xcl": 'workspace "w" {\nstack "net" { path = "net" }\nstack "app" { path = "app" }\n}',
    "net/main.iac": PRODUCER,
    "app/main.iac": 'unit "ubx_file" "id" { path = "id"; content = ~@net.id }',
  });
  await stack.succeed(["apply", "--yes", "--stack", "net"], { env: { UBX_INPUT_token: "marker" } });
  const changes = await stack.changes(["apply", "--yes", "--stack", "app"], { env: { UBX_PASSPHRASE: "another" } });
  expect([brief(changes), stack.read("app/id")]).toEqual([["create unit.ubx_file.id"], "vpc-1"]);
  expect(stack.read(".ubx/state/.pulumi/stacks/app/dev.json")).toContain("StackOutputs::organization/net/dev/");
});
