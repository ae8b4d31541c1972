// `secrets_provider` on OpenTofu. moto is S3 and KMS, and Vault is real.
import { beforeAll, expect, test } from "@jest/globals";
import { filesHolding } from "../support/deploy.ts";
import { startMoto, type Moto } from "./support/moto.ts";
import { onOpenTofu, outputsOf } from "./support/opentofu.ts";
import { SETUP_TIMEOUT } from "./support/programs.ts";
import { startVault, type Vault } from "./support/vault.ts";

let moto: Moto;
let vault: Vault;

beforeAll(async () => {
  [moto, vault] = await Promise.all([startMoto(), startVault()]);
  expect((await moto.s3("/state", { method: "PUT" })).ok).toBe(true);
}, SETUP_TIMEOUT);

const SOURCE = 'input "token" { sensitive = true }\noutput "token" { value = input.token }';

const AWS_SETTINGS = "region=us-east-1&role=arn:aws:iam::123456789012:role/deploy&fips=false&dualstack=false";

async function kmsKey(): Promise<string> {
  const [, id] = /"KeyId":"(.+?)"/.exec(JSON.stringify(await moto.json("kms.CreateKey"))) ?? [];
  return `awskms://${id}?endpoint=${moto.url}&${AWS_SETTINGS}`;
}

async function toVault(path: string, body: object): Promise<void> {
  const headers = { "x-vault-token": vault.env.VAULT_TOKEN };
  const init = { method: "POST", headers, body: JSON.stringify(body) };
  expect((await fetch(`${vault.env.VAULT_ADDR}/v1/${path}`, init)).ok).toBe(true);
}

test("in a bucket, a saved plan is applied from another checkout with no passphrase, and the key can be changed", async () => {
  const backend =
    `s3://state?endpoint=${new URL(moto.url).host}&disable_https=true&hostname_immutable=true&${AWS_SETTINGS}` +
    "&prefix=team-&ssetype=aws:kms&kmskeyid=alias/aws/s3&request_checksum_calculation=when_required";
  const settings = (key: string) => ({
    "ubx.yaml": `engine: opentofu\nproject: bank\nbackend: ${backend}\nsecrets_provider: ${key}\n`,
  });
  const [first, second] = [await kmsKey(), await kmsKey()];
  const checkout = () =>
    onOpenTofu(
      { "main.iac": SOURCE, ...settings(first) },
      { ...moto.env, AWS_ENDPOINT_URL_STS: moto.url, UBX_INPUT_token: "marker" },
    );
  const [planner, deployer] = [await checkout(), await checkout()];
  const object = (): Promise<Response> => moto.s3("/state/team-opentofu/bank/dev.tfstate");
  const stored = async (): Promise<string> => (await object()).text();
  const provider = async (): Promise<string> =>
    JSON.parse(atob(JSON.parse(await stored()).meta["key_provider.external.ubx"])).external_data.provider;

  await planner.succeed(["plan", "--out", "saved.plan"]);
  const apply = ["apply", "--plan", planner.path("saved.plan")];
  expect(await deployer.fail(apply, { env: { UBX_INPUT_token: "other" } })).toContain(
    "a secret input or the key differs",
  );
  await deployer.succeed(apply);
  expect(await provider()).toBe(first);
  expect((await object()).headers.get("x-amz-server-side-encryption")).toBe("aws:kms");
  expect(planner.read("saved.plan") + (await stored())).not.toContain("marker");

  deployer.write(settings(second));
  await deployer.succeed(["apply", "--yes"]);
  expect(await provider()).toBe(second);
  // The state says what opens it, whatever an older checkout says.
  expect(await outputsOf(planner)).toEqual({ token: "marker" });
});

test("local state moves from a passphrase to Vault and back, and a key that does not work changes nothing", async () => {
  await toVault("sys/mounts/transit", { type: "transit" });
  await toVault("transit/keys/state", {});
  await toVault("sys/policies/acl/encrypt", { policy: 'path "transit/datakey/*" { capabilities = ["update"] }' });
  await toVault("auth/token/create", { id: "may-only-encrypt", policies: ["encrypt"] });
  const stack = await onOpenTofu({ "main.iac": SOURCE }, { ...vault.env, UBX_INPUT_token: "marker" });
  const choose = (key: string) => stack.write({ "ubx.yaml": `engine: opentofu\nsecrets_provider: ${key}\n` });
  const stored = (): string => stack.read(".ubx/state/opentofu/demo/dev.tfstate");
  const env = { UBX_PASSPHRASE: "first" };
  await stack.succeed(["apply", "--yes"], { env });
  const before = stored();

  choose("hashivault://state");
  expect(await stack.fail(["apply", "--yes"])).toContain("set UBX_PASSPHRASE");
  expect(await stack.fail(["apply", "--yes"], { env: { ...env, VAULT_TOKEN: "may-only-encrypt" } })).toMatch(
    /hashivault:\/\/state cannot be used: .*permission denied/,
  );
  expect(stored()).toBe(before);
  expect((await stack.succeed(["apply", "--yes"], { env })).stderr).toContain("a key from hashivault://state");
  await toVault("transit/keys/state/rotate", {});
  stack.write({ "export.json": (await stack.succeed(["state", "export"])).stdout });
  expect(filesHolding(stack.directory, "marker")).toEqual([]);

  choose("");
  expect(await stack.fail(["apply", "--yes"], { env })).toContain("set it to `passphrase` and apply");
  choose("passphrase");
  await stack.succeed(["apply", "--yes"], { env: { UBX_PASSPHRASE: "second" } });
  await stack.succeed(["state", "import", "export.json"], { env: { UBX_PASSPHRASE: "second" } });
  const withoutVault = { UBX_PASSPHRASE: "second", VAULT_TOKEN: "revoked" };
  const { stdout } = await stack.succeed(["output", "token", "--raw", "--show-secrets"], { env: withoutVault });
  expect(stdout).toBe("marker");
});

// Neither has an emulator. Each provider reads its settings, and then gives up on the credentials before it sends anything.
test.each([
  ["gcpkms://projects/p/locations/global/keyRings/r/cryptoKeys/k", "neither valid json nor a valid file path"],
  ["azurekeyvault://vault.invalid/keys/k", "unknown environment identifier: none"],
])("OpenTofu takes the settings for %s", async (url, message) => {
  const files = { "main.iac": 'output "a" { value = 1 }', "ubx.yaml": `engine: opentofu\nsecrets_provider: ${url}\n` };
  const stack = await onOpenTofu(files, { GOOGLE_CREDENTIALS: "none", ARM_ENVIRONMENT: "none" });
  // A first apply that is killed leaves this, and it must not call for a passphrase.
  stack.write({ ".ubx/state/opentofu/demo/dev.tfstate": "" });
  expect(await stack.fail(["plan"])).toContain(message);
});
