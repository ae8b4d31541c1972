// `secret("vault", ...)` on both engines, against a real Vault.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { beforeAll, expect, test } from "@jest/globals";
import { deployable, filesHolding, type Deployable } from "../support/deploy.ts";
import { onOpenTofu, outputsOf } from "./support/opentofu.ts";
import { SETUP_TIMEOUT } from "./support/programs.ts";
import { startVault, startVaultWithTls, type Vault } from "./support/vault.ts";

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

test("a private authority is trusted only through VAULT_CACERT, and the cause is named without it", async () => {
  const env = await startVaultWithTls();
  expect(await stack.fail(["plan"], { env: { ...env, VAULT_CACERT: undefined } })).toMatch(
    /certificate.*set VAULT_CACERT/,
  );
  expect(await stack.fail(["plan"], { env })).toContain('secret("vault", "secret/apps/shop") does not exist');
});

test("a standby server's redirect is followed", async () => {
  const standby = createServer(({ url }, response) =>
    response.writeHead(307, { location: vault.env.VAULT_ADDR + url }).end(),
  );
  await once(standby.listen(0, "127.0.0.1"), "listening");
  const VAULT_ADDR = `http://127.0.0.1:${(standby.address() as AddressInfo).port}`;
  const { stdout } = await stack
    .succeed(["plan"], { env: { ...vault.env, VAULT_ADDR } })
    .finally(() => standby.close());
  expect(stdout).toBe("No changes.\n");
});

test("OpenTofu reads the same secrets with the same errors, and destroys without Vault", async () => {
  const tofu = await onOpenTofu({
    "main.iac": `
      input "path" { default = "secret/apps/shop" }
      unit "ubx_command" "show" {
        create = ["sh", "-c", "cut -d= -f2 >&2"]
        stdin  = "password=\${try(secret("vault", input.path, "password"), "caught")}"
      }
      unit "ubx_command" "late" { create = ["printf", "shop"] }
      local "shop" { value = ~unit.ubx_command.late.stdout }
      output "late" {
        value = [
          secret("vault", "secret/apps/\${local.shop}", "password"),
          secret("env", upper(local.shop)),
          [for ending in ["json"] : secret("file", "\${local.shop}.\${ending}", local.shop)],
        ]
      }
      output "all" { value = [secret("vault", "secret/apps/shop", "port"), secret("vault", "secret/apps/shop")] }`,
    "shop.json": JSON.stringify({ shop: "from a file" }),
  });
  const env = { ...vault.env, SHOP: "marker-vault-too" };
  await tofu.succeed(["apply", "--yes"], { env });
  expect(tofu.printed.join()).toContain("[secret]");
  expect(await tofu.fail(["plan", "--input", "path=secret/apps/absent"], { env })).toContain(
    'secret("vault", "secret/apps/absent") does not exist',
  );
  expect(await tofu.fail(["plan"], { env: { ...env, VAULT_TOKEN: "wrong" } })).toContain(
    "Vault answered with status 403",
  );
  expect(await tofu.fail(["plan"], { env: vault.env })).toContain('secret("env", "SHOP") does not exist');
  expect(tofu.printed.join()).not.toContain("marker-vault");
  expect(filesHolding(tofu.directory, "marker-vault")).toEqual([]);
  expect(await outputsOf(tofu)).toEqual({
    late: ["marker-vault", "marker-vault-too", ["from a file"]],
    all: ["5432", '{"password":"marker-vault","port":5432}'],
  });
  await tofu.succeed(["destroy", "--yes"]);
});
