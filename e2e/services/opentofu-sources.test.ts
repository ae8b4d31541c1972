// Deployed units stay as they are while their provider's mirror, source and hashes change.
import { mkdirSync, symlinkSync } from "node:fs";
import path from "node:path";
import { beforeAll, expect, test } from "@jest/globals";
import { compile } from "@ubx/compiler";
import { createOpenTofuEngine } from "@ubx/engine-opentofu";
import { fetchProvider } from "@ubx/engine-opentofu/providers";
import type { TerraformProvider } from "@ubx/ir";
import { project, type Project } from "../support/cli.ts";
import { installed, SETUP_TIMEOUT } from "./support/programs.ts";

const [OWN, FORMER] = ["registry.opentofu.org", "registry.terraform.io"];
const PLATFORM = `${process.platform}_${process.arch === "x64" ? "amd64" : process.arch}`;
const STATE = ".ubx/state/opentofu/demo/dev.tfstate";

const KEPT = 'unit "random_pet" "kept" {}\noutput "name" { value = ~unit.random_pet.kept.id }\n';
const BOTH = `${KEPT}unit "random_pet" "leaving" {}\n`;

let prefix: string;
beforeAll(async () => {
  prefix = await installed("opentofu");
}, SETUP_TIMEOUT);

/** A machine whose mirror has the real `random` provider at these addresses, and nothing else. */
function machineWith(...addresses: string[]) {
  const home = project();
  const real = path.join(prefix, "plugins", FORMER, "hashicorp/random/3.9.0", PLATFORM);
  const packages = addresses.map((address) => {
    const folder = home.path(`mirror/${address}/3.9.0/${PLATFORM}`);
    mkdirSync(folder, { recursive: true });
    const program = path.join(folder, `terraform-provider-${path.basename(address)}`);
    symlinkSync(path.join(real, "terraform-provider-random_v3.9.0"), program);
    return folder;
  });
  home.write({
    "mirror/.keep": "",
    tofurc: `provider_installation {\n  filesystem_mirror { path = "${home.path("mirror")}" }\n}\n`,
  });
  const variables = {
    UBX_TOFU: path.join(prefix, "bin", "tofu"),
    TF_CLI_CONFIG_FILE: home.path("tofurc"),
    UBX_PASSPHRASE: "key",
  };
  return { home, packages, variables };
}

/** The engine's calls on a stack whose `random` provider is the chosen one. */
function deploying(
  stack: Project,
  { variables }: ReturnType<typeof machineWith>,
  source: string,
  chosen: Partial<TerraformProvider> = {},
) {
  stack.write({ "main.iac": source });
  const compiled = compile({ directory: stack.directory, engine: "opentofu" }).checked?.program;
  if (!compiled) throw new Error("the stack does not compile");
  const packages = compiled.schema.packages.map((info) => ({
    ...info,
    terraform_providers: info.terraform_providers?.map((provider) => ({ ...provider, ...chosen })),
  }));
  const program = { ...compiled, schema: { ...compiled.schema, packages } };
  const meta = { stackName: "demo", backendUri: "file://.ubx/state", env: "dev", stackDir: stack.directory };
  const request = { meta, program, targets: [] };
  const { signal } = new AbortController();
  const call = { report: () => undefined, interrupt: signal, kill: signal };
  const engine = createOpenTofuEngine(variables);
  const plan = () => engine.plan(request, call);
  return {
    plan,
    async apply() {
      const artifact = await engine.compile(request, call);
      const { changes, stateFingerprint } = await plan();
      const { outputs } = await engine.apply({ ...request, ...artifact, stateFingerprint }, call);
      return { steps: changes.map(({ action, address }) => `${action} ${address.replace(/.*\./, "")}`), outputs };
    },
    refresh: () => engine.state?.refresh({ meta, targets: [], artifactUri: "", save: true }, call),
    destroy: () => engine.destroy({ meta, targets: [], artifactUri: "" }, call),
  };
}

test("state that names the former registry serves machines with either layout, or both, and a plan leaves it alone", async () => {
  const stack = project();
  const [former, own] = [`${FORMER}/hashicorp/random`, `${OWN}/hashicorp/random`];
  const { outputs } = await deploying(stack, machineWith(former), BOTH, { source: former }).apply();
  const stored = stack.read(STATE);

  const plans = [];
  for (const machine of [machineWith(former), machineWith(own), machineWith(former, own)])
    plans.push(await deploying(stack, machine, KEPT).plan());
  expect(plans).toEqual([plans[0], plans[0], plans[0]]);
  expect(stack.read(STATE)).toBe(stored);

  expect(await deploying(stack, machineWith(own), KEPT).apply()).toEqual({ steps: ["delete leaving"], outputs });
  expect(stack.exists(".ubx/backups")).toBe(false);
  await deploying(stack, machineWith(former), KEPT).destroy();
  expect(stack.exists(STATE)).toBe(false);
});

test("a new source takes over the units of the old one, which need not be there, and only an apply records that", async () => {
  const stack = project();
  const { outputs } = await deploying(stack, machineWith(`${OWN}/hashicorp/random`), BOTH).apply();
  const stored = stack.read(STATE);
  const source = "example.com/acme/random-beta";

  await expect(deploying(stack, machineWith(), KEPT, { source }).plan()).rejects.toThrow("there is no provider");
  const moved = deploying(stack, machineWith(source), KEPT, { source });
  expect((await moved.plan()).changes).toMatchObject([{ action: "delete" }]);
  expect(stack.read(STATE)).toBe(stored);

  expect(await moved.apply()).toEqual({ steps: ["delete leaving"], outputs });
  expect(await moved.refresh()).toEqual([]);
  await moved.destroy();
  expect(stack.exists(STATE)).toBe(false);
});

test("a package must match a hash from ubx.lock when it is installed, and at each later run", async () => {
  const stack = project();
  const machine = machineWith(`${FORMER}/hashicorp/random`);
  const request = { name: "random", source: "hashicorp/random", constraint: undefined };
  const { hashes } = await fetchProvider(request, machine.variables, { withSchema: false });
  const refusal = {
    message: expect.stringMatching(/hashicorp\/random 3.9.0 matches none of the hashes in ubx.lock/),
    help: expect.stringContaining("ubx schema sync"),
  };
  const planWith = (given: string[]) => deploying(stack, machine, KEPT, { hashes: given }).plan();

  expect((await planWith(hashes)).changes).toHaveLength(1);
  await expect(planWith([`h1:${"A".repeat(43)}=`])).rejects.toMatchObject(refusal);
  expect((await planWith(hashes)).changes).toHaveLength(1);
  machine.home.write({ [`${machine.packages[0]}/added`]: "" });
  await expect(planWith(hashes)).rejects.toMatchObject(refusal);
});
