import { readdirSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { project } from "../support/cli.ts";

const MAIN = `resource "aws_sqs_queue" "jobs" {
  name   = "jobs"
  policy = file("policy.json")

  provisioner "local-exec" { command = "true" }
}
`;

test("convert writes a stack that validates, lists what needs a look, and adopts from a state", async () => {
  const instances = [{ attributes: { id: "https://sqs.example/jobs" } }];
  const demo = project({
    "infra/main.tf": MAIN,
    "infra/policy.json": "{}",
    "old.tfstate": JSON.stringify({
      version: 4,
      resources: [{ mode: "managed", type: "aws_sqs_queue", name: "jobs", instances }],
    }),
  });
  const { code, stdout } = await demo.run([
    "convert",
    "--from",
    "terraform",
    "infra",
    "--out",
    "stack",
    "--state",
    "old.tfstate",
  ]);
  expect(code).toBe(0);
  expect(stdout).toContain("Wrote 4 files to stack.");
  expect(stdout).toContain("infra/main.tf:5:3 this provisioner is now a ubx_command");
  expect(demo.read("stack/imports.iac")).toContain('id = "https://sqs.example/jobs"');
  expect(await demo.run(["validate", "stack", "--strict"])).toMatchObject({ code: 0 });
});

test("convert can write beside the configuration, but never over a file", async () => {
  const demo = project({
    "main.tf": MAIN,
    "policy.json": "{}",
    "taken/policy.json": "mine",
    "ubx.yaml": "project: mine",
  });
  expect(await demo.run(["convert", "--out", "."])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/Wrote 1 file.*ubx.yaml was left as it is.*refresh: true/s),
  });
  expect(demo.read("ubx.yaml")).toBe("project: mine");
  expect(await demo.run(["convert", "--out", "taken"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("taken/policy.json already exists"),
  });
  expect((await demo.run(["convert", "--out", "main.tf"])).stderr).toContain("main.tf is not a directory");
  expect([demo.read("taken/policy.json"), demo.exists("taken/main.iac")]).toEqual(["mine", false]);
});

test("convert puts no file in a component's directory that has .iac files already", async () => {
  const demo = project({ "main.tf": 'module "m" { source = "./m" }', "m/main.tf": "", "out/m/mine.iac": "" });
  expect(await demo.run(["convert", "--out", "out"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("out/m/mine.iac already exists"),
  });
});

test("convert names the place of a syntax error, and writes nothing", async () => {
  const demo = project({ "main.tf": "locals {\n  a = = 1\n}\n" });
  expect(await demo.run(["convert", "--out", "stack"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("main.tf:2:"),
  });
  expect(demo.exists("stack")).toBe(false);
});

test("validate checks a directory of .tf files where it lies, in every format, and writes nothing", async () => {
  const demo = project({
    "infra/main.tf":
      'variable "wait" {}\nresource "aws_sqs_queue" "q" { delay_seconds = var.wait }\nresource "acme_thing" "t" {}\n',
    "slow.tfvars": "wait = 901",
  });
  expect(await demo.run(["validate", "infra/main.tf"])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/has no error.*\nnot checked: the types and attributes of acme/),
  });
  const slow = (format: string) => demo.run(["validate", "infra", "--input-file", "slow.tfvars", "--format", format]);
  const json = await slow("json");
  expect(json).toMatchObject({ code: 1, stderr: expect.stringContaining("not checked") });
  expect(JSON.parse(json.stdout).diagnostics).toMatchObject([
    { file: "infra/main.tf", line: 2, column: 48, end_column: 56 },
  ]);
  expect((await slow("github")).stdout).toContain("file=infra/main.tf,line=2");
  expect((await slow("sarif")).stdout).toContain('"uri": "infra/main.tf"');
  expect((await demo.run(["validate", "infra", "--compile"])).stderr).toContain("--compile needs a stack");
  expect(readdirSync(demo.path("infra"))).toEqual(["main.tf"]);
});

test.each([
  [900, 0, "The stack passes `ubx validate`."],
  [901, 1, "does not pass `ubx validate` yet: with its present inputs, it has values that the cloud would refuse."],
])("convert says what validate then finds, by the cloud's rules too: a delay of %d", async (delay, code, verdict) => {
  const demo = project({
    "infra/main.tf": `resource "aws_sqs_queue" "jobs" {\n  name = "jobs"\n  delay_seconds = ${delay}\n}\n`,
  });
  const converted = await demo.run(["convert", "--from", "terraform", "infra", "--out", "stack"]);
  expect(converted).toMatchObject({ code: 0, stdout: expect.stringContaining(verdict) });
  expect((await demo.run(["validate", "stack"])).code).toBe(code);
});
