// Plans one configuration with OpenTofu and the real AWS provider, and compares that with its converted stack.
import { cpSync, readdirSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { beforeAll, expect, test } from "@jest/globals";
import { compile } from "@ubx/compiler";
import { findField, Unknown, type Evaluation, type Instance, type Type } from "@ubx/ir";
import { openRegistry } from "@ubx/schema";
import { execa } from "execa";
import { project } from "../support/cli.ts";
import { installed, SETUP_TIMEOUT } from "./support/programs.ts";

interface Plan {
  readonly resource_changes: readonly {
    readonly address: string;
    readonly change: { readonly after: Record<string, unknown> };
  }[];
  readonly planned_values: { readonly outputs: Record<string, { readonly value: unknown }> };
}

/** What the provider fills in by itself, where the configuration says nothing or null. */
const PROVIDER_DEFAULTS: Readonly<Record<string, unknown>> = {
  region: "eu-west-1",
  enable_dns_support: true,
  instance_tenancy: "default",
  message_retention_seconds: 345600,
  visibility_timeout_seconds: 30,
  transition_default_minimum_object_size: "all_storage_classes_128K",
};

const registry = openRegistry();
let plan: Plan;
let stack: Evaluation;

async function planWithOpenTofu(scratch: ReturnType<typeof project>): Promise<Plan> {
  const prefix = await installed("opentofu");
  const versions = path.join(prefix, "plugins/registry.terraform.io/hashicorp/aws");
  const version = path.join(versions, readdirSync(versions)[0] ?? "");
  // An override needs no `init`, and spares each command a checksum of the provider's gigabyte.
  const provider = JSON.stringify(path.join(version, readdirSync(version)[0] ?? ""));
  scratch.write({ tofurc: `provider_installation {\n  dev_overrides { "hashicorp/aws" = ${provider} }\n}\n` });
  const tofu = execa({
    cwd: scratch.path("terraform"),
    env: { ...scratch.env, TF_CLI_CONFIG_FILE: scratch.path("tofurc") },
    extendEnv: false,
  });
  const program = path.join(prefix, "bin", "tofu");
  await tofu(program, ["get"]);
  await tofu(program, ["plan", "-input=false", "-out=plan"]);
  return JSON.parse((await tofu(program, ["show", "-json", "plan"])).stdout) as Plan;
}

beforeAll(async () => {
  const scratch = project();
  cpSync(fileURLToPath(new URL("./convert", import.meta.url)), scratch.path("terraform"), { recursive: true });
  expect(await scratch.run(["convert", "--from", "terraform", "terraform", "--out", "stack"])).toMatchObject({
    code: 0,
  });
  const { diagnostics, checked } = compile({ directory: scratch.path("stack"), requireInputs: true });
  expect(diagnostics).toEqual([]);
  if (checked) stack = checked.evaluation;
  plan = await planWithOpenTofu(scratch);
}, SETUP_TIMEOUT);

/** Terraform's address. What has `when` here was counted there. */
function terraformAddress({ path: parts, resource, parent }: Instance): string {
  const key = resource.when ? 0 : parts.at(-1)?.key;
  const type = resource.kind === "component" ? "module" : registry.type("resource", resource.type)?.terraform;
  return `${parent ? `${terraformAddress(parent)}.` : ""}${type}.${resource.name}${key === undefined ? "" : `[${JSON.stringify(key)}]`}`;
}

const isBlank = (value: unknown): boolean =>
  value == null ||
  value === "" ||
  value === 0 ||
  value === false ||
  value instanceof Unknown ||
  (typeof value === "object" && Object.keys(value).length === 0);

/** One form for both sides: ubx's names and shapes, lists in order, and nothing that is blank, unknown or a default. */
function normal(value: unknown, type: Type): unknown {
  if (Array.isArray(value) && type.kind === "named") return normal(value[0], type);
  if (Array.isArray(value) && "element" in type)
    return value
      .map((item) => normal(item, type.element))
      .sort((a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b)));
  if (type.kind !== "named" || isBlank(value)) return value;
  const object = registry.object(type.name);
  const fields = Object.entries(value as object).flatMap(([name, inner]) => {
    const field = findField(object, name);
    const result = field && PROVIDER_DEFAULTS[name] !== inner ? normal(inner, field.type) : undefined;
    return field && !isBlank(result) ? [[field.name, result] as const] : [];
  });
  return Object.fromEntries(fields.sort(([a], [b]) => a.localeCompare(b)));
}

test("the converted stack has the instances that OpenTofu plans, with the same values", () => {
  const units = new Map(
    stack.instances.filter(({ resource }) => resource.kind === "unit").map((unit) => [terraformAddress(unit), unit]),
  );
  expect([...units.keys()].sort()).toEqual(plan.resource_changes.map(({ address }) => address).sort());
  expect(units.size).toBe(14);
  for (const { address, change } of plan.resource_changes) {
    const unit = units.get(address);
    const type: Type = { kind: "named", name: registry.type("resource", unit?.resource.type ?? "")?.inputs ?? "" };
    expect({ [address]: normal(unit?.props, type) }).toEqual({ [address]: normal(change.after, type) });
  }
});

test("the converted stack has the outputs that OpenTofu plans", () => {
  const planned = Object.entries(plan.planned_values.outputs).map(([name, { value }]) => [name, value]);
  expect(planned).toHaveLength(3);
  expect(Object.fromEntries(stack.outputs)).toEqual(Object.fromEntries(planned));
});
