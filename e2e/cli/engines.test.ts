// What `validate` knows of the chosen engine. No engine is started here.
import { describe, expect, test } from "@jest/globals";
import { project, type Files, type Project } from "../support/cli.ts";

/** Each diagnostic as `FILE:LINE SEVERITY CODE: MESSAGE`. */
async function found(stack: Project, ...flags: string[]): Promise<string[]> {
  const { stdout } = await stack.run(["validate", ...flags]);
  return [...stdout.matchAll(/^(\S+:\d+):\d+ (.*)$/gm)].map(([, place, rest]) => `${place} ${rest}`);
}

const onOpenTofu = (source: string, files: Files = {}): Project =>
  project({ "ubx.yaml": "engine: opentofu\nchecks: { cloud: off }\n", "main.iac": source, ...files });
const refusal = (place: string, words: string) =>
  expect.stringMatching(`^${place} error engine-unsupported: .*${words}`);
const FILE = 'unit "ubx_file" "f" { path = "f"; content = "" }';
const CHART = 'unit "kubernetes_helm_v4_chart" "g" { chart = "a" }';

describe("on OpenTofu, validate", () => {
  test("reports each refusal once, at the line that causes it", async () => {
    const stack = onOpenTofu(
      `unit "random_integer" "n" { min = 0; max = 1 }
      unit "kubernetes_helm_v4_chart" "g" { count = 3; chart = "a\${count.index}" }
      unit "random_pet" "reader" { prefix = jsonencode(~unit.kubernetes_helm_v4_chart.g[0].resources); depends_on = [unit.kubernetes_helm_v4_chart.g] }
      local "size" {
        value = strlen("\${~unit.random_integer.n.result}\\u0301")
      }
      unit "aws_lambda_function" "f" {
        role        = "r"
        code        = ~unit.random_integer.n.result == 0 ? filearchive("handler") : null
        description = "e\\u0301"
        timeout     = local.size + 1
        lifecycle {
          ignore_changes = [layers[*]]
        }
      }
      output "again" { value = local.size + 2 }
      component "inner" { source = "./inner" }
      provider "kubernetes" {
        enable_server_side_apply = true
      }
      unit "kubernetes_namespace" "n" {
        metadata {
          name       = "n"
          finalizers = ["a"]
        }
      }`,
      {
        "handler/index.js": "",
        "inner/main.iac": '\noutput "s" { value = secret("vault", "kv/a") }\n' + CHART,
      },
    );
    expect(await found(stack)).toEqual([
      refusal("inner/main.iac:3", "helm_v4_chart"),
      refusal("main.iac:2", "helm_v4_chart"),
      refusal("main.iac:5", "a combining mark follows Pending text"),
      refusal("main.iac:10", "normal form C"),
      refusal("main.iac:19", '"enable_server_side_apply"'),
      refusal("main.iac:24", '"finalizers"'),
    ]);
  });

  test("reports a file of values that Helm could not read", async () => {
    const release = (name: string): string =>
      `deploy "helm" "${name}" { chart = "a"; value_yaml_files = [fileasset("${name}.yaml")] }`;
    const stack = onOpenTofu(["empty", "broken", "list"].map(release).join("\n"), {
      "empty.yaml": "# nothing\n",
      "broken.yaml": 'a: "marker',
      "list.yaml": "- a\n",
    });
    expect(await found(stack)).toEqual([
      refusal("main.iac:2", "broken.yaml:1 is not valid YAML"),
      refusal("main.iac:3", "list.yaml must hold one map of values"),
    ]);
  });

  test("reports an object that the plan could not apply or wait for", async () => {
    const stack = onOpenTofu(
      `unit "kubernetes_yaml_v2_config_group" "text" { yaml = "a: [" }
      unit "kubernetes_yaml_v2_config_group" "values" { objs = [{ apiVersion = "v1", kind = "ConfigMap" }] }
      unit "kubernetes_coordination_v1_lease" "waiting" {
        metadata { name = "a"; annotations = { "pulumi.com/waitFor" = "Ready" } }
      }`,
    );
    expect(await found(stack)).toEqual([
      refusal("main.iac:1", "yaml:1 is not valid YAML"),
      refusal("main.iac:2", "needs a valid metadata"),
      refusal("main.iac:4", "must be condition=TYPE"),
    ]);
  });

  test("refuses nothing that the value of an unset input could make right, and still finds the rest", async () => {
    const stack = onOpenTofu(
      `input "text" { type = string }
      input "flag" { type = bool }
      unit "random_integer" "n" { min = 0; max = 1 }
      local "format" { value = "\${input.text}%d" }
      output "a" { value = format(local.format, ~unit.random_integer.n.result) }
      output "b" { value = format(local.format, ~unit.random_integer.n.result) }
      output "c" { value = yamldecode(input.text) }
      output "d" { value = input.flag ? "\${~unit.random_integer.n.result}\\u0301" : "" }
      unit "aws_lambda_function" "maybe" { role = "r"; description = input.flag ? "e\\u0301" : null }
      unit "aws_lambda_function" "surely" { role = input.text; description = "e\\u0301" }`,
    );
    expect(await found(stack)).toEqual([refusal("main.iac:10", "normal form C")]);
    expect(await found(stack, "--input", "text=a", "--input", "flag=true")).toHaveLength(3);
  });

  test("reports the settings that it cannot use", async () => {
    const settings = "engine: opentofu\nbackend: https://host.test\nsecrets_provider: gcpkms://key\n";
    expect(await found(onOpenTofu('output "a" { value = 1 }', { "ubx.yaml": settings }))).toEqual([
      refusal("ubx.yaml:2", "cannot keep state in https://"),
      refusal("ubx.yaml:3", "does not name a key"),
    ]);
  });

  test("passes what only Pulumi cannot carry", async () => {
    const stack = project({
      "main.iac": `unit "random_pet" "a" { for_each = ["b"]; keepers = { toString = "x" } }
        unit "random_pet" "a-b" {}`,
    });
    expect(await found(stack)).toEqual([
      expect.stringContaining("toString"),
      expect.stringContaining("duplicate-instance"),
    ]);
    expect(await found(stack, "--engine", "opentofu")).toEqual([]);
  });

  test("is the only command that stops for a refusal before an engine is asked", async () => {
    expect(await onOpenTofu(CHART).run(["ir"])).toMatchObject({ code: 0 });
  });
});

test("the engine may be chosen by an environment's settings or by the workspace", async () => {
  const stack = project({ "main.iac": CHART, "envs/prod/ubx.yaml": "engine: opentofu\n" });
  expect(await found(stack)).toEqual([]);
  expect(await found(stack, "--env", "prod")).toEqual([refusal("main.iac:1", "helm_v4_chart")]);

  const workspace = project({
    "workspace.xcl": `workspace "w" {
      engine  = "opentofu"
      backend = "https://host.test"
      stack "a" { path = "./a" }
      stack "b" { path = "./b"; engine = "pulumi" }
    }`,
    "a/main.iac": CHART,
    "b/main.iac": CHART,
  });
  expect(await found(workspace)).toEqual([
    refusal("a/main.iac:1", "helm_v4_chart"),
    refusal("workspace.xcl:3", "https://"),
  ]);
});

test("with no engine chosen, a backend that Pulumi lacks only warns, even when strict", async () => {
  const stack = project({ "main.iac": FILE, "ubx.yaml": "backend: ftp://host\nstrict: true\n" });
  expect(await found(stack)).toEqual([expect.stringMatching(/^ubx.yaml:1 warning engine-unsupported/)]);
  expect(await found(stack, "--engine", "pulumi")).toEqual([refusal("ubx.yaml:1", "ftp://")]);
});

describe("a plugin's manifest", () => {
  const withPlugin = (manifest: string): Project =>
    project({
      "ubx-plugin-mine": "#!/bin/sh\ntouch started\n",
      "ubx-plugin-mine.manifest.json": manifest,
      "ubx.yaml": "engine: mine\nbackend: s3://bucket\n",
      "main.iac": `${FILE}
        unit "random_pet" "p" { keepers = { toString = "x" } }
        unit "kubernetes_namespace" "n" { metadata { finalizers = ["a"] } }
        unit "tls_private_key" "k" { algorithm = "RSA" }`,
    });

  test("is locked when the plugin is installed, and validate follows it", async () => {
    const manifest = {
      version: 1,
      binding: "terraform",
      types: ["ubx", "random_pet", "kubernetes"],
      backends: ["file"],
      reserved_keys: [],
    };
    const stack = withPlugin(JSON.stringify(manifest));
    expect(await stack.run(["plugin", "install", "./ubx-plugin-mine"])).toMatchObject({ code: 0 });
    expect(await found(stack)).toEqual([
      refusal("main.iac:1", "ubx_file"),
      refusal("main.iac:3", '"finalizers"'),
      refusal("main.iac:4", "tls_private_key"),
      refusal("ubx.yaml:2", "s3://"),
    ]);
    expect(() => stack.read("started")).toThrow();
  });

  test("that is wrong stops the install", async () => {
    const stack = withPlugin('{ "version": 1, "types": "random" }');
    const { code, stderr } = await stack.run(["plugin", "install", "./ubx-plugin-mine"]);
    expect([code, stderr]).toEqual([1, expect.stringContaining("has a wrong or missing value at types")]);
    expect(() => stack.read("ubx.lock")).toThrow();
  });
});
