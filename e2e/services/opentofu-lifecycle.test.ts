// The OpenTofu engine on the real `tofu`, with the random and tls providers, which need no account.
import { chmodSync, renameSync, rmSync } from "node:fs";
import { describe, expect, test } from "@jest/globals";
import { brief, deployable, filesHolding } from "../support/deploy.ts";
import { onOpenTofu, openTofuVariables, outputsOf } from "./support/opentofu.ts";

const PET = "unit.random_random_pet";
const APPLY = ["apply", "--yes"];

test("dropping a key deletes one instance, and moves replace nothing", async () => {
  const stack = await onOpenTofu({
    "main.iac": `
      unit "random_pet" "each" { for_each = ["a.b", "c d", "é"]; prefix = each.key }
      unit "random_pet" "counted" { count = 1 }
      unit "random_pet" "single" {}
      output "ids" { value = [~unit.random_pet.counted[0].id, ~unit.random_pet.single.id] }`,
    "box/main.iac": 'unit "random_pet" "inner" {}\noutput "id" { value = ~unit.random_pet.inner.id }',
  });
  const { stderr } = await stack.succeed(APPLY);
  expect(stderr).toMatch(/creating unit.random_random_pet.single\n[^]*created unit.random_random_pet.single\n/);
  const before = await outputsOf(stack);

  stack.write({
    "main.iac": `
      unit "random_pet" "each" { for_each = ["a.b", "é"]; prefix = each.key }
      unit "random_pet" "counted" { for_each = ["x"] }
      component "box" { source = "./box" }
      moved { from = unit.random_pet.counted[0]; to = unit.random_pet.counted["x"] }
      moved { from = unit.random_pet.single; to = component.box.unit.random_pet.inner }
      output "ids" { value = [~unit.random_pet.counted["x"].id, ~component.box.id] }`,
  });
  expect(brief(await stack.changes(APPLY)).sort()).toEqual([
    `delete ${PET}.each["c d"]`,
    `move component.box.${PET}.inner from ${PET}.single`,
    `move ${PET}.counted["x"] from ${PET}.counted[0]`,
  ]);
  expect(await outputsOf(stack)).toEqual(before);

  renameSync(stack.directory, `${stack.directory}-moved`);
  expect(await stack.changes(["plan"], { cwd: "../demo-moved" })).toEqual([]);
});

test("a plan shows differences in ubx spelling, and obeys lifecycle, targets and --replace", async () => {
  const certificate = (name: string, version: number, lifecycle: string): string => `
    unit "tls_self_signed_cert" "${name}" {
      private_key_pem       = ~unit.tls_private_key.key.private_key_pem
      allowed_uses          = []
      validity_period_hours = 100
      early_renewal_hours   = ${version}
      lifecycle { ${lifecycle} }
    }`;
  const request = (name: string, version: number, lifecycle: string): string => `
    unit "tls_cert_request" "${name}" {
      private_key_pem = ~unit.tls_private_key.key.private_key_pem
      subject { common_name = "v${version}" }
      lifecycle { ${lifecycle} }
    }`;
  const source = (version: number, watch = ""): string => `
    unit "tls_private_key" "key" { algorithm = "ED25519" }
    unit "random_pet" "bystander" { depends_on = [unit.tls_private_key.key] }
    ${request("forced", version, "")}
    ${request("ignoring", version, "ignore_changes = [subject.common_name]")}
    ${certificate("ignoring", version, "ignore_changes = all")}
    ${certificate("unwatched", version, "replace_on_changes = [allowed_uses]")}
    ${certificate("watched", version, `create_before_destroy = true; ${watch}`)}`;
  const stack = await onOpenTofu({ "main.iac": source(1) });
  expect(brief(await stack.changes([...APPLY, "--target", `${PET}.bystander`]))).toEqual([
    `create ${PET}.bystander`,
    "create unit.tls_private_key.key",
  ]);
  await stack.succeed(APPLY);

  stack.write({ "main.iac": source(2, "replace_on_changes = [early_renewal_hours]") });
  const { stdout } = await stack.succeed([...APPLY, "--replace", `${PET}.bystander`]);
  expect(stdout.slice(0, stdout.indexOf("\n\n"))).toBe(`± replace ${PET}.bystander
    # because --replace asks for it
    # the old object is deleted first, before the new one exists
± replace unit.tls_cert_request.forced
    # because subject cannot change in place
    # the old object is deleted first, before the new one exists
    subject.common_name = "v1" -> "v2"  # forces replacement
~ update unit.tls_self_signed_cert.unwatched
    early_renewal_hours = 1 -> 2
± replace unit.tls_self_signed_cert.watched
    # because replace_on_changes watches early_renewal_hours
    # the new object is created first, and then the old one is deleted
    early_renewal_hours = 1 -> 2  # forces replacement`);
  expect(await stack.fail(["plan", "--target", `${PET}.nobody`])).toContain("matches no resource");

  expect(await stack.changes(["destroy", "--yes", "--target", "unit.tls_private_key.key"])).toHaveLength(7);
});

test("import adopts, removed and retain_on_delete leave, and prevent_destroy outlives its block", async () => {
  const guarded = (flag: boolean): string => `unit "random_pet" "guarded" { lifecycle { prevent_destroy = ${flag} } }`;
  const stack = await onOpenTofu({
    "main.iac": `${guarded(true)}
      unit "random_pet" "kept" { lifecycle { retain_on_delete = true } }
      unit "random_integer" "adopted" { min = 1; max = 50 }
      import "random_integer" "adopted" { id = "42,1,50" }
      output "adopted" { value = ~unit.random_integer.adopted.result }`,
  });
  expect(brief(await stack.changes(APPLY))).toContain("import unit.random_random_integer.adopted");
  expect(await outputsOf(stack)).toEqual({ adopted: 42 });
  expect(await stack.fail(["plan", "--replace", `${PET}.kept`])).toContain("as retain_on_delete asks");

  const removed = "removed { from = unit.random_integer.adopted }\n";
  stack.write({ "main.iac": removed });
  expect(await stack.fail(APPLY)).toContain(`prevent_destroy forbids deleting or replacing ${PET}.guarded`);
  expect(await stack.fail(["destroy", "--yes"])).toContain("prevent_destroy forbids");

  stack.write({ "main.iac": removed + guarded(false) });
  expect(brief(await stack.changes(APPLY))).toEqual([
    "forget unit.random_random_integer.adopted",
    `forget ${PET}.kept`,
  ]);
  stack.write({ "main.iac": "this no longer compiles {" });
  expect(brief(await stack.changes(["destroy", "--yes"]))).toEqual([`delete ${PET}.guarded`]);
  expect(stack.exists(".ubx/state/opentofu/demo/dev.tfstate")).toBe(false);
});

test("a guard holds as soon as it is written, for a key that is dropped too", async () => {
  const pets = (keys: string, guard?: string): string =>
    `unit "random_pet" "a" { for_each = ${keys}; lifecycle { ${guard ? `${guard} = true` : ""} } }`;
  const stack = await onOpenTofu({ "main.iac": pets('["x", "y"]') });
  await stack.succeed(APPLY);
  stack.write({ "main.iac": pets('["x"]', "prevent_destroy") });
  expect(await stack.fail(["plan"])).toContain(`forbids deleting or replacing ${PET}.a["y"]`);
  stack.write({ "main.iac": pets('["x"]', "retain_on_delete") });
  expect(brief(await stack.changes(["plan"]))).toEqual([`forget ${PET}.a["y"]`]);
});

test("no secret is ever in clear, on disk, on the screen or on a command line", async () => {
  const markers = ["marker-input", "marker-ephemeral", "marker-env", "marker-file", "marker-provider"];
  const { UBX_TOFU: tofu = "" } = await openTofuVariables();
  const stack = await onOpenTofu(
    {
      // The plan file and the scratch folders last only as long as a command, so each is searched as the command ends.
      "../tofu": `#!/bin/sh
        log="$(dirname "$0")/demo/commands.log"
        echo "$*" >> "$log"
        '${tofu}' "$@"; status=$?
        grep -rahos 'marker-[a-z]*' . >> "$log"
        exit $status`,
      "main.iac": `
        input "password" { sensitive = true }
        input "token" { ephemeral = true }
        provider "tls" {
          alias = "proxied"
          proxy { url = "http://127.0.0.1:1"; username = "u"; password = secret("env", "PROXY_PASSWORD") }
        }
        unit "tls_private_key" "key" { algorithm = "ED25519"; provider = provider.tls.proxied }
        unit "random_pet" "a" {
          prefix  = input.password
          keepers = { token = input.token, env = secret("env", "MARKER"), file = secret("file", "../secret.json", "key") }
        }
        output "secrets" { value = [input.password, secret("env", "MARKER"), secret("file", "../secret.json", "key")] }`,
      "../secret.json": '\ufeff{ "key": "marker-file" }\r\n',
    },
    {
      UBX_TOFU: "../tofu",
      UBX_INPUT_password: "marker-input",
      UBX_INPUT_token: "marker-ephemeral",
      MARKER: "marker-env",
      PROXY_PASSWORD: "marker-provider",
    },
  );
  chmodSync(stack.path("../tofu"), 0o755);
  await stack.succeed(["plan", "--out", "saved.plan"]);
  await stack.succeed(["apply", "--plan", "saved.plan"]);
  await stack.succeed(["plan"], { env: { UBX_INPUT_password: "marker-input-2" } });
  await stack.succeed(["state", "show", `${PET}.a`]);
  await stack.succeed(["refresh", "--yes"]);
  stack.write({ "exported.json": (await stack.succeed(["state", "export"])).stdout });
  expect(await stack.fail(["plan"], { env: { MARKER: undefined } })).toContain(
    'secret("env", "MARKER") does not exist',
  );
  expect(await stack.fail(["output"], { env: { UBX_PASSPHRASE: "another" } })).toContain("does not open the state");

  expect(stack.read("commands.log")).toContain("apply -json plan.tfplan");
  for (const marker of [...markers, "PRIVATE KEY"]) {
    expect(filesHolding(stack.directory, marker)).toEqual([]);
    expect(stack.printed.join()).not.toContain(marker);
  }
  expect(await outputsOf(stack)).toEqual({ secrets: ["marker-input", "marker-env", "marker-file"] });

  rmSync(stack.path("main.iac"));
  await stack.succeed(["destroy", "--yes"], { env: { PROXY_PASSWORD: undefined } });
  expect(filesHolding(stack.directory, "marker-")).toEqual([]);
});

test("state can be renamed, forgotten and restored, in a folder of any name", async () => {
  const files = {
    "ubx.yaml": 'engine: opentofu\nproject: p\nbackend: "file://%{b}"\n',
    "main.iac": 'unit "random_pet" "a" { count = 2 }',
  };
  const stack = await onOpenTofu(files, {}, "${c} e\u0301");
  await stack.succeed(APPLY);
  expect(stack.read("%{b}/opentofu/p/dev.tfstate")).toContain("encrypted_data");
  await stack.succeed(["state", "mv", `${PET}.a`, `${PET}.b`]);
  stack.write({
    "main.iac": 'unit "random_pet" "b" { count = 2 }',
    "state.json": (await stack.succeed(["state", "export"])).stdout,
  });
  await stack.succeed(["state", "rm", `${PET}.b[1]`]);
  expect(brief(await stack.changes(["plan"]))).toEqual([`create ${PET}.b[1]`]);
  await stack.succeed(["state", "import", "state.json"]);
  expect(await stack.changes(["plan"])).toEqual([]);
});

test("a stack reads the outputs of another", async () => {
  const stack = await onOpenTofu({
    "ubx.yaml": "",
    "workspace.xcl": `workspace "w" {
      engine = "opentofu"
      stack "base" { path = "./base" }
      stack "app" { path = "./app" }
    }`,
    "base/main.iac": 'output "name" { value = "base" }\noutput "key" { value = "hidden"; sensitive = true }',
    "app/main.iac": 'output "name" { value = upper(~@base.name) }\noutput "key" { value = ~@base.key }',
  });
  expect(await stack.fail(["plan", "app"])).toContain('stack "base" is not deployed');
  await stack.succeed([...APPLY, "base"]);
  expect((await stack.succeed([...APPLY, "app"])).stdout).toMatch(/key += \[sensitive\]\n +name = "BASE"/);

  stack.write({
    "base/main.iac": 'output "name" { value = "new" }\noutput "off" { value = "x"; when = false }',
    "app/main.iac": 'unit "random_pet" "a" { prefix = ~@base.name }\noutput "off" { value = ~@base.off ?? "unset" }',
  });
  expect((await stack.succeed(["workspace", "plan"])).stdout).toMatch(/prefix += \(known after apply\)/);
  await stack.succeed(["workspace", "apply", "--yes"]);
  expect((await stack.succeed(["output", "off", "--raw", "--stack", "app"])).stdout.trim()).toBe("unset");
});

test("Ctrl-C lets the running step finish, saves it, and starts no other", async () => {
  const stack = await onOpenTofu({
    "main.iac": `unit "random_password" "chain0" { length = 8 }\n${Array.from(
      { length: 60 },
      (_, at) =>
        `unit "random_password" "chain${at + 1}" { length = 8; depends_on = [unit.random_password.chain${at}] }`,
    ).join("\n")}`,
  });
  const running = stack.start(APPLY);
  for await (const line of running.iterable({ from: "stderr" })) {
    if (line.endsWith("created unit.random_random_password.chain0")) running.kill("SIGINT");
  }
  const { exitCode, stderr } = await running;
  expect(exitCode).toBe(130);
  const left = await stack.changes(["plan"]);
  expect(left.length).toBeGreaterThan(0);
  expect(left).toHaveLength(61 - [...String(stderr).matchAll(/created unit/g)].length);
});

describe("switching engines", () => {
  test("OpenTofu refuses what Pulumi has deployed, and Pulumi what OpenTofu has", async () => {
    const stack = await deployable({ "main.iac": 'unit "ubx_password" "a" { length = 8 }' });
    const tofu = { env: await openTofuVariables() };
    await stack.succeed(APPLY);
    stack.write({ "main.iac": 'output "a" { value = 1 }' });
    expect(await stack.fail([...APPLY, "--engine", "opentofu"], tofu)).toContain("deployed with the pulumi engine");

    await stack.succeed(["destroy", "--yes"]);
    await stack.succeed([...APPLY, "--engine", "opentofu"], tofu);
    expect(await stack.fail(APPLY)).toContain("deployed with the opentofu engine");
  });
});

test("keys and names that Pulumi cannot carry are deployed unchanged", async () => {
  const stack = await onOpenTofu({
    "main.iac": `
      unit "random_pet" "a" { for_each = ["b"]; keepers = { toString = "x", __proto__ = "y" } }
      unit "random_pet" "a-b" { keepers = ~unit.random_pet.a["b"].keepers }
      output "read" { value = jsonencode(~unit.random_pet.a-b.keepers) }
      output "written" { value = { __proto__ = { toString = 1 } } }`,
  });
  const { stdout } = await stack.succeed(APPLY);
  expect(stdout).toContain("__proto__");
  expect(JSON.stringify(await outputsOf(stack))).toBe(
    JSON.stringify({ read: '{"__proto__":"y","toString":"x"}', written: { ["__proto__"]: { toString: 1 } } }),
  );
  expect(await stack.changes(["plan"])).toEqual([]);
});

test("a [*] in ignore_changes covers each element, and leaves the rest of it alone", async () => {
  const source = (content: string, filename: string): string => `
    unit "cloudinit_config" "boot" {
      gzip          = false
      base64_encode = false
      part { content = "first ${content}"; filename = "a" }
      part { content = "second ${content}"; filename = "${filename}" }
      lifecycle { ignore_changes = [part[*].content] }
    }
    unit "random_pet" "pet" { keepers = { ${content} = "x" }; lifecycle { ignore_changes = [keepers[*]] } }`;
  const stack = await onOpenTofu({ "main.iac": source("old", "b") });
  await stack.succeed(["apply", "--yes"]);
  stack.write({ "main.iac": source("new", "b") });
  expect(await stack.changes(["plan"])).toEqual([]);
  stack.write({ "main.iac": source("new", "c") });
  expect(await stack.changes(["plan"])).toMatchObject([{ address: "unit.cloudinit_config.boot" }]);
});

test("a [*] in ignore_changes covers the deployed elements of a list that is Pending as a whole", async () => {
  const source = (contents: string, type: string): string => `
    unit "terraform_data" "names" { input = "${contents}" }
    unit "cloudinit_config" "boot" {
      gzip          = false
      base64_encode = false
      part          = [for name in split(",", tostring(~unit.terraform_data.names.input)) : { content = name, content_type = "${type}" }]
      lifecycle { ignore_changes = [part[*].content] }
    }
    unit "terraform_data" "free" {
      input = { "a.b" = "${contents}", list = [for name in split(",", tostring(~unit.terraform_data.names.input)) : { name = name }] }
      lifecycle { ignore_changes = [input["a.b"], input.list[*].name] }
    }
    output "free" { value = ~unit.terraform_data.free.output }`;
  const stack = await onOpenTofu({ "main.iac": source("a,b", "text/plain") });
  await stack.succeed(APPLY);
  stack.write({ "main.iac": source("c,d", "text/plain") });
  expect(brief(await stack.changes(["plan"]))).toEqual(["update unit.terraform_data.names"]);
  stack.write({ "main.iac": source("c,d,e", "text/x-shellscript") });
  expect(brief(await stack.changes(APPLY))).toContain("replace unit.cloudinit_config.boot");
  expect(await outputsOf(stack)).toEqual({
    free: { "a.b": "a,b", list: [{ name: "a" }, { name: "b" }, { name: "e" }] },
  });
});

test("a secret that ignore_changes keeps stays secret after the source has dropped it", async () => {
  const source = (password: string, other: number): string =>
    ["plain", "a.b"]
      .map(
        (key, at) => `
        unit "terraform_data" "u${at}" {
          input = { "${key}" = ${password}, other = ${other} }
          lifecycle { ignore_changes = [input["${key}"]] }
        }
        output "o${at}" { value = ~unit.terraform_data.u${at}.input }`,
      )
      .join("");
  const stack = await onOpenTofu({}, { PASSWORD: "marker-password" });
  for (const [password, other] of [
    ['secret("env", "PASSWORD")', 0],
    ['"none"', 0],
    ['"none"', 1],
    ['"none"', 2],
  ] as const) {
    stack.write({ "main.iac": source(password, other) });
    await stack.succeed(APPLY, { env: { PASSWORD: password.startsWith("secret") ? "marker-password" : undefined } });
  }
  const move = "moved { from = unit.terraform_data.u0; to = unit.terraform_data.moved }";
  stack.write({ "main.iac": `${source('"none"', 2).replaceAll("u0", "moved")}\n${move}` });
  await stack.succeed(APPLY, { env: { PASSWORD: undefined } });
  await stack.succeed(["output"]);
  expect(stack.printed.join()).not.toContain("marker");
  expect(await outputsOf(stack)).toMatchObject({ o0: { plain: "marker-password" }, o1: { "a.b": "marker-password" } });
});
