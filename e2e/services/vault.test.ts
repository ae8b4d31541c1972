// `secret("vault", ...)` in the generated program, on the real Pulumi engine, against a real Vault.
import { beforeAll, expect, test } from "@jest/globals";
import { deployable, filesHolding, type Deployable } from "../support/deploy.ts";
import { SETUP_TIMEOUT } from "./support/programs.ts";
import { startVault, type Vault } from "./support/vault.ts";

let vault: Vault;
let stack: Deployable;
beforeAll(async () => {
  vault = await startVault();
  await vault.put("apps/shop", { password: "marker-older" });
  await vault.put("apps/shop", { password: "marker-vault", port: 5432 });
  stack = await deployable({
    "main.iac": `
      input "path" { default = "secret/apps/shop" }
      unit "ubx_file" "settings" {
        path    = "../settings.txt"
        content = "\${secret("vault", input.path, "password")}:\${secret("vault", input.path, "port")}"
      }`,
  });
}, SETUP_TIMEOUT);

test("the fields of a secret's latest version reach a resource, and nothing else", async () => {
  await stack.succeed(["apply", "--yes"], { env: vault.env });
  expect(stack.read("../settings.txt")).toBe("marker-vault:5432");
  expect(filesHolding(stack.directory, "marker-vault")).toEqual([]);
  expect(stack.printed.join()).not.toContain("marker-vault");
});

test("a missing secret stops the run with its path", async () => {
  const said = await stack.fail(["plan", "--input", "path=secret/apps/absent"], { env: vault.env });
  expect(said).toContain('secret("vault", "secret/apps/absent") does not exist');
});

test("a token that Vault refuses stops the run", async () => {
  const said = await stack.fail(["plan"], { env: { ...vault.env, VAULT_TOKEN: "wrong" } });
  expect(said).toContain("Vault answered with status 403");
});
