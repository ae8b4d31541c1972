import { expect, test } from "@jest/globals";
import { instance } from "@viz-js/viz";
import { project } from "../support/cli.ts";
import { graphedStack } from "../support/graphs.ts";

/** What Graphviz reads from the DOT. */
async function drawn(files, ...args) {
  const { code, stdout, stderr } = await project(files).run(["graph", "--format", "dot", ...args]);
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  const { objects, edges = [] } = (await instance()).renderJSON(stdout);
  const label = (id, cluster) => (cluster ? objects.find(({ name }) => name === cluster) : objects[id]).label;
  const groups = objects.filter(({ name }) => name.startsWith("cluster_"));
  return {
    labels: objects.map((object) => object.label),
    groups: Object.fromEntries(groups.map((group) => [group.label, group.nodes.map((id) => label(id)).sort()])),
    edges: edges
      .map((edge) => `${label(edge.tail, edge.ltail)} > ${label(edge.head, edge.lhead)} ${edge.label ?? ""}`.trim())
      .sort(),
  };
}

test("a value is followed through locals and components, to the block that makes it", async () => {
  const { edges, groups, labels } = await drawn(graphedStack);
  expect(edges).toEqual([
    "component.pair > unit.ubx_file.end",
    "input.size > unit.ubx_password.key",
    "input.token > unit.ubx_file.end Pending",
    "unit.ubx_file.end > output.last Pending",
    "unit.ubx_file.right > unit.ubx_file.café ×2 Pending",
    "unit.ubx_password.key > unit.ubx_file.left Pending",
  ]);
  expect(groups).toEqual({
    "component.pair": ["unit.ubx_file.left", "unit.ubx_file.right"],
    "component.inner": ["unit.ubx_file.right"],
  });
  expect(labels).toContain("unit.ubx_file.off ×0");
});

test("a looped component's outputs are followed through a loop's variable", async () => {
  const { edges } = await drawn({
    ...graphedStack,
    "main.iac": `
      component "many" { source = "./inner"; for_each = ["a", "b"]; text = each.key }
      output "hashes" { value = [for one in ~component.many : one.hash] }`,
  });
  expect(edges).toEqual(["unit.ubx_file.right ×2 > output.hashes Pending"]);
});

test("a provider block comes after what it reads, and before what it serves", async () => {
  const { edges } = await drawn({
    "main.iac": `
      unit "ubx_password" "token" { length = 8 }
      provider "aws" { alias = "east"; token = ~unit.ubx_password.token.result }
      unit "aws_sqs_queue" "jobs" { provider = provider.aws.east }`,
  });
  expect(edges).toEqual([
    "provider.aws.east > unit.aws_sqs_queue.jobs",
    "unit.ubx_password.token > provider.aws.east Pending",
  ]);
});

const workspace = {
  "workspace.xcl": `workspace "w" {
    stack "app" { path = "./app" }
    stack "base" { path = "./base" }
    stack "last" { path = "./last"; depends_on = ["app"] }
  }`,
  "base/main.iac": 'output "name" { value = "x" }',
  "app/main.iac": 'unit "ubx_file" "a" { path = "a"; content = ~@base.name }',
  "last/main.iac": 'unit "ubx_file" "b" { path = "b"; content = "" }',
};

test("a workspace is drawn whole, and one of its stacks with what it reads from the others", async () => {
  const whole = await drawn(workspace);
  expect(whole.edges).toEqual(["output.name > unit.ubx_file.a Pending", "stack.app > stack.last"]);
  expect(whole.groups["stack.base"]).toEqual(["output.name"]);
  expect((await drawn(workspace, "--stack", "app")).edges).toEqual(["@base.name > unit.ubx_file.a Pending"]);
});

test("no value is in any format", async () => {
  const stack = project(graphedStack);
  for (const format of ["mermaid", "dot", "html"]) {
    const { stdout } = await stack.run(["graph", "--format", format, "--input", "token=marker-5c1e"]);
    expect(stdout).toContain("input.token");
    expect(stdout).not.toContain("marker-5c1e");
  }
});

test("a chain of 10,000 units is drawn", async () => {
  const unit = (i) =>
    `unit "ubx_file" "f${i}" { path = "${i}"; content = ${i ? `~unit.ubx_file.f${i - 1}.id` : '""'} }`;
  const chain = project({ "main.iac": Array.from({ length: 10_000 }, (_, i) => unit(i)).join("\n") });
  const { stdout } = await chain.run(["graph", "--format", "html"]);
  expect(stdout.match(/class="edge pending"/g)).toHaveLength(9_999);
});

test("a stack with an error gives its diagnostic, and no graph", async () => {
  const { code, stdout, stderr } = await project({ "main.iac": 'output "a" { value = local.b }' }).run(["graph"]);
  expect({ code, stdout }).toEqual({ code: 1, stdout: "" });
  expect(stderr).toContain("unknown-reference");
});

test("components that feed each other are drawn part by part, in every format", async () => {
  const files = {
    "main.iac":
      'component "a" { source = "./side"; peer = ~component.b.id }\ncomponent "b" { source = "./side"; peer = ~component.a.id }',
    "side/main.iac": `input "peer" {}
      unit "aws_sqs_queue" "own" {}
      unit "aws_sns_topic" "grant" { display_name = input.peer }
      output "id" { value = ~unit.aws_sqs_queue.own.id }`,
  };
  expect((await drawn(files)).edges).toEqual(
    Array(2).fill("unit.aws_sqs_queue.own > unit.aws_sns_topic.grant Pending"),
  );
  for (const format of ["html", "mermaid"])
    expect(await project(files).run(["graph", "--format", format])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("grant"),
    });
});
